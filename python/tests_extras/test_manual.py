"""The docs of the extras, and what an import says without them."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def python_blocks(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def uses_an_extra(block):
    return re.search("Board|gymnasium|pettingzoo|openspiel", block)


READMES = [it.name for it in ROOT.glob("README*.md") if any(map(uses_an_extra, python_blocks(it)))]


def needs_a_trainer(block):
    return re.search("sb3|torch", block)


@pytest.mark.parametrize("page", ["docs/python.md", "docs/research.md", *sorted(READMES)])
def test_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks, names = [it for it in python_blocks(page) if not needs_a_trainer(it)], {}
    blocks = blocks if page == "docs/research.md" else [*filter(uses_an_extra, blocks)]
    assert blocks
    for block in blocks:
        exec(block, names)


@pytest.mark.parametrize(
    ("extra", "package"),
    [
        ("gymnasium", "gymnasium"),
        ("sb3", "sb3-contrib"),
        ("widget", "anywidget"),
        ("pettingzoo", "pettingzoo"),
        ("openspiel", "open_spiel"),
    ],
)
def test_without_its_extra_an_import_says_what_to_install(extra, package):
    # -S leaves out every installed package.
    code = f"import xadrez_sorte; print('plain'); import xadrez_sorte.{extra}"
    command = [sys.executable, "-S", "-c", code]
    result = subprocess.run(command, cwd=ROOT / "python", capture_output=True, text=True)
    message = result.stderr.splitlines()[-1]
    assert result.stdout == "plain\n" and message.startswith("ModuleNotFoundError")
    assert f"pip install {package}" in message and f"'.[{extra}]'" in message
