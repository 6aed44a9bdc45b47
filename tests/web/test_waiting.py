"""What a person asks for while an earlier message is still on its way, as on a slow machine."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from tab import AGAINST_COMPUTER, HURRY, KING_IN_REACH, LOST

# A message waits here for as long as its command is `window.held`.
GATE = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (data) {
  if (data.message.command === window.held) window.release = () => post.call(this, data);
  else post.call(this, data);
};"""


@contextmanager
def unanswered(tab, command, ask):
    """The command that `ask` leads to is answered only after what is done inside."""
    tab.page.evaluate("it => { window.held = it; window.release = null }", command)
    ask()
    tab.until("window.release !== null")
    with tab.answered():
        yield
        tab.page.evaluate("window.held = null; window.release()")


@pytest.fixture
def tab(visit):
    return visit(script=HURRY + GATE)


def test_the_question_stays_when_the_computers_step_arrives(tab):
    tab.open(AGAINST_COMPUTER + "1. 5+6")
    with unanswered(tab, "advance", tab.square("e4").click):
        tab.unfolded("Resign").click()
    expect(tab.part("question")).to_be_visible()
    tab.use("Yes, resign")
    expect(tab.part("status")).to_contain_text("Black wins")


@pytest.mark.parametrize(("target", "is_asked"), [("d2", True), ("d6", False)])
def test_the_question_outlasts_a_later_step_unless_that_ends_the_game(tab, target, is_asked):
    tab.open(KING_IN_REACH)
    with unanswered(tab, "touch", tab.square("d4").click):
        tab.unfolded("Resign").click()
        tab.square(target).click()
    expect(tab.square(target)).to_have_attribute("aria-label", f"{target}, white rook")
    expect(tab.part("question")).to_be_visible(visible=is_asked)


@pytest.mark.parametrize("earlier", [[], ["Review", "Close"]], ids=["first", "again"])
def test_a_review_takes_in_the_steps_that_were_under_way(tab, earlier):
    tab.open(KING_IN_REACH)
    tab.use(*earlier)
    with unanswered(tab, "touch", tab.square("d4").click):
        tab.unfolded("Review").click()
        tab.square("d6").click()
    expect(tab.part("review")).to_be_visible()
    expect(tab.part("moments")).to_contain_text("You won")


@pytest.mark.parametrize(
    ("button", "then"),
    [
        ("Resign", ["Nobody"]),
        ("Players", ["Go on playing"]),
        ("New game", ["Back"]),
        ("Review", ["Close"]),
        ("Play again", []),
    ],
)
def test_a_button_that_is_pressed_right_after_open_is_for_the_opened_game(tab, button, then):
    tab.open('[White "Turma A"] ' + LOST)
    with unanswered(tab, "open", lambda: tab.offer('[White "Turma B"] 1. 5+6', "b.xds")):
        tab.unfolded(button).click()
    tab.use(*then)
    record = tab.saved()
    assert record.endswith("1. 5+6\n% end\n") and '"Turma B"' in record and '[Result "*"]' in record


def test_a_face_stays_pressed_when_the_throw_before_it_arrives(tab):
    tab.choose("Another person", "Our own", "Play!")
    tab.enter(6)
    with unanswered(tab, "roll", tab.face(1, 3).click):
        tab.face(0, 2).click()
    with tab.answered():
        tab.face(1, 5).click()
    assert "6+3 2+5" in tab.saved()


def test_save_has_the_move_before_it_and_not_the_undo_after_it(tab):
    tab.open("1. 5+6")
    tab.use("e1")
    with tab.page.expect_download() as download, unanswered(tab, "touch", tab.square("e4").click):
        tab.unfolded("Save").click()
        tab.button("Undo").click()
    assert download.value.path().read_text(encoding="utf-8").endswith("1. 5+6 e1-e4\n% end\n")
    assert tab.saved().endswith("1. 5+6\n% end\n")


def test_the_game_can_be_saved_when_the_worker_has_broken_for_good(tab):
    tab.open("1. 5+6")
    tab.page.evaluate("() => { Worker.prototype.postMessage = () => { throw 'out of memory' } }")
    tab.use("e4")
    expect(tab.part("note")).to_have_text("out of memory")
    assert tab.saved().endswith("1. 5+6\n% end\n")
