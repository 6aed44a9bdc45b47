"""A row for each step, in plain values."""

import dataclasses
import json
import pickle
import tracemalloc

import pytest
from support import AGAIN, START, needs, pd, play_on

import xadrez_sorte as xs


def plain(step):
    values = dataclasses.asdict(step).values()
    return tuple(it if it is None or isinstance(it, int) else str(it) for it in values)


def rows(columns):
    return list(zip(*columns.values()))


@pytest.mark.parametrize("white", [0, 1, lambda position: position.legal_actions()[0]])
def test_the_steps_of_runs_are_those_of_their_games(white):
    runs = xs.simulate(3, white, seed=1, first_game=1000, max_actions=150)
    steps, expected = runs.steps(), []
    for number in range(1000, 1003):
        history = runs.game(number).history
        assert rows(history.columns()) == [*map(plain, history)]
        expected += [(number, index, *plain(step)) for index, step in enumerate(history)]
    assert [*steps] == ["game", "step", *(field.name for field in dataclasses.fields(xs.Step))]
    assert rows(steps) == expected
    assert [row for part in runs.split(2) for row in rows(part.steps())] == expected


def test_a_step_names_the_pieces_of_its_events():
    game = xs.simulate(1, seed=1).game(0)
    for index, step in enumerate(game.history):
        pieces = {event.code: event.piece for event in game.events(index)}
        assert step.piece == (pieces.get("moved") or pieces.get("placed"))
        assert step.captured == pieces.get("captured")


def test_every_table_holds_plain_values():
    game, runs = play_on(xs.Game(7), 12), xs.simulate(2, seed=1)
    for table in game.history.columns(), xs.review(game).columns(), runs.steps(), runs.columns():
        assert [*table.schema] == [*table] and {*table.schema.values()} <= {int, float, str}
        assert all(
            {*map(type, table[name])} <= {it, type(None)} for name, it in table.schema.items()
        )
        assert pickle.loads(pickle.dumps(table)) == table
        assert json.loads(json.dumps(table, allow_nan=False)) == table


@needs("SQLite")
def test_a_row_goes_into_sqlite_as_it_is():
    import sqlite3

    runs = xs.simulate(2, seed=1, max_actions=20)
    for table in runs.columns(), runs.steps(), xs.review(runs.game(0)).columns():
        query, row = "select " + ", ".join("?" * len(table)), rows(table)[0]
        assert sqlite3.connect(":memory:").execute(query, row).fetchone() == row


@needs("pandas")
def test_a_roll_equals_its_text_in_a_data_frame_too():
    history = xs.Game.from_record(START + AGAIN + "4 e4-f4").history
    for table in pd.DataFrame(history), pd.DataFrame(history.columns()):
        assert (table.roll == "2+2").sum() == 4
        assert table.groupby("roll").size().to_dict() == {"2+2": 4, "2+3": 1, "4": 1, "5+6": 1}
    assert xs.Roll(6, 1) < xs.Roll(2, 6) != xs.Roll(6, 2) != 8


def test_runs_split_into_parts_that_join_again():
    runs = xs.simulate(5, seed=1, max_actions=3)
    assert [len(part) for part in runs.split(2)] == [2, 2, 1]
    assert sum(runs.split(2)) == runs == next(runs.split(10**30))
    assert xs.simulate(0).steps()["game"] == [*xs.simulate(0).split(1)] == []
    with pytest.raises(ValueError, match="at least 1"):
        runs.split(0)


def test_the_first_row_does_not_build_the_others():
    runs = xs.simulate(50_000, seed=1, max_actions=0)
    tracemalloc.start()
    first, (_, peak) = next(iter(runs)), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert first.game == 0 and peak < 8 * len(runs)


def test_a_long_sum_copies_each_row_few_times(monkeypatch):
    whole, copied = xs.simulate(1000, seed=1, max_actions=0), []

    class Counting:
        def join(tables):
            copied.extend(map(len, tables))
            return xs._native.Table.join(tables)

    monkeypatch.setattr("xadrez_sorte._simulation.Table", Counting)
    parts = [*whole.split(1)]
    total = sum(parts[::2] + parts[::-2])
    for part in parts[0], parts[1], parts[500]:
        with pytest.raises(ValueError, match="in two"):
            total + part
    assert total == whole and 0 < sum(copied) < 20 * len(whole)


@pytest.mark.parametrize(
    "take_back",
    [
        lambda game: game.undo(),
        lambda game: game.undo_choice("white"),
        lambda game: xs.Session(game=game).undo(),
        lambda game: game.__setstate__(xs.Game(1).__reduce__()[2]),
    ],
)
def test_a_history_outlives_the_steps_that_are_taken_back(take_back):
    game = play_on(xs.Game(7), 4)
    early, expected = game.history, list(game.history)
    late = play_on(game, 4).history
    columns = late.columns()
    for _ in range(16):
        take_back(game)
    assert len(game.history) < len(early)
    game.roll(6, 6) if game.needs_roll else game.play(game.legal_actions()[0])
    assert (early, late.columns()) == (expected, columns)
