"""Pickles, and those that earlier releases wrote.

Run as a script with a new name, this file adds the present pickles to the fixtures.
"""

import copy
import pickle
import pickletools
import random
import sys

import pytest
from support import DATA, play_on

import xadrez_sorte as xs

FIXTURES = DATA / "fixtures"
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
        "positions": xs.Positions([game.start, game.position]),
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
            expected = VALUES[name]
            # Version 0.1 listed a move before its capture.
            if name == "events":
                value, expected = sorted(value, key=repr), sorted(expected, key=repr)
            assert facts(value) == facts(expected), (path.name, name)


def test_a_review_that_was_pickled_as_its_texts_opens_whole():
    review, view, said = pickle.loads((FIXTURES / "review-0.1.0.pickle").read_bytes())
    for it in review, pickle.loads(pickle.dumps(review)):
        moments = it.moments + it.moments_for("white")
        assert said == [
            it.describe(),
            it.describe("en", player="white"),
            it.svg(),
            it.to_record("en"),
            it.answer,
            it.accuracy("white"),
            [step.index for step in it.turning_points("white")],
            [(moment.kind, moment.is_deciding, moment.describe()) for moment in moments],
            [step.describe("pt") for step in it.steps],
        ]
        assert "Turma A" in it.html("white") and "<svg" in moments[0].svg()
    assert (view.names, view.task) == (("Turma A", None), xs.Task.OVER)


def test_a_pickled_review_says_all_that_it_said():
    session = xs.Session(black=1, game=xs.simulate(1, 1, 1, seed=3, position="rooks").game(0))
    review = session.review()
    twin = pickle.loads(pickle.dumps(review))
    assert twin == review and hash(twin) == hash(review) and twin.moments == review.moments
    with pytest.raises(AttributeError):
        review.language = "pt"
    for language in "en", "pt":
        assert twin.describe(language) == review.describe(language)
        assert twin.to_record(language) == review.to_record(language)
        assert twin.html(xs.WHITE, language) == review.html(xs.WHITE, language)
        step = pickle.loads(pickle.dumps(review.steps[1]))
        assert step.describe(language) == review.steps[1].describe(language)


if __name__ == "__main__":
    with (FIXTURES / f"python-{sys.argv[1]}.pickle").open("xb") as file:
        pickle.dump(VALUES, file, 4)
