"""A game's past, a step at a time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

from ._enums import Color, Piece
from ._native import Action, Event, Game, Position, Roll


@dataclass(frozen=True)
class Step:
    """One entry in a game's history: a throw or an action. Its text is theirs.

    `piece` is the piece that moved or was placed. What does not apply to a step is None.

    >>> throw, move = Game.from_record("1. 5+6 e1-e4").history
    >>> throw.roll_sum, move.color, move.action, move.piece
    (11, Color.WHITE, Action('e1e4'), Piece.WHITE_PAWN)
    """

    color: Color
    roll: Roll | None
    roll_sum: int | None
    action: Action | None
    piece: Piece | None
    captured: Piece | None
    fen_before: str

    @property
    def before(self) -> Position:
        """The position that the step was made in."""
        return Position(self.fen_before)

    def __str__(self) -> str:
        return str(self.roll or self.action)

    def events(self) -> list[Event]:
        """What happened, in the order in which to show it."""
        game = Game(0, position=self.before)
        game.apply(self)
        return game.events()

    def describe(self, language: str | None = None) -> str:
        """What happened, in sentences."""
        return " ".join(event.describe(language) for event in self.events())


class History(Sequence[Step]):
    """The steps of a game that no longer changes. Each is built when it is asked for."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def __len__(self) -> int:
        return self._game._step_count()

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        pieces = {event.code: event.piece for event in self._game.events(index)}
        index = range(len(self))[index]
        roll, action = self._game._step(index)
        before = self._game.position_at(index)
        piece = pieces.get("moved") or pieces.get("placed")
        roll_sum, captured = roll.sum if roll else None, pieces.get("captured")
        return Step(before.turn, roll, roll_sum, action, piece, captured, before.fen())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, (History, list, tuple)):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other))

    def __repr__(self) -> str:
        count = len(self)
        shown = [*self[:10], "...", *self[-10:]] if count > 20 else self[:]
        return f"<History of {count} step{'s' * (count != 1)}: {' '.join(map(str, shown))}>"

    def __reduce__(self) -> tuple[object, ...]:
        return getattr, (self._game, "history")
