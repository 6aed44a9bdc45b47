"""The progress of a long simulation or duel."""

from __future__ import annotations

import operator
import sys
from time import monotonic
from typing import Callable, SupportsIndex

_QUIET_SECONDS = 2.0


class Report:
    """Takes the number of games done, and passes it to the `progress` function or ProgressLine."""

    def __init__(
        self, name: str, progress: bool | Callable[[int, int], object], games: SupportsIndex
    ) -> None:
        self._show = progress if callable(progress) else ProgressLine(name) if progress else None
        self._games = games

    def __call__(self, done: int) -> None:
        if self._show and done < (games := operator.index(self._games)):
            self._show(done, games)

    def finish(self) -> None:
        if self._show:
            self._show(operator.index(self._games), operator.index(self._games))


class ProgressLine:
    """Writes to standard error, once the run has lasted a while."""

    def __init__(self, name: str) -> None:
        self._name, self._started = name, monotonic()
        self._due = self._started + _QUIET_SECONDS
        self._shown = False

    def __call__(self, done: int, games: int) -> None:
        now = monotonic()
        if sys.stderr is None or (now < self._due and not (self._shown and done == games)):
            return
        # A log keeps every line, where a terminal or a notebook keeps only the last.
        overwrites = "ipykernel" in sys.modules or sys.stderr.isatty()
        self._due, self._shown = now + (0.25 if overwrites else 10), True
        percent = 100 * done // games if games else 100
        line = f"{self._name}: {done}/{games} ({percent}%), {now - self._started:.0f} s"
        print(line, end="\r" if overwrites and done < games else "\n", file=sys.stderr, flush=True)
