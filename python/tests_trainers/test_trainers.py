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
from tensordict.nn import TensorDictModule
from torchrl.collectors import Collector
from torchrl.envs import DTypeCastTransform, GymWrapper
from torchrl.modules import MaskedCategorical, ProbabilisticActor
from torchrl.objectives import ClipPPOLoss
from torchrl.objectives.value import GAE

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


@pytest.mark.parametrize("option", ["opponent", "copy", "autoreset_mode"])
def test_an_option_that_would_spoil_the_training_is_refused(option):
    with pytest.raises((TypeError, ValueError), match=option):
        xs.sb3.make_vec_env(2, **{option: None})


def test_torchrls_ppo_collects_legal_games_and_learns_from_them():
    vector = gymnasium.make_vec(NAME, 4, autoreset_mode="Disabled", position="kings")
    games = GymWrapper(vector, categorical_action_encoding=True).auto_register_info_dict()
    games = games.append_transform(DTypeCastTransform(torch.int8, torch.bool, ["action_mask"]))

    def head(size, key):
        layers = torch.nn.Sequential(torch.nn.Flatten(-3), torch.nn.Linear(48 * 64, size))
        return TensorDictModule(layers, ["observation"], [key])

    actor = ProbabilisticActor(
        head(xs.Action.COUNT, "logits"),
        {"logits": "logits", "mask": "action_mask"},
        distribution_class=MaskedCategorical,
        return_log_prob=True,
    )
    critic = head(1, "state_value")
    loss, before = ClipPPOLoss(actor, critic), [it.clone() for it in actor.parameters()]
    optimizer, endings = torch.optim.SGD(loss.parameters(), 0.01), 0
    for steps in Collector(games, actor, frames_per_batch=128, total_frames=384):
        assert torch.equal(steps["action_mask"].sum(-1), steps["legal_count"].long())
        assert not steps["next", "illegal"].any()
        endings += steps["next", "done"].sum()
        GAE(gamma=0.99, lmbda=0.95, value_network=critic)(steps)
        losses = loss(steps.reshape(-1))
        optimizer.zero_grad()
        (losses["loss_objective"] + losses["loss_critic"]).backward()
        optimizer.step()
    assert endings > 4 and all(it.isfinite().all() for it in actor.parameters())
    assert not any(map(torch.equal, before, actor.parameters()))


def test_the_manual():
    page, names = (ROOT / "docs" / "research.md").read_text(encoding="utf-8"), {}
    text = page.split("\n## Trainers")[1].split("\n## ")[0]
    blocks = re.findall(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    assert blocks
    for block in blocks:
        exec(block, names)


def test_the_example_beats_level_1():
    example = ROOT / "examples" / "python" / "maskable_ppo.py"
    printed = subprocess.check_output([sys.executable, example], text=True)
    assert int(re.findall(r"\((\d+)% to", printed)[-1]) >= 50
