"""A session under a host with its own dice, seats and language."""

import copy
import gc
import pickle
import random
import weakref

import pytest
from support import DATA
from test_session import played

import xadrez_sorte as xs


def throws(session):
    return [step.roll for step in session.game.history if step.roll]


def first_action(position):
    return position.legal_actions()[0]


def test_an_rng_gives_a_session_the_dice_of_a_game():
    session = played(xs.Session(black=2, rng=random.Random(1), seed=0), 60)
    game = xs.Game(rng=random.Random(1))
    for step in session.game.history:
        game.roll() if step.roll else game.play(step.action)
    assert session.game == game and (session.game.seed, session.view().dice) == (None, "host")
    assert played(xs.Session(black=2, rng=random.Random(1), seed=0), 60).game == game


@pytest.mark.parametrize("again", [lambda it: it, copy.copy, copy.deepcopy])
def test_throws_that_were_taken_back_come_again(again):
    session = played(xs.Session(black=1, rng=random.Random(2)), 40)
    before = throws(session)
    assert session.undo() and session.undo()
    assert session.waiting_for == "action" and len(throws(session)) < len(before)
    session = again(session)
    session.play(session.game.legal_actions()[-1])
    assert throws(played(session, 40))[: len(before)] == before


def test_the_generator_stays_and_no_seed_is_promised():
    session = xs.Session(rng=iter([6, 6, 1, 1, 5, 6, 3, 3, 4, 4]).__next__)
    assert [session.roll(), session.roll()] == ["6+6", "1+1"]
    with pytest.raises(xs.Error):
        session.play("12")
    with pytest.raises(xs.Error) as caught:
        session.save(seeds=True)
    assert caught.value.code == "no-seed-to-save"
    session.open(session.save())
    assert session.roll() == "5+6"
    session.new_game()
    assert session.roll() == "3+3" and session.game.seed is None
    assert xs.Session.load(session.save(), rng=lambda: 2).roll() == "2+2"
    session.game = xs.Game(first=xs.WHITE)
    assert session.roll() == "4+4"


def test_an_rng_that_is_the_games_leaves_with_the_game():
    session = xs.Session(game=xs.Game(rng=random.Random(1)))
    session.game = xs.Game(7)
    assert session.roll() == xs.Game(7).roll()


def test_an_rng_that_fails_changes_nothing():
    session = xs.Session(1, 1, rng=lambda: 7, language="pt")
    with pytest.raises(xs.Error, match="Um dado mostra"):
        session.advance()
    assert session.view().roll is None


def test_a_released_pickle_keeps_its_rng_and_its_view():
    session, view = pickle.loads((DATA / "fixtures/session-with-rng-v1.pickle").read_bytes())
    fresh = xs.Session(black=1, game=xs.Game(rng=random.Random(7), first="white"), seed=7)
    fresh.roll()
    assert (view.roll, view.hint_facts) == (fresh.view().roll, ()) and repr(view)
    assert played(session, 30).game == played(fresh, 30).game


def test_a_call_for_a_side_is_refused_in_the_others_turn():
    session = xs.Session(game=xs.Game.from_record('[White "Turma A"] 5+6'))
    session.hint(side=xs.WHITE)
    own = session.view(side=xs.WHITE)
    for call in (
        session.roll,
        session.hint,
        session.ask_hint,
        lambda **it: session.play("e1e4", **it),
    ):
        with pytest.raises(xs.IllegalActionError, match="not your turn"):
            call(side=xs.BLACK)
    with pytest.raises(xs.IllegalActionError, match="only watching"):
        session.resign("spectator")
    session.put_down(side=xs.BLACK)
    session.touch("e1", side=xs.BLACK)
    other, watching = session.view(side="black"), session.view(side="spectator")
    assert session.view(side=xs.WHITE) == own and own.hint and own.hint_facts and own.can_act
    assert (other.refusal_code, other.hint, other.selected) == ("not-your-turn", None, None)
    assert (watching.refusal, watching.hint, watching.can_act) == (None, None, False)
    assert own.status.startswith("Your move") and other.status.startswith("Turma A to move")
    assert pickle.loads(pickle.dumps(own)) == own
    assert session.svg(side="white") != session.svg(side="black")
    session.play("e1e4", side=xs.WHITE)
    assert not session.undo(side=xs.BLACK) and session.undo(side=xs.WHITE)
    assert not session.redo(side=xs.BLACK) and session.redo(side=xs.WHITE)
    session.resign(xs.WHITE)
    assert session.view("pt", side=xs.WHITE).status == "As pretas vencem: você desistiu."


def test_a_function_takes_a_seat():
    session = played(xs.Session(white=0, black=first_action, seed=7), 50)
    for twin in session, copy.copy(session), pickle.loads(pickle.dumps(session)):
        steps = [it for it in played(twin, 50).game.history if it.action and it.color == xs.BLACK]
        assert len(steps) > 10 and all(it.action == first_action(it.before) for it in steps)
        assert twin.black is first_action
    assert "SessionBlack" not in session.save()
    session.open("5+6 e1e4 5+6")
    question = pickle.loads(pickle.dumps(session.question()))
    assert question.choose() == first_action(question.position)
    session.black = lambda position: "a8a1"
    with pytest.raises(xs.IllegalActionError):
        session.advance()
    session.open(xs.Session(black=3).save())
    assert session.black == 3


def test_a_function_that_holds_its_session_is_collected():
    session = xs.Session()
    session.black, gone = session.play, weakref.ref(session)
    del session
    gc.collect()
    assert gone() is None


def test_what_the_sentences_say_is_typed():
    def view(record):
        return xs.Session.load(record).view()

    stuck = view('[FEN "p7/8/8/8/8/8/8/R7[] w -"] 3')
    assert (stuck.task, stuck.direction, stuck.distance) == (xs.Task.PASS, "diagonal", 1)
    assert (stuck.lost_turn, stuck.lost_turn_role) == (xs.LostTurn.ROLE_CANNOT_USE_THROW, "rook")
    arrived = view('[FEN "p7/4R3/8/8/8/8/8/8[P] w -"] 5 e7e8')
    assert (arrived.promotion, arrived.to_place) == (xs.Promotion.PAWN_RETURNS, "P")
    assert [event.code for event in arrived.last_events] == ["moved"]
    tied = view('[SessionRollOff "7 3+4"]')
    assert (tied.roll_off, tied.roll_off_throws) == (xs.RollOffResult.TIED, ("7", "3+4"))
    assert [(it.direction, it.distance) for it in xs.Movement][::5] == [
        (xs.Direction.BACK, 1),
        (xs.Direction.HORIZONTAL, 2),
        (xs.Direction.FREE, None),
    ]
    session = xs.Session.load("7")
    session.touch("e1")
    assert (session.view().refusal_piece, session.view().refusal_origin) == ("P", "e1")
    with pytest.raises(xs.NotationError) as caught:
        session.open("11 e1e9")
    assert session.view().refusal == str(caught.value) and len(caught.value.game.history) == 1


def test_every_typed_value_of_a_long_run_has_its_member():
    seen = set()
    for seed in range(30):
        session = xs.Session(0, 0, seed=seed)
        while session.advance():
            view = session.view()
            seen |= {view.task, view.lost_turn, view.promotion, view.direction}
    assert seen >= {*xs.Task, *xs.Direction, *xs.LostTurn} - {xs.Task.TOO_LONG}


def test_collecting_two_games_of_one_rng_leaves_the_rng_whole():
    class Die:
        def __call__(self):
            return self.faces.pop()

    die = Die()
    die.faces = [1, 2, 3, 4]
    session = xs.Session(rng=die)
    garbage = [session.game]
    for _ in range(3):
        session.new_game()
        garbage.append(session.game)
    garbage.append(garbage)
    del session, garbage
    gc.collect()
    assert die() == 4
