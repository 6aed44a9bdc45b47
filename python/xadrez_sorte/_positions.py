"""What `Positions` returns, and what it leaves to NumPy."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ._native import Position, Positions

if TYPE_CHECKING:
    from numpy.typing import NDArray

# A native class cannot inherit from Sequence, so it borrows the two methods that it lacks.
Sequence.register(Positions)
Positions.index, Positions.count = Sequence.index, Sequence.count  # type: ignore[method-assign]


@dataclass(frozen=True, eq=False)
class Successors:
    """For each of the `positions`: the index of its `parent`, the `sum` thrown, or 0 if the parent
    needed no throw, and the number of the `action`. A finished game has no successors.
    """

    positions: Positions
    parent: NDArray[Any]
    sum: NDArray[Any]
    action: NDArray[Any]


def indices(which: Any, count: int) -> NDArray[Any]:
    import numpy as np

    # `np.where` gives a tuple of one array.
    array = np.atleast_1d(which[0] if isinstance(which, tuple) and len(which) == 1 else which)
    if array.ndim != 1 or (array.size and array.dtype.kind not in "biu"):
        raise TypeError("expected an integer, a slice, or one row of integers or of bools")
    if array.dtype == bool:
        if len(array) != count:
            raise IndexError(f"the mask has {len(array)} bools, for {count} positions")
        array = np.flatnonzero(array)
    if array.size and not -count <= int(array.min()) <= int(array.max()) < count:
        raise IndexError(f"an index is out of range for {count} positions")
    return array.astype(np.int64) % max(count, 1)


def compact_rows(observations: object) -> NDArray[Any]:
    import numpy as np

    array, length = np.asarray(observations), Position.COMPACT_OBSERVATION_LEN
    if array.shape[1:] != (length,):
        raise ValueError(f"expected compact observations, shaped (n, {length}), not {array.shape}")
    rows = np.ascontiguousarray(array, np.uint8)
    if array.dtype != np.uint8 and (rows != array).any():
        raise ValueError("compact observations are whole numbers from 0 to 36")
    return rows
