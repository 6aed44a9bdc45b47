import io
import itertools
import json
import pickle
import re

import pytest
from support import DATA, assert_stops_on_ctrl_c, json_lines, needs, play_on

import xadrez_sorte as xs

CLEAN = DATA / "records" / "clean.xds"
SOURCES = {
    "path": lambda path: path,
    "name": str,
    "bytes": lambda path: path.read_bytes(),
    "binary file": lambda path: io.BytesIO(path.read_bytes()),
}


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("case", json_lines("records/expected.jsonl"), ids=lambda it: it["file"])
def test_every_sample_gives_its_expected_result(case, source):
    games = xs.read_games(SOURCES[source](DATA / "records" / case["file"]))
    if "positions" in case:
        assert [game.position.fen() for game in games] == case["positions"]
    else:
        with pytest.raises(xs.NotationError) as caught:
            list(games)
        assert (caught.value.line, caught.value.token) == (case["line"], case["token"])


@pytest.mark.parametrize(
    ("folder", "case"),
    [
        pytest.param(folder, case, id=case["file"])
        for folder in ("sheets", "tables", "clubs")
        for case in json_lines(f"{folder}/expected.jsonl")
    ],
)
def test_every_sheet_and_table_gives_its_expected_result(folder, case):
    errors = []
    games = list(xs.read_games(DATA / folder / case["file"], on_error=errors.append))
    read = {
        "file": case["file"],
        "errors": [error.line for error in errors],
        "positions": [game.position.fen() for game in games],
        "results": [re.search(r'Result "(.*)"', game.to_record())[1] for game in games],
        "white": [game.tags.get("White") for game in games],
        "comments": [len(game.comments) for game in games],
    }
    assert read == {**read, "errors": [], **case}


def test_an_error_names_its_turn_its_column_and_the_nearest_moves():
    with pytest.raises(xs.NotationError) as caught:
        xs.Game.from_record("Nº;Dados;Jogada\n1;5+6;e1-e5")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.turn, error.heading, error.nearest[0]) == (1, "Jogada", xs.Action("e1e4"))


def test_json_opens_wherever_a_record_does():
    game = xs.Game.from_record("1. 5+6 e1-e4")
    file = game.to_json().encode("utf-16")
    assert list(xs.read_games(file)) == [game] == [xs.Session.load(file).game]


def test_an_error_carries_the_game_as_far_as_it_was_read():
    sheet, errors = "Brancas: Turma A\n1;5+6;e1-e4\n2;3+2;a8-a6\n", []
    with pytest.raises(xs.NotationError) as caught:
        xs.Game.from_record(sheet, seed=7, language="pt")
    assert list(xs.read_games(sheet, on_error=errors.append, language="pt")) == []
    so_far = xs.Game.from_record('[White "Turma A"] 5+6 e1e4 3+2')
    for error in caught.value, errors[0], pickle.loads(pickle.dumps(caught.value)):
        assert (error.line, error.game, error.game.language) == (3, so_far, "pt-BR")
    assert caught.value.game.seed == 7
    with pytest.raises(xs.NotationError) as caught:
        xs.Game.from_record("")
    assert caught.value.game is None


def test_portuguese_letters_are_written_only_on_request():
    game = xs.Game.from_record('[FEN "p7/8/8/8/3R4/8/8/8[] w V1"] Rd5', language="pt")
    assert game.to_record().endswith("1. Rd4-d5\n% end\n")
    assert game.to_record("pt").endswith("1. Td4-d5\n% end\n")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("notepad-bom-crlf.xds", {"encoding": "utf-8"}),
        ("windows-1252.xds", {"encoding": "cp1252"}),
        ("windows-1252.xds", {"encoding": "utf-8", "errors": "surrogateescape"}),
        ("utf-16.xds", {"encoding": "utf-16"}),
    ],
)
def test_text_files_keep_their_accents_and_stay_open(name, options):
    with open(DATA / "records" / name, **options) as file:
        (game,) = xs.read_games(file)
        file.seek(0)
        assert xs.Game.from_record(file) == game
    assert game.tags["Event"] == "Torneio de São João – 3ª rodada"


def test_one_game_is_read_from_any_source():
    text, data = CLEAN.read_text(encoding="utf-8"), CLEAN.read_bytes()
    record = text.replace("\n", "\n% this record ends with the line % end\n", 1) + "% end\n"
    record = record.replace("\n\n", "\n% reason: king-captured\n\n")
    for source in text, data, bytearray(data), memoryview(data), CLEAN, io.StringIO(text):
        assert xs.Game.from_record(source).to_record() == record
    assert [game.to_record() for game in xs.read_games(text)] == [record]
    assert list(xs.read_games("")) == []


def test_json_holds_the_game_and_not_the_seed(game, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(game.to_json(), encoding="utf-8")
    assert json.loads(game.to_json())["steps"] == ["5+6", "e1e4", "2+3"]
    assert "seed" not in game.to_json()
    assert xs.Game.from_json(path).seed != 7
    assert play_on(xs.Game.from_json(path, seed=7)) == play_on(game)


def test_reading_is_lazy():
    class Endless:
        def read(self, size):
            return CLEAN.read_bytes()

    games = itertools.islice(xs.read_games(Endless()), 3)
    assert list(games) == [xs.Game.from_record(CLEAN)] * 3


@needs("subprocesses", "/dev/zero")
def test_ctrl_c_stops_a_long_read():
    # A thread demands the GIL only once it has waited 5 ms with no release. Each read of this file
    # releases it sooner, and too briefly to be taken, so the thread that sends Ctrl-C could starve.
    impatient = "import sys; sys.setswitchinterval(1e-6)"
    assert_stops_on_ctrl_c("list(xs.read_games('/dev/zero', on_error=id))", prepare=impatient)


def test_on_error_is_told_of_bad_games_in_the_language_asked_for():
    errors = []
    text = '1. 5+6 e1-e5\n[Round "2"]\n1. 5+6 e1-e4\n'
    (game,) = xs.read_games(text, on_error=errors.append, language="pt")
    assert (game.tags, game.language) == ({"Round": "2"}, "pt-BR")
    assert [error.code for error in errors] == ["wrong-distance-or-direction"]
    assert str(errors[0]).startswith('linha 1, coluna 8, "e1-e5": ')


@pytest.mark.parametrize("failure", [OSError, InterruptedError, KeyboardInterrupt])
def test_a_failing_file_raises_its_own_error(failure):
    class Broken:
        def read(self, size):
            raise failure("gone")

    with pytest.raises(failure, match="gone"):
        list(xs.read_games(Broken(), on_error=print))


def test_a_missing_file_and_a_wrong_type(tmp_path):
    with pytest.raises(FileNotFoundError):
        xs.read_games(tmp_path / "none.xds")
    with pytest.raises(TypeError, match="not int"):
        xs.Game.from_record(3)


def test_a_name_of_a_file_in_place_of_its_text_says_what_to_do():
    for read, name in (xs.Game.from_record, "club.xds"), (xs.Game.from_json, "a/b.JSON"):
        with pytest.raises(TypeError, match=r"pathlib\.Path"):
            read(name)


def test_a_lone_surrogate_is_refused_in_its_place():
    with pytest.raises(xs.NotationError) as caught:
        xs.Game.from_record("1. 5+6 e1-e4\n2. \ud800")
    assert (caught.value.line, caught.value.column) == (2, 4)
