"""What threads share, and an interpreter that exits while they are at work."""

import contextlib
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import finish, needs, play_on, python

import xadrez_sorte as xs

OPENING = xs.Position().after_roll(12)

# `slow` lets go of the GIL, so that the exit finds its thread inside the native module. The rest
# are found there by chance: there are many of them, and each spends most of its time there.
AT_EXIT = """
import fractions, os, sys, threading, time
slow = lambda value: lambda *_: time.sleep(0.001) or value
opening, record = xs.Position().after_roll(12), xs.simulate(1, seed=1).game(0).to_record()
game, engine = xs.simulate(1, seed=1, max_actions=6).game(0), xs.Engine(4)
def refused():
    try:
        game.play("a1h8")
    except xs.Error:
        pass
calls = [
    lambda: [*xs.read_games(type("File", (), {"read": slow(record + "\\n")})())],
    lambda: [*xs.read_games(record * 10)],
    lambda: xs.Game.from_record(record),
    lambda: xs.Game(rng=slow(1), first="white").roll(),
    lambda: xs.Game(type("Seed", (), {"__index__": slow(1)})()),
    lambda: xs.Position(rules=(slow("free-knight")() for _ in range(9))),
    lambda: xs.Engine(1).choose(opening),
    lambda: engine.rank(opening),
    lambda: xs.Position().perft(9),
    lambda: xs.simulate(1, lambda it: slow(it.legal_actions()[0])()),
    lambda: xs.simulate(10**6, threads=1, progress=slow(None)),
    lambda: xs.simulate(1, progress=False).steps(),
    lambda: xs.duel(2, lambda it: slow(it.legal_actions()[0])(), 0),
    lambda: xs.Positions(slow("kings")() for _ in range(9)),
    lambda: xs.review(game),
    lambda: xs.Session(game=game).review(),
    lambda: [it.advance() for it in [xs.Session(4, 4)] * 9],
    lambda: xs.Session().view(),
    lambda: game.history[0].roll.probability,
    refused,
]
def repeat(call):
    while True:
        call()
for call in calls:
    threading.Thread(target=repeat, args=[call], daemon=True).start()
time.sleep(0.1)

# On Windows `time.sleep` no longer works so late in the exit.
class SlowExit:
    def __del__(self, lock=threading.Lock()):
        lock.acquire(), lock.acquire(timeout=0.2)

sys.modules["slow exit"] = SlowExit()
print("done")
"""


@needs("subprocesses")
def test_the_interpreter_exits_while_daemon_threads_are_in_the_library():
    process = python(AT_EXIT)
    assert process.stderr.read() == ""
    assert finish(process) == "done\n"


def interrupted(call, intruder):
    """Runs `intruder` wherever `call` enters Python code, as another thread might."""
    errors = []

    def profile(frame, event, _):
        if event == "call":
            try:
                intruder()
            except RuntimeError as error:
                errors.append((frame.f_code.co_name, error))

    sys.setprofile(profile)
    try:
        with contextlib.suppress(xs.Error):
            call()
    finally:
        sys.setprofile(None)
    return errors


class One:
    def __index__(self):
        return 1


@pytest.mark.parametrize(
    "call",
    [
        "game.history[One()]",
        "game.comments",
        "game.play('a1h8')",
        "game.play(One())",
        "game.check('e9')",
        "game.roll()",
        "game.apply(game.history[0])",
        "game.events(One())",
        "game.position_at(One())",
        "game.svg(step=One())",
        "game.tags['FEN'] = ''",
        "game.tags = {'FEN': ''}",
        "game.__setstate__(game.__reduce__()[2])",
        "session.look_at(One())",
        "session.play('a1h8')",
        "session.view()",
        "setup.put(One(), 'P')",
        "setup.svg(size=One())",
        "setup.rules = ['no such rule']",
    ],
)
def test_no_call_locks_another_thread_out(call, game):
    names = {"game": game, "session": xs.Session(game=game), "setup": xs.Setup(), "One": One}

    def change_them():
        game.language, names["setup"].turn = "en", "black"
        names["session"].touch("e4")

    assert interrupted(lambda: exec(call, names), change_them) == []


@needs("threads")
def test_one_thread_reads_a_game_that_another_plays():
    game, seen, interval = xs.Game(7), [], sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor() as pool:
            player = pool.submit(play_on, game)
            while not player.done():
                seen.append(game.history)
    finally:
        sys.setswitchinterval(interval)
    assert player.result() == play_on(xs.Game(7))
    assert all(it[-1:] == game.history[: len(it)][-1:] for it in seen[:: len(seen) // 5 + 1])


@needs("threads")
def test_threads_that_share_an_engine_use_each_seed_once():
    shared, alone = xs.Engine(4, seed=1), xs.Engine(4, seed=1)
    with ThreadPoolExecutor(4) as pool:
        choices = sorted(pool.map(shared.choose, [OPENING] * 40))
    assert choices == sorted(map(alone.choose, [OPENING] * 40))
    assert shared == alone


def together(*works):
    with ThreadPoolExecutor(len(works)) as pool:
        return [it.result() for it in [*map(pool.submit, works)]]


@needs("subprocesses")
def test_the_import_leaves_the_gil_as_it_was():
    code = "import sys; print(getattr(sys, '_is_gil_enabled', lambda: True)())"
    assert finish(python(code)) == f"{not sysconfig.get_config_var('Py_GIL_DISABLED')}\n"


@needs("subprocesses")
def test_two_threads_that_compare_two_games_do_not_lock_each_other_out():
    code = """
from concurrent.futures import ThreadPoolExecutor
a, b = xs.Game(1), xs.Game(1)
compare = lambda one, other: all(one == other for _ in range(200_000))
print(all(ThreadPoolExecutor(2).map(compare, [a, b], [b, a])))
"""
    assert finish(python(code)) == "True\n"


@needs("threads")
def test_no_two_quick_choices_share_a_seed():
    shared, alone = xs.Engine(0, seed=1), xs.Engine(0, seed=1)
    together(*[lambda: [shared.choose(OPENING) for _ in range(20_000)]] * 3)
    for _ in range(60_000):
        alone.choose(OPENING)
    assert shared == alone


@needs("threads")
def test_threads_that_share_a_session_leave_a_sound_game():
    session = xs.Session(0, 0, seed=1)

    def repeat(call):
        return lambda: [call() and None for _ in range(2000)]

    calls = session.advance, session.game.undo, session.view, lambda: [*session.game.history]
    together(*map(repeat, (*calls, session.advance, session.save)))
    assert xs.Session.load(session.save()).game.history == session.game.history
