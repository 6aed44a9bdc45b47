import copy
import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import evaluate_bots, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot

import xadrez_sorte as xs
import xadrez_sorte.openspiel

WHITE_STARTS, BLACK_STARTS = 11, 12


def follow(game, record, steps=None):
    """The state that a Game's steps lead to."""
    state = game.new_initial_state()
    state.apply_action(WHITE_STARTS if record.start.turn == xs.WHITE else BLACK_STARTS)
    for step in record.history[:steps]:
        assert state.position == step.before
        if step.action:
            assert state.current_player() == (step.color == xs.BLACK)
            assert state.legal_actions() == sorted(map(int, step.before.legal_actions()))
        state.apply_action(step.roll_sum - 2 if step.roll else step.action.number)
    return state


@pytest.mark.parametrize(
    "name",
    [
        "xadrez_sorte",
        "xadrez_sorte(max_actions=6)",
        "xadrez_sorte(free_knight=True,late_promotion=True,returning_pawn=True,max_actions=150)",
    ],
)
def test_openspiels_random_sim_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2, serialize=True, verbose=False)


def test_it_follows_the_librarys_games_to_their_ends():
    game = pyspiel.load_game("xadrez_sorte(late_promotion=True)")
    runs = xs.simulate(8, 2, 2, seed=1, rules="late-promotion")
    for row in runs:
        state = follow(game, runs.game(row.game))
        assert state.is_terminal() and not state.is_unfinished
        assert state.returns() == {"white": [1, -1], "black": [-1, 1], None: [0, 0]}[row.winner]


def test_the_roll_off_and_the_throws_are_chance_nodes():
    state = pyspiel.load_game("xadrez_sorte").new_initial_state()
    assert state.chance_outcomes() == [(WHITE_STARTS, 0.5), (BLACK_STARTS, 0.5)]
    assert state.action_to_string(BLACK_STARTS) == "black starts"
    state.apply_action(BLACK_STARTS)
    odds = {state.action_to_string(it): 36 * chance for it, chance in state.chance_outcomes()}
    assert odds == pytest.approx({str(total): 6 - abs(total - 7) for total in range(2, 13)})
    state.apply_action(state.string_to_action("11"))
    assert state.string_to_action("e8e5") == xs.Action("e8e5").number
    assert np.array_equal(state.observation_tensor(0), np.ravel(state.position.observation()))


def test_the_limit_stops_a_game_with_no_winner():
    record = xs.Game.from_record("1. 5+6 e1-e4 2. 3+4 --")
    state = follow(pyspiel.load_game("xadrez_sorte(max_actions=2)"), record)
    assert (state.is_terminal(), state.is_unfinished, state.returns()) == (True, True, [0, 0])
    with pytest.raises(ValueError, match="max_actions"):
        pyspiel.load_game("xadrez_sorte(max_actions=0)")


@pytest.mark.parametrize(
    "duplicate",
    [
        copy.deepcopy,
        lambda it: it.clone(),
        lambda it: pickle.loads(pickle.dumps(it)),
        lambda it: pyspiel.deserialize_game_and_state(
            pyspiel.serialize_game_and_state(it.get_game(), it)
        )[1],
    ],
)
def test_a_copy_of_a_state_from_a_position_is_equal_and_independent(duplicate):
    game = pyspiel.load_game("xadrez_sorte(free_knight=True)")
    state = game.new_initial_state("p7/8/8/8/3N4/8/8/8[] w -")
    state.apply_action(8 - 2)
    twin = duplicate(state)
    assert (twin.position, twin.history()) == (state.position, state.history())
    assert len(twin.legal_actions()) == 8
    twin.apply_action(twin.legal_actions()[0])
    assert twin.position != state.position


def test_an_illegal_action_raises_and_changes_nothing():
    state = pyspiel.load_game("xadrez_sorte").new_initial_state()
    for legal, illegal in (WHITE_STARTS, 0), (9, WHITE_STARTS), (xs.Action("e1e4").number, 0):
        before = str(state), state.history()
        with pytest.raises(ValueError):
            state.apply_action(illegal)
        assert (str(state), state.history()) == before
        state.apply_action(legal)


def bot(game, simulations):
    rng = np.random.RandomState(1)
    return mcts.MCTSBot(game, 2, simulations, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)


def test_openspiels_mcts_plays_a_game_to_its_end():
    game, rng = pyspiel.load_game("xadrez_sorte"), np.random.RandomState(1)
    state = game.new_initial_state("8/8/2pkp3/8/8/2PKP3/8/8[] w -")
    evaluate_bots.evaluate_bots(state, [bot(game, 20), UniformRandomBot(1, rng)], rng)
    assert state.position.is_over and sorted(state.returns()) == [-1, 1]


def test_openspiels_mcts_takes_the_king():
    game = pyspiel.load_game("xadrez_sorte(max_actions=30)")
    state = game.new_initial_state("p7/8/3k4/8/3R4/8/8/8[] w JL")
    assert bot(game, 60).step(state) == xs.Action("d4d6").number


def test_an_information_state_tells_the_start():
    game = pyspiel.load_game("xadrez_sorte")
    starts = None, "p7/8/8/8/3N4/8/8/8[] w -", "p7/8/8/8/3R4/8/8/8[] w -"
    states = [game.new_initial_state(start) for start in starts]
    assert len({state.information_state_string(0) for state in states}) == 3
    for state in states:
        twin = game.new_initial_state(str(state))
        assert twin.information_state_string(1) == state.clone().information_state_string(1)
        assert twin.chance_outcomes() == state.chance_outcomes()


def test_a_start_has_a_roll_off():
    state = pyspiel.load_game("xadrez_sorte(start=kings,free_knight=True)").new_initial_state()
    assert state.child(12).position == xs.Position("kings b - free-knight")
