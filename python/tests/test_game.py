import gc
import random
import weakref

import pytest
from support import needs, np, pd, play_on

import xadrez_sorte as xs


def splitmix(state, n):
    state = (state + (n + 1) * 0x9E3779B97F4A7C15) % 2**64
    state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    state = (state ^ state >> 27) * 0x94D049BB133111EB % 2**64
    return state ^ state >> 31


def documented_throw(seed, n):
    first, second = divmod(splitmix(splitmix(seed, n), 0) * 36 >> 64, 6)
    return xs.Roll(first + 1, second + 1)


@pytest.mark.parametrize("seed", [0, 7, 2**64 - 1])
def test_a_seed_gives_the_dice_that_the_core_documents(seed):
    game = play_on(xs.Game(seed=seed), 40)
    throws = [step.roll for step in game.history if step.roll]
    assert throws == [documented_throw(seed, n) for n in range(len(throws))]
    assert game.roll_off.pairs[0][0] == documented_throw(seed, 2**63)
    assert game.seed == seed


def test_a_game_without_a_seed_has_one_of_its_own():
    game = xs.Game()
    assert game.seed != xs.Game().seed
    assert play_on(xs.Game(game.seed), 20) == play_on(game, 20)


@pytest.mark.parametrize(
    "make",
    [
        random.Random,
        pytest.param(lambda seed: np.random.default_rng(seed), marks=needs("NumPy")),
        pytest.param(lambda seed: np.random.RandomState(seed), marks=needs("NumPy")),
    ],
)
def test_generators_throw_every_face_and_repeat(make):
    game = play_on(xs.Game(rng=make(1)), 100)
    assert {die for step in game.history for die in step.roll or ()} == {1, 2, 3, 4, 5, 6}
    assert game == play_on(xs.Game(rng=make(1)), 100) != play_on(xs.Game(rng=make(2)), 100)
    assert game.seed is None


def test_a_function_throws_the_roll_off_and_the_dice():
    game = xs.Game(rng=iter([1, 1, 1, 1, 1, 2, 6, 6, 3, 4]).__next__)
    assert (str(game.roll_off), game.position.turn) == ("1+1 1+1 1+2 6+6", xs.BLACK)
    assert game.roll() == xs.Roll(3, 4)
    with pytest.raises(xs.IllegalActionError, match="not time to throw"):
        game.roll()


@pytest.mark.parametrize(
    ("die", "error"),
    [(lambda: 1 / 0, ZeroDivisionError), (lambda: 7, ValueError), (lambda: 2.0, TypeError)],
)
def test_a_bad_generator_changes_nothing(die, error):
    game = xs.Game(rng=die, first="white")
    with pytest.raises(error):
        game.roll()
    assert game == xs.Game(first="white")
    with pytest.raises(error):
        xs.Game(rng=die)


def test_a_generator_may_look_at_its_game_and_both_are_collected():
    games = []
    games.append(xs.Game(rng=lambda games=games: len(games[0].history) + 2, first="white"))
    assert games[0].roll() == xs.Roll(2, 2)
    alive = weakref.ref(games[0])
    del games
    gc.collect()
    assert alive() is None


def test_ways_to_start():
    start = xs.Position.start("black", "free-knight")
    rules = {"rules": "free-knight"}
    assert xs.Game(first="black", **rules).start == start
    assert xs.Game(roll_off=[(1, 2), (6, 6)], **rules).start == start
    assert xs.Game(position=xs.Position.start("black").fen(), **rules).start == start
    assert xs.Game(position=start).start == xs.Game(position=start, **rules).start == start
    assert xs.Game(position=start).roll_off is None


def test_history_is_a_sequence_that_stays_as_it_was(game):
    history = game.history
    game.play("a8a7")
    assert [str(step) for step in history] == ["5+6", "e1e4", "2+3"]
    assert history == game.history[:3] != game.history
    assert history[-1] == history[2] == next(reversed(history))
    assert history[1].before == game.position_at(1)
    assert history[1].events() == game.events(1)
    assert game.position_at(-1) == game.position
    assert (xs.Game().history, xs.Game().events()) == ([], [])
    assert repr(history) == "<History of 3 steps: 5+6 e1e4 2+3>"


@needs("pandas")
def test_history_goes_into_a_data_frame():
    game = xs.Game.from_record('[FEN "8/8/8/p7/8/8/P7/8[] w -"]\n1. 5+6 a2xa5')
    table = pd.DataFrame(game.history)
    assert table.drop(columns="fen_before").to_csv(index=False).split() == [
        "color,roll,roll_sum,action,piece,captured",
        "white,5+6,11.0,,,",
        "white,,,a2a5,P,p",
    ]
    assert table.fen_before[0] == game.start.fen()


def test_steps_can_be_applied_to_another_game():
    game = play_on(xs.Game(3, first="white"), 50)
    for form in (lambda step: step), str, lambda step: step.roll or step.action:
        other = xs.Game(first="white")
        for step in game.history:
            other.apply(form(step))
        assert other == game


def test_events_of_a_promotion():
    game = xs.Game(position="p3P3/8/8/8/8/8/8/8[N] w -")
    game.roll(2, 3)
    assert game.events() == [xs.Event("threw", color="white", roll="2+3", promotion=True)]
    game.play("N@b1")
    leaves, enters = game.events()
    assert (leaves.code, leaves.color, leaves.square) == ("pawn-to-reserve", xs.WHITE, "e8")
    assert (enters.code, enters.piece, enters.square, enters.origin) == ("placed", "N", "b1", None)
    assert "cavalo" in game.history[-1].describe("pt")


def test_undo_and_resignation(game):
    game.resign()
    assert (game.is_over, game.needs_roll, game.legal_actions()) == (True, False, [])
    assert game.outcome == xs.Outcome("white", "resigned")
    assert game.describe() == game.outcome.describe()
    assert game.undo()
    assert not game.undo_choice(xs.BLACK)
    assert game.undo_choice(xs.WHITE)
    assert (game.position.phase, game.comments) == ("V3", ())
    assert [game.undo(), game.undo()] == [True, False]


def test_tags_and_comments_change_the_game(game):
    tags = game.tags
    tags["black"] = "Pretas"
    tags.update(Event="Clube", Round="2")
    del tags["WHITE"]
    assert (tags.pop("round"), tags.get("Site"), 3 in tags) == ("2", None, False)
    game.add_comment("E agora?")
    loaded = xs.Game.from_record(game.to_record())
    assert loaded.tags == {"Black": "Pretas", "Event": "Clube"}
    assert loaded.comments == (xs.Comment(2, "Longe!"), xs.Comment(3, "E agora?"))
    game.tags = {"Site": "Casa"}
    assert tags == {"Site": "Casa"}
