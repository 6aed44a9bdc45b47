"""The board's real chess, checked by python-chess.

Run as a program, it prints how a model of a beginner does against each level.
"""

import io
import json
import random
from collections import Counter

import chess
import chess.pgn
import pytest

import xadrez_sorte as xs
from xadrez_sorte._native import BoardHost

VALUES = [0, 1, 3, 3, 5, 9, 0]


class Table:
    def __init__(self, levels, seed, name=""):
        self.session, self.seed = xs.Session(), seed
        self.host = BoardHost(self.session)
        side = "black" if levels[0] is not None else "white"
        players = {"names": [name] * 2, "side": side, "levels": levels, "real_dice": False}
        choices = {"players": players, "rules": "", "date": "2027-01-04", "is_sure": True}
        self.send("start", {**choices, "start": {"name": "real_chess", "without": []}})

    def send(self, command, value=None):
        message = json.dumps({"id": self.seed, "command": command, "value": value})
        reply = json.loads(self.host.answer(self.session, message))
        self.scene, self.pgn = reply["scene"], reply["game"]["pgn"]

    def play(self, move):
        for square in move.from_square, move.to_square:
            self.send("touch", chess.square_name(square))
        if move.promotion:
            self.send("promote", chess.piece_symbol(move.promotion).upper())

    def read(self):
        game = chess.pgn.read_game(io.StringIO(self.pgn))
        assert game.errors == []
        return game


@pytest.mark.parametrize("seed", range(12))
def test_a_random_game_offers_the_legal_moves_and_its_pgn_is_read(seed):
    table, board, rng = Table([None, None], seed, "Turma Ç"), chess.Board(), random.Random(seed)
    while not table.scene["is_over"]:
        legal = list(board.legal_moves)
        special = [it for it in legal if board.is_castling(it) or board.is_en_passant(it)]
        move = rng.choice(special or legal)
        table.send("touch", chess.square_name(move.from_square))
        targets = {
            chess.square_name(it.to_square) for it in legal if it.from_square == move.from_square
        }
        assert set(table.scene["marks"]["target"]) == targets
        table.send("put_down")
        table.play(move)
        assert table.pgn.split()[-2] == board.san(move)
        board.push(move)
    game = table.read()
    assert list(game.mainline_moves()) == board.move_stack
    assert game.headers["Result"] == board.result(claim_draw=True) != "*"
    assert (game.headers["Black"], game.headers["Date"]) == ("Turma Ç", "2027.01.04")


def beginners_move(board, rng):
    """Sees a mate in one, takes what it can, and half of the time looks for danger there."""
    is_careful = rng.random() < 0.5

    def appeal(move):
        gain = VALUES[board.piece_type_at(move.to_square) or 0] + VALUES[move.promotion or 0]
        own = VALUES[board.piece_type_at(move.from_square)]
        board.push(move)
        is_mate, is_attacked = (
            board.is_checkmate(),
            board.is_attacked_by(board.turn, move.to_square),
        )
        board.pop()
        return is_mate, gain - own * (is_careful and is_attacked), rng.random()

    return max(board.legal_moves, key=appeal)


def beginners_result(level, seed):
    table, rng = Table([None, level] if seed % 2 else [level, None], seed), random.Random(seed)
    board = chess.Board()
    while not table.scene["is_over"]:
        if table.scene["task"] == "wait":
            table.send("advance", table.scene["revision"])
        else:
            table.play(beginners_move(board, rng))
        board.push_san(table.pgn.split()[-2])
    return "won" if table.scene["is_won"] else "lost" if board.is_checkmate() else "drawn"


def test_a_beginner_beats_the_first_level_and_loses_to_the_last():
    easy = Counter(beginners_result(0, seed) for seed in range(10))
    assert easy["won"] > 2 * easy["lost"]
    assert beginners_result(5, 1) == "lost"


if __name__ == "__main__":
    for level in range(6):
        print(level, Counter(beginners_result(level, seed) for seed in range(100)))
