"""The web page from file://, with no network. `tests/run web` builds it first."""

import shutil
from pathlib import Path

import pytest
from board_page import PATIENCE, BoardPage
from playwright.sync_api import expect, sync_playwright

TOOLS = Path(__file__).parents[2] / ".tools"
PAGE = TOOLS / "page.html"
# The same dice in every run, and no pause for a person to follow the game.
HURRY = """
crypto.getRandomValues = (array) => array.fill(7);
const wait = setTimeout;
window.setTimeout = (work, ms) => wait(work, ms <= 800 ? 0 : ms);
"""
KING_IN_REACH = '[FEN "p7/8/3k4/8/3R4/8/8/8[] w -"]\n1. 4+4'


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(browser):
    contexts, faults = [], []

    def open_tab(width=1100, height=760, script="", context=None, **device):
        if context is None:
            viewport = {"width": width, "height": height}
            context = browser.new_context(viewport=viewport, reduced_motion="reduce", **device)
            context.set_default_timeout(PATIENCE * 1000)
            context.add_init_script(HURRY + script)
            context.route("http*://**", lambda route: faults.append(route.request.url))
            contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(PAGE.as_uri())
        return Tab(page)

    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []


class Tab(BoardPage):
    def choose(self, *labels):
        for label in labels:
            self.page.locator(".start").get_by_text(label, exact=True).click()

    def task(self):
        self.page.locator(".xds[aria-busy=false]:not([data-task=wait])").wait_for()
        return self.root.get_attribute("data-task")

    def step(self, how="click"):
        """Does what the board waits for, by the hint."""
        is_choice = self.task() in ("move", "aim", "place")
        for target in (
            ("[data-command=hint]", ".xds-hinted.xds-target") if is_choice else (".xds-main",)
        ):
            with self.answered():
                getattr(self.root.locator(target), how)()

    def open(self, content):
        file = {"name": "game.xds", "mimeType": "text/plain", "buffer": content}
        self.page.locator("[type=file]").set_input_files(file)

    def saved(self, button="Save"):
        with self.page.expect_download() as download:
            self.button(button).click()
        return download.value.path().read_text(encoding="utf-8")

    def store(self, key, value):
        self.page.evaluate("([k, v]) => localStorage.setItem(`xadrez-sorte:${k}`, v)", [key, value])

    def photograph(self, name):
        self.page.screenshot(path=TOOLS / "screenshots" / f"web-{name}.png")


def test_the_page_is_small():
    assert PAGE.stat().st_size < 1_500_000


def test_a_whole_game_against_the_computer_and_its_review(visit):
    tab = visit()
    tab.use("How to play")
    expect(tab.page.locator(".rules figure svg")).to_have_count(5)
    tab.photograph("rules")
    tab.use("Back")
    tab.page.locator("[name=white]").fill("Turma A")
    tab.choose("0", "Play!")
    while tab.task() != "over":
        tab.step()
    expect(tab.part("status")).to_contain_text("wins")
    tab.use("Review")
    expect(tab.part("moments")).to_contain_text("Well played – Turma A (White)")
    with tab.answered():
        tab.part("moments").get_by_role("button").first.click()
    assert len(tab.marked("hinted")) == 2
    tab.photograph("review")
    assert "{Turn " in tab.saved("Save with comments")
    tab.use("Close the review")

    # A click while a review is being made is answered, and the review can be asked for again.
    tab.button("Review").click()
    tab.use("Undo")
    assert tab.task() == "move"
    expect(tab.part("review")).to_be_hidden()
    tab.use("Review")
    expect(tab.part("moments")).to_contain_text("not over")


@pytest.mark.parametrize("size", [(360, 640), (667, 360), (768, 1024), (1024, 768)])
def test_a_finger_plays_in_portuguese_with_all_of_a_turn_in_sight(visit, size):
    tab = visit(*size, locale="pt-BR", has_touch=True)
    tab.choose("Pretas", "Jogar!")
    for _ in range(5):
        tab.step("tap")
    tab.task()
    tab.use("Perigo", how="tap")
    for part in "stage", "status", "main", "talk", "tools":
        expect(tab.part(part)).to_be_in_viewport(ratio=0.99)
    assert tab.square("a1").bounding_box()["width"] > 29
    assert tab.square("a1").bounding_box()["y"] < tab.square("a8").bounding_box()["y"]
    assert tab.page.evaluate("document.documentElement.scrollHeight") == size[1]
    tab.photograph("{}x{}".format(*size))


@pytest.mark.parametrize("size", [(375, 667), (320, 568)])
def test_long_messages_fit_a_small_phone_with_real_dice(visit, size):
    tab = visit(*size, locale="pt-BR")
    tab.choose("Duas pessoas", "Os nossos", "Jogar!")
    for dice in (6, 6), (1, 2), (3, 4):
        tab.enter(*dice)
    for part in "status", "main":
        expect(tab.part(part)).to_be_in_viewport(ratio=0.99)
    tab.photograph(f"lost-turn-{size[0]}")
    tab.use("Passar a vez")
    expect(tab.part("log").locator("div").first).to_be_in_viewport(ratio=0.99)
    tab.photograph(f"faces-{size[0]}")
    tab.open(b'[FEN "8/8/3p4/8/3p4/8/1P1P4/7P[] w -"] 4+4')
    tab.use("Sim, sair", "Perigo", "Dica")
    expect(tab.part("note")).to_be_in_viewport(ratio=0.99)
    tab.photograph(f"hint-{size[0]}")


def test_two_people_with_their_own_dice_and_a_house_rule_by_keyboard(visit):
    tab = visit()
    tab.choose("Two people", "Our own", "House rules", "A promotion waits for the next turn")
    tab.button("Play!").focus()
    tab.press("Enter")
    expect(tab.face(0, 1)).to_be_focused()
    for dice in (6, 6), (1, 2), (5, 6):
        tab.enter(*dice)
    tab.square("a1").focus()
    for key in "ArrowRight", "Enter", "Enter":
        tab.press(key)
    record = tab.saved()
    assert all(it in record for it in ("late-promotion", "6+6 1+2", "5+6 b1-b4", '"real"')), record


def test_the_game_outlives_a_reload_a_second_tab_and_damage(visit):
    tab = visit()
    tab.choose("Play!")
    for _ in range(5):
        tab.step()
    tab.task()
    other = visit(context=tab.page.context)
    other.task()
    before = tab.saved()
    assert other.saved() == before and "2. " in before
    turn = int(tab.part("turn").text_content().split()[-1])
    while int(other.part("turn").text_content().split()[-1]) < turn + 2:
        other.step(), other.task()
    for each in tab, other:
        expect(each.part("turn")).to_have_text(f"Turn {turn + 2}")
        each.task()
    record = tab.saved()
    assert record == other.saved() != before
    other.page.close()

    for damage in None, '{"version": 1, "game": [', '{"version": 99}':
        if damage:
            tab.store("session", damage)
        tab.page.reload()
        tab.task()
        assert tab.saved() == record

    tab.store("session", "?"), tab.store("record", "[?" + record)
    tab.page.reload()
    assert tab.saved("The last game could not be read. Save what is left of it") == "[?" + record


def test_a_browser_that_stores_nothing_says_so_and_plays(visit):
    tab = visit(script="Storage.prototype.setItem = () => { throw new Error('full') };")
    tab.choose("Two people", "Play!")
    expect(tab.part("note")).to_contain_text("does not keep the game")
    for _ in range(6):
        tab.step()
    assert "1. " in tab.saved()


def test_a_file_stays_text_and_a_bad_one_changes_nothing(visit):
    tab = visit()
    tab.choose("Two people", "Play!")
    name = "<img src=x onerror=ação()>"
    tab.open(f'[White "{name}"]\n{KING_IN_REACH} {{<script>a()</script>}}'.encode("utf-16"))
    expect(tab.part("picture")).to_contain_text(name[:16])
    record = tab.saved()
    tab.open(b"1. 5+6 e1-e5")
    tab.use("Yes, leave it")
    expect(tab.part("note")).to_contain_text("not opened. line 1, column 8")
    tab.open(b'{"version": 2}')
    tab.use("Yes, leave it")
    expect(tab.part("note")).to_contain_text("needs a newer library")
    assert tab.saved() == record
    tab.use("d4", "d6", "Review")
    expect(tab.part("moments")).to_contain_text(name)
    expect(tab.page.locator(".xds :is(img, script)")).to_have_count(0)


def test_two_people_are_asked_who_resigns(visit):
    tab = visit()
    tab.choose("Two people", "Play!")
    tab.task()
    tab.open(b'[White "<b>Turma A"] 1. 5+6 e1e4')
    expect(tab.part("log")).to_contain_text("<b>Turma A's pawn moves")
    tab.use("Resign")
    expect(tab.part("note")).to_have_text("Who resigns?")
    tab.photograph("resign")
    tab.use("<b>Turma A")
    expect(tab.part("status")).to_have_text("Black wins: <b>Turma A resigned.")
