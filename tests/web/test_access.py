"""By ear, by keyboard, and in colours that the browser forces."""

import base64
import re

import pytest
from playwright.sync_api import expect
from tab import AGAINST_COMPUTER, HURRY, LOST, ROOT, VOICES

AXE = ROOT / ".tools" / "node" / "node_modules" / "axe-core" / "axe.min.js"
# The page is one game and no document, so it needs no landmarks and no main heading.
CHECK = """async () => {
  const off = { enabled: false };
  const rules = { region: off, "landmark-one-main": off, "page-has-heading-one": off };
  const { violations } = await axe.run({ rules });
  return violations.flatMap((it) => it.nodes.map((node) => `${it.id}: ${node.html.slice(0, 120)}`));
}"""
# The contrast between the darkest and the lightest twentieth of a picture.
CONTRAST = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (it) => it.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, image.width, image.height);
  const light = Array.from({ length: data.length / 4 }, (_, at) => [0.2126, 0.7152, 0.0722].reduce(
    (sum, weight, part) => sum + weight * (data[4 * at + part] / 255) ** 2.2, 0.05));
  light.sort((one, other) => one - other);
  return light.at(-light.length / 20) / light.at(light.length / 20);
}"""


def contrast(tab, part, margin):
    """Within a part, less this share of each side."""
    box = part.bounding_box()
    inner = {
        "x": box["x"] + margin * box["width"],
        "y": box["y"] + margin * box["height"],
        "width": (1 - 2 * margin) * box["width"],
        "height": (1 - 2 * margin) * box["height"],
    }
    return tab.page.evaluate(CONTRAST, base64.b64encode(tab.page.screenshot(clip=inner)).decode())


@pytest.mark.parametrize(("size", "scheme"), [((375, 553), "light"), ((1024, 768), "dark")])
def test_axe_finds_nothing_on_any_screen(visit, size, scheme):
    tab, found = visit(*size, color_scheme=scheme), {}
    tab.page.evaluate(AXE.read_text(encoding="utf-8"))

    def check(screen, *presses):
        tab.use(*presses)
        tab.task()
        found[screen] = tab.page.evaluate(CHECK)

    tab.choose("A handicap", "House rules", "Another person")
    check("start")
    check("rules", "How to play")
    tab.who()
    check("children")
    check("a name", "Add a child")
    check("lesson", "Back", "Back", "Back", "Learn to play")
    check("missed", "d3")
    check("solved", "Try again", "e3")
    check("lessons", "Lessons")
    check("promotion", "On to chess, 4", "b7", "b8")
    check("puzzle", "Puzzles")
    tab.open(AGAINST_COMPUTER + LOST)
    check("end")
    tab.use("Review")
    tab.part("moments").get_by_role("button").first.click()
    check("review")
    check("trial", "Try it again")
    tab.open("1. 5+6")
    check("turn", "Danger", "Hint")
    check("more", "More")
    check("real dice", "Real dice", "Hint", tab.marked("target")[0])
    check("players", "Players")
    check("question", "Back", "Resign")
    tab.use("Nobody", "New game")
    tab.choose("Real chess", "Play!")
    check("chess", "Yes, start another", "e2", "e5")
    check("games", "Games")
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def test_the_dice_and_the_reserve_keep_their_contrast_in_forced_colours(visit):
    tab = visit()
    tab.open("1. 5+6")
    parts = [tab.part("dice").locator("svg").first, tab.part("tray").nth(1).locator("svg").first]
    browser = tab.page.context.new_cdp_session(tab.page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert min(contrast(tab, it, 0.12) for it in parts) > 4.5
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": False})
    for scheme in "dark", "light":
        tab.page.emulate_media(forced_colors="active", color_scheme=scheme)
        assert min(contrast(tab, it, 0.12) for it in parts) > 4.5
        grounds = set()
        for _ in range(2):
            tab.use("Danger")
            grounds.add(tab.tool("danger").evaluate("it => getComputedStyle(it).backgroundColor"))
        assert len(grounds) == 2
    tab.photograph("forced-colours")


def test_the_computers_capture_is_heard_to_its_end_even_at_the_quickest_pace(visit):
    tab = visit(script=HURRY + VOICES)
    tab.choose("Very quick", "Another person", "Play!")
    tab.use("Read aloud")
    tab.open('[SessionBlack "level 5"] [FEN "k7/8/8/3r4/8/3Q4/6PP/8[] b V2"]')
    expect(tab.root).to_have_attribute("data-task", "move")
    told = "The black rook moves from d5 to d3. Your queen on d3 is captured."
    expect(tab.root.get_by_role("log")).to_contain_text(told)
    spoken = tab.page.evaluate("spoken")
    after = spoken[len(spoken) - spoken[::-1].index(told) :]
    assert after[-1].startswith("You throw") and "" not in after


@pytest.mark.parametrize("start", ["Kings", "Real chess"])
def test_a_game_is_played_by_ear_and_keyboard_alone(visit, start):
    tab = visit(script=HURRY + VOICES)
    tab.choose(start, "Play!")
    tab.use("Read aloud")
    (tab.square("b1") if start == "Real chess" else tab.part("main")).focus()
    for _ in range(14):
        if tab.task() == "over":
            break
        tab.page.evaluate("spoken.length = 0")
        tab.press("Enter")
        task = tab.task()
        heard = " ".join(tab.page.evaluate("spoken"))
        wanted = {"move": "can move", "pick": "can move", "aim": "can go here", "roll": "the dice"}
        assert wanted.get(task, ".") in heard, (task, heard)
    assert "\n3. " in tab.saved()
    tab.use("New game", "Play!")
    assert any(it.startswith("A game is in progress") for it in tab.page.evaluate("spoken"))
    expect(tab.root.get_by_role("log")).to_contain_text("The black")


def test_undo_tells_what_it_took_back(visit):
    tab = visit(script=HURRY)
    tab.choose("Real chess", "Play!")
    tab.use("e2", "e4")
    assert tab.task() == "pick"
    tab.use("Undo")
    told = tab.root.get_by_role("log").locator("p").nth(-2)
    expect(told).to_have_text(re.compile("Taken back: The black .* from e2 to e4."))


def test_a_lesson_or_a_puzzle_that_is_opened_by_keyboard_has_the_focus(visit):
    tab = visit()
    tab.use("Learn to play")
    for name in "On to chess, 4", "Puzzles":
        tab.use("Lessons")
        tab.button(name).focus()
        tab.press("Enter")
        expect(tab.part("movable").first).to_be_focused()
    puzzle = tab.part("picture").inner_html()
    tab.use("Lessons", "Puzzles")
    assert tab.task() == "pick" and tab.part("picture").inner_html() == puzzle


def test_a_lesson_is_told_even_if_the_last_began_with_the_same_sentence(visit):
    tab = visit()
    tab.use("Learn to play", "Lessons", "Capturing, 1", "Lessons", "Capturing, 3")
    told = tab.root.get_by_role("log").get_by_text("Throw the dice to see how you move.")
    expect(told).to_have_count(3)
