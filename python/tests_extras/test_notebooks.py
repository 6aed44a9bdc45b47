"""The example notebooks. Run as a script, this file stores fresh outputs in them."""

import re
import tempfile
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import HTMLExporter

import xadrez_sorte as xs

FOLDER = Path(__file__).parents[2] / "examples" / "notebooks"
WIDGET = "application/vnd.jupyter.widget-view+json"
CLUB = "um-trimestre-no-clube.ipynb"
# By notebook, a kind of output and how many of it there must be.
PICTURES = {
    "primeira-partida.ipynb": (WIDGET, 3),
    "mathematics-of-luck.ipynb": ("image/png", 6),
    CLUB: ("image/png", 2),
}


def executed(name, folder=None, more=(), **settings):
    notebook = nbformat.read(FOLDER / name, as_version=4)
    notebook.cells += map(nbformat.v4.new_code_cell, more)
    for key, value in settings.items():
        first = next(it for it in notebook.cells if it.cell_type == "code")
        first.source, count = re.subn(f"(?m)^{key} = .*", f"{key} = {value!r}", first.source)
        assert count == 1
    with tempfile.TemporaryDirectory() as empty:
        client = NotebookClient(
            notebook, timeout=300, record_timing=False, store_widget_state=False
        )
        return client.execute(cwd=folder or empty)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


@pytest.mark.parametrize("name", PICTURES)
def test_a_notebook_runs_and_draws(name):
    kind, count = PICTURES[name]
    made = outputs(notebook := executed(name))
    assert sum(kind in output.get("data", ()) for output in made) == count
    # Matplotlib says so when it first looks for fonts.
    warned = [it.text for it in made if it.get("name") == "stderr" and "font cache" not in it.text]
    assert warned == []
    # This is how JupyterLab exports, unless it is told otherwise.
    page, _ = HTMLExporter(sanitize_html=True, exclude_input=True).from_notebook_node(notebook)
    assert not re.search("&lt;(img|th|Board)", page)
    drawn = [it for it in made if {"image/png", "image/svg+xml"} & {*it.get("data", ())}]
    assert len(re.findall('<img [^>]*src="data:', page)) == len(drawn)


@pytest.mark.parametrize("settings", [{"GAMES": 1}, {"GAMES": 4}, {"GAMES": 20, "LEVELS": (1, 2)}])
def test_the_mathematics_holds_for_few_games_and_other_levels(settings):
    check = "assert axes.get_xlim()[0] < 100 * min(it.low for it in scores.values())"
    made = executed("mathematics-of-luck.ipynb", more=[check], THROWS=100, **settings)
    assert "queen " in str(outputs(made))


def test_the_teacher_sees_who_improved_and_gets_a_sheet_for_each_child(tmp_path):
    said = "".join(it.get("text", "") for it in outputs(executed(CLUB, tmp_path)))
    improving = set(re.findall(r"(Alun. .):.*está melhorando", said))
    assert {"Aluna C"} <= improving <= {"Aluna C", "Aluno E"}
    sheets = [it.read_text() for it in (tmp_path / "folhas").iterdir()]
    assert len(sheets) == 6 and all("Da sua partida" in it for it in sheets)


def test_a_teachers_games_are_put_in_the_order_of_their_dates(tmp_path):
    records = []
    for day in range(1, 13):
        game = xs.simulate(1, 0 if day < 7 else 4, 1, seed=day, start="chess").game(0)
        game.tags = {"White": "Turma A", "Date": f"{day}/3/2026" if day % 2 else f"2026.03.{day}"}
        records.insert(0, game.to_record())
    sample = nbformat.read(FOLDER / CLUB, as_version=4).cells[0].source
    records.append("\n".join(re.findall("(?m)^    (.*)", sample)))
    (tmp_path / "turma.xds").write_text("\n".join(records), encoding="utf-8")
    said = str(outputs(executed(CLUB, tmp_path, ARQUIVO="turma.xds")))
    assert "Crianças: 3. Partidas: 13." in said and "está melhorando" in said


def test_a_teachers_own_file_may_be_short_and_have_mistakes(tmp_path):
    sheet = "Brancas: {}\nPretas: ../Turma $B$\n1. 5+6 e1-e{}\n\n"
    games = ("João", 4), ("joao", 9), ("JOAO", 4), ("João", 4), ("Joãoo", 4)
    (tmp_path / "turma.xds").write_bytes(
        "".join(sheet.format(*it) for it in games).encode("cp1252")
    )
    said = str(outputs(executed(CLUB, tmp_path, ARQUIVO="turma.xds")))
    for words in (
        "(joao contra ../Turma $B$): linha 7",
        "só: João, JOAO",
        "repetida: João",
        "duas crianças: João e Joãoo",
        "Crianças: 3. Partidas: 3.",
        "João: poucas partidas",
    ):
        assert words in said
    assert len([*(tmp_path / "folhas").iterdir()]) == 3


@pytest.mark.parametrize("name", PICTURES)
def test_a_stored_notebook_can_be_read_without_a_kernel(name):
    formats = [it.get("data", {}) for it in outputs(nbformat.read(FOLDER / name, as_version=4))]
    assert any("image/png" in it or "image/svg+xml" in it for it in formats)
    assert not any(WIDGET in it for it in formats)


def test_run_all_goes_on_with_the_saved_game(tmp_path):
    session = xs.Session(black=4, game=xs.Game.from_record("1. 5+6 e1-e4"))
    (tmp_path / "minha-partida.xds").write_text(session.save(), encoding="utf-8")
    assert "Partida guardada" in str(outputs(executed("primeira-partida.ipynb", tmp_path)))
    assert (tmp_path / "minha-partida.xds").read_text(encoding="utf-8") == session.save()


def test_saving_again_files_away_only_what_would_be_lost_and_reads_any_encoding(tmp_path):
    cells = nbformat.read(FOLDER / "primeira-partida.ipynb", as_version=4).cells
    save = next(it.source for it in cells if "def continua" in it.source)
    saved = tmp_path / "minha-partida.xds"
    saved.write_bytes("Brancas: João\n1. 5+6 e1-e4".encode("latin-1"))
    nothing_old = "assert not Path('antigas.xds').exists()"
    more = ["tabuleiro.game.roll(2, 3)", save, nothing_old, "mesa.undo(); mesa.play('a1-a4')", save]
    executed("primeira-partida.ipynb", tmp_path, more)
    game, old = (xs.Game.from_record(it) for it in (saved, tmp_path / "antigas.xds"))
    assert (game.tags["White"], str(game.history[-1])) == ("João", "a1a4")
    assert [*map(str, old.history)] == ["5+6", "e1e4", "2+3"]


@pytest.mark.parametrize("content", ["", "1. 5+6 e1-e9"])
def test_a_saved_game_that_does_not_open_is_told_of_in_portuguese_and_kept(tmp_path, content):
    (tmp_path / "minha-partida.xds").write_text(content)
    (tmp_path / "minha-partida.erro.xds").write_text("earlier")
    assert "não abriu: linha 1" in str(outputs(executed("primeira-partida.ipynb", tmp_path)))
    assert {it.read_text() for it in tmp_path.glob("*.erro.xds")} == {content, "earlier"}


if __name__ == "__main__":
    for name in PICTURES:
        notebook = executed(name)
        for cell in notebook.cells:
            if "outputs" in cell:
                cell.outputs = [it for it in cell.outputs if WIDGET not in it.get("data", ())]
        nbformat.write(notebook, FOLDER / name)
