import runpy
import sys
from fractions import Fraction

import pytest
from support import ROOT, assert_stops_on_ctrl_c, needs, np, play_on

import xadrez_sorte as xs

ROLLED = xs.Position("p7/8/8/8/3P4/8/8/8[] w V2")


def test_positions_and_actions_are_immutable_keys():
    assert {ROLLED: 1}[xs.Position(ROLLED.fen())] == 1
    assert xs.Position() != ROLLED
    assert {xs.Action("d4d6"): 1}["d4d6"] == 1
    with pytest.raises(AttributeError):
        ROLLED.turn = xs.BLACK
    with pytest.raises(AttributeError):
        xs.Action.PASS.number = 0


def test_every_number_is_an_action():
    actions = [xs.Action.from_number(number) for number in range(xs.Action.COUNT)]
    assert [action.number for action in actions] == [*map(int, actions)] == [*range(4161)]
    assert [xs.Action(str(action)) for action in actions] == sorted(set(actions))
    assert (actions[4097].origin, actions[4097].target) == (None, "b1")
    assert actions[4097] == xs.Action.placing("b1")
    assert actions[276] == xs.Action.moving("e1", 20)
    assert [actions[number].kind for number in (0, 4096, 4160)] == ["move", "place", "pass"]


def test_an_action_is_taken_in_every_form():
    action = xs.Action("d4d6")
    forms = [action, "d4d6", "D4-D6", "d6", action.number]
    assert {ROLLED.after(form).fen() for form in forms} == {"p7/8/3P4/8/8/8/8/8[] b -"}
    assert "d4d6" in ROLLED.legal_actions()
    assert "d4d5" not in ROLLED.legal_actions()
    assert f"{action:>5}|{xs.Roll(3, 4):<4}|{xs.WHITE:6}|" == " d4d6|3+4 |white |"


def test_a_throw_is_taken_in_every_form():
    forms = [7, "7", "3+4", "H2", (3, 4), xs.Roll(3, 4)]
    assert {xs.Position().after_roll(form).phase for form in forms} == {"H2"}
    assert xs.Position().after_roll(3, 4).phase == xs.Movement.H2


@needs("NumPy")
def test_numpys_integers_are_taken_as_ints(game):
    for seed in np.int64(7), np.uint64(2**64 - 1):
        assert xs.Game(seed=seed).seed == seed
        assert play_on(xs.Game(seed=seed), 40) == play_on(xs.Game(seed=int(seed)), 40)
    assert game.history[np.int8(2)] == game.history[2]
    assert ROLLED.after(np.int16(xs.Action("d4d6").number)) == ROLLED.after("d4d6")
    assert {xs.Position().after_roll(it).phase for it in (np.uint8(7), np.array([3, 4]))} == {"H2"}
    assert next(iter(xs.simulate(1, first_game=np.int64(100)))).game == 100


@needs("NumPy")
def test_the_calls_that_the_stubs_accept_work():
    names = runpy.run_path(str(ROOT / "python" / "tests" / "typed_calls.py"))
    assert names["session"].white == 1


def test_what_is_built_without_its_init_has_every_field(game):
    review = xs.review(game)
    view = xs.Session(game=game).view()
    explanation = xs.explain(game.position, game.legal_actions()[0])
    values = [view, game.history[0], game.turns()[0], game.comments[0], review.steps[0]]
    values += [review.totals("white"), explanation, explanation.facts[0], xs.duel(2, 0, 0)]
    for it in *values, xs.simulate(1).summary(), next(xs.puzzles(seed=1)):
        assert {name for name in vars(it) if name[0] != "_"} == {*it.__dataclass_fields__}


def test_a_shared_value_is_no_way_into_another_call():
    position = xs.Position()
    position.reach_map("white").clear()
    assert position.reach_map("black") == {it: position.reach("black", it) for it in xs.SQUARES}
    assert [*position.reach_map("black")] == [*xs.SQUARES]


def test_odds_are_exact():
    sums = [xs.Roll(total) for total in range(2, 13)]
    assert [roll.probability * 36 for roll in sums] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert [roll.movement for roll in sums] == list(xs.Movement)
    assert [role.promotion_probability * 36 for role in xs.Role] == [1, 7, 16, 9, 1, 2]
    assert [role.usable_probability * 36 for role in xs.Role] == [36, 19, 12, 24, 35, 10]
    assert type(xs.Position().lost_turn_probability()) is Fraction
    assert ROLLED.lost_turn_probability() is None


def test_a_position_tells_what_it_holds():
    position = xs.Position("p3P3/8/8/8/8/8/8/8[KNNq] w =N", rules=["late-promotion"])
    assert (position.turn, position.phase, position.is_over) == (xs.WHITE, "=N", False)
    assert position.rules == {xs.HouseRule.LATE_PROMOTION}
    assert position.piece_at("e8") is xs.Piece.WHITE_PAWN
    assert position.piece_at("e7") is None
    assert position.piece_to_place is xs.Piece.WHITE_KNIGHT
    assert position.reserve("w") == ("king", "knight", "knight")
    assert position.captured(xs.BLACK).count(xs.Role.PAWN) == 7
    assert [position.promotion_due(color) for color in xs.Color] == [True, False]
    assert position.swap_colors().pieces() == {"a1": "P", "e1": "p"}


def test_the_enums_agree_with_the_core():
    assert xs.Piece("r").figurine == "♜"
    names = [f"{piece.color} {piece.role}" for piece in xs.Piece]
    assert [piece.describe() for piece in xs.Piece] == names
    assert xs.Position(rules=xs.HouseRule).rules == set(xs.HouseRule)
    for member in (*xs.Color, *xs.Role, *xs.Piece, *xs.Movement, *xs.Ending):
        assert member.describe("en") != member.describe("pt-BR")
        assert str(member) == f"{member}" == member.value


@needs("NumPy")
def test_numpy_reads_the_observation():
    planes = np.asarray(ROLLED.observation())
    assert (planes.shape, planes.dtype) == (xs.Position.OBSERVATION_SHAPE, np.float32)
    assert np.argwhere(planes[:12]).tolist() == [[0, 3, 3], [6, 7, 0]]
    assert planes[25:36].mean(axis=(1, 2)).tolist() == [it == "V2" for it in xs.Movement]


def test_only_the_extras_are_imported_on_first_use(monkeypatch):
    monkeypatch.setitem(sys.modules, "xadrez_sorte.widget", sys)
    assert xs.widget is sys
    assert not hasattr(xs, "gadget")


@needs("subprocesses")
def test_perft_lets_threads_run_and_stops_on_ctrl_c():
    assert_stops_on_ctrl_c("xs.Position().perft(12)")
