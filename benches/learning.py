"""The vector environment beside pgx's backgammon, and the tables. Everything runs on one core.

    pip install '.[gymnasium]' pandas pgx && python benches/learning.py

Both sides step 256 games, pick uniformly among the legal actions, and produce observations and
masks. Only ours also plays an opponent's reply and starts finished games again: pgx's auto_reset
would make it much slower.
"""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from typing import Any

# Before the imports, whose threads inherit it.
if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

import gymnasium
import jax
import numpy as np
import pandas
import pgx
from rates import best, heading, per_second, show

import xadrez_sorte as xs

GAMES = 256
ROUNDS = 7


def our_steps(**options: Any) -> Callable[[], int]:
    games = gymnasium.make_vec("xadrez_sorte.gymnasium:XadrezSorte-v0", GAMES, **options)
    rng, (_, info) = np.random.default_rng(1), games.reset(seed=1)
    edges = np.arange(GAMES + 1) * xs.Action.COUNT

    def step() -> int:
        nonlocal info
        legal = np.flatnonzero(info["action_mask"].view(bool))
        starts = np.searchsorted(legal, edges)
        *_, info = games.step(legal[rng.integers(starts[:-1], starts[1:])] % xs.Action.COUNT)
        return GAMES

    return step


def pgx_steps() -> Callable[[], int]:
    env, key = pgx.make("backgammon"), jax.random.PRNGKey(1)
    states = jax.vmap(env.init)(jax.random.split(key, GAMES))

    @jax.jit
    def compiled(states: Any, key: Any) -> Any:
        key, choice, dice = jax.random.split(key, 3)
        # Cheaper than its own act_randomly.
        counts = states.legal_action_mask.cumsum(1)
        actions = (counts > jax.random.uniform(choice, (GAMES, 1)) * counts[:, -1:]).argmax(1)
        return jax.vmap(env.step)(states, actions, jax.random.split(dice, GAMES)), key

    def step() -> int:
        nonlocal states, key
        states, key = jax.block_until_ready(compiled(states, key))
        return GAMES

    step()
    return step


def growth(work: Callable[[int], object], size: int) -> float:
    def rate(size: int) -> float:
        started = time.process_time()
        work(size)
        return 1 / (time.process_time() - started)

    small, large = best(3, lambda: rate(size), lambda: rate(10 * size))
    return small / large


def shuffle(steps: int, look: Callable[[xs.Game], object]) -> None:
    game = xs.Game.from_record("5+6 e1-e4 2+3 a8-a7")
    for action in ["e4f4", "a7b7", "f4e4", "b7a7"] * (steps // 8):
        game.roll(2, 2)
        game.play(action)
        look(game)


def main() -> None:
    heading()
    sides = pgx_steps(), our_steps(), our_steps(compact=True)
    theirs, ours, compact = best(ROUNDS, *(lambda it=it: per_second(it) for it in sides))
    show("steps of 256 games, against pgx's backgammon", ours, theirs, 5)
    show("the same with compact observations", compact, theirs, 5)

    runs = xs.simulate(1000, seed=1)
    tables = lambda: len(runs.steps()["game"]), lambda: len(pandas.DataFrame(runs.steps()))
    lists, frame = best(ROUNDS, *(lambda it=it: per_second(it) for it in tables))
    show("rows of runs.steps(), against a million", lists, 1e6, 1)
    print(f"{'the same, into a pandas.DataFrame':46}{frame:12,.0f}")

    parts = [*xs.simulate(20_000, seed=1, max_actions=0).split(1)]
    for name, work, size in [
        ("len(game.history) each turn", lambda n: shuffle(n, lambda it: len(it.history)), 20_000),
        ("game.history[-1] each turn", lambda n: shuffle(n, lambda it: it.history[-1]), 20_000),
        ("sum(runs)", lambda n: sum(parts[:n]), 2000),
    ]:
        print(f"{name}: {growth(work, size):.1f} times as long for ten times the work")


if __name__ == "__main__":
    main()
