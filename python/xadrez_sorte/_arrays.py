"""The NumPy arrays in which a learner sees a batch of games."""

import math
import weakref
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._native import Action, Batch, Writer

Array = NDArray[Any]

# A training loop still holds the arrays of its last step or two while it asks for the next.
_MOST_SPARES = 4


class Supply:
    """Makes arrays, reusing the memory of an earlier array that nobody holds any more.

    The system takes far longer to hand out tens of megabytes than a step takes to fill them.
    """

    def __init__(self, shape: tuple[int, ...], dtype: Any) -> None:
        self._shape, self._dtype = shape, np.dtype(dtype)
        self._given: list[tuple[bytearray, weakref.ref[Array]]] = []

    def take(self) -> Array:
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
        return array


class Seen:
    """The arrays of one step. `Writer.write` says how they are laid out."""

    def __init__(self, observations: Array) -> None:
        self.observations, size = observations, len(observations)
        masks = np.zeros((size, Action.COUNT), np.int8)
        lists = np.empty((size, Writer.MAX_LEGAL), np.int16)
        figures = np.empty((3 * 8 + 3) * size, np.uint8)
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
        self._memory = [it.view(np.uint8) for it in (self.observations, masks, lists, figures)]
        self._writer = Writer(size)
        self._for_all: dict[str, Array] = {}

    def show(self, batch: Batch, *, is_shared: bool = False, only_ended: bool = False) -> "Seen":
        self._writer.write(batch, self._memory, is_shared, only_ended)
        return self

    def info_for_all(self) -> dict[str, Array]:
        self._for_all = self._for_all or marked(self.info, np.ones(len(self.observations), bool))
        return self._for_all.copy()


def marked(info: dict[str, Any], games: Array) -> dict[str, Any]:
    """Gymnasium pairs each key with a mask of the games that have it."""
    return {**info, **{f"_{name}": games.copy() for name in info}}
