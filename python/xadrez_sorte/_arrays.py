"""The NumPy arrays in which a learner sees a batch of games."""

from __future__ import annotations

import math
import weakref
from typing import TYPE_CHECKING, Any

import numpy as np

from ._native import Action, Batch, Writer

if TYPE_CHECKING:
    Array = np.typing.NDArray[Any]

# How many buffers a supply keeps. A training loop still holds the arrays of its last step or two
# while it asks for the next.
_MOST_SPARES = 3


class _Supply:
    """Makes arrays of one shape, reusing the memory of an earlier array that nobody holds any more.

    The system takes far longer to hand out tens of megabytes than a step takes to fill them.
    """

    def __init__(self, shape: tuple[int, ...], dtype: Any) -> None:
        self._shape, self._dtype = shape, np.dtype(dtype)
        self._given: list[tuple[bytearray, weakref.ref[Array]]] = []

    def take(self) -> tuple[bytearray, Array]:
        # A view or a tensor keeps its array alive, so a dead weak reference means free memory.
        for at, given in enumerate(self._given):
            if given[1]() is None:
                memory, _ = self._given.pop(at)
                break
        else:
            memory = bytearray(math.prod(self._shape) * self._dtype.itemsize)
            del self._given[: 1 - _MOST_SPARES]
        array: Array = np.ndarray(self._shape, self._dtype, memory)
        self._given.append((memory, weakref.ref(array)))
        return memory, array


class Seen:
    """The arrays of one step, and the bytearrays (`memory`) behind them. See `Writer.write`."""

    def __init__(self, size: int, supplies: list[_Supply]) -> None:
        memory, (self.observations, masks, lists) = zip(*[it.take() for it in supplies])
        self.memory = (*memory, figures := bytearray(Writer.FIGURE_BYTES * size))
        numbers = np.ndarray((3, size), np.int64, figures)
        flags = np.ndarray((3, size), bool, figures, numbers.nbytes)
        self.results = numbers[0].view(np.float64), flags[0], flags[1]
        self.info: dict[str, Array] = {
            "action_mask": masks,
            "legal_actions": lists,
            "legal_count": numbers[1],
            "player": numbers[2],
            "illegal": flags[2],
        }
        self._for_all: dict[str, Array] = {}

    def info_for_all(self) -> dict[str, Array]:
        self._for_all = self._for_all or marked(self.info, np.ones(len(self.observations), bool))
        return self._for_all.copy()


class Arrays:
    """Writes batches of one size into arrays: the same ones each time with `reuses`, else new."""

    def __init__(self, size: int, shape: tuple[int, ...], dtype: Any, reuses: bool) -> None:
        self._size, self._writer = size, Writer(reuses)
        self._supplies = [
            _Supply((size, *shape), dtype),
            _Supply((size, Action.COUNT), np.int8),
            _Supply((size, Writer.MAX_LEGAL), np.int16),
        ]
        self._kept = Seen(size, self._supplies) if reuses else None

    def show(self, batch: Batch) -> Seen:
        seen = self._kept or Seen(self._size, self._supplies)
        self._writer.write(batch, seen.memory)
        return seen


def marked(info: dict[str, Any], games: Array) -> dict[str, Any]:
    """Gymnasium pairs each key with a mask of the games that have it."""
    return {**info, **{f"_{name}": games.copy() for name in info}}
