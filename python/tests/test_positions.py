"""Many positions at once, against one at a time."""

import copy
import pickle
import random
import runpy
import sys
import threading
from collections.abc import Sequence

import pytest
from support import DATA, ROOT, assert_stops_on_ctrl_c, finish, needs, np, python

import xadrez_sorte as xs

RULES = "free-knight,late-promotion,returning-pawn"


def of_games(count, **options):
    """The positions of some games, their last ones too."""
    runs = xs.simulate(count, seed=1, **options)
    return runs.positions() + xs.Positions(runs.game(it.game).position for it in runs)


MANY = of_games(12) + of_games(6, start="chess", rules=RULES)
LISTED = list(MANY)


def test_it_is_a_sequence():
    assert isinstance(MANY, Sequence) and len(MANY) == len(LISTED) > 5000
    for part in slice(5), slice(-3, None), slice(None, None, -7), slice(9, 2), slice(10**30):
        assert MANY[part] == xs.Positions(LISTED[part]) and [*MANY[part]] == LISTED[part]
    assert (MANY[-1], next(reversed(MANY))) == (LISTED[-1], LISTED[-1]) and LISTED[9] in MANY
    assert MANY.index(LISTED[9], 3) == 9 and MANY.count(LISTED[0]) == LISTED.count(LISTED[0])
    assert random.Random(1).sample(MANY, 3) == random.Random(1).sample(LISTED, 3)
    assert xs.Positions(it.fen() for it in LISTED) == MANY != MANY[1:]
    assert not xs.Positions([])


@pytest.mark.parametrize("white", [0, 2, lambda position: position.legal_actions()[0]])
def test_runs_have_a_position_for_each_row_of_their_steps(white):
    runs = xs.simulate(40, white, seed=1, start="rooks", rules=RULES, max_actions=30)
    steps = runs.steps()
    assert [it.fen() for it in runs.positions()] == steps.pop("fen_before")
    assert runs.steps(fen=False) == steps


@needs("NumPy")
def test_it_takes_arrays_of_indices_and_masks():
    for indices in [3, -1, 3], [], np.array([7, 0], np.uint8), np.arange(9)[::-2], range(4):
        assert [*MANY[indices]] == [LISTED[it] for it in indices]
    assert [*MANY[MANY.is_over]] == [it for it in LISTED if it.is_over] != []
    assert MANY.black_to_act.tolist() == [it.turn == xs.BLACK for it in LISTED]
    assert MANY[np.where(MANY.is_over)] == MANY[MANY.is_over]
    assert MANY[np.int8(2)] == MANY[np.array(2)] == LISTED[2]


@needs("NumPy")
@pytest.mark.parametrize("threads", [1, 3, None])
def test_its_arrays_are_those_of_each_position(threads):
    planes, many = MANY[:1500].observations(threads=threads), MANY + MANY
    assert planes.dtype == np.float32
    assert np.array_equal(planes, [it.observation() for it in LISTED[:1500]])
    compact = many.observations(compact=True, threads=threads)
    assert compact.tobytes() == b"".join(it.compact_observation() for it in many)
    for engine, depth, some in (xs.Engine(1), None, MANY), (xs.Engine(4), None, MANY[::99]):
        scores = engine.evaluate(some, depth=depth, threads=threads)
        assert scores.tolist() == [engine.evaluate(it, depth=depth) for it in some]
    assert engine.evaluate(MANY[:3], depth=2)[2] == engine.evaluate(LISTED[2], depth=2)


@needs("NumPy")
@pytest.mark.parametrize("threads", [1, 3])
def test_the_successors_are_every_sum_and_legal_action_in_order(threads):
    many = MANY[::3] + MANY[MANY.is_over]
    expected = [
        (rolled.after(action), parent, total, action.number)
        for parent, position in enumerate(many)
        for total in (range(2, 13) if position.needs_roll else [0])
        for rolled in [position.after_roll(total) if total else position]
        for action in rolled.legal_actions()
    ]
    it = many.successors(threads=threads)
    columns = (array.tolist() for array in (it.parent, it.sum, it.action))
    assert [*zip(it.positions, *columns, strict=True)] == expected
    twin = pickle.loads(pickle.dumps(it))
    assert twin.positions == it.positions and np.array_equal(twin.action, it.action)


@needs("NumPy")
def test_no_positions_give_empty_arrays():
    none = xs.Positions([])
    assert none.observations().shape == (0, 48, 8, 8) and none.successors().parent.shape == (0,)
    assert xs.Engine().evaluate(none).shape == none.is_over.shape == (0,)
    assert xs.Positions.from_observations(none.observations(compact=True)) == none[[]] == none


@needs("NumPy")
@pytest.mark.parametrize("start", [None, *xs.STARTS])
def test_it_is_made_again_from_compact_observations(start):
    many = of_games(60, start=start, rules=RULES if start == "pawns" else None)
    compact = many.observations(compact=True)
    assert xs.Positions.from_observations(compact) == many
    assert xs.Positions.from_observations(compact[::-50].astype(np.float32)) == many[::-50]


@needs("NumPy")
@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        ("xs.Positions('kings')", TypeError, "iterable of positions, not str"),
        ("xs.Positions(xs.Position())", TypeError, "iterable of positions, not Position"),
        ("xs.Positions(['kings', '8/8'])", xs.NotationError, "At index 1"),
        ("xs.Positions([None])", TypeError, "not NoneType"),
        ("few[3]", IndexError, "out of range"),
        ("few[[0, -4]]", IndexError, "out of range"),
        ("few[np.array([2**64 - 1], np.uint64)]", IndexError, "out of range"),
        ("few[[True, False]]", IndexError, "2 bools, for 3"),
        ("few[[0.0]]", TypeError, "integers"),
        ("few[[[0]]]", TypeError, "one row"),
        ("few[1.0]", TypeError, "not float"),
        ("few + [few[0]]", TypeError, "list"),
        ("few.successors(threads=-1)", ValueError, "threads"),
        ("xs.Engine().evaluate(few, depth=7)", xs.Error, "depth"),
        ("xs.Engine().evaluate([few[0]])", TypeError, "or Positions, not list"),
        ("again(few.observations())", ValueError, r"\(n, 209\), not \(3, 48, 8, 8\)"),
        ("again(compact / 36)", ValueError, "whole numbers"),
        ("again(compact.astype(int) + 256)", ValueError, "whole numbers"),
        ("again(compact + (np.arange(209) == 70))", ValueError, "no position has"),
        ("again(compact * 0 + 255)", ValueError, "At index 0"),
    ],
)
def test_bad_input_is_named(call, error, words):
    few, again = MANY[:3], xs.Positions.from_observations
    names = {"few": few, "again": again, "compact": few.observations(compact=True)}
    with pytest.raises(error, match=words):
        eval(call, {"xs": xs, "np": np, **names})


def test_a_pickle_is_compact_and_that_of_each_release_opens():
    many = MANY + MANY + MANY
    assert pickle.loads(data := pickle.dumps(many)) == many == copy.deepcopy(many)
    assert len(data) < 16 * len(many)
    stored, texts = pickle.loads((DATA / "fixtures" / "positions-v1.pickle").read_bytes())
    assert [it.fen() for it in stored] == texts


@needs("NumPy", "subprocesses")
@pytest.mark.parametrize(
    "call",
    [
        "xs.Engine().evaluate(many, depth=6)",
        "xs.Engine().evaluate(many, threads=1)",
        "xs.Positions(itertools.repeat('kings'))",
    ],
)
def test_ctrl_c_stops_it(call):
    prepare = "import itertools, numpy; many = xs.simulate(500, seed=1).positions()"
    assert_stops_on_ctrl_c(call, prepare)


@needs("NumPy", "threads")
def test_after_cancel_every_position_still_gets_a_score():
    engine, done = xs.Engine(), threading.Event()

    def cancel():
        while not done.wait(0.05):
            engine.cancel()

    threading.Thread(target=cancel).start()
    try:
        scores = engine.evaluate(MANY, depth=6)
    finally:
        done.set()
    assert np.array_equal(scores[1000:], engine.evaluate(MANY[1000:], depth=0))


@needs("NumPy", "memory cap")
def test_what_memory_cannot_hold_is_a_memory_error():
    program = """
import itertools, numpy, resource
# The positions take more than the 64 MiB that an ended thread's heap leaves under the cap.
runs = xs.simulate(3000, seed=1, progress=False)
many = runs.positions()
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (8 << 20),) * 2)
for call in [
    many.observations, many.successors, runs.positions, lambda: many + many, lambda: many[::-1],
    lambda: xs.Positions(itertools.repeat(many[0])),
]:
    try:
        call()
    except MemoryError:
        print("refused")
"""
    assert finish(python(program)) == "refused\n" * 6


@needs("subprocesses")
def test_without_numpy_only_the_arrays_are_refused():
    program = """
import sys
sys.modules["numpy"] = None
many = xs.simulate(1, seed=1).positions()[:5]
for call in many.observations, many.successors, lambda: xs.Engine().evaluate(many):
    try:
        call()
    except ImportError as error:
        print(error.name)
"""
    assert finish(python(program)) == "numpy\n" * 3


@needs("NumPy")
def test_the_example_learns_an_evaluation_that_beats_level_2(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["evaluation.py", "--games=30", "--start=kings"])
    runpy.run_path(str(ROOT / "examples" / "python" / "evaluation.py"), run_name="__main__")
    against_2 = capsys.readouterr().out.splitlines()[1]
    assert int(against_2.partition("(")[2].partition("%")[0]) > 50
