"""The example notebooks. Run as a script, this file stores fresh outputs in them."""

import tempfile
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import xadrez_sorte as xs

FOLDER = Path(__file__).parents[2] / "examples" / "notebooks"
WIDGET = "application/vnd.jupyter.widget-view+json"
# By notebook, a kind of output and how many of it there must be.
PICTURES = {"primeira-partida.ipynb": (WIDGET, 3), "mathematics-of-luck.ipynb": ("image/png", 5)}


def executed(name, folder=None):
    notebook = nbformat.read(FOLDER / name, as_version=4)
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
    made = outputs(executed(name))
    assert sum(kind in output.get("data", ()) for output in made) == count
    # Matplotlib says so when it first looks for fonts.
    warned = [it.text for it in made if it.get("name") == "stderr" and "font cache" not in it.text]
    assert warned == []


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


@pytest.mark.parametrize("content", ["", "1. 5+6 e1-e9"])
def test_a_saved_game_that_does_not_open_is_told_of_in_portuguese_and_kept(tmp_path, content):
    (tmp_path / "minha-partida.xds").write_text(content)
    assert "não abriu: linha 1" in str(outputs(executed("primeira-partida.ipynb", tmp_path)))
    assert (tmp_path / "minha-partida.erro.xds").read_text() == content


if __name__ == "__main__":
    for name in PICTURES:
        notebook = executed(name)
        for cell in notebook.cells:
            if "outputs" in cell:
                cell.outputs = [it for it in cell.outputs if WIDGET not in it.get("data", ())]
        for data in (output.get("data", {}) for output in outputs(notebook)):
            if "image/svg+xml" in data:
                data.pop("text/html", None)
        nbformat.write(notebook, FOLDER / name)
