"""What a simulation and a review come to, as plain values. Only the library builds them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _native
from ._described import Described
from ._enums import Color


class _Report(Described):
    def __str__(self) -> str:
        return self.describe()


@dataclass(frozen=True)
class Estimate:
    """A mean, with the ends of its 95% confidence interval."""

    mean: float
    low: float
    high: float

    def __float__(self) -> float:
        return self.mean


@dataclass(frozen=True)
class Summary(_Report):
    """What a run of games comes to. Games that reached the limit are `unfinished`, not drawn.

    The estimates are over finished games, and None without any: the points a game of White and of
    whoever started, a dead game counting half, and the actions in a game.
    """

    games: int
    white_wins: int
    black_wins: int
    dead: int
    unfinished: int
    white_score: Estimate | None
    first_score: Estimate | None
    actions: Estimate | None


@dataclass(frozen=True)
class ReviewedStep(_Report):
    """One step of a reviewed game, with its `index` in the history and its `turn` in the record.

    A throw has `luck`: the score after it, less the mean over all 36 throws. A choice has `loss`:
    how much less it scores than `best`. A forced action has neither. `white_score` is White's
    expected score after the step. A win is one point.
    """

    index: int
    turn: int
    color: Color
    roll: _native.Roll | None
    action: _native.Action | None
    luck: float | None
    loss: float | None
    best: _native.Action | None
    white_score: float


@dataclass(frozen=True)
class Totals(_Report):
    """One player's part in a game: the luck of their throws and the loss of their choices."""

    throws: int
    luck: float
    choices: int
    loss: float


@dataclass(frozen=True, repr=False)
class Review(_Report):
    """Was it luck or skill? It prints as sentences and shows its chart in a notebook.

    `pandas.DataFrame` takes its `steps`. `start_score` is White's expected score before the first.
    It speaks the `language` of its game unless asked for another.
    """

    steps: tuple[ReviewedStep, ...]
    start_score: float
    language: str

    if TYPE_CHECKING:
        # The native module fills these in.

        @property
        def _sides(self) -> dict[str, tuple[Totals, list[int]]]: ...
        @property
        def _charts(self) -> dict[str, str]: ...

    def totals(self, color: str) -> Totals:
        """A player's luck and loss over the whole game."""
        return self._sides[_native.color_code(color)][0]

    def turning_points(self, color: str) -> list[ReviewedStep]:
        """The few throws and choices of a player that changed the game most, as they came."""
        return [self.steps[index] for index in self._sides[_native.color_code(color)][1]]

    def describe(self, language: str | None = None) -> str:
        """Each player's totals and turning points, and the answer."""
        return super().describe(language or self.language)

    def svg(self, language: str | None = None) -> str:
        """A chart of White's winning chance through the game."""
        return self._charts[_native.language_code(language or self.language)]

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        sides = "; ".join(f"{color}: {self.totals(color)}" for color in Color)
        return f"<Review: {sides}>"
