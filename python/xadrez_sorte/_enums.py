"""The small closed sets. Each member is a string, and equals its text."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from . import _native

if TYPE_CHECKING:
    from fractions import Fraction


class _Text(StrEnum):
    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class _Described(_Text):
    def describe(self, language: str | None = None) -> str:
        """Its name in words, in English or in the language given."""
        return _native.describe_member(self, language)


class Color(_Described):
    """One of the two sides.

    >>> WHITE == "white", WHITE.opponent, WHITE.describe("pt")
    (True, Color.BLACK, 'Brancas')
    """

    WHITE = "white"
    BLACK = "black"

    @property
    def opponent(self) -> Color:
        """The other side."""
        return Color.BLACK if self is Color.WHITE else Color.WHITE


class Role(_Described):
    """A kind of piece, whatever its colour.

    >>> Role.BISHOP.promotion_probability, Role.BISHOP.usable_probability
    (Fraction(4, 9), Fraction(1, 3))
    """

    PAWN = "pawn"
    KNIGHT = "knight"
    BISHOP = "bishop"
    ROOK = "rook"
    QUEEN = "queen"
    KING = "king"

    @property
    def promotion_probability(self) -> Fraction:
        """The chance that a promotion throw brings this piece."""
        return _native.role_probabilities(self)[0]

    @property
    def usable_probability(self) -> Fraction:
        """The chance of a throw that this piece can use, given room to move."""
        return _native.role_probabilities(self)[1]


class Piece(_Described):
    """A piece of one colour. It equals its letter in position text.

    >>> piece = Piece("r")
    >>> piece.color, piece.role, piece.describe("pt")
    (Color.BLACK, Role.ROOK, 'torre preta')
    """

    WHITE_PAWN = "P"
    WHITE_KNIGHT = "N"
    WHITE_BISHOP = "B"
    WHITE_ROOK = "R"
    WHITE_QUEEN = "Q"
    WHITE_KING = "K"
    BLACK_PAWN = "p"
    BLACK_KNIGHT = "n"
    BLACK_BISHOP = "b"
    BLACK_ROOK = "r"
    BLACK_QUEEN = "q"
    BLACK_KING = "k"

    @property
    def color(self) -> Color:
        """Whose it is."""
        return Color[self.name.partition("_")[0]]

    @property
    def role(self) -> Role:
        """What it is."""
        return Role[self.name.partition("_")[2]]

    @property
    def figurine(self) -> str:
        """Its Unicode chess symbol."""
        return _native.figurine(self)

    def svg(self) -> str:
        """The piece alone, on a clear ground."""
        return _native.piece_svg(self)


class Direction(_Text):
    """Which way a throw to move goes. `FREE` is any way that another throw allows."""

    BACK = "back"
    DIAGONAL = "diagonal"
    HORIZONTAL = "horizontal"
    VERTICAL = "vertical"
    FREE = "free"


class Movement(_Described):
    """What a throw to move allows, from the sum 2 to the sum 12.

    >>> Roll(7).movement.describe()
    'two squares sideways'
    """

    R1 = "R1"
    D1 = "D1"
    H1 = "H1"
    V1 = "V1"
    D2 = "D2"
    H2 = "H2"
    V2 = "V2"
    D3 = "D3"
    H3 = "H3"
    V3 = "V3"
    JL = "JL"

    @property
    def direction(self) -> Direction:
        """Which way it goes."""
        return _native.movement_parts(self)[0]

    @property
    def distance(self) -> int | None:
        """Exactly how many squares it goes; None for the free move."""
        return _native.movement_parts(self)[1]


class Ending(_Described):
    """Why a game ended. Later releases may add endings."""

    KING_CAPTURED = "king-captured"
    KING_PROMOTED = "king-promoted"
    ALL_CAPTURED = "all-captured"
    DEAD = "dead"
    RESIGNED = "resigned"
    TIME_FORFEIT = "time-forfeit"
    ABANDONED = "abandoned"
    DRAW_AGREED = "draw-agreed"


class HouseRule(_Text):
    """A switch for one doubtful reading of the rules. `rules=` takes one, several or their text.

    >>> "free-knight" in Game(rules=[HouseRule.FREE_KNIGHT]).position.rules
    True
    """

    FREE_KNIGHT = "free-knight"
    LATE_PROMOTION = "late-promotion"
    RETURNING_PAWN = "returning-pawn"


class Band(_Text):
    """An encouraging word for an accuracy. The five bands roughly match levels 1 to 5."""

    EXPLORING = "exploring"
    PROMISING = "promising"
    GOOD = "good"
    VERY_GOOD = "very-good"
    MASTERLY = "masterly"


class Answer(_Text):
    """Was it luck or skill? `NEITHER` means that the winner was clearly ahead in neither.

    `START` means that the winner began ahead, as with a handicap, and that this counted most.
    """

    TOO_SHORT = "too-short"
    NO_WINNER = "no-winner"
    SKILL = "skill"
    LUCK = "luck"
    BOTH = "both"
    NEITHER = "neither"
    START = "start"


class Dice(_Text):
    """Where a session's throws come from: its seed, an `rng`, or people's hands."""

    SEED = "seed"
    HOST = "host"
    REAL = "real"


class Task(_Text):
    """What the side to act must do next. `TOO_LONG` is a game at the limit of its steps."""

    ROLL_OFF = "roll-off"
    ROLL = "roll"
    PROMOTION_ROLL = "promotion-roll"
    MOVE = "move"
    PLACE = "place"
    PASS = "pass"
    OVER = "over"
    TOO_LONG = "too-long"


class LostTurn(_Text):
    """Why a side can only pass. For the first two, `View.lost_turn_role` says which piece."""

    NOT_IN_RESERVE = "not-in-reserve"
    ROLE_CANNOT_USE_THROW = "role-cannot-use-throw"
    NO_PIECE_CAN_USE_THROW = "no-piece-can-use-throw"
    OFF_THE_BOARD = "off-the-board"
    BLOCKED_OR_OFF_THE_BOARD = "blocked-or-off-the-board"
    PAWNS_BLOCK_EACH_OTHER = "pawns-block-each-other"
    BLOCKED = "blocked"


class Promotion(_Text):
    """Why a promotion follows a move (the first three members), or why none does (the rest)."""

    DUE = "due"
    ROOM_MADE = "room-made"
    PAWN_RETURNS = "pawn-returns"
    HOME_RANK_FULL = "home-rank-full"
    RESERVE_EMPTY = "reserve-empty"
    NO_PAWN_IN_RESERVE = "no-pawn-in-reserve"


class RollOffResult(_Text):
    """The result of a pair of throws in the roll-off. After `DECIDED`, `View.side` starts."""

    TIED = "tied"
    DECIDED = "decided"


class Trial(_Text):
    """The verdict on an action tried after `Session.try_again`; `OPEN` until one is tried.

    `GOOD` is about as good as the best action. `BETTER` is worse than the best, but better than
    the action played in the game.
    """

    OPEN = "open"
    GOOD = "good"
    BETTER = "better"
    NO_BETTER = "no-better"
