"""Puzzles, from a player's own games or from a seed."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, SupportsIndex

from . import _native
from ._enums import Color
from ._native import Action, Game, Position
from ._reports import _Report


@dataclass(frozen=True)
class Puzzle(_Report):
    """A `position` with its throw made, in which the `answers` are clearly the best moves.

    It prints as its question and shows its diagram in a notebook. Its `theme` is 'win', 'capture',
    'escape', 'promote' or 'fork', and its `grade` 'easy' or 'hard'.
    """

    position: Position
    answers: tuple[Action, ...]
    theme: str
    grade: str

    def solution(self, language: str | None = None) -> str:
        """The answers and why they are right."""
        return str(vars(self)["_solutions"].get(_native.language_code(language)))

    def svg(self, language: str | None = None, **options: Any) -> str:
        """The board and the question, with no answer. It takes the options of `Position.svg`."""
        own = {"bottom": self.position.turn, "targets": False, "caption": self.describe(language)}
        return self.position.svg(language=language, **{**own, **options})

    def _repr_svg_(self) -> str:
        return self.svg()


def puzzles(
    games: Game | Iterable[Game] | None = None,
    *,
    player: str | None = None,
    seed: SupportsIndex | None = None,
    theme: str | None = None,
    grade: str | None = None,
    start: Position | str | None = None,
) -> Iterator[Puzzle]:
    """The chances that a `player` missed in `games`, or else a seed's puzzles without end.

    `player` is a name, WHITE or BLACK, or None for both sides. A name that none of the games has
    raises ValueError after the last one. A seed's puzzles come from games with any start, unless
    `start` gives one. `theme` and `grade` are as in Puzzle.
    """
    if any(it is not None for it in ([player] if games is None else [seed, start])):
        raise TypeError("player= goes with games, and seed= and start= go without them")
    source = _native.PuzzleSource(seed, theme, grade, start)
    if games is None:
        return _endless(source)
    return _missed(source, games if isinstance(games, Iterable) else [games], player)


def _endless(source: _native.PuzzleSource) -> Iterator[Puzzle]:
    for number in itertools.count():
        if (puzzle := source.numbered(number)) is None:
            raise ValueError("such puzzles are too rare from this start: 10,000 games had none")
        yield puzzle


def _missed(
    source: _native.PuzzleSource, games: Iterable[Game], player: str | None
) -> Iterator[Puzzle]:
    sides = [it for it in Color if player in (None, it)]
    has_played, names = bool(sides), set[str]()
    for game in games:
        if not isinstance(game, Game):
            raise TypeError("expected games, such as read_games(path); a seed goes in seed=")
        names.update(game.tags[tag] for tag in ("White", "Black") if tag in game.tags)
        for color in sides or source.sides_named(game, player or ""):
            has_played = True
            yield from source.missed(game, color)
    if not has_played:
        raise ValueError(f"no game has the player {player!r}; they have {sorted(names)[:50]}")
