"""Which of two players is better. The core's tests check the interval."""

import pytest
from support import assert_stops_on_ctrl_c, needs

import xadrez_sorte as xs


def test_a_function_scores_as_the_level_that_plays_the_same():
    # Level 5 overlooks nothing, so its seed does not matter.
    options = {"seed": 1, "position": "kings", "max_actions": 12}
    engine = xs.Engine(5)
    assert xs.duel(10, engine.choose, 5, **options) == xs.duel(9, 5, 5, **options)


def test_the_score_is_the_first_players():
    def first_action(position):
        return position.legal_actions()[0]

    worse, better = xs.duel(40, first_action, 3, seed=1), xs.duel(40, 3, first_action, seed=1)
    assert isinstance(worse, xs.Estimate) and worse.high < 0.5 < better.low
    assert float(worse) + float(better) == pytest.approx(1)


def test_a_seed_fixes_it_on_any_number_of_threads():
    assert xs.duel(30, 2, 1, seed=1) == xs.duel(30, 2, 1, seed=1, threads=1) != xs.duel(30, 2, 1)


def test_the_players_get_the_start_and_both_colours():
    seen = set()

    def noting(position):
        seen.add((position.turn, position.rules, len(position.pieces())))
        return position.legal_actions()[0]

    xs.duel(2, noting, 0, position="chess", rules="free-knight", max_actions=2)
    assert seen == {(it, frozenset({"free-knight"}), 32) for it in xs.Color}


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: xs.duel(0, 1, 2), ValueError, "games must be from 1"),
        (lambda: xs.duel(2.0, 1, 2), TypeError, "games"),
        (lambda: xs.duel(2, 6, 2), xs.Error, "0 to 5"),
        (lambda: xs.duel(2, 1, xs.Engine()), TypeError, "engine.choose"),
        (lambda: xs.duel(2, 1, lambda _: "a1h8"), xs.IllegalActionError, ""),
        (lambda: xs.duel(2, lambda _: 1 / 0, 1), ZeroDivisionError, ""),
    ],
)
def test_errors_reach_the_caller(call, error, words):
    with pytest.raises(error, match=words or None):
        call()


@pytest.mark.parametrize("faulty", [lambda _: None, lambda _: "a1h8", lambda _: 1 / 0])
def test_an_error_says_which_player_failed_and_where(faulty):
    with pytest.raises((TypeError, ValueError, ZeroDivisionError)) as caught:
        xs.duel(2, xs.Engine(0).choose, faulty, seed=1)
    (note,) = caught.value.__notes__
    assert note.startswith("The second player failed in Position('")


@pytest.mark.parametrize("first", ["5", "xs.Engine(0).choose"])
@needs("subprocesses")
def test_ctrl_c_stops_it(first):
    assert_stops_on_ctrl_c(f"xs.duel(10**6, {first}, 1, progress=False)")


def test_progress_ends_at_the_number_asked_for():
    told = []
    xs.duel(3, 0, 0, progress=lambda *counts: told.append(counts))
    assert told[-1] == (3, 3)
