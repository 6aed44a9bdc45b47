"""Motion, sound, speech and pace."""

from playwright.sync_api import expect
from tab import AGAINST_COMPUTER, HURRY, KING_IN_REACH, VOICES

# Each effect is noted as it appears, since it soon goes.
WATCH = """
window.seen = [];
window.notes = 0;
const watcher = new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.className !== "xds-effects") continue;
    for (const it of addedNodes) {
      seen.push([it.className, it.textContent, getComputedStyle(it).animationName]);
    }
  }
});
const attach = Element.prototype.attachShadow;
Element.prototype.attachShadow = function (options) {
  const root = attach.call(this, options);
  watcher.observe(root, { childList: true, subtree: true });
  return root;
};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (time) { notes++; start.call(this, time) };
"""
PROMOTION = '[FEN "p2p4/4P3/8/8/8/8/8/8 w -"] [SessionDice "real"] 1. 1+2'


def test_a_capture_a_promotion_and_a_win_each_show_and_move_only_where_motion_is_welcome(visit):
    tab = visit(script=HURRY + WATCH)
    for motion in "no-preference", "reduce":
        tab.page.emulate_media(reduced_motion=motion)
        tab.open(PROMOTION)
        tab.use("d8")
        tab.enter(5, 5)
        tab.use("c1")
        tab.open(KING_IN_REACH)
        tab.use("d6")
        seen = tab.page.evaluate("seen.splice(0)")
        assert [it[1] or it[0] for it in seen] == [
            *("xds-burst", "Promotion!", "rook!", "xds-glow"),
            *("xds-burst", "Victory!", "xds-confetti"),
        ]
        assert {it[2] == "none" for it in seen[:-1]} == {motion == "reduce"}
        expect(tab.part("effects")).to_be_empty()


def test_sound_is_made_until_it_is_muted_and_the_mute_is_kept(visit):
    tab = visit(script=HURRY + WATCH)
    tab.choose("Another person", "Play!")
    tab.step(3)
    assert tab.page.evaluate("notes") > 0
    tab.use("Sound")
    tab.reload()
    tab.step(3)
    assert tab.page.evaluate("notes") == 0
    expect(tab.tool("sound")).to_have_attribute("aria-pressed", "false")


def test_sentences_are_said_on_request_and_only_by_a_voice_on_the_device(visit):
    tab = visit(script=HURRY + VOICES)
    tab.use("Learn to play")
    assert tab.page.evaluate("spoken") == []
    sentence = tab.part("note").text_content()
    tab.use("Read aloud", "e1")
    tab.part("said").click()
    tab.use("e1", "d3")
    spoken = list(filter(None, tab.page.evaluate("spoken.splice(0)")))
    moved = "Your pawn moves from d1 to d3."
    assert spoken[1:] == [
        sentence,
        "The star is on e3.",
        sentence,
        moved,
        "That square has no star.",
    ]
    tab.use("Lessons", "Português", "Voltar")
    expect(tab.part("note")).to_contain_text("não tem voz")
    assert not any(tab.page.evaluate("spoken"))


def test_a_quick_pace_makes_the_steps_that_hold_no_choice(visit):
    tab = visit()
    tab.choose("Quick", "Play!")
    tab.open('[FEN "p7/8/8/8/8/8/8/P7[] w -"]')
    tab.use("Real dice")
    tab.enter(4, 4)
    expect(tab.part("log")).to_contain_text("from a1 to a3")
    tab.use("Undo")
    tab.page.wait_for_timeout(300)
    assert tab.task() == "move"
    tab.use("a3")
    tab.enter(1, 1)
    expect(tab.part("turn")).to_contain_text("Turn 3")

    tab.use("Players")
    tab.choose("On the screen", "Very quick", "Go on playing")
    tab.open(AGAINST_COMPUTER + "1. 5+6")
    tab.use("e4")
    expect(tab.root).to_have_attribute("data-task", "move")
    assert "\n3. " in tab.saved()


def test_a_quick_board_makes_no_step_until_it_is_used(visit):
    tab = visit()
    tab.choose("Another person", "Play!")
    tab.use("Players")
    tab.choose("Very quick")
    tab.reload()
    tab.page.wait_for_timeout(300)
    expect(tab.part("log")).to_be_empty()
    tab.use("Flip")
    expect(tab.root).to_have_attribute("data-task", "move")
