"""Summaries, reviews and explanations, as plain values. Only the library builds them."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any

from . import _native
from ._columns import Columns
from ._described import Described
from ._enums import Answer, Band, Color, Ending, Piece
from ._output import printable


class _Report(Described):
    def __str__(self) -> str:
        return printable(self.describe())


def _newer(report: _Report, name: str) -> Any:
    """Reads an attribute that the native module set. Raises if an older pickle lacks it."""
    if name not in vars(report):
        raise ValueError("an earlier release made this review: review its game again")
    return vars(report)[name]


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

    `white_score` and `first_score` are the points per game of White and of the side that started;
    a dead game counts half. `actions` is the number of actions per game. All three count only
    finished games, and are None if there are none.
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

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1: the less lost per choice, the higher. None if the player had no choice."""
        return _native.judge(self.choices, self.loss)[0]

    @property
    def band(self) -> Band | None:
        """The Band of that accuracy; None if the player had fewer than five choices."""
        band = _native.judge(self.choices, self.loss)[1]
        return None if band is None else Band(band)


@dataclass(frozen=True)
class Moment(_Report):
    """A `step` that a review talks about. Its `kind` is 'find', 'lesson' or 'luck'.

    It prints as sentences and shows its diagram in a notebook. `action` is the good action that
    the player found (a find), the better action that they missed (a lesson), or the action that
    the throw allowed (luck). It belongs to the position after `steps` steps of the game.
    """

    kind: str
    step: ReviewedStep
    steps: int
    action: _native.Action | None
    #: Whether this moment decided the game.
    is_deciding: bool = False

    def describe(self, language: str | None = None) -> str:
        """What happened, and its point: in its review's language, or in the one given."""
        language = language or vars(self).get("_language")
        return super().describe(language) if self._sentences else self.step.describe(language)

    def svg(self, language: str | None = None, **options: Any) -> str:
        """The board and its caption, with `action` in green and a worse action played in red.

        It takes the options of `Position.svg`.
        """
        stored, own_language = _newer(self, "_stored"), vars(self)["_language"]
        return _native.moment_svg(stored, language or own_language, options)

    def _repr_svg_(self) -> str | None:
        return self.svg() if "_stored" in vars(self) else None


@dataclass(frozen=True, repr=False)
class Review(_Report):
    """Was it luck or skill? It prints as sentences and shows its chart in a notebook.

    `pandas.DataFrame` takes its `steps`. `start_score` is White's expected score before the first
    step. Its text is in `language`, which is the game's, unless a method is given another.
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
        """The few throws and choices of a player that changed the game most, in order of play."""
        return [self.steps[index] for index in self._sides[_native.color_code(color)][1]]

    def accuracy(self, color: str) -> float | None:
        """A player's accuracy, from 0 to 1; None for one who had no choice."""
        return self.totals(color).accuracy

    @property
    def answer(self) -> Answer:
        """Was it luck or skill?"""
        return Answer(_newer(self, "_coaching")[0])

    @property
    def moments(self) -> list[Moment]:
        """Each person's best find, then the moments to learn from, then the weightiest throws."""
        return [self._moment(*it) for it in _newer(self, "_coaching")[1]]

    def moments_for(self, player: str) -> list[Moment]:
        """The moments of `describe(player=player)`, which call that player "you"."""
        return [self._moment(*it) for it in self._told_to(player)[1]]

    def html(self, player: str, language: str | None = None) -> str:
        """One page to print for a player, with a diagram for each moment."""
        return _native.review_html(self._told_to(player)[2], language or self.language)

    def to_record(self, language: str | None = None) -> str:
        """The game's record, with the review as comments in place of any earlier review's."""
        record = _newer(self, "_coaching")[2][_native.language_code(language or self.language)]
        if record is None:
            raise ValueError("the game has no room for more comments")
        return str(record)

    def columns(self) -> Columns:
        """A list of plain values for each field of ReviewedStep. `index` is called `step`."""

        def plain(value: object) -> object:
            return value if value is None or isinstance(value, (int, float)) else str(value)

        # SQL reserves the word "index".
        names = {it.name.replace("index", "step"): it.name for it in fields(ReviewedStep)}
        return Columns(
            {key: [plain(getattr(it, name)) for it in self.steps] for key, name in names.items()}
        )

    def _told_to(self, player: str) -> Any:
        return _newer(self, "_players")[_native.color_code(player)]

    def _moment(
        self, kind: str, index: int, steps: int, action: _native.Action | None, told: Any = None
    ) -> Moment:
        moment = Moment(kind, self.steps[index], steps, action, bool(told and told[0]))
        if told:
            vars(moment).update(_sentences=told[1], _stored=told[2], _language=self.language)
        return moment

    def describe(self, language: str | None = None, *, player: str | None = None) -> str:
        """The result, luck or skill, and the moments. For one `player`, in under 120 words."""
        if player is None:
            return super().describe(language or self.language)
        return str(self._told_to(player)[0][_native.language_code(language or self.language)])

    def svg(self, language: str | None = None) -> str:
        """A chart of White's winning chance through the game."""
        return self._charts[_native.language_code(language or self.language)]

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        sides = "; ".join(f"{color}: {self.totals(color)}" for color in Color)
        return f"<Review: {sides}>"


@dataclass(frozen=True)
class Fact(_Report):
    """Something that is true of an action. What does not apply is None; releases may add codes.

    `throws` is out of 36, and `square` is where the `piece` stands after the action. The codes:

        wins (ending), draws, forced
        captures, places (piece)
        promotes, brings-pawn-back
        saves           the opponent's reach on the piece falls from `throws_before` to `throws`
        threatens       the mover's reach on the enemy piece rises to `throws`
        nears-far-rank  the pawn or king can now get there on `throws`
        advances        the pawn or king has gone forward, not yet within reach of the far rank
        leaves          the opponent can then capture this piece on `throws`
        safe            the piece that acted is out of the opponent's reach
        forks           the piece that acted attacks this enemy piece on `throws`, and another too
        opens-line      another piece can now attack this enemy piece
        guards          were the piece captured, another could capture back on `throws` or more
        stops           the enemy pawn's or king's throws to its far rank fall to `throws`
        lets-run        the enemy pawn or king can then reach its far rank on `throws`
        uses-more-throws  the throws that give the mover a move rise to `throws`

    Only a view's advice has these, which compare the action with the others:

        safer           the opponent can capture on `throws`, the fewest that any action leaves
        some-as-good, all-as-good
    """

    code: str
    piece: Piece | None
    square: str | None
    throws: int | None
    throws_before: int | None
    ending: Ending | None


@dataclass(frozen=True)
class Explanation(_Report):
    """What an action gains, the most important first, and then what it risks."""

    action: _native.Action
    facts: tuple[Fact, ...]
