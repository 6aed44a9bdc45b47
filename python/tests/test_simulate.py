import pickle
import random
import threading

import pytest
from support import assert_stops_on_ctrl_c, finish, needs, pd, python

import xadrez_sorte as xs

LIMITED = {"seed": 1, "max_actions": 200}


def at_random(position):
    return random.choice(position.legal_actions())


def figures(number, game):
    actions = [step for step in game.history if step.action]
    outcome = game.outcome
    return xs.Row(
        number,
        game.start.turn,
        outcome and outcome.winner,
        outcome.reason if outcome else "unfinished",
        len(actions),
        sum(step.action.kind == "pass" for step in actions),
        sum(step.captured is not None for step in actions),
        sum(step.action.kind == "place" for step in actions),
    )


@pytest.mark.parametrize("players", [(0, 1), (at_random, 1), (at_random, at_random)])
def test_each_row_is_its_game_played_again(players):
    runs = xs.simulate(8, *players, first_game=100, **LIMITED)
    loaded = pickle.loads(pickle.dumps(runs))
    assert list(runs) == [figures(number, loaded.game(number)) for number in range(100, 108)]
    with pytest.raises(IndexError):
        runs.game(0)


@needs("pandas")
def test_columns_and_summary_agree():
    runs = xs.simulate(300, **LIMITED)
    table, summary = pd.DataFrame(runs.columns()), runs.summary()
    assert table.equals(pd.DataFrame(runs))
    finished = table[table.reason != "unfinished"]
    assert 0 < summary.unfinished == 300 - len(finished) < summary.games == len(runs)
    wins = table.winner.value_counts()
    assert (summary.white_wins, summary.black_wins) == (wins["white"], wins["black"])
    halves, starters = summary.unfinished / 2, (finished.winner == finished["first"]).sum()
    assert summary.first_score.mean == pytest.approx((starters + halves) / 300)
    assert summary.actions.low < summary.actions.mean == pytest.approx(table.actions.mean())
    assert summary.white_score.mean == pytest.approx((wins["white"] + halves) / 300)
    assert str(runs) == summary.describe() != summary.describe("pt")


def test_runs_split_and_join_exactly():
    whole = xs.simulate(600, threads=1, **LIMITED)
    parts = [xs.simulate(200, first_game=first, threads=3, **LIMITED) for first in (400, 0, 200)]
    assert xs.Runs.join(parts) == sum(parts) == whole != parts[0]
    with pytest.raises(ValueError, match="game 400 is in two"):
        whole + parts[0]
    with pytest.raises(ValueError, match="differ in black: 0 and 1"):
        whole + xs.simulate(1, black=1, first_game=600, **LIMITED)


def test_a_random_seed_is_told():
    runs = xs.simulate(3)
    assert runs == xs.simulate(3, seed=runs.seed) != xs.simulate(3)


def test_the_start_can_be_chosen():
    rules = {"rules": ["free-knight"]}
    assert xs.simulate(1, **rules).game(0).start.rules == {"free-knight"}
    assert set(xs.simulate(20, **LIMITED).columns()["first"]) == {"white", "black"}
    assert xs.simulate(1, first="b", **rules).game(0).start == xs.Position.start("b", **rules)
    won = xs.simulate(5, 2, position="p7/8/3k4/8/3R4/8/8/8[] w V2")
    assert [(row.winner, row.actions) for row in won] == [("white", 1)] * 5


def test_a_function_meets_the_same_dice_as_a_level():
    games = [xs.simulate(1, it, seed=1, max_actions=5).game(0) for it in (0, at_random)]
    first, second = ([step.roll for step in game.history if step.roll] for game in games)
    assert first == second


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"white": lambda _: 1 / 0}, ZeroDivisionError, "zero"),
        ({"white": lambda _: xs.Action("a1h8")}, xs.IllegalActionError, None),
        ({"white": lambda _: None}, TypeError, "not NoneType"),
        ({"white": "strong"}, TypeError, "a player is"),
        ({"white": xs.Engine()}, TypeError, r"engine\.choose"),
        ({"black": 6}, ValueError, "0 to 5"),
        ({"threads": -1}, ValueError, "threads"),
        ({"max_actions": -1}, ValueError, "max_actions"),
        ({"first_game": 2**64 - 1}, ValueError, "first_game"),
        ({"first": "w", "position": xs.Position()}, TypeError, "only one"),
    ],
)
def test_errors_reach_the_caller(options, error, words):
    with pytest.raises(error, match=words):
        xs.simulate(2, seed=1, **options)


def test_a_game_that_no_longer_plays_the_same_says_so():
    runs = xs.simulate(1, seed=1)
    state = runs.__getstate__()
    runs.__setstate__({**state, "settings": {**state["settings"], "white": 3}})
    with pytest.raises(RuntimeError, match="another release"):
        runs.game(0)


@pytest.mark.parametrize("white", [0, at_random])
def test_a_progress_function_is_told_and_may_stop_the_run(white):
    told = []

    def progress(done, games):
        told.append((done, games))
        if done:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        xs.simulate(10**7, white, progress=progress)
    assert 0 < told[-1][0] < told[-1][1] == 10**7


def test_only_a_long_run_shows_progress(capsys, monkeypatch):
    xs.simulate(1)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr("xadrez_sorte._simulation._QUIET_SECONDS", 0)
    xs.simulate(1, progress=False)
    assert capsys.readouterr() == ("", "")
    for run in lambda: xs.simulate(3), lambda: xs.duel(3, 0, 0):
        run()
        assert "100%" in (shown := capsys.readouterr().err) and "3/3" in shown
    assert not any("TMonitor" in repr(it) for it in threading.enumerate())
    monkeypatch.setattr("sys.stderr", None)
    assert len(xs.simulate(3)) == 3


def test_a_progress_function_is_told_the_end_once():
    told = []
    xs.duel(3, 0, 0, progress=lambda *it: told.append(it))
    assert told[-1] == (3, 3) not in told[:-1]


@pytest.mark.parametrize("white", ["0", "5", "xs.Engine(0).choose"])
@needs("subprocesses")
def test_ctrl_c_stops_a_run(white):
    assert_stops_on_ctrl_c(f"xs.simulate(10**7, {white}, progress=False)")


@needs("subprocesses")
def test_where_no_thread_starts_a_run_reports_and_stops_inside_a_game(monkeypatch):
    # No system has room for a thread with such a stack.
    monkeypatch.setenv("RUST_MIN_STACK", str(2**60))
    code = """
def progress(done, games):
    raise SystemExit(print(done))
xs.simulate(100, 5, 5, seed=1, threads=4, progress=progress)
"""
    assert finish(python(code)) == "0\n"


@needs("fork")
def test_it_works_after_a_fork():
    code = """
import multiprocessing
def part(first):
    return xs.simulate(1000, seed=1, first_game=first, threads=2), xs.Game().seed
whole = xs.simulate(2000, seed=1, threads=2)
with multiprocessing.get_context("fork").Pool(2, maxtasksperchild=1) as pool:
    parts, seeds = zip(*pool.map(part, [0, 1000], chunksize=1))
print(sum(parts) == whole, len(set(seeds)))
"""
    assert finish(python(code)) == "True 2\n"


def test_a_negative_limit_is_told_the_real_range():
    with pytest.raises(ValueError, match="max_actions must be from 0 to 500000"):
        xs.simulate(1, max_actions=-1)
