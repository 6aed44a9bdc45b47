import copy
import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import needs

import xadrez_sorte as xs


def step_on(session):
    view = session.view()
    if view.waiting_for in ("roll-off", "roll"):
        assert session.roll() == session.view().roll
    elif view.waiting_for == "computer":
        assert session.advance()
    elif view.must_pass:
        session.play(xs.Action.PASS)
    else:
        session.touch((view.targets or view.movable)[0])


def played(session, calls=10**6):
    for _ in range(calls):
        if session.waiting_for == "nothing":
            break
        step_on(session)
    return session


@pytest.mark.parametrize("calls", [0, 1, 2, 40])
def test_saved_pickled_or_copied_it_goes_on_as_it_would_have(calls):
    session = played(xs.Session(black=2, seed=7, rules="free-knight"), calls)
    twins = [pickle.loads(pickle.dumps(session)), copy.copy(session), copy.deepcopy(session)]
    assert all(twin.view() == session.view() for twin in twins)
    twins.append(xs.Session.load(session.save(seeds=True)))
    assert played(session).game.roll_off == xs.Game(7).roll_off
    assert all(played(twin).save(seeds=True) == session.save(seeds=True) for twin in twins)


def test_a_pickle_keeps_what_was_undone_and_the_refusal():
    session = played(xs.Session(seed=7, language="pt"), 30)
    whole = session.game.copy()
    assert session.undo()
    session.touch("a5")
    twin = pickle.loads(pickle.dumps(session))
    assert twin.view().refusal == "Escolha primeiro a sua peça, e depois para onde ela vai."
    assert twin.redo() and twin.game == whole and not twin.redo()


def test_the_game_stays_the_callers_own_with_its_own_rng():
    game, alone = (xs.Game(rng=random.Random(1), first="white") for _ in range(2))
    session = played(xs.Session(black=1, game=game), 20)
    assert session.game is game and game.seed is None
    rolls = [step.roll for step in game.history if step.roll]
    assert len(rolls) > 4 and all((alone.roll(), alone.undo())[0] == roll for roll in rolls)
    session.look_at(0)
    game.resign()
    assert (session.view().outcome, session.waiting_for) == (game.outcome, "nothing")
    session.new_game()
    assert game.is_over and not session.game.history


def test_a_refusal_raises_in_the_sessions_language_and_goes_into_the_view():
    session = xs.Session(real_dice=True, language="pt")
    for call in session.roll, session.resign, session.hint, lambda: session.play("e1e4"):
        with pytest.raises(xs.IllegalActionError) as caught:
            call()
        view = session.view()
        assert (view.refusal, view.refusal_code) == (str(caught.value), caught.value.code)
        assert session.view("en").refusal == caught.value.describe("en")
    with pytest.raises(xs.NotationError, match="SessionDice"):
        session.open('[SessionDice "loaded"]')


@needs("threads")
def test_an_answer_from_another_thread_is_played_unless_it_is_stale():
    session = xs.Session(black=5, game=xs.Game.from_record("1. 11 e1e4 2. 11"))
    question = pickle.loads(pickle.dumps(session.question()))
    with ThreadPoolExecutor() as pool:
        choice = pool.submit(question.choose)
        assert session.undo() and not session.answer(question, choice.result())
    assert session.redo() and session.answer(question, choice.result())
    assert session.game.history[-1].action == choice.result()


def test_a_setup_is_edited_freely_and_validated_once():
    setup = xs.Setup("p7/8/8/8/3P4/8/8/8[Kq] w V2 free-knight")
    assert setup.remove("d4") == "P" and setup.reserve("black") == ("queen",)
    setup.put("e4", "K")
    with pytest.raises(xs.Error) as caught:
        setup.validate()
    assert caught.value.code == "too-many-pieces"
    assert pickle.loads(pickle.dumps(setup)) == copy.copy(setup) == setup
    setup.set_reserve("white", [xs.Role.ROOK, "pawn", "Q"])
    setup.turn, setup.phase, setup.rules = "black", "-", []
    assert setup.validate().fen() == "p7/8/8/8/4K3/8/8/8[QRPq] b -"


@pytest.mark.parametrize("name", xs.STARTS)
def test_a_named_start_is_position_text_and_can_begin_with_a_roll_off(name):
    assert xs.Game(position=name).start == xs.Position(name) == xs.Setup(name).validate()
    assert xs.simulate(3, 1, 1, seed=1, position=name).game(2).start == xs.Position(name)
    assert xs.Game(start=name, first=xs.BLACK).start == xs.Position(f"{name} b")
    game, session = xs.Game(7, start=name), xs.Session(seed=7, start=name)
    while session.waiting_for == "roll-off":
        session.roll()
        session = pickle.loads(pickle.dumps(session))
    assert session.game == game and game.roll_off == xs.Game(7).roll_off
    assert game.start.pieces() == xs.Position(name).pieces()


def test_a_start_that_makes_no_sense_is_refused():
    for make, other in (xs.Game, {"position": "kings"}), (xs.Session, {"game": xs.Game()}):
        with pytest.raises(TypeError, match="start="):
            make(start="rooks", **other)
        with pytest.raises(xs.NotationError, match="torres"):
            make(start="rocks", language="pt")
        with pytest.raises(xs.Error, match="before a throw"):
            make(start="rooks w H2")
