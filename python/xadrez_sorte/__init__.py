"""Xadrez da Sorte, chess with two dice: rules, odds, saved games and pictures.

>>> import random
>>> game = Game(seed=7)
>>> while not game.is_over:
...     if game.needs_roll:
...         roll = game.roll()
...     game.play(random.choice(game.legal_actions()))
>>> Game.from_record(game.to_record()) == game
True
"""

from . import _native
from ._enums import Color, Ending, HouseRule, Movement, Piece, Role
from ._errors import Error, IllegalActionError, NotationError
from ._history import Step
from ._native import Action, Event, Game, Outcome, Position, Roll, RollOff
from ._notes import Comment
from ._records import read_games

__version__: str = _native.VERSION

WHITE = Color.WHITE
BLACK = Color.BLACK

#: The squares by their numbers, from a1 = 0 to h8 = 63.
SQUARES: tuple[str, ...] = tuple(file + rank for rank in "12345678" for file in "abcdefgh")

__all__ = [
    "BLACK",
    "SQUARES",
    "WHITE",
    "Action",
    "Color",
    "Comment",
    "Ending",
    "Error",
    "Event",
    "Game",
    "HouseRule",
    "IllegalActionError",
    "Movement",
    "NotationError",
    "Outcome",
    "Piece",
    "Position",
    "Role",
    "Roll",
    "RollOff",
    "Step",
    "read_games",
]

# Pickles and tracebacks then name the package, and none of its private files.
for _public in map(globals().get, __all__):
    if callable(_public) and _public.__module__ != __name__:
        _public.__module__ = __name__
