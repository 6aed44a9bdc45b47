"""Trains MaskablePPO on the native vector of games, until a duel shows that it beats level 1.

pip install '.[sb3]' && python examples/python/maskable_ppo.py
"""

from __future__ import annotations

import argparse
import functools
import sys
import time
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from torch import nn

import xadrez_sorte as xs
from xadrez_sorte.sb3 import make_vec_env

GAMES = 256
STEPS_A_ROUND = 16_384
LEARNING_RATE = 0.003


class SquareLogits(nn.Module):
    """A move's logit is a figure for the square that it leaves, plus one for the square it reaches.

    All squares share the weights. "MlpPolicy" must learn each of the 4,161 actions by itself.
    """

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(nn.Conv2d(48, 16, 1), nn.ReLU(), nn.Conv2d(16, 2, 1))

    def forward(self, planes: torch.Tensor) -> torch.Tensor:
        leaving, reaching = self.layers(planes.view(-1, 48, 8, 8)).flatten(2).unbind(1)
        moves = (leaving[:, :, None] + reaching[:, None, :]).flatten(1)
        # The placements follow the moves. The pass is last; any logit will do, since the pass is
        # legal only when nothing else is.
        return torch.cat([moves, reaching, reaching[:, :1]], 1)


class Policy(MaskableActorCriticPolicy):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, net_arch={"pi": [], "vf": [32]}, ortho_init=False, **kwargs)
        self.action_net = SquareLogits()
        self.optimizer = torch.optim.Adam(self.parameters(), LEARNING_RATE)


def choose(model: MaskablePPO, position: xs.Position) -> xs.Action:
    """The model has learnt as White, so as Black it turns the board round."""
    if position.turn == xs.BLACK:
        return choose(model, position.swap_colors()).swap_colors()
    mask = np.zeros(xs.Action.COUNT, bool)
    mask[[action.number for action in position.legal_actions()]] = True
    planes = np.asarray(position.observation())
    return xs.Action.from_number(model.predict(planes, action_masks=mask, deterministic=True)[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--start", default="chess", choices=xs.STARTS)
    parser.add_argument("--rounds", type=int, default=20, help=f"of {STEPS_A_ROUND:,} steps")
    parser.add_argument("--seed", type=int, default=1)
    arguments, started = parser.parse_args(), time.monotonic()
    start, settings = arguments.start, {"n_steps": 8, "batch_size": 128, "n_epochs": 1}
    games = make_vec_env(GAMES, opponent=1, start=start, skip_forced=True)
    model = MaskablePPO(Policy, games, LEARNING_RATE, seed=arguments.seed, **settings)

    def duel(games: int, seed: int) -> xs.Estimate:
        agent = functools.partial(choose, model)
        score = xs.duel(games, agent, 1, seed=seed, start=start, progress=False)
        print(
            f"{model.num_timesteps:,} steps, {time.monotonic() - started:.0f} s, {games} games: "
            f"{score.mean:.0%} against level 1 ({score.low:.0%} to {score.high:.0%})",
            flush=True,
        )
        return score

    for number in range(arguments.rounds):
        if duel(200, number).low > 0.55:
            break
        model.learn(STEPS_A_ROUND, reset_num_timesteps=False)
    # The duel that ended the training may have been a lucky one, so new games decide.
    if duel(1000, arguments.rounds).low <= 0.5:
        sys.exit("It does not beat level 1 yet.")


if __name__ == "__main__":
    main()
