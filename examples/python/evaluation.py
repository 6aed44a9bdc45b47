"""Learns an evaluation from the engine's scores, and shows by duels how well it plays.

pip install '.[numpy]' && python examples/python/evaluation.py
"""

import argparse
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

import xadrez_sorte as xs

Array = NDArray[Any]


def features(many: xs.Positions) -> Array:
    """For the side to act and then the other: its pieces by rank, their danger, and its reserve."""
    seen, sides = many.observations(compact=True), []
    for side in 0, 1:
        pieces = seen[:, None, :64] == 6 * side + np.arange(1, 7)[:, None]
        by_rank = pieces.reshape(-1, 6, 8, 8).sum(3)[:, :, :: -1 if side else 1]
        enemy_reach = seen[:, None, 128 - 64 * side :][..., :64] / 36
        reserve = seen[:, 192 + 6 * side :][:, :6]
        sides.append(np.hstack([by_rank.reshape(-1, 48), (pieces * enemy_reach).sum(2), reserve]))
    mover, other = np.where(many.black_to_act[:, None], sides[::-1], sides)
    return np.hstack([mover, other, np.ones((len(many), 1))])


def learn(games: int, start: str | None) -> Array:
    """Weights that fit the log-odds of the engine's scores, in positions just after an action."""
    played = xs.simulate(games, 2, 2, seed=1, start=start).positions()
    reached = played.successors().positions
    reached = reached[~reached.is_over]
    sample = reached[np.random.default_rng(1).integers(len(reached), size=50_000)]
    scores = xs.Engine().evaluate(sample, depth=1).clip(0.02, 0.98)
    return np.linalg.lstsq(features(sample), np.log(scores / (1 - scores)), rcond=None)[0]


def choose(weights: Array, position: xs.Position) -> int:
    parent = xs.Positions([position])
    children = parent.successors()
    after = children.positions
    # A score is for the side to act, which after a move is usually the opponent.
    odds = features(after) @ weights * np.where(after.black_to_act == parent.black_to_act, 1, -1)
    for index in np.flatnonzero(after.is_over):
        outcome = after[index].outcome
        odds[index] = np.inf if outcome and outcome.winner else 0
    return int(children.action[odds.argmax()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--start", choices=xs.STARTS, help="instead of the inventor's")
    parser.add_argument("--games", type=int, default=400, help="to learn from, and in each duel")
    given = parser.parse_args()
    player = partial(choose, learn(given.games, given.start))
    for level in range(1, 5):
        score = xs.duel(given.games, player, level, seed=2, start=given.start)
        print(f"Against level {level}: {score.mean:.0%} ({score.low:.0%} to {score.high:.0%})")


if __name__ == "__main__":
    main()
