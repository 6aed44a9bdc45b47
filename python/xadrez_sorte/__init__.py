"""Xadrez da Sorte, chess with two dice: rules, odds, saved games, pictures and an opponent.

>>> import random
>>> game = Game(seed=7)
>>> while not game.is_over:
...     if game.needs_roll:
...         roll = game.roll()
...     game.play(random.choice(game.legal_actions()))
>>> Game.from_record(game.to_record()) == game
True
"""

import copyreg as _copyreg
import enum as _enum
import importlib as _importlib
import typing as _typing
import zlib as _zlib

from . import _native
from ._columns import Columns as Columns
from ._enums import (
    Answer as Answer,
    Band as Band,
    Color as Color,
    Dice as Dice,
    Direction as Direction,
    Ending as Ending,
    HouseRule as HouseRule,
    LostTurn as LostTurn,
    Movement as Movement,
    Piece as Piece,
    Promotion as Promotion,
    Role as Role,
    RollOffResult as RollOffResult,
    Task as Task,
    Trial as Trial,
)
from ._errors import (
    Error as Error,
    IllegalActionError as IllegalActionError,
    NotationError as NotationError,
)
from ._history import Step as Step, Turn as Turn
from ._native import (
    Action as Action,
    Engine as Engine,
    Event as Event,
    Game as Game,
    Outcome as Outcome,
    Position as Position,
    Positions as Positions,
    Question as Question,
    Roll as Roll,
    RollOff as RollOff,
    Session as Session,
    Setup as Setup,
    die_svg as die_svg,
    explain as explain,
    review as review,
    sums_svg as sums_svg,
    throws_svg as throws_svg,
)
from ._notes import Comment as Comment
from ._positions import Successors as Successors
from ._puzzles import Puzzle as Puzzle, puzzles as puzzles
from ._records import read_games as read_games
from ._reports import (
    Estimate as Estimate,
    Explanation as Explanation,
    Fact as Fact,
    Moment as Moment,
    Review as Review,
    ReviewedStep as ReviewedStep,
    Summary as Summary,
    Totals as Totals,
)
from ._simulation import Row as Row, Runs as Runs, duel as duel, simulate as simulate
from ._view import View as View

__version__: str = _native.VERSION

WHITE = Color.WHITE
BLACK = Color.BLACK

#: The squares by their numbers, from a1 = 0 to h8 = 63.
SQUARES: tuple[str, ...] = tuple(file + rank for rank in "12345678" for file in "abcdefgh")

#: The names of the starts for short games, in order. Each is taken wherever position text is.
STARTS: tuple[str, ...] = tuple(_native.STARTS)


def _restore(name: str, *arguments: object) -> object:
    """Pickles call this by name, so it must stay."""
    kind = globals()[name]
    return kind(*arguments) if arguments else kind.__new__(kind)


def _unpack(parts: list[bytes]) -> Positions:
    """Pickles call this by name too."""
    return Positions(it for part in parts for it in _zlib.decompress(part).decode().splitlines())


def _reduce(value: _typing.Any) -> tuple[_typing.Any, ...]:
    name = type(value).__name__
    if isinstance(value, _enum.Enum):
        return _restore, (name, value.value)
    if isinstance(value, Columns):
        # As a plain dict, a table opens where this package is not installed.
        return dict, (dict(value),)
    return _restore, (name,), value.__reduce_ex__(2)[2]


# Pickles and tracebacks must name the package, not its private files. So functions and exceptions
# get the package as their `__module__`. Other classes keep their module, where `inspect` looks for
# their source, and are pickled through `_reduce` instead.
_names = sorted(name for name in globals() if not name.startswith("_"))
for _public in map(globals().get, _names):
    if callable(_public) and _public.__module__ != __name__:
        if isinstance(_public, type) and not issubclass(_public, Error):
            _copyreg.pickle(_public, _reduce)
        else:
            _public.__module__ = __name__

# A type checker that saw this `__getattr__` would accept every misspelt name. It finds the public
# names by their `as`.
if not _typing.TYPE_CHECKING:
    __all__ = _names

    def __getattr__(name: str) -> object:
        """Imports the worksheet, or the module of an optional extra, when it is first used."""
        if name in ("gymnasium", "openspiel", "pettingzoo", "sb3", "widget", "worksheet"):
            return _importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
