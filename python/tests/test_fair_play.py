"""Dice that nobody foresees, records that are whole, and what a host needs."""

import pickle
import random

import pytest

import xadrez_sorte as xs


def throws(session, count=12):
    """The next throws, with the first legal action after each."""
    made = []
    while len(made) < count and session.waiting_for != "nothing":
        if session.waiting_for == "action":
            session.play(session.view().legal_actions[0])
        else:
            made.append(session.roll())
    return made


def test_a_cut_record_is_an_error_with_the_part_that_was_read():
    record = xs.Game.from_record("1. 5+6 e1-e4 2. 3+5 1-0").to_record()
    for end in "+5\n% end", "% end\n", "2. 3+5":
        with pytest.raises(xs.NotationError) as caught:
            xs.Game.from_record(record[: record.rindex(end)])
        assert (caught.value.code, caught.value.game.outcome) == ("cut-short", None)
        assert len(caught.value.game.history) == (3 if end == "% end\n" else 2)


def test_another_game_gets_other_dice_unless_it_brings_its_seed():
    other = xs.Game(first=xs.WHITE).to_record()
    session = xs.Session.load(other, seed=7)
    with_seed, seen = session.save(seeds=True), throws(session)
    assert seen == throws(xs.Session(game=xs.Game(7, first=xs.WHITE)))
    with pytest.raises(xs.NotationError) as caught:
        session.open("1. 7 oops")
    assert caught.value.game.seed != 7
    session.open(other)
    assert throws(session) != seen
    session.open(with_seed)
    assert throws(session) == seen


def test_a_game_of_an_rng_never_goes_on_with_a_seed():
    record = xs.Session(rng=random.Random(1), game=xs.Game(first=xs.WHITE)).save()
    assert '[SessionDice "host"]' in record
    sessions = [xs.Session.load(record, seed=0) for _ in range(2)]
    sessions.append(pickle.loads(pickle.dumps(sessions[0])))
    assert {it.view().dice for it in sessions} == {"host"}
    assert len({tuple(throws(it)) for it in sessions}) == 3
    sessions[0].open(xs.Session(seed=7).save(seeds=True))
    assert throws(sessions[0]) == throws(xs.Session(seed=7))


def test_beside_an_rng_the_computers_seed_is_random_unless_given():
    def first_move(**options):
        game = xs.Game.from_record("5+6")
        session = xs.Session(white=0, rng=random.SystemRandom(), game=game, **options)
        return session.question().choose()

    assert len({first_move() for _ in range(100)}) > 4
    assert len({first_move(seed=3) for _ in range(20)}) == 1
    saved = {xs.Session(rng=random.Random(1), real_dice=True).save(seeds=True) for _ in range(2)}
    assert len(saved) == 2


@pytest.mark.parametrize("copy", [lambda it: it, lambda it: pickle.loads(pickle.dumps(it))])
def test_whoever_throws_on_a_shared_game_goes_on_with_its_roll_off(copy):
    first = xs.Session(start="rooks", rules="free-knight")
    first.roll(1, 2)
    first, second = copy((first, xs.Session(game=first.game)))
    assert (second.waiting_for, second.view().side) == ("roll-off", xs.BLACK)
    alone = copy(first.game).copy()
    second.roll(6, 5)
    alone.roll(6, 5)
    assert alone == first.game and (first.waiting_for, first.view().side) == ("roll", xs.BLACK)
    assert (len(alone.history), alone.position) == (0, xs.Position("rooks b - free-knight"))


@pytest.mark.parametrize("reason", ["time-forfeit", "abandoned", "draw-agreed"])
def test_an_ending_off_the_board_goes_through_every_format(reason):
    session, game = xs.Session(game=xs.Game.from_record("1. 7")), xs.Game.from_record("1. 7")
    for it in session, game:
        it.agree_draw() if reason == "draw-agreed" else it.forfeit(xs.BLACK, reason)
    outcome = xs.Outcome(None if reason == "draw-agreed" else xs.WHITE, reason)
    assert session.game == game and not session.undo(side=xs.BLACK)
    for read in (
        xs.Game.from_record(game.to_record("pt")),
        xs.Game.from_json(game.to_json()),
        pickle.loads(pickle.dumps(session)).view(),
        xs.Session.load(session.save()).game,
    ):
        assert read.outcome == pickle.loads(pickle.dumps(outcome))
    assert "resign" not in xs.review(game).describe(player=xs.BLACK)
    assert outcome.reason.describe("pt") != outcome.reason.describe()


def test_a_forfeit_needs_its_reason():
    for reason in "resigned", "late":
        with pytest.raises(ValueError, match="time-forfeit"):
            xs.Game().forfeit(xs.WHITE, reason)


def test_undo_can_be_switched_off():
    session = xs.Session(game=xs.Game.from_record("5+6 e1e4"), undo=False)
    for it in session, session.copy(), xs.Session.load(session.save()):
        assert (it.undo(), it.view().refusal_code, it.allows_undo) == (False, "undo-off", False)
    session.allows_undo = True
    assert session.undo()


def test_events_since_has_what_code_did_to_the_game_too():
    session = xs.Session(game=xs.Game(position="p7/8/3k4/8/3R4/8/8/8[] w -"))
    drawn = session.view().revision
    session.game.roll(4, 4)
    session.game.play("d4d6")
    kinds = [event.code for event in session.events_since(drawn)]
    assert kinds == ["threw", "captured", "moved", "game-over"]
    assert not session.view().is_looking_back
    session.look_at(0)
    assert session.view().is_looking_back
    assert session.events_since(drawn) is session.events_since(-1) is None


def test_many_games_roll_off_from_a_start():
    runs = xs.simulate(60, seed=1, start="kings", rules="free-knight")
    assert set(runs.columns()["first"]) == {"white", "black"}
    game = pickle.loads(pickle.dumps(runs)).game(3)
    assert game.start == xs.Game(game.seed, start="kings", rules="free-knight").start
    assert set(xs.simulate(9, start="kings", first="black").columns()["first"]) == {"black"}
    assert xs.simulate(9, seed=1, start=xs.Position()) == xs.simulate(9, seed=1)
    with pytest.raises(ValueError, match="differ in start"):
        runs + xs.simulate(1, seed=1, first_game=60, start="rooks", rules="free-knight")
    firsts = set()

    def watcher(position):
        if position.pieces() == xs.Position("kings").pieces():
            firsts.add(position.turn)
        return position.legal_actions()[0]

    xs.duel(40, watcher, 0, seed=1, start="kings", max_actions=1)
    assert firsts == {xs.WHITE, xs.BLACK}


def test_a_summary_does_not_hide_unfinished_games():
    runs = xs.simulate(200, seed=1, max_actions=150)
    summary = runs.summary()
    assert summary.actions.mean == sum(runs.columns()["actions"]) / 200
    assert summary.actions.high == float("inf") and "more than" in str(summary)
    assert summary.white_score.high - summary.white_score.low > summary.unfinished / 200 > 0.5


def test_two_sessions_on_one_game_get_other_dice_in_their_next_games():
    def next_seed(session):
        session.new_game()
        return session.game.seed

    first = xs.Session(game=xs.Game(7))
    second = xs.Session(game=first.game)
    assert next_seed(second) != next_seed(first) == next_seed(xs.Session(seed=7))
