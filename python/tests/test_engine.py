import copy
from concurrent.futures import ThreadPoolExecutor, wait
from xml.etree import ElementTree

import pytest
from support import AGAIN, START, assert_stops_on_ctrl_c, needs, pd, play_on

import xadrez_sorte as xs

OPENING = xs.Position().after_roll(12)
KING_IN_REACH = "p7/8/3k4/8/3R4/8/8/8[] w V2"


def choices(engine):
    return [engine.choose(OPENING) for _ in range(8)]


def test_a_seed_repeats_and_a_copy_goes_on_alike():
    engine = xs.Engine(level=0, seed=1)
    first = choices(engine)
    assert first == choices(xs.Engine(0, 1)) != choices(xs.Engine(0, 2))
    assert choices(copy.copy(engine)) == choices(engine) != first


def test_rank_lists_every_action_best_first():
    ranking = xs.Engine(level=3).rank(KING_IN_REACH)
    assert ranking[0] == ("d4d6", 1.0)
    assert [action for action, _ in ranking] == ["d4d6", "d4d2"]
    assert 0 <= ranking[1][1] < 1


def test_a_depth_replaces_the_levels_budget_for_one_call():
    quick, strong = xs.Engine(1), xs.Engine(5)
    assert strong.rank(OPENING, depth=0) == quick.rank(OPENING) != strong.rank(OPENING)
    assert quick.evaluate("chess", depth=2) == strong.evaluate("chess", depth=2)
    assert quick.evaluate("chess", depth=2) != quick.evaluate("chess", depth=None)
    for depth in 7, -1, 256:
        with pytest.raises(xs.Error, match=f"0 to 6 throws, not {depth}"):
            strong.evaluate("chess", depth=depth)
    with pytest.raises(TypeError, match="number of throws"):
        strong.rank(OPENING, depth=1.5)


def test_a_choice_takes_a_depth_too():
    strong = xs.Engine(5)
    game = xs.simulate(1, 2, 2, seed=1).game(0)
    positions = [game.position_at(steps) for steps in range(len(game.history))]
    choices = [it for it in positions if len(it.legal_actions()) > 1]
    glances = [strong.choose(it, depth=0) for it in choices]
    assert glances == [strong.rank(it, depth=0)[0][0] for it in choices]
    assert glances != [strong.choose(it, depth=2) for it in choices]


def test_refusals():
    with pytest.raises(xs.IllegalActionError) as caught:
        xs.Engine().choose(xs.Position())
    assert caught.value.reason == "must-roll"
    for level in 6, -1:
        with pytest.raises(xs.Error, match=f"0 to 5, not {level}"):
            xs.Engine(level)
    for time in -1, float("nan"), float("inf"):
        with pytest.raises(ValueError, match="seconds"):
            xs.Engine(time=time)


def test_a_time_budget_ends_the_search():
    engine = xs.Engine(time=0.01)
    assert (engine.level, engine.time) == (5, 0.01)
    assert engine.choose(OPENING) in OPENING.legal_actions()


@pytest.mark.parametrize("method", ["choose", "rank", "evaluate"])
@needs("threads")
def test_another_thread_cancels_a_long_search(method):
    engine = xs.Engine(time=600)
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(getattr(engine, method), OPENING)
        assert wait([answer], timeout=0.1).not_done
        for _ in range(600):
            engine.cancel()
            wait([answer], timeout=0.1)
        assert answer.result(timeout=0)


@needs("subprocesses")
def test_ctrl_c_stops_a_search():
    assert_stops_on_ctrl_c("xs.Engine(time=600).choose(xs.Position().after_roll(12))")


@needs("subprocesses")
def test_ctrl_c_stops_a_review():
    game = f"xs.Game.from_record({START!r} + {AGAIN!r} * 100_000)"
    assert_stops_on_ctrl_c("xs.review(game)", prepare=f"game = {game}")


@needs("pandas")
def test_a_review_has_every_step_and_adds_them_up():
    game = play_on(xs.Game(seed=7), 12)
    review = xs.review(game)
    table = pd.DataFrame(review.steps)
    assert [it.roll or it.action for it in review.steps] == [
        it.roll or it.action for it in game.history
    ]
    assert table["index"].tolist() == [*range(len(game.history))]
    for color in xs.Color:
        own, totals = table[table.color == color], review.totals(color)
        assert (totals.throws, totals.choices) == (own.luck.count(), own.loss.count())
        assert (totals.luck, totals.loss) == pytest.approx((own.luck.sum(), own.loss.sum()))


def test_a_review_speaks_and_draws_in_the_games_language():
    game = xs.Game(position="r7/8/3k4/8/3P4/8/8/q7[] w -", language="pt")
    game.roll(4, 4)
    game.play("d4d6")
    review = xs.review(game)
    assert review.turning_points("w") == [review.steps[0]]
    assert review.moments[0].step == review.steps[0]
    assert review.moments[0].describe("pt") in str(review)
    assert review.moments[0].describe("en") in review.describe("en")
    assert review._repr_svg_() == review.svg("pt") != review.svg("en")
    assert ElementTree.fromstring(review.svg()).tag.endswith("svg")
