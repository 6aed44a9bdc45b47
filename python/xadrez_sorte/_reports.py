"""Summaries, reviews and explanations, as plain values. Only the library builds them."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from . import _migrations, _native
from ._columns import Columns
from ._described import Described
from ._enums import Answer, Band, Color, Ending, Piece
from ._output import printable


class _Report(Described):
    def __str__(self) -> str:
        return printable(self.describe())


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
    a dead game counts half. `actions` is the number of actions per game. All three are None if no
    game was finished.

    An unfinished game might have ended either way, so it counts as a half in a score's mean and
    widens its interval. `actions` then has no upper end, and its mean is too low.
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
    #: The share of what was at stake that was lost: about 1 for choosing at random.
    shortfall: float | None = None

    @property
    def accuracy(self) -> float | None:
        """1 / (1 + shortfall), so from 0 to 1. None if the player had no choice."""
        return _native.judge(self.choices, self.loss, self.shortfall)[0]

    @property
    def band(self) -> Band | None:
        """The Band of that accuracy; None if the player had fewer than five choices."""
        band = _native.judge(self.choices, self.loss, self.shortfall)[1]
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
        if (stored := vars(self).get("_stored")) is None:
            raise _migrations.lacking()
        return _native.moment_svg(stored, language or vars(self)["_language"], options)

    def _repr_svg_(self) -> str | None:
        return self.svg() if vars(self).get("_stored") else None


@dataclass(frozen=True, repr=False, eq=False)
class Review(_Report):
    """Was it luck or skill? It prints as sentences and shows its chart in a notebook.

    Its text is in `language`, which is the game's, unless a method is given another.
    """

    _held: _native.HeldReview
    language: str

    def __getstate__(self) -> dict[str, Any]:
        return {**self._held.state(), "language": self.language}

    __setstate__ = _migrations.review

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Review) and self._figures() == other._figures()

    def __hash__(self) -> int:
        return hash(self._figures())

    def _figures(self) -> tuple[object, ...]:
        return self.steps, self.start_score, self.language

    @cached_property
    def steps(self) -> tuple[ReviewedStep, ...]:
        """Every step of the game, in order. `pandas.DataFrame` takes them."""
        return tuple(self._held.steps())

    @property
    def start_score(self) -> float:
        """White's expected score before the first step."""
        return self._held.start_score()

    def totals(self, color: str) -> Totals:
        """A player's luck and loss over the whole game."""
        return self._held.totals(color)

    def turning_points(self, color: str) -> list[ReviewedStep]:
        """The few throws and choices of a player that changed the game most, in order of play."""
        return [self.steps[index] for index in self._held.turning_points(color)]

    def accuracy(self, color: str) -> float | None:
        """A player's accuracy, from 0 to 1; None for one who had no choice."""
        return self.totals(color).accuracy

    @property
    def answer(self) -> Answer:
        """Was it luck or skill?"""
        return Answer(self._held.answer())

    @property
    def moments(self) -> list[Moment]:
        """Each person's best find, moments to learn from, and the weightiest throws, in order."""
        return [self._moment(*it) for it in self._held.moments(None)]

    def moments_for(self, player: str) -> list[Moment]:
        """The moments of `describe(player=player)`, which call that player "you"."""
        return [self._moment(*it) for it in self._held.moments(_native.color_code(player))]

    def html(self, player: str, language: str | None = None) -> str:
        """One page to print for a player, with a diagram for each moment."""
        return self._held.html(player, language or self.language)

    def to_record(self, language: str | None = None) -> str:
        """The game's record, with the review as comments in place of any earlier review's."""
        return self._held.record(language or self.language)

    def columns(self) -> Columns:
        """A list of plain values for each field of ReviewedStep. `index` is called `step`."""

        def plain(value: object) -> object:
            return value if value is None or isinstance(value, (int, float)) else str(value)

        # SQL reserves the word "index".
        names = {it.name.replace("index", "step"): it.name for it in fields(ReviewedStep)}
        return Columns(
            {key: [plain(getattr(it, name)) for it in self.steps] for key, name in names.items()}
        )

    def _moment(self, kind: str, index: int, *parts: Any) -> Moment:
        steps, action, is_deciding, sentences, stored = parts
        moment = Moment(kind, self.steps[index], steps, action, is_deciding)
        vars(moment).update(_sentences=sentences, _stored=stored, _language=self.language)
        return moment

    def describe(self, language: str | None = None, *, player: str | None = None) -> str:
        """The result, luck or skill, and the moments. For one `player`, in under 120 words."""
        return self._held.describe(player, language or self.language)

    def svg(self, language: str | None = None) -> str:
        """A chart of White's winning chance through the game."""
        return self._held.svg(language or self.language)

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
        centres         the piece, no pawn, has come onto the 16 squares in the middle
        covers          were the piece captured, another could capture back on `throws` or more
        stops           the enemy pawn's or king's throws to its far rank fall to `throws`
        lets-run        the enemy pawn or king can then reach its far rank on `throws`
        uses-more-throws  the throws that give the mover a move rise to `throws`

    These are given only where chess would allow the move, and would call it that too:

        checks, trades, guards  beside `threatens`, `captures` and `covers`, with the same fields
        forks           the piece that moved attacks this enemy piece on `throws`, and another too
        opens-line      a discovered attack on this enemy piece

    Only a view's advice has these, which compare the action with the others:

        safer           the opponent can then capture nothing
        all-as-good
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
