"""The board in real JupyterLab, in headless Chromium."""

import json
import re
import shutil
from contextlib import contextmanager

import pytest
from lab import PATIENCE, jupyter_lab
from playwright.sync_api import expect, sync_playwright

import xadrez_sorte as xs

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with jupyter_lab(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@contextmanager
def visit(browser, lab, source, **device):
    """The board that a cell shows. It must need nothing from outside the server."""
    context = browser.new_context(**{"viewport": {"width": 1150, "height": 950}, **device})
    context.set_default_timeout(PATIENCE * 1000)
    outside = []

    def refuse(route):
        outside.append(route.request.url)
        route.abort()

    context.route(re.compile(f"^(?!{re.escape(lab.url)})http"), refuse)
    with context:
        yield lab.open(context.new_page(), source)
    assert outside == []


def enter(board, first, second):
    board.use(str(first), str(second))


def test_two_people_click_through_a_game_with_a_promotion(browser, lab):
    source = 'game = xs.Game(first="white")\ngame.tags["Black"] = "<i>Pretas</i>"\nBoard(game)'
    with visit(browser, lab, source) as board:
        note, status = board.part("note"), board.part("status")
        expect(board.part("picture")).to_contain_text("<i>Pretas</i>")
        board.use("e1")
        expect(note).to_have_text("Throw the dice first.")

        board.use("Real dice")
        enter(board, 5, 6)
        assert board.marked("movable") == [f"{file}1" for file in "abcdefgh"]
        board.use("e1", "e3")
        expect(note).to_contain_text("Wrong distance")
        assert board.marked("target") == ["e4"]
        board.use("d1", "d4", "Undo", "e1", "e4")
        enter(board, 3, 4)
        board.use("Pass the turn")
        enter(board, 5, 6)
        board.use("Danger")
        expect(board.square("e7")).to_have_accessible_name(re.compile(r"danger \d+ in 36"))
        board.use("Danger", "e4", "e7")
        enter(board, 3, 4)
        board.use("Pass the turn")
        enter(board, 2, 3)
        board.use("e7", "e8")

        expect(status).to_contain_text("promote")
        enter(board, 1, 2)
        board.use("e4")
        expect(note).to_contain_text("home rank")
        board.use("Hint")
        assert board.marked("hinted") == ["e1"]
        board.use("e1")
        expect(board.square("e1")).to_have_accessible_name("e1, white king")

        # The king steps out, and a black pawn comes down the file to take it.
        for dice, squares in [((5, 6), "d8 d5"), ((1, 2), "e1 d2"), ((5, 6), "d5 d2")]:
            enter(board, *dice)
            board.use(*squares.split())
        expect(status).to_have_text("Black wins: the king was captured.")

        with board.page.expect_download() as saved:
            board.button("Save").click()
        record = saved.value.path().read_text(encoding="utf-8")
        assert saved.value.suggested_filename == "game.xds"
        assert xs.Game.from_record(record).outcome == xs.Outcome("black", "king-captured")
        assert board.run_cell("print(game.to_record(), end='')") == record

        board.use("One step back")
        expect(board.square("d2")).to_have_accessible_name("d2, white king")
        board.use("To the start", "One step on", "One step on")
        expect(board.square("e4")).to_have_accessible_name("e4, white pawn")
        board.root.get_by_role("slider").focus()
        board.press("ArrowLeft")
        expect(board.square("e4")).to_have_accessible_name("e4")
        board.use("Back to the game")
        expect(board.square("d2")).to_have_accessible_name("d2, black pawn")

        # The board follows its game, and so does the picture that a saved notebook keeps.
        board.run_cell("game.undo()")
        expect(board.square("d2")).to_have_accessible_name(re.compile("white king"))
        still = board.page.locator("img[class^=xds-still]")
        expect(still).to_have_attribute("alt", re.compile("Black to move"))
        expect(still).to_be_hidden()
        board.command("docmanager:save")
        board.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        board.page.reload()
        expect(still).to_be_visible()
        expect(still).to_have_attribute("alt", re.compile("Black to move"))
        expect(still).to_have_js_property("naturalWidth", 480)


def contrast(board, selector, paint):
    """The WCAG ratio between some text and the board's paper."""

    def luminance(locator, name):
        color = locator.evaluate("(it, name) => getComputedStyle(it)[name]", name)
        channels = [(int(it) / 255) ** 2.2 for it in re.findall(r"\d+", color)[:3]]
        return 0.05 + sum(it * weight for it, weight in zip(channels, (0.2126, 0.7152, 0.0722)))

    paper = luminance(board.root, "backgroundColor")
    inks = [luminance(it, paint) for it in board.root.locator(selector).all()]
    return min(max(ink / paper, paper / ink) for ink in inks), paper


def test_the_keyboard_alone_plays_the_computer_in_both_themes(browser, lab):
    source = 'board = Board(xs.Game(7, position="pppp4/8/8/8/3P4/8/8/7P[] w -"), black=1)\nboard'
    with visit(browser, lab, source, color_scheme="dark") as board:
        keyboard, focused = board.page.keyboard, board.page.locator(":focus")
        board.part("main").focus()
        board.press("Enter")
        expect(board.square("d4")).to_be_focused()
        keyboard.press("ArrowUp")
        keyboard.press("ArrowRight")
        expect(board.square("e5")).to_be_focused()
        board.press("Enter")
        expect(board.part("note")).to_have_text("There is no piece on e5.")
        keyboard.press("ArrowDown")
        keyboard.press("ArrowLeft")
        board.press("Space")
        board.press("Escape")
        assert board.marked("selected") == []
        board.square("d4").focus()
        board.press("Enter")
        target = focused.get_attribute("value")
        assert target in board.marked("target")
        board.press("Enter")
        expect(board.button("Throw the dice")).to_be_focused()
        keyboard.press("Tab")
        expect(board.button("Undo")).to_be_focused()
        steps = json.loads(
            board.run_cell("import json; print(json.dumps(list(map(str, board.game.history))))")
        )
        assert (len(steps), steps[1]) == (4, f"d4{target}")

        for scheme, is_dark in ("dark", True), ("light", False):
            board.page.emulate_media(color_scheme=scheme)
            body = board.page.locator("body")
            expect(body).to_have_attribute("data-jp-theme-light", str(not is_dark).lower())
            for text in (".xds-picture text", "fill"), (".xds-status, .xds-log div", "color"):
                ratio, paper = contrast(board, *text)
                assert (ratio > 4.5, paper < 0.2) == (True, is_dark), text


def test_a_finger_plays_black_in_portuguese_on_a_phone(browser, lab):
    game = 'xs.Game(position="8/8/8/3r4/8/8/8/P7[] b V2")'
    phone = {"viewport": {"width": 420, "height": 900}, "has_touch": True}
    with visit(browser, lab, f'Board({game}, white=0, language="pt")', **phone) as board:
        assert board.root.evaluate("it => it.scrollWidth <= it.clientWidth")
        drawn = board.root.locator("[data-square=d5]").bounding_box()
        assert board.square("d5").bounding_box() == pytest.approx(drawn, abs=1)
        assert board.square("h8").bounding_box()["y"] > drawn["y"]
        board.use("d5", "e5", how="tap")
        expect(board.part("note")).to_contain_text("Distância ou direção errada")
        board.use("d3", how="tap")
        expect(board.button("Jogar os dados")).to_be_visible()
        board.use("Desfazer", how="tap")
        expect(board.square("d5")).to_have_accessible_name("d5, torre preta, pode andar")
        board.use("d5", "d7", "Desistir", how="tap")
        expect(board.part("status")).to_contain_text("As brancas vencem")
        board.use("Jogar de novo", "Sim, começar outro", "English", how="tap")
        expect(board.part("status")).to_contain_text("Black to move")
