"""The board without a browser: it is sent the page's messages, and its scene is read."""

import random
import re
from base64 import b64encode

import pytest

import xadrez_sorte as xs
from xadrez_sorte.widget import Board


def send(board, command, value=None):
    board._handle_custom_msg({"id": 1, "command": command, "value": value}, [])
    assert board._reply["failure"] is None
    return shown(board)


def shown(board):
    return board._reply["scene"]


def let_the_computer_play(board):
    while shown(board)["task"] == "wait":
        send(board, "advance", shown(board)["revision"])


def marked(board, mark):
    return shown(board)["marks"][mark]


def steps(board):
    return " ".join(map(str, board.game.history))


@pytest.mark.parametrize(("seed", "language"), [(1, "en"), (2, "pt")])
def test_the_marks_lead_through_a_whole_game_and_show_just_the_legal_actions(seed, language):
    board, rng = Board(xs.Game(seed), black=2, language=language), random.Random(seed)
    while not board.game.is_over:
        task, legal = shown(board)["task"], board.game.legal_actions()
        if task == "move":
            assert set(marked(board, "movable")) == {it.origin for it in legal}
            origin = rng.choice(marked(board, "movable"))
            send(board, "touch", origin)
            legal = [it for it in legal if it.origin == origin]
        if task in ("move", "place"):
            assert set(marked(board, "target")) == {it.target for it in legal}
            send(board, "touch", rng.choice(marked(board, "target")))
        elif task != "wait":
            send(board, task)
        assert not shown(board)["refusal"]
        let_the_computer_play(board)
    assert shown(board)["status"] == board.session.view(side="white").status


def test_any_clicks_in_any_order_leave_a_sound_board_and_a_refusal_changes_nothing():
    rng = random.Random(1)
    plain = "roll pass put_down hint undo redo resign flip list_shelf"
    for levels in {}, {"white": 1}, {"white": 0, "black": 0}:
        board = Board(xs.Game(3), **levels)
        for _ in range(700):
            useful = marked(board, "target") or marked(board, "movable") or xs.SQUARES
            message = rng.choice(
                [
                    (rng.choice(plain.split()), None),
                    ("touch", rng.choice(xs.SQUARES)),
                    ("touch", rng.choice(useful)),
                    ("roll", f"{rng.randint(1, 6)}+{rng.randint(1, 6)}"),
                    rng.choice([("play_again", {"date": "1"}), ("resume", rng.randrange(3))]),
                    ("try_again", rng.randrange(9)),
                    (rng.choice(["show_danger", "real_dice"]), rng.random() < 0.3),
                    ("roll", None),
                    ("look_at", rng.choice([0, 3, 9999, 9999, 9999])),
                    ("advance", shown(board)["revision"]),
                ]
            )
            before = board.game.copy()
            scene = send(board, *message)
            assert xs.Session.load(board._reply["game"]["record"]).game == board.game
            assert not scene["refusal"] or board.game == before, message


@pytest.mark.parametrize(
    ("throw", "squares", "words"),
    [
        ("-", "d4", "Throw the dice first"),
        ("V2", "b2", "Choose your piece first"),
        ("V2", "a8", "not your piece"),
        ("D1", "d4", "a rook cannot use it"),
        ("V2", "d3", "the piece on d4 is in the way"),
        ("V2", "d3 d5", "blocked on d4"),
    ],
)
def test_a_refusal_says_why(throw, squares, words):
    board = Board(xs.Game(position=f"p7/8/8/8/3R4/3P4/8/8[] w {throw}"))
    for square in squares.split():
        scene = send(board, "touch", square)
    assert words in scene["refusal"]
    assert steps(board) == ""


def test_two_views_do_not_hurry_the_computer_and_nobody_plays_for_it():
    board = Board(xs.Game(7, first="black"), black=1)
    assert "computer's turn" in send(board, "roll")["refusal"]
    revision = shown(board)["revision"]
    send(board, "advance", revision)
    send(board, "advance", revision)
    assert len(board.game.history) == 1


def test_undo_against_the_computer_returns_to_the_last_choice_with_the_same_dice():
    board = Board(xs.Game.from_record("1. 5+6 e1-e4", seed=7), black=1)
    let_the_computer_play(board)
    send(board, "undo")
    assert steps(board) == "5+6"
    assert "nothing to undo" in send(board, "undo")["refusal"]


def test_real_dice_serve_the_computer_too_and_can_be_corrected():
    board = Board(xs.Game(first="black"), black=1, real_dice=True)
    for message in ("roll", "1+2"), ("undo",), ("roll", "5+6"):
        send(board, *message)
    let_the_computer_play(board)
    assert (len(board.game.history), str(board.game.history[0])) == (2, "5+6")
    assert send(board, "undo")["task"] == "enter"
    assert steps(board) == ""


def test_a_hint_names_the_winning_move_and_plays_nothing():
    board = Board(xs.Game(position="p7/8/3k4/8/3R4/8/8/8[] w V2"))
    assert send(board, "hint")["advice"].startswith(
        "Try moving the rook from d4 to d6. That captures the king"
    )
    assert (marked(board, "hinted"), steps(board)) == (["d4", "d6"], "")


def test_the_danger_is_the_persons_even_on_the_computers_turn():
    board = Board(xs.Game(position="8/8/3p4/8/3P4/8/8/8[] b -"), black=1)
    assert send(board, "show_danger", True)["squares"]["d4"]["danger"] == 6


def test_the_past_can_be_seen_but_not_played_in():
    board = Board(xs.Game.from_record("1. 11 e1-e4"))
    assert send(board, "look_at", 1)["sum"] == 11
    assert "earlier moment" in send(board, "roll")["refusal"]
    assert steps(board) == "11 e1e4"


def test_no_dice_are_made_up_for_a_position_that_comes_with_its_throw():
    assert shown(Board(xs.Game(position="p7/8/8/8/3R4/8/8/8[] w V2")))["dice"] is None


def test_a_new_game_keeps_the_rules_and_the_names():
    old = xs.Game(7, rules="free-knight", language="pt")
    old.tags = {"White": "Brancas", "Round": "1"}
    board = Board(old)
    send(board, "roll")
    send(board, "play_again", {"date": "2026-03-12"})
    new = board.game
    assert (len(old.history), len(new.history), new.language) == (1, 0, old.language)
    assert new.start.rules == {"free-knight"}
    assert dict(new.tags) == {"White": "Brancas", "Date": "2026-03-12"}


def test_code_may_change_or_replace_the_game():
    game = xs.Game.from_record("1. 5+6")
    board = Board(game)
    send(board, "touch", "e1")
    game.play("a1a4")
    board.refresh()
    assert (shown(board)["status"], marked(board, "selected")) == (game.describe(), [])
    board.game = xs.Game(first="white")
    assert shown(board)["steps"] == 0


def test_without_widgets_the_board_is_its_picture():
    game = xs.Game(7)
    formats, _ = Board(game)._repr_mimebundle_()
    assert re.sub(' id="xds-still-\\w+"', "", formats["image/svg+xml"]) == game.svg()
    assert formats["text/plain"] == game.text()


@pytest.mark.parametrize("command", ["look_at", "try_again"])
def test_the_picture_is_of_the_latest_position_while_an_earlier_one_is_shown(command):
    board = Board(xs.Game.from_record("1. 5+6 e1-e4 2. 2+3 a8-a7"))
    latest = board._still.formats()
    assert (
        send(board, command, 1)["squares"]["e1"]
        != Board(board.game)._reply["scene"]["squares"]["e1"]
    )
    assert board._still.formats()["image/svg+xml"] == latest["image/svg+xml"]


def test_a_position_or_a_file_makes_a_board(tmp_path):
    position = xs.Position("p7/8/8/8/3R4/8/8/8[] b V2")
    for given in position, position.fen():
        assert Board(given).game.position == position
    assert Board("rooks", rules="free-knight").game.start == xs.Position(
        "rooks", rules="free-knight"
    )
    (path := tmp_path / "club.xds").write_bytes("Brancas: João\n1. 5+6 e1-e4".encode("cp1252"))
    for given in path, str(path):
        board = Board(given, black=2, language="pt")
        assert (steps(board), board.game.tags["White"], board.session.black) == (
            "5+6 e1e4",
            "João",
            2,
        )
    with pytest.raises(FileNotFoundError):
        Board(str(tmp_path / "other.xds"))


@pytest.mark.parametrize("real_dice", [False, True])
def test_undo_on_a_second_board_goes_back_past_the_first_ones_computer(real_dice):
    first = Board(xs.Game.from_record("1. 5+6 e1-e4 2. 2+3 a8-a7"), black=1)
    second = Board(first.game, real_dice=real_dice)
    send(second, "undo")
    let_the_computer_play(first)
    assert (steps(first), second.session.black, shown(second)["can_redo"]) == ("5+6", None, True)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"game": 2}, TypeError, "white= or black="),
        ({"black": 6}, ValueError, "level"),
        ({"white": "easy"}, TypeError, "str"),
        ({"language": "xx"}, ValueError, "xx"),
        ({"rules": "free-king"}, ValueError, "free-king"),
        ({"game": xs.Game(), "rules": "free-knight"}, TypeError, "has its own"),
    ],
)
def test_bad_arguments_are_named(arguments, error, words):
    with pytest.raises(error, match=words):
        Board(**arguments)


def test_the_review_is_the_persons_and_draws_a_moment_with_both_moves():
    board = Board(xs.Game.from_record('[FEN "p7/8/3k4/8/3R4/8/8/8[] w -"] 4+4 Rd2'), black=1)
    send(board, "review")
    [player] = board._reply["review"]["players"]
    [lesson] = (it for it in player["moments"] if it["riddle"])
    assert "você" in lesson["text"][1] and "stroke-dasharray" in lesson["svg"]


def test_with_real_dice_nobody_is_given_a_roll_off_that_they_did_not_throw():
    game = xs.Game(rules="free-knight")
    game.tags["White"] = "Turma A"
    for board in Board(game, real_dice=True), Board(rules="free-knight", real_dice=True):
        assert (board.game.roll_off, shown(board)["can_redo"]) == (None, False)
        send(board, "roll", "1+2"), send(board, "roll", "3+4")
        assert (str(board.game.roll_off), board.game.start.rules) == ("1+2 3+4", {"free-knight"})
    assert (game.start.turn, game.tags["White"]) == (xs.BLACK, "Turma A")
    assert Board(xs.Game(7, roll_off="6+6 1+1"), real_dice=True).game.roll_off
    assert Board(xs.Game(7)).game.roll_off


def test_another_game_leaves_the_board_its_language_and_the_last_one_under_games():
    board = Board(xs.Game.from_record("1. 5+6"), language="pt")
    board.game = xs.Game()
    assert shown(board)["language"] == "pt-BR"
    send(board, "resume", 0)
    assert steps(board) == "5+6"


def test_a_function_keeps_its_seat_and_an_rng_its_dice():
    def first(position):
        return position.legal_actions()[0]

    game = xs.Game(rng=lambda: 4, first="white")
    board = Board(xs.Session(black=first, game=game))
    for message in ("roll",), ("touch", "e3"):
        send(board, *message)
    let_the_computer_play(board)
    assert steps(board) == "4+4 e1e3 4+4 a8a6"
    players = {"names": ["", ""], "levels": [None, 0], "keeps_bot": True, "real_dice": False}
    players["side"] = "white"
    choices = {"players": players, "rules": "", "start": {"name": "original", "without": []}}
    send(board, "start", {**choices, "date": "", "is_sure": True})
    assert (board.session.black, steps(board)) == (first, "")
    send(board, "open", {"file": b64encode(b"1. 5+6").decode()})
    assert board.session.black is None
    send(board, "resume", 0)
    assert (board.session.black, board.game) == (first, game)
    send(board, "add_child", "Turma B")
    assert (board.session.black, steps(board)) == (first, "")
    send(board, "child", "0")
    assert (board.session.black, board.game) == (first, game)
    send(board, "players", {**players, "keeps_bot": False})
    assert board.session.black == 0


def test_a_new_child_finds_the_cells_game_with_other_dice_and_nothing_of_the_last_childs():
    session = xs.Session(black=3, start="rooks", rules="free-knight", seed=7, undo=False)
    session.game.tags["White"] = "Turma A"
    board, start, throws = Board(session), session.game.start, set()
    for number, name in enumerate(["Turma A", "Turma B", "Turma C"]):
        board._handle_custom_msg({"id": number, "command": "add_child", "value": name}, [])
        assert (session.black, session.real_dice, steps(board)) == (3, False, "")
        assert board.game.tags.get("White") == ("Turma A" if number == 0 else None)
        while not board.game.is_over:
            session.advance() if session.waiting_for == "computer" else take_a_step(session)
        assert board.game.start.fen().split()[0] == start.fen().split()[0]
        assert board.game.start.rules == start.rules and not session.view().can_undo
        throws.add(steps(board))
        session.black, session.real_dice = 5, True
    assert len(throws) == 3


def test_a_cell_that_runs_again_offers_its_game_to_each_child_who_has_not_begun(monkeypatch):
    monkeypatch.setattr("xadrez_sorte.widget._running_cell", lambda _: ("cell", object()))
    old = Board(start="rooks")
    send(old, "add_child", "Turma A")
    send(old, "add_child", "Turma B")
    board = Board(start="knights", black=2)
    assert (send(board, "child", "0")["start"]["name"], board.session.black) == ("knights", 2)


def take_a_step(session):
    if session.waiting_for == "action":
        session.play(session.game.legal_actions()[0])
    else:
        session.roll()


def test_what_a_function_raises_is_shown():
    board = Board(xs.Session(white=lambda _: 1 / 0, game=xs.Game.from_record("1. 5+6")))
    board._handle_custom_msg({"id": 5, "command": "advance", "value": shown(board)["revision"]}, [])
    assert (board._reply["id"], "ZeroDivisionError" in board._reply["failure"]) == (5, True)


def test_two_boards_on_one_game_share_its_roll_off():
    first = Board(real_dice=True)
    send(first, "roll", "1+2")
    second = Board(first.game, real_dice=True)
    assert send(second, "roll", "6+5")["side"] == "black"
    assert (first.session.waiting_for, first.game.position.turn) == ("roll", xs.BLACK)
    assert len(first.game.history) == 0


def test_a_cell_that_runs_again_puts_its_game_of_chess_under_games(monkeypatch):
    monkeypatch.setattr("xadrez_sorte.widget._running_cell", lambda _: ("cell", object()))
    old = Board(xs.Game(7))
    send(old, "lesson", "queen-game")
    for message in ("lesson_game", {"date": ""}), ("touch", "d1"), ("touch", "d2"):
        send(old, *message)
    board = Board(xs.Game(7))
    send(board, "list_shelf")
    assert (shown(board)["task"], len(board._reply["shelf"])) == ("roll", 1)
