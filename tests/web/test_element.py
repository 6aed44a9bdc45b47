"""`<xadrez-sorte-board>` as it is installed: in a plain page, and in the React example."""

import contextlib
import functools
import os
import re
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from board_page import PATIENCE
from playwright.sync_api import expect
from tab import DATA, HURRY, KING_IN_REACH, Tab

PROJECT = Path(os.environ["PROJECT"])
HEAD = """<!doctype html><script type="importmap">{"imports": {
  "xadrez-sorte": "/node_modules/xadrez-sorte/index.js",
  "xadrez-sorte/board": "/node_modules/xadrez-sorte/board.js"
}}</script><script>
window.told = [];
for (const name of ["ready", "step", "end", "change", "error"]) {
  document.addEventListener(name, (it) => told.push([it.target.id, name, it.detail]), true);
}
</script>"""
BOARD = '<script type="module">import "xadrez-sorte/board";</script>'


@contextlib.contextmanager
def served(folder):
    files = functools.partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@pytest.fixture
def page(browser):
    with browser.new_context(
        viewport={"width": 1100, "height": 1400}, reduced_motion="reduce"
    ) as context:
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(HURRY)
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        yield page
        assert faults == []


@pytest.fixture
def show(page):
    def show(body):
        (PROJECT / "plain.html").write_text(HEAD + body, encoding="utf-8")
        page.goto(address + "plain.html?" + str(hash(body)))
        return Tab(page), Tab(page, 1)

    with served(PROJECT) as address:
        yield show


def told(page, name):
    return [(board, detail) for board, kind, detail in page.evaluate("told") if kind == name]


def test_the_rules_alone_play_seed_7_and_fetch_no_board(page, show):
    show("""<script type="module">import { Game } from "xadrez-sorte";
        const game = new Game({ seed: 7 });
        while (!game.isOver) {
          if (game.needsRoll) game.roll();
          game.play(game.legalActions()[0]);
        }
        window.record = game.toRecord();</script>""")
    assert page.evaluate("record") == (DATA / "fixtures" / "seed-7-v2.xds").read_text("utf-8")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(it => it.name)")
    assert [it.split("/")[-1] for it in fetched if "xadrez" in it] == ["index.js"]


def test_two_boards_disturb_neither_each_other_nor_the_site(page, show):
    one, two = show(
        BOARD
        + """<style>* { letter-spacing: 9px; text-transform: uppercase }
        button, .xds { display: none }</style>
        <p class="xds-row">The site</p>
        <xadrez-sorte-board id="one" black="2" start="rooks" rules="free-knight" lang="pt">
        </xadrez-sorte-board>
        <xadrez-sorte-board id="two" keep="two" theme="dark"></xadrez-sorte-board>"""
    )
    two.task(), two.step(5), two.use("Sound")
    record = page.evaluate("two.record")
    while one.task() != "over":
        one.step()
    one.photograph("two-boards")
    assert page.evaluate("two.record") == two.saved() == record
    expect(one.tool("sound")).to_have_attribute("aria-pressed", "true")
    expect(one.part("status")).to_have_css("letter-spacing", "normal")
    expect(one.part("status")).to_have_css("text-transform", "none")
    expect(page.locator("body > p")).to_have_css("display", "block")
    assert all(
        it.startswith("xadrez-sorte:two:") for it in page.evaluate("Object.keys(localStorage)")
    )

    game = page.evaluate("""async () => {
        const { Game } = await import("xadrez-sorte");
        const { history, outcome, position } = Game.fromRecord(one.record);
        return { history, outcome, position: position.fen() };
    }""")
    steps = [it for board, it in told(page, "step") if board == "one"]
    assert [it["step"] for it in steps] == game["history"]
    assert steps[-1]["position"] == game["position"] and "free-knight" in game["position"]
    assert told(page, "end") == [("one", game["outcome"])]

    page.reload()
    assert (two.task(), page.evaluate("two.record")) == (two.task(), record)
    assert one.task() == "roll" and "1. " not in page.evaluate("one.record")


def test_a_record_that_is_set_early_is_never_answered_by_a_blank_game(page, show):
    tag = '<xadrez-sorte-board id="one" black="1"></xadrez-sorte-board>'
    board, _ = show(f"{tag}<script>one.record = `{KING_IN_REACH}`</script>{BOARD}")
    board.until("told.length > 1")
    assert page.evaluate("told.map(it => it[1])") == ["ready", "change"]
    assert all("1. 4+4" in it and "level 1" in it for _, it in told(page, "change"))
    assert page.evaluate("try { one.record = fetch } catch (it) { it.code }") == "bad-argument"
    board.use("d4", "d6")
    assert told(page, "end") == [("one", {"winner": "white", "reason": "king-captured"})]

    for bad in "Dear parents", "1. 5+6 e1e4 2. 5+7", " " * (5 << 20):
        page.evaluate("it => { told.length = 0; one.record = it }", bad)
        assert board.until("told.length && told.map(it => it[2].code)") == ["bad-record"]


def test_the_record_of_the_kept_game_leaves_it_as_it_is_and_an_empty_one_starts_anew(page, show):
    tag = '<xadrez-sorte-board id="one" keep="one"></xadrez-sorte-board>'
    board, _ = show(f"{tag}<script>one.record = sessionStorage.saved</script>{BOARD}")
    board.task(), board.open("1. 5+6 e1e4"), board.use("Undo")
    page.evaluate("sessionStorage.saved = one.record")
    board.reload(), board.use("Redo")
    assert "e1-e4" in page.evaluate("one.record")
    expect(board.button("Games")).to_be_hidden()
    page.evaluate("one.record = ''")
    expect(board.part("status")).to_contain_text("Who starts?")


def test_an_untouched_board_tells_of_no_change_and_follows_the_sites_language(page, show):
    tag = '<xadrez-sorte-board id="one"></xadrez-sorte-board>'
    board, _ = show(f"{tag}<script>one.white = 0</script>{BOARD}")
    expect(board.part("log")).to_contain_text("White throws")
    assert page.evaluate("told.map(it => it[1])") == ["ready"]
    page.evaluate("document.documentElement.lang = 'pt'")
    board.use("English")
    page.evaluate("document.documentElement.lang = 'pt'")
    expect(board.button("Jogar os dados")).to_be_visible()


def test_attributes_can_change_and_a_bad_one_is_named(page, show):
    board, _ = show(
        BOARD
        + '<div lang="pt-PT"><xadrez-sorte-board id="one" black="9"></xadrez-sorte-board></div>'
    )
    expect(board.root).to_have_text('black="9": Os níveis vão de 0 a 5.')
    assert page.evaluate("told.map(it => it[2].code)") == ["bad-attribute"]

    def change(name, value):
        page.evaluate("([name, value]) => { one[name] = value }", [name, value])
        return board.task()

    change("black", ""), board.step(5), change("lang", "en"), change("white", "3")
    played = board.saved()
    assert '"level 3"' in played and "\n1. " in played
    # A framework may move it.
    page.evaluate("document.body.append(one)")
    board.task()
    assert board.saved() == played
    change("start", "kings")
    assert "1. " not in board.saved()
    board.use("Games")
    expect(board.part("list")).to_contain_text(re.compile("Not finished.*leave this page"))
    page.evaluate("one.remove()")
    while page.workers:
        page.wait_for_timeout(50)


@contextlib.contextmanager
def vite():
    command = ["node_modules/.bin/vite", "--host", "127.0.0.1"]
    quiet = {**os.environ, "NO_COLOR": "1"}
    with subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.PIPE, text=True, env=quiet) as it:
        try:
            yield next(found[0] for line in it.stdout if (found := re.search(r"http://\S+", line)))
        finally:
            it.terminate()


@pytest.mark.parametrize("server", [vite, lambda: served(PROJECT / "dist")], ids=["dev", "built"])
def test_the_react_example(page, server):
    with server() as address:
        page.goto(address)
        board = Tab(page)
        board.task()
        page.get_by_label("Start", exact=True).select_option("kings")
        expect(board.square("a1")).to_have_accessible_name("a1, white pawn")
        board.step(3)
        expect(page.locator("output")).to_have_text(re.compile(r"\S+\. (White|Black)"))
        while board.task() != "over":
            board.step()
        expect(page.locator("output")).to_contain_text("The end: ")
