"""A game's past, a step at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import SupportsIndex, overload

from ._columns import Columns
from ._enums import Color, Piece
from ._native import Action, Event, Game, Past, Position, Roll


@dataclass(frozen=True)
class Step:
    """One entry in a game's history: a throw or an action. `str(step)` is like '5+6' or 'e1e4'.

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


@dataclass(frozen=True)
class Turn:
    """All that one side did before the other's throw: `history[start:end]`, and its text.

    >>> [(turn.number, turn.text) for turn in Game.from_record("5+6 e1e4 3+4").turns()]
    [(1, '5+6 e1-e4'), (2, '3+4')]
    """

    number: int
    color: Color
    start: int
    end: int
    text: str


class History(Sequence[Step]):
    """A game's steps as they were when `game.history` was read. Each Step is built on demand."""

    def __init__(self, past: Past) -> None:
        self._past = past

    def columns(self) -> Columns:
        """A list of plain values for each field of Step: numbers, text and None."""
        return Columns(self._past.columns())

    def __len__(self) -> int:
        return len(self._past)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Step | list[Step]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        return self._past.steps(index, 1)[0]

    def __iter__(self) -> Iterator[Step]:
        for first in range(0, len(self), 64):
            yield from self._past.steps(first, 64)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, (History, list, tuple)):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other))

    def __repr__(self) -> str:
        count = len(self)
        shown = [*self[:10], "...", *self[-10:]] if count > 20 else self[:]
        return f"<History of {count} step{'s' * (count != 1)}: {' '.join(map(str, shown))}>"

    def __reduce__(self) -> tuple[object, ...]:
        return getattr, (self._past.game(), "history")
