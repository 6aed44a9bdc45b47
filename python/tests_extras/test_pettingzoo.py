import copy
import importlib
import pickle

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import xadrez_sorte as xs
from xadrez_sorte.pettingzoo import env, raw_env


def started(seed=7, **options):
    made = env(**options)
    made.reset(seed=seed)
    return made


def play(game, steps=10**6):
    """Plays the last legal action each time. Returns how it ended for each agent."""
    ends = {}
    for agent in game.agent_iter(steps):
        seen, reward, terminated, truncated, _ = game.last()
        if terminated or truncated:
            ends[agent] = reward, terminated, truncated
        game.step(None if agent in ends else np.flatnonzero(seen["action_mask"])[-1])
    return ends


# It remarks on the mask of an agent that is done.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("ignore:reset takes the option")
@pytest.mark.parametrize("options", [{}, {"max_actions": 5}, {"rules": list(xs.HouseRule)}])
def test_pettingzoos_api_test(options):
    api_test(env(**options), num_cycles=1000)


def test_pettingzoos_seed_and_render_tests():
    seed_test(env)
    render_test(env, {"svg": lambda picture: picture.startswith("<svg")})


def test_it_shows_the_game_that_the_same_seed_gives():
    zoo, game = started(render_mode="ansi"), xs.Game(7)
    while not game.is_over:
        if game.needs_roll:
            game.roll()
        agent, other = ("player_0", "player_1")[:: 1 if game.position.turn == xs.WHITE else -1]
        seen = zoo.observe(agent)
        assert zoo.agent_selection == agent and not zoo.observe(other)["action_mask"].any()
        assert list(np.flatnonzero(seen["action_mask"])) == sorted(map(int, game.legal_actions()))
        assert np.array_equal(seen["observation"], game.position.observation())
        game.play(action := game.legal_actions()[-1])
        zoo.step(action.number)
    assert (zoo.game, zoo.render()) == (game, game.text())


def test_a_seed_also_fixes_the_games_after_it():
    first, second = started(), started()
    seeds = []
    for each in first, first, second, second:
        each.reset()
        seeds.append(each.game.seed)
    assert seeds[:2] == seeds[2:] and len({7, *seeds}) == 3


@pytest.mark.parametrize(
    ("position", "white", "black"),
    [
        ("p7/8/3k4/8/3R4/8/8/8[] w V2", 1, -1),
        ("8/8/8/8/8/8/k7/7P[] b V1", -1, 1),
        ("b7/8/8/8/3p4/2B5/8/8[] w D1", 0, 0),
    ],
)
def test_an_ending_is_a_termination_even_at_the_limit(position, white, black):
    zoo = started(position=position, max_actions=1)
    ending = [it for it in zoo.game.legal_actions() if xs.Position(position).after(it).is_over]
    zoo.step(ending[0].number)
    assert play(zoo) == {"player_0": (white, True, False), "player_1": (black, True, False)}


def test_the_limit_is_a_truncation():
    zoo = started(max_actions=9)
    assert play(zoo) == {"player_0": (0, False, True), "player_1": (0, False, True)}
    assert sum(step.action is not None for step in zoo.game.history) == 9
    assert zoo.game.outcome is None


@pytest.mark.parametrize("make", [env, raw_env])
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_in_mid_game_goes_on_alike_and_alone(make, duplicate):
    zoo = make(rules="free-knight", max_actions=200)
    zoo.reset(seed=7)
    play(zoo, 40)
    twin, before = duplicate(zoo), zoo.game
    ends = play(twin)
    assert zoo.game == before != twin.game
    assert (play(zoo), zoo.game) == (ends, twin.game)
    zoo.reset()
    twin.reset()
    assert zoo.game.seed == twin.game.seed


@pytest.mark.parametrize("action", [0, -1, xs.Action.COUNT, None, 1.5])
def test_a_bad_action_raises_and_changes_nothing(action):
    zoo = started()
    with pytest.raises((ValueError, TypeError)):
        zoo.step(action)
    assert (zoo.game, zoo.agent_selection) == (started().game, started().agent_selection)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"render_mode": "rgb_array"}, "render_mode"),
        ({"max_actions": 0}, "max_actions"),
        ({"rules": "castling"}, "castling"),
        ({"position": xs.Position("p7/8/3k4/8/3R4/8/8/8[] w V2").after("d4d6")}, "already over"),
    ],
)
def test_bad_options_are_named(options, words):
    with pytest.raises(ValueError, match=words):
        env(**options)


def test_pettingzoos_state_tests():
    tests = importlib.import_module("pettingzoo.test.state_test")
    tests.test_state_space(env())
    # It plays without looking at the mask.
    tests.test_state(TerminateIllegalWrapper(env(), illegal_reward=-1), 10)


def test_it_is_registered():
    assert pettingzoo.make("aec", "xadrez_sorte-v0", max_actions=5).metadata == env().metadata


def test_a_position_at_reset_starts_one_game():
    zoo, start = started(rules="free-knight"), "p7/8/3k4/8/3R4/8/8/8[] b -"
    zoo.reset(options={"position": start})
    assert zoo.game.start == xs.Position(start, rules="free-knight")
    with pytest.warns(UserWarning, match="fen"):
        zoo.reset(seed=7, options={"fen": start})
    assert zoo.game == started(rules="free-knight").game


def test_a_start_has_a_roll_off():
    options = {"start": "kings", "rules": "free-knight"}
    for seed in range(8):
        assert started(seed, **options).game.start == xs.Game(seed, **options).start
