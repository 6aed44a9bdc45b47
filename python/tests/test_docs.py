"""The examples in the docstrings, in the manual and in examples/python."""

import doctest
import importlib.metadata
import inspect
import pydoc
import random
import re
import runpy
from types import SimpleNamespace

import pytest
from support import ROOT, needs, output

import xadrez_sorte as xs


def docstrings():
    found = {"xadrez_sorte": xs.__doc__}
    for name in xs.__all__:
        item = getattr(xs, name)
        if callable(item):
            found[name] = item.__doc__
            members = [it for it in getattr(item, "__dict__", ()) if not it.startswith("_")]
            members = [it for it in members if not isinstance(getattr(item, it), item)]
            found.update({f"{name}.{it}": getattr(item, it).__doc__ for it in members})
    return {name: text for name, text in found.items() if text and ">>>" in text}


def run_transcript(name, text, names):
    test = doctest.DocTestParser().get_doctest(text, names, name, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(
        test, clear_globs=False
    )
    names.update(test.globs)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("name", docstrings())
def test_docstring(name):
    run_transcript(name, docstrings()[name], {it: getattr(xs, it) for it in xs.__all__})


def test_help_can_be_printed_to_a_pipe_on_windows():
    assert b"class Piece" in pydoc.render_doc(xs, renderer=pydoc.plaintext).encode("cp1252")


def python_blocks(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    blocks = re.findall(r"^```(?:python|pycon)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    # Those that need an optional extra are run by the extras' own tests.
    return [
        block for block in blocks if not re.search("Board|gymnasium|pettingzoo|openspiel", block)
    ]


# A README is run if it has Python in it.
READMES = [page.name for page in sorted(ROOT.glob("README*.md")) if python_blocks(page.name)]
PYPI = "python/pypi.md"
MANUAL = pytest.param("docs/python.md", marks=needs("pandas"))


@pytest.mark.parametrize(
    "page",
    [
        MANUAL,
        "docs/coach.md",
        "docs/puzzles.md",
        "docs/session.md",
        "docs/starts.md",
        PYPI,
        *READMES,
    ],
)
def test_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks, names = python_blocks(page), {}
    assert blocks
    for block in blocks:
        if block.startswith(">>>"):
            run_transcript(page, block, names)
        else:
            exec(block, names)


def test_the_page_on_pypi_stands_alone():
    page = (ROOT / PYPI).read_text(encoding="utf-8")
    assert page.strip() in importlib.metadata.metadata("xadrez-sorte").get_payload()
    assert not re.search(r"\]\(|\]:|<img|checkout", page)
    for extra in importlib.metadata.metadata("xadrez-sorte").get_all("Provides-Extra"):
        assert f"`{extra}`" in page


@pytest.mark.parametrize(
    ("example", "words"),
    [("play.py", "wins"), ("strategy.py", "White's score"), ("odds.py", "bishop     4/9    1/3")],
)
def test_example(example, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with output("cp1252") as printed:
        runpy.run_path(str(ROOT / "examples" / "python" / example), run_name="__main__")
    assert words in printed()


def test_the_manuals_first_game_can_be_played_to_its_end(capsys):
    session, names = xs.Session(black=2, seed=1), {}
    exec(python_blocks("docs/python.md")[0], names)
    names["xs"] = SimpleNamespace(Session=lambda **_: session, Error=xs.Error)
    rng = random.Random(1)
    names["play"](ask=lambda _: str(rng.choice(["e9", *session.game.legal_actions()])))
    said = capsys.readouterr().out
    assert "This is not a move" in said and said.endswith(session.game.describe() + "\n")


def test_inspect_finds_the_source_of_the_classes_written_in_python():
    items = (getattr(xs, name) for name in xs.__all__ if not hasattr(xs._native, name))
    classes = [it for it in items if isinstance(it, type) and not issubclass(it, Exception)]
    assert xs.Runs in classes
    for it in classes:
        assert f"class {it.__name__}" in inspect.getsource(it)


def test_each_link_in_the_manual_leads_to_a_file_and_a_heading():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        text = re.sub(r"`[^`]*`", "", page.read_text(encoding="utf-8"))
        for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / file if file else page
            assert target.exists(), (page.name, file)
            if anchor:
                titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in titles]
                assert anchor in anchors, (page.name, file, anchor)
