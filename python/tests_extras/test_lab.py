"""The board in real JupyterLab, in headless Chromium."""

import json
import re
import shutil
from contextlib import contextmanager

import nbformat
import pytest
from board_page import PATIENCE, BoardPage
from lab import jupyter_lab
from playwright.sync_api import expect, sync_playwright
from test_notebooks import FOLDER

import xadrez_sorte as xs


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with jupyter_lab(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@contextmanager
def visit(browser, lab, source, script="", **device):
    """The board that a cell shows. It must need nothing from outside the server."""
    context = browser.new_context(**{"viewport": {"width": 1150, "height": 950}, **device})
    context.set_default_timeout(PATIENCE * 1000)
    context.add_init_script(script)
    outside = []

    def refuse(route):
        outside.append(route.request.url)
        route.abort()

    context.route(re.compile(f"^(?!{re.escape(lab.url)})http"), refuse)
    with context:
        yield lab.open(context.new_page(), source)
    assert outside == []


def test_a_lesson_leaves_the_notebooks_game_alone_until_it_starts_one(browser, lab):
    with visit(browser, lab, 'board = Board(black=1, start="rooks")\nboard') as board:
        own = board.saved()
        board.use("Lessons", "Next: First steps", "Throw the dice", "e3")
        expect(board.part("note")).to_contain_text("Your first move!")
        board.use("Lessons")
        expect(board.button("First steps, 1, done")).to_be_visible()
        board.use("Play a game", "Back")
        assert board.saved() == own and '[FEN "r3k2r/3ppp2/' in own
        board.use("Lessons", "The queen, 5, Game", "Play!")
        assert '[FEN "rnbqkbnr/4p3/' in board.saved()


def test_children_and_their_chess_are_on_the_notebooks_board_too(browser, lab):
    with visit(browser, lab, "board = Board(black=1)\nboard") as board:
        board.add_child("Turma A")
        board.use("Lessons", "Check and mate, 5, a picture")
        board.add_child("Turma B")
        board.use("New game")
        board.choose("Real chess", "Play!")
        board.use("e2", "e4")
        assert board.task() == "pick"
        game = board.saved()
        assert '[White "Turma B"]' in game and "1. e4 " in game
        board.who("Turma A")
        expect(board.part("note")).to_contain_text("That is checkmate")
        board.who("Turma B")
        assert board.saved() == game
        kept = json.loads(board.page.evaluate("localStorage['xadrez-sorte:family']"))["children"]
        assert [(it["name"], it["done"]) for it in kept] == [("Turma A", ["mate"]), ("Turma B", [])]


def test_two_people_click_through_a_game_with_a_promotion(browser, lab):
    source = 'game = xs.Game(first="white")\ngame.tags["Black"] = "<i>Pretas</i>"'
    source += "\nboard = Board(game)\nboard"
    with visit(browser, lab, source) as board:
        note, status = board.part("note"), board.part("status")
        expect(board.part("stage")).to_contain_text("<i>Pretas</i>")
        board.use("e1")
        expect(note).to_have_text("Throw the dice first.")

        board.use("Real dice")
        board.enter(5, 6)
        assert board.marked("movable") == [f"{file}1" for file in "abcdefgh"]
        board.use("e1", "e3")
        expect(note).to_contain_text("Wrong distance")
        assert board.marked("target") == ["e4"]
        board.use("d1", "d4", "Undo", "e1", "e4")
        board.enter(3, 4)
        board.use("Pass the turn")
        board.enter(5, 6)
        board.use("Danger", "e4")
        expect(board.square("e7")).to_have_accessible_name(re.compile(r"danger \d+ in 36"))
        board.use("Danger", "e7")
        board.enter(3, 4)
        board.use("Pass the turn")
        board.enter(2, 3)
        board.use("e7", "e8")

        expect(status).to_contain_text("promote")
        board.enter(1, 2)
        board.use("e4")
        expect(note).to_contain_text("first row")
        board.use("Hint")
        assert board.marked("hinted") == ["e1"]
        board.use("e1")
        expect(board.square("e1")).to_have_accessible_name("e1, white king")

        # The king steps out, and a black pawn comes down the file to take it.
        for dice, squares in [((5, 6), "d8 d5"), ((1, 2), "e1 d2"), ((5, 6), "d5 d2")]:
            board.enter(*dice)
            board.use(*squares.split())
        expect(status).to_have_text("<i>Pretas</i> wins: the white king was captured.")

        record = board.saved()
        assert board.download().suggested_filename.startswith("White x iPretas-i 20")
        assert xs.Game.from_record(record).outcome == xs.Outcome("black", "king-captured")
        assert board.run_cell("print(board.session.save(), end='')") == record

        board.use("One step back", "Undo")
        expect(note).to_contain_text("earlier moment")
        expect(board.square("d2")).to_have_accessible_name("d2, white king")
        board.use("To the start", "One step on", "One step on")
        expect(board.square("e4")).to_have_accessible_name("e4, white pawn")
        board.root.get_by_role("slider").focus()
        board.press("ArrowLeft")
        expect(board.square("e4")).to_have_accessible_name("e4")
        board.use("Back to the game")
        expect(board.square("d2")).to_have_accessible_name("d2, black pawn")

        # The board follows its game, and so does the picture that a saved notebook keeps.
        undone = board.run_cell("game.undo(); print(board.session.save(), end='')")
        expect(board.square("d2")).to_have_accessible_name(re.compile("white king"))
        still = board.page.locator("img[src*=xds-still]")
        expect(still).to_have_attribute("src", re.compile("%2362%3B%20to%20move"))
        expect(still).to_be_hidden()
        board.command("docmanager:save")
        board.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        board.square("d2").click()
        # Save waits for the answer to that click, but not for ever.
        assert board.saved() == undone
        expect(note).to_contain_text("only a picture")
        expect(board.button("Undo")).to_be_hidden()
        expect(board.button("Save")).to_be_visible()
        board.page.reload()
        expect(still).to_be_visible()
        expect(still).to_have_attribute("src", re.compile("%2362%3B%20to%20move"))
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
        expect(board.part("note")).to_have_text("Choose your piece first, and then where it goes.")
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
            for text in (".xds-picture g text", "fill"), (".xds-status, .xds-log div", "color"):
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
        board.use("d5", "d7", "Desistir", "Sim, desistir", how="tap")
        expect(board.part("status")).to_contain_text("As brancas vencem")
        board.use("Jogar de novo", "English", how="tap")
        expect(board.part("status")).to_contain_text("Your move, with 8")


def test_a_small_screen_with_double_clicks_drags_and_the_notebooks_own_keys(browser, lab):
    laptop = {"viewport": {"width": 1024, "height": 700}}
    source = 'board = Board(xs.Game(rules="free-knight"), real_dice=True)\nboard'
    with visit(browser, lab, source, **laptop) as board:
        page, status = board.page, board.part("status")
        page.evaluate("jupyterapp.shell.expandLeft()")
        board.root.evaluate("it => it.scrollIntoView()")
        expect(status).to_contain_text("Who starts?")
        board.assert_whole("stage", "dice", "status", "note", "faces", "tools")

        for dice in (6, 3), (2, 2), (3, 4):
            for row, number in enumerate(dice):
                board.face(row, number).dblclick()
        expect(status).to_contain_text("the pawns are blocking each other")
        board.use("e1", "g1")
        expect(board.part("note")).to_contain_text("blocked on f1")
        board.use("Português")
        board.assert_whole("status", "note", "main", "tools")
        board.use("Mais")
        board.assert_whole("tools")
        board.use("Análise")
        board.assert_whole("review")
        board.use("Fechar", "English", "Pass the turn")
        board.enter(5, 6)
        board.square("e8").drag_to(board.square("e5"))
        expect(board.square("e5")).to_have_accessible_name("e5, black pawn")
        said = board.run_cell("print(board.game.roll_off, *board.game.history)")
        assert said == "6+3 2+2 3+4 -- 5+6 e8e5\n"

        board.use("Look back")
        board.root.get_by_role("slider").focus()
        for _ in range(2):
            page.keyboard.press("ArrowLeft")
        expect(board.root).to_have_attribute("aria-busy", "false")
        assert board.run_cell("print(board.session.view().step)") == "1\n"
        board.use("To the end", "Undo")
        is_dirty = "jupyterapp.shell.currentWidget.context.model.dirty"
        assert page.evaluate(is_dirty)
        page.keyboard.press("Control+s")
        page.wait_for_function(f"!{is_dirty}")

        record = board.saved()
        board.use("New game")
        board.who("Rename")
        page.keyboard.type("add A")
        board.use("OK", "Back")
        board.use("Play!", "Yes, start another")
        assert (
            board.run_cell("print(board.game.roll_off, board.game.tags['White'])") == "None add A\n"
        )
        board.open("1. 5+6 e1-e9")
        expect(board.part("note")).to_contain_text("e1-e9")
        board.open(xs.Game.from_record("1. 5+6").to_json())
        expect(status).to_contain_text("White to move with 11")
        board.open(record)
        expect(status).to_contain_text("Black to move with 11")

        # Shift+Enter runs the cell again and does not press Undo. The new board has the old game.
        board.use("a8", "a5")
        record = board.saved()
        board.button("Undo").focus()
        page.keyboard.press("Shift+Enter")
        expect(status).to_contain_text("Who starts?")
        expect(board.part("note")).to_contain_text("kept under Games")
        board.use("Games")
        with board.answered():
            board.part("list").get_by_role("button").first.click()
        assert board.saved() == record


def test_two_boards_follow_one_game_even_if_they_load_late(browser, lab):
    late = "AbortSignal.timeout = ((own) => (ms) => own.call(AbortSignal, ms == 2000 ? 0 : ms))"
    source = 'game = xs.Game(7, first="white")\nimport ipywidgets'
    source += "\nipywidgets.HBox([Board(game), Board(game)])"
    with visit(browser, lab, source, late + "(AbortSignal.timeout)") as board:
        board.use("Throw the dice")
        for each in board, BoardPage(board.page, 1):
            expect(each.part("log")).to_contain_text("White throws")
            each.assert_whole("stage", "status", "tools")
        # These would cut and delete the cell.
        board.page.keyboard.type("xdd")
        board.use("Flip")


def test_the_first_notebook_saves_the_game_that_was_played(browser, lab):
    notebook = nbformat.read(FOLDER / "primeira-partida.ipynb", as_version=4)
    sources = [it.source for it in notebook.cells if it.cell_type == "code"]
    at = next(at for at, it in enumerate(sources) if "Board(mesa)" in it)
    saved = lab.folder / "minha-partida.xds"
    saved.touch()
    with visit(browser, lab, [sources[0], *sources[at : at + 2]]) as board:
        board.use("Jogadores")
        board.choose("Outra pessoa", "Os nossos", "Continuar o jogo")
        for dice in (6, 6), (1, 1), (5, 6):
            board.enter(*dice)
        board.use("e1", "e4")
        for _ in range(2):
            board.page.keyboard.press("Shift+Enter")
        expect(board.page.locator(".jp-OutputArea-output").last).to_contain_text("Partida guardada")
        assert saved.read_text(encoding="utf-8") == board.saved("Salvar")
        record = board.saved("Salvar")
        assert "5+6 e1-e4" in record

        # Saving another game in its place does not lose it.
        board.open("1. 4+4 a1-a3")
        board.command("notebook:run-all-cells")
        expect(board.page.locator(".jp-OutputArea-output").last).to_contain_text("antigas.xds")
        assert list(xs.read_games(lab.folder / "antigas.xds")) == [xs.Game.from_record(record)]

        board.run_cell("tabuleiro.game = xs.Game(first='black')")
        expect(board.part("status")).to_contain_text("As pretas jogam")


def test_a_double_click_on_throw_leaves_the_lost_turn_to_be_read(browser, lab):
    seed = next(it for it in range(99) if xs.Game(it, first="white").roll().sum == 7)
    with visit(browser, lab, f'Board(xs.Game({seed}, first="white"))') as board:
        board.button("Throw the dice").dblclick(delay=120)
        expect(board.button("Pass the turn")).to_be_enabled()
        expect(board.part("status")).to_contain_text("loses the turn")


def test_where_nobody_answers_as_in_an_export_the_board_is_a_picture(browser):
    from xadrez_sorte.widget import Board

    board, page = Board(xs.Game(7)), browser.new_page()
    page.add_style_tag(content=str(board._css))
    page.evaluate(
        """async ([script, reply]) => {
            const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
            const model = { get: (name) => name == "_reply" ? reply : "x", on() {}, send() {} };
            await (await import(url)).default.render({ model, el: document.body });
        }""",
        [str(board._esm), board._reply],
    )
    expect(page.locator(".xds-picture svg")).to_be_visible()
    assert page.locator(".xds-main").is_hidden()
    expect(page.locator(".xds-note")).to_contain_text("only a picture")
    page.close()
