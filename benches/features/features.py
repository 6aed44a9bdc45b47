"""Each feature through Rust, C and Python, and in python-chess where it has one like it.

`benches/run features` builds the other two programs and runs this. The inputs come from a new seed
each time, so nothing can be tuned to them. Everything runs on one core.
"""

import argparse
import io
import os
import pickle
import random
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice, takewhile
from pathlib import Path
from typing import Any

import chess
import chess.pgn
import chess.svg

import xadrez_sorte as xs

SAMPLE = 128
ROUNDS = 3
#: A feature's name, and its nanoseconds for each item.
Times = Iterator[tuple[str, float]]


def timed(work: Callable[[], object], items: int = 1) -> float:
    """The least time, in nanoseconds for each of `items`, that `work` took in any round."""
    calls, best, start = 1, float("inf"), time.process_time()
    for _ in takewhile(lambda it: it < 2 or time.process_time() - start < 0.06, count()):
        began = time.process_time()
        for _ in range(calls):
            work()
        seconds = time.process_time() - began
        calls, best = calls * (2 if seconds < 0.003 else 1), min(best, seconds / calls)
    return 1e9 * best / items


def each(inputs: Sequence[tuple[Any, ...]], call: Callable[..., object]) -> float:
    def work() -> None:
        for arguments in inputs:
            call(*arguments)

    return timed(work, len(inputs))


def positions(game: xs.Game) -> Times:
    steps, position = game.history[:SAMPLE], xs.Position
    thrown = [(it.before, it.roll_sum) for it in steps if it.roll]
    played = [(it.before, it.action) for it in steps if it.action]
    before, rolled = ([it[:1] for it in pairs] for pairs in (thrown, played))
    yield "read position text", each([(it.fen(),) for it, _ in played], position)
    yield "write position text", each(rolled, position.fen)
    yield "after a throw", each(thrown, position.after_roll)
    yield "legal actions", each(rolled, position.legal_actions)
    yield "after an action", each(played, position.after)
    spelt = [(it, it.spell(action)) for it, action in played]
    yield "read an action", each(spelt, position.parse_action)
    yield "spell an action", each(played, position.spell)
    yield "list the pieces", each(rolled, position.pieces)
    yield "reach", each([(*it, xs.WHITE, "e4") for it in before], position.reach)
    yield "reach map", each([(*it, xs.WHITE) for it in before], position.reach_map)
    yield "risk", each(played, position.risk)
    yield "chance of a lost turn", each(before, position.lost_turn_probability)
    yield "perft 2", each([(*it, 2) for it in before], position.perft)
    yield "observation", each(rolled, position.observation)
    yield "compact observation", each(rolled, position.compact_observation)
    yield "describe a position", each(rolled, position.describe)
    yield "SVG", each(rolled, position.svg)
    yield "text board", each(rolled, position.text)
    yield "explain", each(played, lambda it, action: xs.explain(it, action).describe())
    yield "evaluate, level 1", each(before, xs.Engine(1, 1).evaluate)
    yield "rank, level 1", each(rolled, xs.Engine(1, 1).rank)
    yield "choose, level 2", each(rolled, xs.Engine(2, 1).choose)
    yield "choose, level 4", each(rolled, xs.Engine(4, 1).choose)


def replayed(start: xs.Position, steps: Sequence[Any]) -> xs.Game:
    game = xs.Game(7, position=start)
    for step in steps:
        game.apply(step)
    return game


def games(game: xs.Game) -> Times:
    steps = [it.roll or it.action for it in game.history]
    indices, record, json = [(it,) for it in range(len(steps))], game.to_record(), game.to_json()
    yield "new game", timed(lambda: xs.Game(7))
    yield "play, a step", timed(lambda: replayed(game.start, steps), len(steps))
    yield "history, a step", timed(lambda: sum(1 for _ in game.history), len(steps))
    yield "earlier position", each(indices, game.position_at)
    yield "events", each(indices, game.events)
    yield "move list, a turn", timed(game.turns, len(game.turns()))
    yield "copy a game", timed(game.copy)
    yield "write a record", timed(game.to_record)
    yield "read a record", timed(lambda: xs.Game.from_record(record))
    yield "write JSON", timed(game.to_json)
    yield "read JSON", timed(lambda: xs.Game.from_json(json))
    yield "pickle or JSON, there and back", timed(lambda: pickle.loads(pickle.dumps(game)))
    yield "read a file, a game", timed(lambda: [*xs.read_games(record * 10)], 10)


def sessions(game: xs.Game) -> Times:
    steps = game.history[:SAMPLE]
    parts = [(xs.Session(game=replayed(game.start, steps[:it])),) for it in range(len(steps))]
    yield "new session", timed(lambda: xs.Session(seed=7))
    yield "flip and view", each(parts, lambda it: (it.flip(), it.view()))
    origins = (it.action and it.action.origin for it in steps[:20])
    moving = [(*part, origin) for part, origin in zip(parts, origins) if origin]
    yield "click", each(moving, xs.Session.touch)
    yield "hint", each([it[:1] for it in moving], xs.Session.hint)
    yield "save a session", timed(xs.Session(game=game).save)
    yield "review", timed(lambda: xs.review(game))
    review = xs.review(game)
    yield "describe a review", timed(lambda: review.describe(player=xs.WHITE))
    # `steps` itself is worked out only once.
    yield "review's steps, a step", timed(lambda: xs.Review.steps.func(review), len(game.history))
    yield "puzzle", timed(lambda: [*islice(xs.puzzles(seed=7), 5)], 5)


def successors_by_loop(positions: Sequence[xs.Position]) -> list[tuple[Any, ...]]:
    return [
        (rolled.after(action), parent, total, action)
        for parent, position in enumerate(positions)
        for total in (range(2, 13) if position.needs_roll else [0])
        for rolled in [position.after_roll(total) if total else position]
        for action in rolled.legal_actions()
    ]


def in_bulk(seed: int, size: int) -> Times:
    runs = xs.simulate(size, seed=seed)
    yield "simulate", timed(lambda: xs.simulate(size, seed=seed, threads=1))
    yield "duel", timed(lambda: xs.duel(-(-size // 10), 0, 0, seed=seed, threads=1))
    yield "summary", timed(runs.summary)
    yield "table of steps, a row", timed(runs.steps, len(runs.steps()["step"]))
    many = runs.positions()
    few, compact, engine = many[:20_000], many.observations(compact=True), xs.Engine(1, 1)
    yield "many: gather, a position", timed(runs.positions, len(many))
    yield "many: observations", timed(few.observations, len(few))
    yield "many: compact observations", timed(lambda: many.observations(compact=True), len(many))
    again = xs.Positions.from_observations
    yield "many: from observations", timed(lambda: again(compact), len(many))
    yield "many: evaluate", timed(lambda: engine.evaluate(few), len(few))
    yield "many: successors", timed(few.successors, len(few))
    listed = list(few)
    yield "successors in a Python loop", timed(lambda: successors_by_loop(listed), len(few))


def python_chess(seed: int, plies: int) -> Times:
    """On a random game of chess with as many moves as ours has actions."""
    rng, board, boards = random.Random(seed), chess.Board(), []
    while len(board.move_stack) < plies:
        if not (legal := list(board.legal_moves)):
            board, boards = chess.Board(), []
            continue
        boards.append((board.copy(stack=False), move := rng.choice(legal)))
        board.push(move)
    moves, game = boards[: SAMPLE // 2], chess.pgn.Game.from_board(board)
    alone, record = [it[:1] for it in moves], str(game)
    yield "read position text", each([(it.fen(),) for it, _ in moves], chess.Board)
    yield "write position text", each(alone, chess.Board.fen)
    yield "legal actions", each(alone, lambda it: list(it.legal_moves))
    yield "after an action", each(moves, lambda it, move: (it.push(move), it.pop()))
    yield "read an action", each([(it, it.san(move)) for it, move in moves], chess.Board.parse_san)
    yield "spell an action", each(moves, chess.Board.san)
    yield "list the pieces", each(alone, chess.Board.piece_map)
    yield "reach", each([(*it, chess.WHITE, chess.E4) for it in alone], chess.Board.attackers)
    yield "SVG", each(alone, chess.svg.board)
    yield "text board", each(alone, chess.Board.unicode)
    yield "new game", timed(chess.Board)
    yield "copy a game", timed(board.copy)
    yield "write a record", timed(lambda: str(game))
    yield "read a record", timed(lambda: chess.pgn.read_game(io.StringIO(record)))
    yield "pickle or JSON, there and back", timed(lambda: pickle.loads(pickle.dumps(board)))


def by_program(program: str, *arguments: object) -> Times:
    lines = subprocess.check_output([program, *map(str, arguments)], text=True).splitlines()
    return ((name, float(value)) for name, value in (line.split("\t") for line in lines))


def measure(programs: list[str], game: xs.Game, seed: int, size: int) -> list[dict[str, float]]:
    """The times of Rust, C, Python and python-chess. They take turns, and each counts its best."""
    best: list[dict[str, float]] = [{}, {}, {}, {}]
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "game.xds")).write_text(game.to_record(), encoding="utf-8")
        for _ in range(ROUNDS):
            others = [by_program(it, path, seed, size) for it in programs]
            ours = [*positions(game), *games(game), *sessions(game), *in_bulk(seed, size)]
            peer = python_chess(seed, len(game.history) // 2)
            for times, found in zip(best, [*others, ours, peer], strict=True):
                times.update({name: min(it, times.get(name, it)) for name, it in found})
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs=2, help="features.rs and features.c, built")
    parser.add_argument("--seed", type=int, default=random.getrandbits(32))
    given = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    small = xs.simulate(20, seed=given.seed, start="kings", max_actions=10)
    large = xs.simulate(1000, seed=given.seed, start="chess")
    for runs, size in (small, 1), (large, 1000):
        game = runs.game(max(runs, key=lambda it: it.actions).game)
        print(f"\nSeed {given.seed}: a game of {len(game.history)} steps, and a run of {size}")
        print(f"{'µs':32}", *(f"{it:>12}" for it in ("Rust", "C", "Python", "python-chess")))
        rust, _, python, _ = columns = measure(given.programs, game, given.seed, size)
        for name in python:
            cells = (f"{it[name] / 1000:12,.3f}" if name in it else " " * 12 for it in columns)
            own = rust.get(name, float("inf"))
            most = 1.25 * own if name.startswith("many") else 2 * own + 1000
            print(f"{name:32}", *cells, "over the target" * (python[name] > most), flush=True)


if __name__ == "__main__":
    main()
