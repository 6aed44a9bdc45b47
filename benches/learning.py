"""The vector environment beside pgx's backgammon, and the tables. Everything runs on one core.

    pip install '.[gymnasium]' pandas pgx pyarrow && python benches/learning.py

Both sides step 256 games with random legal actions, and produce observations and masks. The time
of choosing those actions counts for neither. Only ours also plays an opponent's reply and starts
finished games again: pgx's auto_reset would make it much slower.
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


def steps_a_second(games: int, choose: Callable[[], Any], step: Callable[[Any], None]) -> float:
    done, seconds = 0, 0.0
    while seconds < 0.3:
        actions = choose()
        started = time.process_time()
        step(actions)
        done, seconds = done + games, seconds + time.process_time() - started
    return done / seconds


def our_steps(size: int = GAMES, **options: Any) -> Callable[[], float]:
    games = gymnasium.make_vec("xadrez_sorte.gymnasium:XadrezSorte-v0", size, **options)
    rng, rows, answer = np.random.default_rng(1), np.arange(size), games.reset(seed=1)

    def choose() -> Any:
        return answer[-1]["legal_actions"][rows, rng.integers(answer[-1]["legal_count"])]

    def step(actions: Any) -> None:
        nonlocal answer
        answer = games.step(actions)

    return lambda: steps_a_second(size, choose, step)


def pgx_steps() -> Callable[[], float]:
    env, key = pgx.make("backgammon"), jax.random.PRNGKey(1)
    start, play = jax.jit(jax.vmap(env.init)), jax.jit(jax.vmap(env.step))
    states = start(jax.random.split(key, GAMES))

    @jax.jit
    def chosen(mask: Any, key: Any) -> Any:
        key, choice, dice = jax.random.split(key, 3)
        counts = mask.cumsum(1)
        actions = (counts > jax.random.uniform(choice, (GAMES, 1)) * counts[:, -1:]).argmax(1)
        return key, (actions, jax.random.split(dice, GAMES))

    def choose() -> Any:
        nonlocal key
        key, actions_and_dice = jax.block_until_ready(chosen(states.legal_action_mask, key))
        return actions_and_dice

    def step(actions_and_dice: Any) -> None:
        nonlocal states
        states = jax.block_until_ready(play(states, *actions_and_dice))

    step(choose())
    return lambda: steps_a_second(GAMES, choose, step)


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
    sides = our_steps(), our_steps(compact=True), our_steps(compact=True, copy=False)
    theirs, many, ours, compact, reused = best(ROUNDS, pgx_steps(), our_steps(4096), *sides)
    show("steps of 256 games, against pgx's backgammon", ours, theirs, 5)
    show("the same with compact=True", compact, theirs, 5)
    show("the same with copy=False too", reused, theirs, 25)
    show("steps of 4,096 games, against those of 256", many, ours, 0.5)

    runs = xs.simulate(1000, seed=1)
    tables = (
        lambda: len(runs.steps()["game"]),
        lambda: len(pandas.DataFrame(runs.steps())),
        lambda: len(runs.steps(fen=False).to_arrow().to_pandas()),
    )
    lists, frame, quickest = best(ROUNDS, *(lambda it=it: per_second(it) for it in tables))
    show("rows of runs.steps(), against a million", lists, 1e6, 1)
    print(f"{'the same, into a pandas.DataFrame':46}{frame:12,.0f}")
    print(f"{'the same with fen=False, through Arrow':46}{quickest:12,.0f}")

    parts = [*xs.simulate(20_000, seed=1, max_actions=0).split(1)]
    for name, work, size in [
        ("len(game.history) each turn", lambda n: shuffle(n, lambda it: len(it.history)), 20_000),
        ("game.history[-1] each turn", lambda n: shuffle(n, lambda it: it.history[-1]), 20_000),
        ("sum(runs)", lambda n: sum(parts[:n]), 2000),
    ]:
        print(f"{name}: {growth(work, size):.1f} times as long for ten times the work")


if __name__ == "__main__":
    main()
