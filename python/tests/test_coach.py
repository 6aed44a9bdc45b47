"""Reasons, the review and diagrams, as Python hands them over. The core tests their truth."""

import json
import pickle
from xml.etree import ElementTree

import pytest
from support import DATA

import xadrez_sorte as xs

LOOKS_SAFE = xs.Position("8/8/3p4/8/3p4/8/3P4/7P[] w V2")
MISSED_KING = '[White "Turma A"] [FEN "p7/8/3k4/8/3R4/8/8/8[] w -"] 1. 4+4 Rd4-d2 {Opa} 0-1'


def texts(svg):
    return [it.text for it in ElementTree.fromstring(svg).iter() if it.tag.endswith("text")]


def test_the_risk_of_a_capture_reaches_the_facts_and_the_view():
    assert (LOOKS_SAFE.reach(xs.BLACK, "d4"), LOOKS_SAFE.risk("d2d4")) == (0, 6)
    explanation = xs.explain(LOOKS_SAFE, "d2d4")
    leaves = explanation.facts[-1]
    assert (leaves.code, leaves.piece, leaves.square, leaves.throws) == ("leaves", "P", "d4", 6)
    assert "6 chances em 36" in pickle.loads(pickle.dumps(explanation)).describe("pt")
    session = xs.Session(game=xs.Game(position=LOOKS_SAFE))
    session.touch("d2")
    assert (session.view().targets, session.view().risks) == (("d4",), (6,))


@pytest.mark.parametrize("call", [xs.explain, xs.Position.risk, xs.Position.check])
def test_a_refusal_names_the_square_in_the_way(call):
    with pytest.raises(xs.IllegalActionError) as caught:
        call(xs.Position("p7/8/8/8/8/8/4p3/4R3[] w V2"), "e1e3")
    assert (caught.value.reason, caught.value.square) == ("blocked", "e2")


def test_a_review_has_moments_an_accuracy_an_answer_and_a_record():
    review = pickle.loads(pickle.dumps(xs.review(xs.Game.from_record(MISSED_KING))))
    lesson = next(it for it in review.moments if it.kind == "lesson")
    assert (lesson.step.action, lesson.action, lesson.steps) == ("d4d2", "d4d6", 1)
    assert 0 < review.accuracy(xs.WHITE) < 0.5 and review.accuracy(xs.BLACK) is None
    assert review.answer is xs.Answer.TOO_SHORT and "Turma A" in str(review)
    comments = [it.text for it in xs.Game.from_record(review.to_record("pt")).comments]
    assert "Opa" in comments and lesson.describe("pt") in comments
    assert json.loads(json.dumps(review.columns()))["best"] == [None, "d4d6"]


def test_a_session_shows_a_moment_without_changing_the_game():
    session = xs.Session.load(MISSED_KING)
    lesson = next(it for it in session.review().moments if it.kind == "lesson")
    session.show_moment(lesson.steps, lesson.action)
    assert (session.view().step, session.view().hint) == (1, "d4d6")
    assert session.game == xs.Game.from_record(MISSED_KING)


def test_a_review_is_told_drawn_and_printed_for_one_player():
    record = '[White "Turma A"] [FEN "8/8/3k4/8/3R4/8/1p6/8[] w -"] 4+4 Rd2 3+4 b2xd2'
    review = pickle.loads(pickle.dumps(xs.review(xs.Game.from_record(record))))
    (lesson,) = review.moments_for(xs.WHITE)
    told = review.describe("pt", player=xs.WHITE)
    assert lesson.is_deciding and "você levou" in lesson.describe("pt")
    assert lesson.describe("pt") in told and len(told.split()) < 120
    assert "Turma A moved" in review.moments[0].describe("en")
    assert any("você" in it for it in texts(pickle.loads(pickle.dumps(lesson)).svg("pt")))
    page = review.html(xs.WHITE)
    assert "Turma A" in page and page.count("<section") == 1
    with pytest.raises(ValueError, match="green"):
        review.describe(player="green")


def test_a_review_pickled_by_an_earlier_release_says_what_it_lacks():
    old = pickle.loads((DATA / "fixtures" / "python-0.1.0-hosts.pickle").read_bytes())["review"]
    assert old.describe("pt") and all(it.describe() for it in old.moments)
    with pytest.raises(ValueError, match="earlier release"):
        old.describe(player=xs.WHITE)


def test_a_pickled_review_of_this_release_is_still_told_to_a_player():
    kept = pickle.loads((DATA / "fixtures" / "python-0.1.0-coach.pickle").read_bytes())["review"]
    assert kept.describe("en", player=xs.WHITE).startswith("You won")
    assert "<svg" in kept.html(xs.BLACK) and "<svg" in kept.moments_for(xs.WHITE)[0].svg()


def test_a_moment_is_tried_again_and_the_game_stays():
    session = xs.Session.load(MISSED_KING)
    session.try_again(session.review().moments_for(xs.WHITE)[0])
    assert session.view().trial is xs.Trial.OPEN
    session.play("d4d2")
    assert (session.view().trial, session.view().tried) == (xs.Trial.NO_BETTER, "d4d2")
    session.touch("d4")
    session.touch("d6")
    view = pickle.loads(pickle.dumps(session)).view()
    assert (view.trial, view.advice_facts[0].code) == (xs.Trial.GOOD, "wins")
    session.look_at(None)
    assert session.view().trial is None and session.game == xs.Game.from_record(MISSED_KING)
    with pytest.raises(xs.Error, match="Nobody chose a move"):
        session.try_again(0)


def test_each_option_of_a_diagram_draws_something_and_a_wrong_one_is_named():
    knight = xs.Setup()
    knight.put("d4", "N")
    options = [{}, {"roll": 12}, {"arrows": ["d4f5"]}, {"arrows": {"d4f5": "red"}}]
    options += [{"marks": ["f5"]}, {"board_only": True}, {"danger": "black"}]
    assert len({knight.svg(**it) for it in options}) == len(options)
    assert knight.svg(arrows=[("d4", "f5")]) == knight.svg(arrows=["d4f5"])
    assert "<b>&" in texts(knight.svg(caption="<b>&"))
    with pytest.raises(ValueError, match="a colour must be"):
        knight.svg(marks={"f5": "pink"})
    assert "6 of the 36 throws" in texts(xs.throws_svg([8, 12]))


def test_a_session_is_told_where_its_review_is():
    with pytest.raises(TypeError, match=r"its own review\(\)"):
        xs.review(xs.Session())
