"""Input past each stated limit, with memory and processor time capped where the system can."""

import pytest
from support import AGAIN, LACKING, START, finish, needs, python

import xadrez_sorte as xs

CAP = """
import resource
# Free-threaded Python starts with a gigabyte of address space, so the cap is on top of that.
cap = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize() + (740 << 20)
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
"""

PRELUDE = """
import itertools

class Endless:
    def __init__(self, text):
        self.read = lambda size: text * (size // len(text))

json = lambda text: '{"version": 1, "start": "%s", "steps": ["%s"]}' % (
    xs.Position().fen(), text.strip().replace("-", "").replace(" ", '","'))
"""

CASES = [
    ("xs.Position('8' * 1025)", "position-too-long"),
    ("xs.Position('8' * (400 << 20))", "position-too-long"),
    ("xs.Game().play('e' * (400 << 20))", "not-an-action"),
    ("xs.Game.from_record(' ' * (400 << 20))", "game-too-large"),
    ("xs.Game.from_record(Endless(b'1. '))", "game-too-large"),
    ("xs.Game.from_json(Endless('['))", "game-too-large"),
    ("next(xs.read_games(Endless(b'x')))", "game-too-large"),
    ("xs.Game.from_record(START + AGAIN * 125_000)", "too-many-steps"),
    ("xs.Game.from_json(json(START + AGAIN * 125_000))", "too-many-steps"),
    ("xs.Game.from_record(START + AGAIN * 124_999 + AGAIN[:20]).roll()", "too-many-steps"),
    ("xs.Game().tags.update((f'T{n}', '') for n in itertools.count())", "too-many-tags"),
    ("xs.Game().tags['T' * (400 << 20)] = ''", "invalid-tag-name"),
    ("xs.Game().tags['Event'] = 'x' * (400 << 20)", "too-much-text"),
    ("xs.Game().add_comment('x' * (400 << 20))", "too-much-text"),
    ("xs.Game(roll_off=itertools.repeat(7))", "roll-off-only-ties"),
    ("xs.simulate(10**8 + 1)", "too-many-games"),
    ("xs.simulate(10**30, print)", "too-many-games"),
    ("xs.duel(10**8 + 1, 0, print)", "too-many-games"),
    ("xs.simulate(1, max_actions=500_001)", "too-many-actions"),
]


@pytest.mark.parametrize(("call", "code"), CASES)
def test_it_is_refused_by_name(call, code, capsys):
    attempt = f"try:\n    {call}\nexcept xs.Error as error:\n    print(error.code)"
    program = f"{START=}\n{AGAIN=}{PRELUDE}{attempt}"
    if "memory cap" in LACKING:
        exec(program, {"xs": xs})
        assert capsys.readouterr().out == f"{code}\n"
    else:
        assert finish(python(CAP + program)) == f"{code}\n"


@needs("memory cap")
def test_a_table_that_memory_cannot_hold_is_a_memory_error():
    program = f"""{CAP}{PRELUDE}
import pickle
# With a function there are no threads, whose heaps would leave room under the cap.
runs = xs.simulate(50_000, print, seed=1, max_actions=0)
few = xs.simulate(100, lambda it: it.legal_actions()[-1], seed=1, max_actions=200)
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (4 << 20),) * 2)
for call in [
    lambda: xs.simulate(10**8),
    lambda: xs.simulate(10**8, print),
    lambda: xs.Runs.join([runs] * 20),
    lambda: [runs.columns() for _ in range(20)],
    lambda: [few.steps() for _ in range(20)],
    lambda: [pickle.dumps(runs) for _ in range(20)],
]:
    try:
        call()
    except MemoryError:
        print("refused", next(iter(runs)).game)
"""
    assert finish(python(program)) == "refused 0\n" * 6


@needs("memory cap")
@pytest.mark.parametrize("call", ["xs.review(game)", "session.review()"])
def test_a_review_has_room_or_is_a_memory_error(call):
    # Two bishops that never meet make the quickest steps to review.
    program = f"""{CAP}{PRELUDE}
game = xs.Game(1, position="7b/8/8/8/8/8/8/1B6[P] w -")
while len(game.history) < 20_000:
    game.roll(1, 1), game.play("--")
session, refused = xs.Session(game=game), 0
for megabytes in itertools.count(0, 2):
    used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + (megabytes << 20), cap))
    try:
        print(len({call}.steps), refused > 0)
        break
    except MemoryError:
        refused += 1
"""
    assert finish(python(program)) == "20000 True\n"
