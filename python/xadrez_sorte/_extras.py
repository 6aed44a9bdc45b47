"""What the optional extras share."""

import operator
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import SupportsIndex

from ._enums import Color
from ._native import MAX_ACTIONS, Game, Outcome, Position

#: The learning environments number their players in this order.
PLAYERS = (Color.WHITE, Color.BLACK)

RENDER_MODES = ["human", "ansi", "svg"]

# An environment throws again after its last action, and a Game must have room for that.
_MOST_ACTIONS = MAX_ACTIONS - 1


@contextmanager
def needs(extra: str, package: str) -> Iterator[None]:
    """Makes a failed import say what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"xadrez_sorte.{extra} needs its extra, and {error.name} is missing. "
            f"Run `pip install {package}`, or in a checkout `pip install '.[{extra}]'`.",
            name=error.name,
        ) from None


def action_limit(max_actions: SupportsIndex) -> int:
    limit = operator.index(max_actions)
    if not 1 <= limit <= _MOST_ACTIONS:
        raise ValueError(f"max_actions must be from 1 to {_MOST_ACTIONS}, not {limit}")
    return limit


def playable(game: Game) -> Game:
    if game.is_over:
        raise ValueError("the game is already over in this position")
    return game


class _RenderModeError(ValueError, TypeError):
    """Also a TypeError: Stable-Baselines3 asks for "rgb_array", and retries only after that."""


def render_mode_of(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise _RenderModeError(f"render_mode must be None or one of {RENDER_MODES}, not {mode!r}")
    return mode


def drawn(board: Game | Position, mode: str | None) -> str | None:
    if mode == "svg":
        return board.svg()
    if mode == "ansi":
        return board.text()
    if mode == "human":
        print(board.text(), end="\n\n")
    else:
        warnings.warn("render() draws nothing without a render_mode", stacklevel=3)
    return None


def returns(outcome: Outcome | None) -> list[float]:
    """For each player, 1 for a win, -1 for a loss and otherwise 0."""
    return [2 * outcome.score(color) - 1 if outcome else 0.0 for color in PLAYERS]
