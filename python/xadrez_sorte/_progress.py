"""The line that a long simulation shows."""

from __future__ import annotations

import sys
from time import monotonic

_QUIET_SECONDS = 2.0


class ProgressLine:
    """Writes to standard error, once the run has lasted a while."""

    def __init__(self) -> None:
        self._started = monotonic()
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
        line = f"simulate: {done}/{games} ({percent}%), {now - self._started:.0f} s"
        print(line, end="\r" if overwrites and done < games else "\n", file=sys.stderr, flush=True)
