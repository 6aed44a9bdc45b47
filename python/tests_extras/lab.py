"""A real JupyterLab on loopback."""

import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import nbformat
from board_page import PATIENCE, BoardPage
from playwright.sync_api import expect

SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/apputils-extension/themes": {"adaptive-theme": True},
}


class Lab:
    def __init__(self, folder, url, token):
        self.folder, self.url, self.token = folder, url, token

    def open(self, page, source):
        """Opens a new notebook with this cell or these, runs it, and returns its first board."""
        name = secrets.token_hex(4)
        imports = "import xadrez_sorte as xs\nfrom xadrez_sorte.widget import Board\n"
        cells = [imports + source] if isinstance(source, str) else source
        kernel = {"name": "python3", "display_name": "Python 3"}
        notebook = nbformat.v4.new_notebook(
            cells=list(map(nbformat.v4.new_code_cell, cells)), metadata={"kernelspec": kernel}
        )
        nbformat.write(notebook, self.folder / f"{name}.ipynb")
        page.goto(f"{self.url}doc/workspaces/{name}/tree/{name}.ipynb?token={self.token}")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus == 'idle'"
        )
        board = NotebookPage(page)
        page.evaluate("jupyterapp.shell.collapseLeft()")
        board.command("notebook:run-all-cells")
        expect(board.square("a1")).to_be_visible()
        return board


@contextmanager
def jupyter_lab(folder):
    for plugin, settings in SETTINGS.items():
        path = folder / "settings" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(settings))
    token = secrets.token_hex()
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"),
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.user_settings_dir={folder / 'settings'}",
        # These would ask the internet for news, updates and extensions.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    log = folder / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", *options],
            env={**os.environ, "JUPYTER_TOKEN": token},
            stdout=output,
            stderr=output,
        )
    try:
        info = Path(os.environ["JUPYTER_RUNTIME_DIR"], f"jpserver-{server.pid}.json")
        deadline = time.monotonic() + PATIENCE
        # The server may say that it runs before it has finished writing this file.
        while not (info.exists() and info.read_text().rstrip().endswith("}")):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield Lab(folder, json.loads(info.read_text())["url"], token)
    finally:
        server.terminate()
        server.wait(PATIENCE)


class NotebookPage(BoardPage):
    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, arguments],
        )

    def run_cell(self, source):
        """Runs code in a new cell, and returns what it printed."""
        self.command("notebook:insert-cell-below")
        return self.page.evaluate(
            """async (source) => {
                const cell = jupyterapp.shell.currentWidget.content.activeCell.model;
                cell.sharedModel.setSource(source);
                await jupyterapp.commands.execute("notebook:run-cell");
                return cell.outputs.toJSON().map(it => it.text ?? it.evalue ?? "").join("");
            }""",
            source,
        )
