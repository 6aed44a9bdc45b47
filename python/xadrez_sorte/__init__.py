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
from ._columns import Columns
from ._enums import (
    Answer,
    Band,
    Color,
    Dice,
    Direction,
    Ending,
    HouseRule,
    LostTurn,
    Movement,
    Piece,
    Promotion,
    Role,
    RollOffResult,
    Task,
    Trial,
)
from ._errors import Error, IllegalActionError, NotationError
from ._history import Step, Turn
from ._native import (
    Action,
    Engine,
    Event,
    Game,
    Outcome,
    Position,
    Positions,
    Question,
    Roll,
    RollOff,
    Session,
    Setup,
    die_svg,
    explain,
    review,
    sums_svg,
    throws_svg,
)
from ._notes import Comment
from ._positions import Successors
from ._puzzles import Puzzle, puzzles
from ._records import read_games
from ._reports import Estimate, Explanation, Fact, Moment, Review, ReviewedStep, Summary, Totals
from ._simulation import Row, Runs, duel, simulate
from ._view import View

__version__: str = _native.VERSION

WHITE = Color.WHITE
BLACK = Color.BLACK

#: The squares by their numbers, from a1 = 0 to h8 = 63.
SQUARES: tuple[str, ...] = tuple(file + rank for rank in "12345678" for file in "abcdefgh")

#: The names of the starts for short games, in order. Each is taken wherever position text is.
STARTS: tuple[str, ...] = tuple(_native.STARTS)

__all__ = [
    "BLACK",
    "SQUARES",
    "STARTS",
    "WHITE",
    "Action",
    "Answer",
    "Band",
    "Color",
    "Columns",
    "Comment",
    "Dice",
    "Direction",
    "Ending",
    "Engine",
    "Error",
    "Estimate",
    "Event",
    "Explanation",
    "Fact",
    "Game",
    "HouseRule",
    "IllegalActionError",
    "LostTurn",
    "Moment",
    "Movement",
    "NotationError",
    "Outcome",
    "Piece",
    "Position",
    "Positions",
    "Promotion",
    "Puzzle",
    "Question",
    "Review",
    "ReviewedStep",
    "Role",
    "Roll",
    "RollOff",
    "RollOffResult",
    "Row",
    "Runs",
    "Session",
    "Setup",
    "Step",
    "Successors",
    "Summary",
    "Task",
    "Totals",
    "Trial",
    "Turn",
    "View",
    "die_svg",
    "duel",
    "explain",
    "puzzles",
    "read_games",
    "review",
    "simulate",
    "sums_svg",
    "throws_svg",
]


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
for _public in map(globals().get, __all__):
    if callable(_public) and _public.__module__ != __name__:
        if isinstance(_public, type) and not issubclass(_public, Error):
            _copyreg.pickle(_public, _reduce)
        else:
            _public.__module__ = __name__

# A type checker that saw this `__getattr__` would accept every misspelt name.
if not _typing.TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Imports the worksheet, or the module of an optional extra, when it is first used."""
        if name in ("gymnasium", "openspiel", "pettingzoo", "sb3", "widget", "worksheet"):
            return _importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
