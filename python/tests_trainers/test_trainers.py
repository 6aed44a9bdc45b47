"""Real trainers on the environments. `tests/run trainers` installs them."""

import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import DummyVecEnv
from torchrl.envs import GymWrapper

import xadrez_sorte as xs

ROOT = Path(__file__).parents[2]
NAME = "xadrez_sorte.gymnasium:XadrezSorte-v0"
BRIEFLY = {"n_steps": 32, "batch_size": 32, "n_epochs": 1}

# Gymnasium says this when Stable-Baselines3 asks for pictures, before it goes on without them.
pytestmark = pytest.mark.filterwarnings("ignore:.*rgb_array")


@pytest.mark.parametrize("algorithm", [PPO, MaskablePPO])
@pytest.mark.parametrize("games", [lambda: NAME, lambda: make_vec_env(NAME, 8)])
def test_stable_baselines_starts_from_the_name(algorithm, games):
    model = algorithm("MlpPolicy", games(), **BRIEFLY).learn(64)
    assert model.num_timesteps >= 64


def test_the_native_vector_is_as_stable_baselines_own():
    options = {"position": "kings", "opponent": 1, "max_actions": 16}
    ours = xs.sb3.make_vec_env(4, 7, **options)
    theirs = DummyVecEnv([lambda: gymnasium.make(NAME, **options)] * 4)
    theirs.seed(7)
    assert np.array_equal(ours.reset(), theirs.reset())
    endings = set()
    for _ in range(60):
        masks = np.stack(ours.env_method("action_masks"))
        assert np.array_equal(masks, theirs.env_method("action_masks"))
        (*own, own_infos), (*others, other_infos) = (
            it.step(masks.argmax(1)) for it in (ours, theirs)
        )
        assert all(map(np.array_equal, own, others))
        for game in np.flatnonzero(own[2]):
            for key in "terminal_observation", "TimeLimit.truncated", "illegal":
                assert np.array_equal(own_infos[game][key], other_infos[game][key])
            endings.add(own_infos[game]["TimeLimit.truncated"])
    assert endings == {False, True}


def test_maskable_ppo_plays_legally_on_the_native_vector_and_is_saved(tmp_path):
    games, illegal = xs.sb3.make_vec_env(8, position="kings", compact=True), []

    def note(scope, _):
        illegal.extend(it["illegal"] for it in scope["infos"] if "illegal" in it)
        return True

    MaskablePPO("MlpPolicy", games, **BRIEFLY).learn(512, callback=note).save(tmp_path / "model")
    assert illegal and not any(illegal)
    rewards, _ = evaluate_policy(
        MaskablePPO.load(tmp_path / "model", games), games, 16, return_episode_rewards=True
    )
    assert len(rewards) == 16 and {*rewards} <= {-1, 0, 1}


@pytest.mark.parametrize("copies", [True, False])
def test_torchrl_plays_the_games_of_the_vector(copies):
    options = {"autoreset_mode": "Disabled", "position": "kings", "compact": True}
    wrapped = GymWrapper(
        gymnasium.make_vec(NAME, 4, copy=copies, **options), categorical_action_encoding=True
    )
    wrapped = wrapped.auto_register_info_dict()
    wrapped.set_seed(7)

    def first_action(seen):
        return seen.set("action", seen["legal_actions"][:, 0].long())

    steps = wrapped.rollout(60, first_action, break_when_any_done=False)
    assert steps["next", "done"].sum() > 4 and not steps["next", "illegal"].any()
    assert torch.equal(steps["action_mask"].sum(-1).long(), steps["legal_count"].long())
    assert len(steps["observation"][0].unique(dim=0)) > 30


def test_the_manual():
    text, names = (ROOT / "docs" / "trainers.md").read_text(encoding="utf-8"), {}
    blocks = re.findall(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    assert blocks
    for block in blocks:
        exec(block, names)


def test_the_example_beats_level_1():
    example = ROOT / "examples" / "python" / "maskable_ppo.py"
    printed = subprocess.check_output([sys.executable, example], text=True)
    assert int(re.findall(r"\((\d+)% to", printed)[-1]) >= 50
