"""The Python package beside its peers, and beside Rust. The peers play chess, another game.

    pip install . chess open_spiel && python benches/python_speed.py

The sides of a comparison take turns, and each counts its best round.
"""

import argparse
import random
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import chess
import pyspiel
from rates import best, heading, per_second, show

import xadrez_sorte as xs

ROOT = Path(__file__).parents[1]
GAMES = 100_000


def our_game() -> int:
    game, moves = xs.Game(seed=random.getrandbits(64)), 0
    while not game.is_over:
        if game.position.needs_roll:
            game.roll()
        game.play(random.choice(game.legal_actions()))
        moves += 1
    return moves


def open_spiel_game(rules: pyspiel.Game) -> int:
    state, moves = rules.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        moves += 1
    return moves


def python_chess_game() -> int:
    board, moves = chess.Board(), 0
    while not board.is_game_over():
        board.push(random.choice(list(board.legal_moves)))
        moves += 1
    return moves


def moves_per_second(play: Callable[[], int]) -> float:
    random.seed(1)
    return per_second(play)


def imports_per_second(module: str) -> float:
    code = f"from time import process_time as t; s = t(); import {module}; print(t() - s)"
    return 1 / float(subprocess.check_output([sys.executable, "-c", code]))


def python_games_per_second(threads: int) -> float:
    started = time.perf_counter()
    xs.simulate(GAMES, seed=1, threads=threads, progress=False)
    return GAMES / (time.perf_counter() - started)


def rust_games_per_second() -> float:
    command = f"cargo run --quiet --release --example simulate -- {GAMES} --seed 1 --threads 1"
    output = subprocess.check_output(command.split(), cwd=ROOT, text=True)
    return float(output.splitlines()[-1].split()[0])


def main() -> None:
    parser = argparse.ArgumentParser(description="The Python package beside its peers.")
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    heading()

    loops = our_game, partial(open_spiel_game, pyspiel.load_game("chess")), python_chess_game
    ours, open_spiel, python_chess = best(rounds, *(partial(moves_per_second, it) for it in loops))
    show("moves, against OpenSpiel's chess", ours, open_spiel, 5)
    show("moves, against python-chess", ours, python_chess, 25)

    imports = (partial(imports_per_second, module) for module in ("xadrez_sorte", "chess"))
    show("imports, against python-chess", *best(rounds, *imports), 1)

    threads = (partial(python_games_per_second, count) for count in (1, 2))
    rust, one, two = best(rounds, rust_games_per_second, *threads)
    show("simulated games, against Rust", one, rust, 0.9)
    show("simulated games, two threads against one", two, one, 1.7)


if __name__ == "__main__":
    main()
