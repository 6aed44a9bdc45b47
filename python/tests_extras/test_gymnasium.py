import copy
import pickle
import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import xadrez_sorte as xs

NAME = "xadrez_sorte.gymnasium:XadrezSorte-v0"
KING_IN_REACH = "p7/8/3k4/8/3R4/8/8/8[] w V2"
SHORT = "8/8/2pkp3/8/8/2PKP3/8/8[] b -"
INFO = {"action_mask", "legal_actions", "legal_count", "player", "illegal"}


def last_action(position):
    return max(position.legal_actions())


def sample(masks, rng):
    return np.array([rng.choice(np.flatnonzero(mask)) for mask in masks])


OPTIONS = [
    {},
    {"opponent": 2, "color": "black", "mover_view": True, "position": SHORT},
    {"opponent": None, "mover_view": True, "skip_forced": True, "position": SHORT},
    {"opponent": last_action, "compact": True, "max_actions": 15, "rules": "free-knight"},
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", OPTIONS)
def test_gymnasiums_check_env(options):
    check_env(gymnasium.make(NAME, **options).unwrapped)


@pytest.mark.parametrize("copies", [True, False])
@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("options", [*OPTIONS, {"max_episode_steps": 7}])
def test_the_vector_is_as_many_single_environments(options, mode, copies):
    native = gymnasium.make_vec(NAME, 4, autoreset_mode=mode, copy=copies, **options)
    singles = gymnasium.make_vec(NAME, 4, "sync", {"autoreset_mode": mode}, **options)
    assert type(native).__name__ == "XadrezSorteVectorEnv"
    rng, endings = np.random.default_rng(1), 0

    def alike(call):
        ours, theirs = call(native), call(singles)
        for info in ours[-1], theirs[-1]:
            # Gymnasium has zeros for the games that a key's mask leaves out.
            for part in info, info.get("final_info", {}):
                for name in INFO & {*part}:
                    part[name] = part[name][part[f"_{name}"]]
        assert data_equivalence(ours, theirs, exact=True)
        return ours

    alike(lambda it: it.reset(seed=5))
    for step in range(60):
        actions = sample(native.action_masks(), rng)
        actions[0] *= step != 20
        *_, terminated, truncated, _ = alike(lambda it, actions=actions: it.step(actions))
        endings += (chosen := terminated | truncated).sum()
        if mode == AutoresetMode.DISABLED and chosen.any():
            alike(lambda it, chosen=chosen: it.reset(options={"reset_mask": chosen}))
    assert endings > 0


@pytest.mark.parametrize("compact", [False, True])
def test_it_shows_the_game_that_the_same_seed_gives(compact):
    env, game = gymnasium.make(NAME, opponent=None, compact=compact).unwrapped, xs.Game(7)
    seen, info = env.reset(seed=7)
    while not game.is_over:
        if game.needs_roll:
            game.roll()
        position = game.position
        expected = position.compact_observation() if compact else position.observation()
        assert np.array_equal(seen, expected) and env.position == position
        assert info["player"] == (position.turn == xs.BLACK)
        assert np.array_equal(info["action_mask"], env.action_masks())
        assert [*np.flatnonzero(info["action_mask"])] == sorted(map(int, game.legal_actions()))
        numbers = [it.number for it in game.legal_actions()]
        assert info["legal_actions"].tolist() == numbers + [-1] * (224 - info["legal_count"])
        game.play(action := game.legal_actions()[-1])
        seen, reward, terminated, _, info = env.step(action.number)
    assert (reward, terminated) == (1, True)


def test_an_illegal_action_is_a_loss():
    env = gymnasium.make(NAME)
    env.reset(seed=1)
    _, *results, info = env.step(0)
    assert (results, info["illegal"]) == ([-1, True, False], True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_a_position_at_reset_starts_one_game():
    env = gymnasium.make(NAME, rules="free-knight", render_mode="ansi")
    env.reset(options={"position": KING_IN_REACH})
    assert env.render() == xs.Position(KING_IN_REACH, rules="free-knight").text()
    assert env.step(xs.Action("d4d6").number)[1:3] == (1, True)
    env.reset()
    assert len(env.unwrapped.position.pieces()) == 16


def test_arrays_that_are_kept_stay_as_they_were():
    games, kept = gymnasium.make_vec(NAME, 3), []
    answer = games.reset(seed=1)
    for _ in range(5):
        kept.append((answer, copy.deepcopy(answer)))
        answer = games.step(answer[-1]["action_mask"].argmax(1))
    assert all(data_equivalence(*pair, exact=True) for pair in kept)


def first_actions(answer):
    return answer[-1]["legal_actions"][:, 0]


def test_a_view_of_an_array_stays_as_it_was_and_scribbles_do_not():
    games, twin = gymnasium.make_vec(NAME, 3), gymnasium.make_vec(NAME, 3)
    answer, _ = games.reset(seed=1), twin.reset(seed=1)
    views = answer[0][1, :2], memoryview(answer[-1]["action_mask"]), answer[-1]["legal_actions"].T
    expected = [np.array(it) for it in views]
    for _ in range(9):
        actions = first_actions(answer).copy()
        answer = games.step(actions)
        assert data_equivalence(answer, twin.step(actions), exact=True)
        answer[0][:], answer[-1]["action_mask"][:] = 1, 1
    assert all(map(np.array_equal, views, expected))


def test_the_final_masks_are_only_those_of_the_games_that_ended():
    games = gymnasium.make_vec(NAME, 2, autoreset_mode="SameStep")
    info = games.step([0, first_actions(games.reset(seed=1))[1]])[-1]
    assert info["final_info"]["action_mask"].sum(1).tolist() == [1, 0]
    games.action_masks()[:] = 0
    assert games.action_masks().sum(1).tolist() == info["legal_count"].tolist()


def test_without_copies_the_arrays_are_the_same_but_for_the_results():
    games = gymnasium.make_vec(NAME, 3, compact=True, copy=False)
    first = games.step(first_actions(games.reset(seed=1)))
    second = games.step(first_actions(first))
    assert second[0] is first[0] and all(second[-1][name] is first[-1][name] for name in INFO)
    assert not any(map(np.shares_memory, first[1:4], second[1:4]))


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_a_failed_step_leaves_reused_arrays_as_they_were(mode):
    def opponent(position):
        if not budget.pop():
            raise KeyError
        return last_action(position)

    # Each game ends at its second action, and Black starts the next.
    options = {"opponent": opponent, "first": "black", "max_actions": 2, "autoreset_mode": mode}
    games, budget = gymnasium.make_vec(NAME, 2, copy=False, **options), [True] * 2
    answer = games.reset(seed=1)
    before, positions = copy.deepcopy(answer), games.positions
    budget = [False] + [True] * (3 if mode == AutoresetMode.SAME_STEP else 1)
    with pytest.raises(KeyError):
        games.step(first_actions(answer))
    assert data_equivalence(answer, before, exact=True) and games.positions == positions


def test_the_games_are_the_same_on_any_number_of_threads():
    def played(threads):
        games = gymnasium.make_vec(NAME, 40, opponent=4, position="kings b", threads=threads)
        answer = games.reset(seed=1)
        for _ in range(12):
            answer = games.step(first_actions(answer))
        return games.positions

    assert played(1) == played(3) == played(None)


def test_wrappers_of_one_game_need_gymnasiums_own_vector():
    wrappers = [gymnasium.wrappers.FlattenObservation]
    with pytest.raises(gymnasium.error.Error, match="wrappers"):
        gymnasium.make_vec(NAME, 2, wrappers=wrappers)
    games = gymnasium.make_vec(NAME, 2, vectorization_mode="sync", wrappers=wrappers)
    assert games.reset()[0].shape == (2, 48 * 64)


def test_the_games_of_an_earlier_releases_pickle_go_on():
    options = {"compact": True, "max_actions": 6, "color": "black", "mover_view": True}
    games, opened = (gymnasium.make_vec(NAME, 2, **options) for _ in range(2))
    games.reset(seed=1)
    games.step(games.action_masks().argmax(1))
    # The rest of a pickled environment is Gymnasium's.
    fixture = Path(__file__).parents[2] / "tests/data/fixtures/gymnasium-games-v1.pickle"
    opened._games = pickle.loads(fixture.read_bytes())
    for _ in range(9):
        actions = opened.action_masks().argmax(1)
        assert data_equivalence(opened.step(actions), games.step(actions), exact=True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")
@pytest.mark.parametrize("copies", [True, False])
def test_a_vector_that_memory_cannot_hold_is_a_memory_error_and_nothing_else(copies):
    code = f"""
import resource, gymnasium, numpy as np
games = gymnasium.make_vec({NAME!r}, 5000, copy={copies})
actions, refused = np.zeros(5000, int), 0
for megabytes in range(0, 400, 3):
    used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + (megabytes << 20), -1))
    try:
        kept = games.reset(seed=1), games.step(actions), games.action_masks(), games.positions
        break
    except MemoryError:
        refused += 1
    finally:
        resource.setrlimit(resource.RLIMIT_AS, (-1, -1))
print(refused > 0, len(kept))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("True 4\n", "")


def test_games_without_a_seed_differ():
    first, second = (gymnasium.make_vec(NAME, 32).reset()[0] for _ in range(2))
    assert not np.array_equal(first, second)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
@pytest.mark.parametrize("copies", [True, False])
def test_a_copy_goes_on_alike(duplicate, copies):
    games = gymnasium.make_vec(NAME, 3, opponent=1, compact=True, max_actions=6, copy=copies)
    games.reset(seed=1)
    twin = duplicate(games)
    for _ in range(9):
        actions = games.action_masks().argmax(1)
        assert data_equivalence(games.step(actions), twin.step(actions), exact=True)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda it: it.step([0]), "expected 2 actions"),
        (lambda it: it.step(0), "expected 2 actions"),
        (lambda it: it.step([0, 4161]), "from 0 to 4160"),
        (lambda it: it.step(np.array([0, 2**63], np.uint64)), "from 0 to 4160"),
        (lambda it: it.step([0.0, 1.0]), "not float"),
        (lambda it: it.step(it.action_masks().argmax(1)), "a1"),
        (lambda it: it.reset(seed=[1]), "expected 2 seeds"),
        (lambda it: it.reset(seed=-1), "seed must be"),
        (lambda it: it.reset(options={"fen": ""}), "not 'fen'"),
        (lambda it: it.reset(options={"reset_mask": [0, 1]}), "2 bools"),
        (
            lambda it: it.reset(options={"position": xs.Position(KING_IN_REACH).after("d4d6")}),
            "over",
        ),
    ],
)
def test_a_bad_call_is_named_and_changes_nothing(call, words):
    games = gymnasium.make_vec(NAME, 2, first="white", opponent=lambda _: xs.Action("a1h8"))
    games.reset(seed=1)
    before = games.positions
    with pytest.raises((ValueError, TypeError), match=words):
        call(games)
    assert games.positions == before


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"num_envs": 0}, "num_envs"),
        ({"opponent": 6}, "0 to 5"),
        ({"opponent": xs.Engine()}, "not Engine"),
        ({"color": "red"}, "red"),
        ({"max_actions": 0}, "max_actions"),
        ({"render_mode": "rgb_array"}, "render_mode"),
        ({"threads": -1}, "threads"),
        ({"oponent": 1}, "oponent"),
    ],
)
def test_bad_options_are_named(options, words):
    with pytest.raises((ValueError, TypeError), match=words):
        gymnasium.make_vec(NAME, **options)


def test_a_step_lets_go_of_the_gil_and_stops_on_ctrl_c():
    code = f"""
import _thread, signal, threading, gymnasium
signal.signal(signal.SIGINT, signal.default_int_handler)
games = gymnasium.make_vec({NAME!r}, 3000, opponent=5, first="white", compact=True)
actions, before = games.reset()[1]["action_mask"].argmax(1), games.positions
threading.Timer(0.3, _thread.interrupt_main).start()
try:
    games.step(actions)
except KeyboardInterrupt:
    print(games.positions == before)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60) == "True\n"


def test_the_training_example_learns_to_beat_level_1():
    example = Path(__file__).parents[2] / "examples" / "python" / "train.py"
    command = [sys.executable, example, "--steps=200", "--games=60"]
    printed = subprocess.check_output(command, encoding="utf-8")
    assert float(re.search(r"60 new games: ([\d.]+)%", printed)[1]) > 60


def test_swap_colors_leads_between_the_real_board_and_the_movers_view():
    name = "xadrez_sorte.gymnasium:XadrezSorte-v0"
    game = gymnasium.make(name, color="black", mover_view=True, skip_forced=True)
    observation, _ = game.reset(seed=1)
    position = game.unwrapped.position
    assert (observation == np.asarray(position.swap_colors().observation())).all()
    assert not game.step(position.legal_actions()[0].swap_colors().number)[-1]["illegal"]
    mask = game.step(0)[-1]["action_mask"]
    assert np.flatnonzero(mask).tolist() == [xs.Action.PASS.number]


def test_a_start_has_a_roll_off():
    games = gymnasium.make_vec(NAME, 16, opponent=None, start="kings", rules="free-knight")
    games.reset(seed=0)
    for seed, position in enumerate(games.unwrapped.positions):
        game = xs.Game(seed, start="kings", rules="free-knight")
        game.roll()
        assert position == game.position
