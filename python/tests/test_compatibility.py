"""What earlier releases offered and wrote.

Run as a script with a new name, this file adds the present names and pickles to the fixtures.
"""

import copy
import dataclasses
import enum
import inspect
import pickle
import pickletools
import random
import sys

import pytest
from support import DATA, play_on

import xadrez_sorte as xs

FIXTURES = DATA / "fixtures"
PROTOCOLS = ["__add__", "__float__", "__int__", "__iter__", "__len__", "_repr_svg_"]
RECORD = """[White "Brancas"] [FEN "p7/4P3/8/8/8/8/8/8[N] w - free-knight"]
1. 2+3 e7-e8 {Chegou} 2+2 N@b1 2. 2 -- 1-0"""


def raised(call):
    with pytest.raises(xs.Error) as caught:
        call()
    return caught.value


def taken_back():
    session = xs.Session(game=xs.Game.from_record("5+6 e1e4", seed=7), black=2, real_dice=True)
    session.undo()
    return session


def values():
    """One of each kind of value. A fixture holds them by name, so only add to them."""
    game = xs.Game.from_record(RECORD, seed=7, language="pt")
    won = xs.Game.from_record('[FEN "p7/8/3k4/8/3R4/8/8/8[] w -"] 1. 4+4 Rd4xd6', seed=7)
    runs = xs.simulate(5, seed=1, first_game=10, max_actions=300)
    return {
        "members": [xs.WHITE, xs.Role.KING, xs.Piece("q"), xs.Movement.JL, xs.Ending.DEAD],
        "position": game.position,
        "rules": game.position.rules,
        "actions": [xs.Action("e1e3"), xs.Action("@b1"), xs.Action.PASS],
        "rolls": [xs.Roll(3, 4), xs.Roll(7), xs.RollOff("7 3+4 6+6 2")],
        "outcomes": [game.outcome, xs.Outcome(None, "dead")],
        "events": [it for step in (*game.history, *won.history) for it in step.events()],
        "history": game.history,
        "step": game.history[1],
        "notes": [game.tags, game.comments],
        "resigned game": game,
        "seeded game": play_on(xs.Game(seed=7), 5),
        "game with rng": play_on(xs.Game(rng=random.Random(7)), 5),
        "engine": xs.Engine(3, seed=1, time=0.5),
        "runs": runs,
        "runs of a function": xs.simulate(2, lambda it: it.legal_actions()[0], seed=1, first="b"),
        "summary": runs.summary(),
        "row": next(iter(runs)),
        "review": xs.review(won),
        "notation error": raised(lambda: xs.Position("8/8")),
        "illegal action": raised(lambda: xs.Position().after("e1e2")),
        "session": taken_back(),
        "setup": xs.Setup(game.position),
        "explanation": xs.explain(won.start.after_roll(8), "d4d6"),
    }


def facts(value):
    """What must survive. Wording and the engine's figures may change between releases."""
    if isinstance(value, xs.Game):
        return value.to_json(), value.seed, value.language, play_on(value.copy(), 20)
    if isinstance(value, xs.Session):
        return value.save(seeds=True), value.view().can_redo
    if isinstance(value, xs.Explanation):
        return value.action, value.facts[0].code
    if isinstance(value, xs.Runs):
        return value, value.game(next(iter(value)).game)
    if isinstance(value, xs.Review):
        steps = [(it.roll, it.action, it.best, bool(it.describe("pt"))) for it in value.steps]
        return steps, value.totals("white").throws, value.svg()[:4]
    if isinstance(value, xs.Error):
        details = [getattr(value, it, None) for it in ("code", "line", "column", "token", "action")]
        return type(value), details, str(value) == value.describe() != value.describe("pt")
    return value


VALUES = values()


@pytest.mark.parametrize("name", VALUES)
def test_a_value_survives_pickle_and_copy(name):
    value = VALUES[name]
    twins = [pickle.loads(pickle.dumps(value, it)) for it in range(pickle.HIGHEST_PROTOCOL + 1)]
    for twin in (*twins, copy.copy(value), copy.deepcopy(value)):
        assert facts(twin) == facts(value)
        assert repr(twin) == repr(value)
    assert " at 0x" not in repr(value)


@pytest.mark.parametrize(
    "name", ["members", "position", "actions", "rolls", "outcomes", "events", "step", "engine"]
)
def test_a_repr_rebuilds_its_value(name):
    assert eval(repr(VALUES[name]), vars(xs).copy()) == VALUES[name]


def test_pickles_name_no_private_module():
    strings = {str(argument) for _, argument, _ in pickletools.genops(pickle.dumps(VALUES, 4))}
    assert {it for it in strings if it.startswith("xadrez_sorte")} == {"xadrez_sorte"}


def test_a_copied_game_is_independent():
    game = xs.Game(rng=random.Random(1))
    twin = play_on(copy.copy(game), 10)
    assert game.history == []
    assert play_on(game, 10) == twin


@pytest.mark.parametrize("duplicate", [pickle.dumps, copy.copy, copy.deepcopy])
@pytest.mark.parametrize("rng", [lambda: 1, random.SystemRandom()])
def test_an_rng_that_cannot_be_pickled_says_so(rng, duplicate):
    with pytest.raises(TypeError, match="its rng cannot be pickled"):
        duplicate(xs.Game(rng=rng, first="white"))


class Table:
    def __init__(self):
        self.game = xs.Game(rng=self, first="white")

    def __call__(self):
        return 3


def test_an_rng_may_hold_its_own_game():
    assert pickle.loads(pickle.dumps(Table())).game.roll() == xs.Roll(3, 3)


def fixtures(pattern):
    paths = sorted(FIXTURES.glob(pattern))
    assert paths
    return paths


def test_the_pickles_of_every_release_open():
    for path in fixtures("python-*.pickle"):
        for name, value in pickle.loads(path.read_bytes()).items():
            assert facts(value) == facts(VALUES[name]), (path.name, name)


def parameters(function):
    """A signature's text, with None for every default."""
    bare = [
        it.replace(annotation=it.empty, default=it.empty if it.default is it.empty else None)
        for it in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("self, /, ", "self, ").replace("self, /)", "self)")


def public_api():
    for name in xs.__all__:
        item = getattr(xs, name)
        is_built_by_users = inspect.isroutine(item) or hasattr(xs._native, name)
        yield name + (parameters(item) if is_built_by_users else "")
        if not isinstance(item, type):
            continue
        if dataclasses.is_dataclass(item):
            yield from (f"{name}.{field.name}" for field in dataclasses.fields(item))
        if issubclass(item, enum.Enum):
            yield from (f"{name}.{member.name} = {member.value}" for member in item)
        own = [it for it in item.__mro__ if it.__module__.startswith("xadrez_sorte")]
        for member in sorted({member for it in own for member in vars(it)}):
            if member in PROTOCOLS:
                yield f"{name}.{member}"
            elif member[0] != "_" and member not in getattr(item, "__members__", ()):
                value = getattr(item, member)
                yield f"{name}.{member}" + (parameters(value) if inspect.isroutine(value) else "")


def accepts_every_call(new, old):
    new, old = (list(inspect.signature(it).parameters.values()) for it in (new, old))
    kept = []
    for place, was in enumerate(old):
        by_place = was.kind < was.KEYWORD_ONLY
        if by_place and (place >= len(new) or new[place].kind >= was.KEYWORD_ONLY):
            return False
        if was.kind == was.POSITIONAL_ONLY or was.name == "self":
            now = new[place]
        else:
            fits = [it for it in new if it.name == was.name and it.kind != it.POSITIONAL_ONLY]
            now = fits[0] if fits else None
        if now is None or (by_place and now is not new[place]):
            return False
        if was.default is not was.empty and now.default is now.empty:
            return False
        kept.append(now)
    return all(it in kept or it.default is not it.empty or it.kind == it.VAR_KEYWORD for it in new)


def test_the_check_of_signatures_tells_breaks_from_additions():
    def old(a, b=0, *, c=0):
        pass

    assert accepts_every_call(lambda a, b=0, c=0, d=0: 0, old)
    for broken in "x, b=0, *, c=0", "a, b, *, c=0", "a, *, b=0, c=0", "a, b=0", "a, c=0, b=0":
        assert not accepts_every_call(eval(f"lambda {broken}: 0"), old)
    assert not accepts_every_call(lambda a, b=0, *, c=0, d: 0, old)


def test_the_names_and_signatures_of_every_release_remain():
    for line in {it for path in fixtures("python-*.txt") for it in path.read_text().splitlines()}:
        path, _, value = line.partition(" = ")
        path, _, signature = path.partition("(")
        name, _, member = path.partition(".")
        assert name in xs.__all__, line
        item = getattr(xs, name)
        if member and member not in getattr(item, "__dataclass_fields__", ()):
            item = getattr(item, member)
        assert not value or item == value, line
        # Before 3.10, a class of an abi3 module has no signature to read.
        if signature and (sys.version_info >= (3, 10) or not isinstance(item, type)):
            assert accepts_every_call(item, eval(f"lambda {signature[:-1]}: 0")), line


if __name__ == "__main__":
    name = f"python-{sys.argv[1]}"
    with (FIXTURES / f"{name}.txt").open("x") as file:
        file.write("\n".join([*public_api(), ""]))
    (FIXTURES / f"{name}.pickle").write_bytes(pickle.dumps(VALUES, 4))
