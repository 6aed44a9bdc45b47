"""The NumPy arrays in which a learner sees a batch of games."""

from __future__ import annotations

import math
import weakref
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ._native import Action, Batch, Writer

if TYPE_CHECKING:
    from gymnasium.spaces import Box

    Array = np.typing.NDArray[Any]

# A loop holds the arrays of its last step or two while it asks for the next.
_MOST_SPARES = 3


class Seen(NamedTuple):
    observations: Array
    rewards: Array
    terminated: Array
    truncated: Array
    info: dict[str, Any]


class _Supply:
    """Arrays of one shape. With `reuses` it is always the same array.

    Otherwise each is new, but lies in the memory of an earlier one if nobody holds that any more.
    Tens of megabytes take the system several times as long to hand out as a step takes to fill.
    """

    def __init__(self, shape: tuple[int, ...], dtype: Any, reuses: bool) -> None:
        self._shape, self._dtype, self._reuses = shape, np.dtype(dtype), reuses
        self._given: list[tuple[bytearray, weakref.ref[Array]]] = []
        self._kept: tuple[bytearray, Array] | None = None

    def take(self) -> tuple[bytearray, Array]:
        if self._kept:
            return self._kept
        # A view keeps its array alive, and so does a tensor.
        for at, (memory, earlier) in enumerate(self._given):  # noqa: B007
            if earlier() is None:
                del self._given[at]
                break
        else:
            memory = bytearray(math.prod(self._shape) * self._dtype.itemsize)
            del self._given[: 1 - _MOST_SPARES]
        array: Array = np.ndarray(self._shape, self._dtype, memory)
        self._given.append((memory, weakref.ref(array)))
        if self._reuses:
            self._kept = memory, array
        return memory, array


class Arrays:
    def __init__(self, size: int, space: Box, reuses: bool) -> None:
        self._size, self._writer = size, Writer(reuses)
        self._observations = _Supply((size, *space.shape), space.dtype, reuses)
        self._masks = _Supply((size, Action.COUNT), np.int8, reuses)
        self._lists = _Supply((size, Writer.MAX_LEGAL), np.int16, reuses)
        self.everyone = np.ones(size, bool)

    def ended(self, batch: Batch) -> Array:
        terminated, truncated = np.ndarray((5, self._size), bool, batch.figures())[2:4]
        return np.logical_or(terminated, truncated)  # type: ignore[no-any-return]

    def show(self, batch: Batch) -> Seen:
        """Whatever may fail comes before the writing, which leaves reused arrays as they were."""
        size, figures = self._size, batch.figures()
        numbers, flags = (
            np.ndarray((5, size), np.int8, figures),
            np.ndarray((5, size), bool, figures),
        )
        rewards, players = numbers[0].astype(np.float64), numbers[1].astype(np.int64)
        observations, masks, lists = (
            self._observations.take(),
            self._masks.take(),
            self._lists.take(),
        )
        counts = bytearray(8 * size)
        self._writer.write(batch, (observations[0], masks[0], lists[0], counts))
        info = {
            "action_mask": masks[1],
            "legal_actions": lists[1],
            "legal_count": np.ndarray(size, np.int64, counts),
            "player": players,
            "illegal": flags[4],
        }
        return Seen(observations[1], rewards, flags[2], flags[3], info)
