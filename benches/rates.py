"""Timing for the Python benchmarks. The sides of a comparison take turns."""

import time
from collections.abc import Callable


def per_second(work: Callable[[], int]) -> float:
    """Repeats `work` for half a second of processor time. `work` returns how many items it did."""
    done, started = 0, time.process_time()
    while (seconds := time.process_time() - started) < 0.5:
        done += work()
    return done / seconds


def best(rounds: int, *sides: Callable[[], float]) -> list[float]:
    results = [[side() for side in sides] for _ in range(rounds)]
    return [max(rates) for rates in zip(*results)]


def heading() -> None:
    print(f"{'per second':46}{'ours':>12}{'theirs':>12}{'ratio':>8}{'target':>8}")


def show(work: str, ours: float, theirs: float, target: float) -> None:
    print(f"{work:46}{ours:12,.0f}{theirs:12,.0f}{ours / theirs:8.2f}{target:8}", flush=True)
