"""Trains an agent against level 1 with REINFORCE, and scores it on new games.

The policy is linear: an action's logit is the sum of five weights, looked up by what it does.
"""

from __future__ import annotations

import argparse
import time
from typing import Any

import gymnasium
import numpy as np

Array = np.typing.NDArray[Any]

GAMES = 256
# For each of five features, a weight for each kind of actor and each value of the feature.
SHAPE = (5, 7, 37)
WEIGHTS = int(np.prod(SHAPE))
LEARNING_RATE = 0.03
# Each choice gets this share of the credit that the next choice gets for the game's result.
DECAY = 0.97


def make_games(count: int, opponent: int) -> gymnasium.vector.VectorEnv[Any, Any, Any]:
    name = "xadrez_sorte.gymnasium:XadrezSorte-v0"
    return gymnasium.make_vec(
        name, count, opponent=opponent, compact=True, copy=False, skip_forced=True
    )


def features(seen: Array, game: Array, action: Array) -> Array:
    """The indices of each action's weights. The actor is the piece that moves, or else 0."""
    origin, target = action // 64 % 64, action % 64
    actor = np.where(action < 4096, seen[game, origin], 0)
    danger = seen[:, 128:192]
    values = (
        seen[game, target],
        danger[game, target],
        danger[game, origin],
        target // 8,
        origin // 8,
    )
    return np.array([np.ravel_multi_index((n, actor, it), SHAPE) for n, it in enumerate(values)])


def choose(
    weights: Array, seen: Array, info: dict[str, Array], rng: np.random.Generator
) -> tuple[Array, Array]:
    """An action for each game, and the gradient of its log-probability."""
    counts = info["legal_count"]
    game, starts = np.repeat(np.arange(len(seen)), counts), np.cumsum(counts) - counts
    action = info["legal_actions"][game, np.arange(len(game)) - starts[game]]
    used = features(seen, game, action)
    logits = weights[used].sum(0)
    odds = np.exp(logits - np.maximum.reduceat(logits, starts)[game])
    chances = odds / np.add.reduceat(odds, starts)[game]
    # The chances add up to 1 in each game, so game i owns the stretch from i to i + 1.
    draws = np.arange(len(seen)) + rng.uniform(1e-9, 1 - 1e-9, len(seen))
    chosen = np.searchsorted(np.cumsum(chances), draws)
    slopes = -chances
    slopes[chosen] += 1
    cells = (used + game * WEIGHTS).ravel()
    gradients = np.bincount(cells, np.tile(slopes, len(used)), len(seen) * WEIGHTS)
    return action[chosen], gradients.reshape(len(seen), WEIGHTS)


def train(steps: int, rng: np.random.Generator) -> Array:
    games = make_games(GAMES, opponent=1)
    seen, info = games.reset(seed=int(rng.integers(2**62)))
    weights, traces, baseline = np.zeros(WEIGHTS), np.zeros((GAMES, WEIGHTS)), 0.0
    for step in range(1, steps + 1):
        actions, gradients = choose(weights, seen, info, rng)
        seen, rewards, terminated, truncated, info = games.step(actions)
        traces *= DECAY
        traces += gradients
        ended = terminated | truncated
        weights += LEARNING_RATE * (rewards[ended] - baseline) @ traces[ended]
        baseline += (rewards[ended] - baseline).sum() / 1000
        traces[ended] = 0
        if step % 2000 == 0:
            print(f"{step * GAMES:,} steps: scoring {(1 + baseline) / 2:.0%}", flush=True)
    return weights


def score(weights: Array, count: int, opponent: int, rng: np.random.Generator) -> Array:
    """The points of each environment's first game. Later games would over-count short ones."""
    games = make_games(count, opponent)
    seen, info = games.reset(seed=int(rng.integers(2**62)))
    points = np.full(count, np.nan)
    while np.isnan(points).any():
        actions, _ = choose(weights, seen, info, rng)
        seen, rewards, terminated, truncated, info = games.step(actions)
        first = (terminated | truncated) & np.isnan(points)
        points[first] = (1 + rewards[first]) / 2
    return points


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000, help=f"steps of {GAMES} games")
    parser.add_argument("--games", type=int, default=1000, help="games to score the agent on")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng = np.random.default_rng(arguments.seed)
    weights = train(arguments.steps, rng)
    print(f"Trained in {time.process_time():.0f} s of processor time.")
    points = score(weights, arguments.games, 1, rng)
    margin = 1.96 * points.std() / np.sqrt(len(points))
    print(f"Score against level 1 in {len(points)} new games: {points.mean():.1%} ± {margin:.1%}")


if __name__ == "__main__":
    main()
