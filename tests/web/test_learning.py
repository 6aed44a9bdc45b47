"""The lessons, the puzzles and the short games."""

import json

import pytest
from playwright.sync_api import expect
from tab import AGAINST_COMPUTER, ROOT

CHAPTERS = json.loads((ROOT / "ui" / "lessons.json").read_text(encoding="utf-8"))
IS_CUT = "talk => talk.scrollHeight > talk.clientHeight + 4"


def test_the_first_move_takes_two_taps_and_a_wrong_one_gets_a_reason_and_another_try(visit):
    tab = visit(375, 553, has_touch=True)
    tab.use("Learn to play", "d3", how="tap")
    expect(tab.part("note")).to_have_text("That square has no star.")
    tab.use("a5", "e1", "e4")
    expect(tab.part("refused")).to_contain_text("exactly two squares forward")
    tab.use("d1", "d3", "Try again")
    tab.reload()
    tab.use("e3")
    expect(tab.part("note")).to_contain_text("Your first move!")
    tab.use("Next", "Lessons")
    assert tab.stars() == ["forward"]
    tab.page.go_back()
    expect(tab.button("Throw the dice")).to_be_visible()
    tab.page.go_back()
    expect(tab.button("Learn to play")).to_be_visible()


@pytest.mark.parametrize("locale", ["en", "pt-BR"])
def test_every_lesson_is_done_on_a_small_phone_with_all_its_words_in_sight(visit, locale):
    tab, done = visit(320, 500, locale=locale), []
    for chapter in CHAPTERS:
        with tab.answered():
            tab.root.locator(".xds-screen:visible :is(.xds-invite, .xds-go)").first.click()
        for lesson in chapter["lessons"]:
            while True:
                task = tab.task()
                assert not tab.part("talk").evaluate(IS_CUT), lesson["id"]
                if task in ("go_further", "play"):
                    break
                tab.step()
            tab.assert_whole("board", "main", "tools")
            done += [lesson["id"]] * (task != "play")
            with tab.answered():
                tab.root.locator("[data-command=skip]" if task == "play" else ".xds-main").click()
        assert tab.stars() == done
    tab.photograph(f"lessons-{locale}")


def test_a_chapters_game_is_a_real_one_and_leads_on_to_chess(visit):
    tab = visit()
    tab.add_child("Turma A")
    tab.open("1. 5+6 e1-e4")
    tab.step()
    own = tab.saved()
    tab.use("Lessons", "First steps, 1", "Lessons", "Back to the game", "Lessons")
    tab.use("The king, 5, Game", "Play!")
    assert all(it in tab.saved() for it in ('[White "Turma A"]', '[FEN "p2p3p/4k3/', "level 0"))
    tab.use("Resign", "Yes, resign", "Lessons")
    assert tab.stars() == []
    tab.use("Back", "Undo")
    while tab.step() != "over":
        pass
    assert "[RollOff " in tab.saved()
    tab.use("Next lesson")
    expect(tab.part("note")).to_contain_text("In chess the king")
    tab.use("e4", "e5")
    expect(tab.part("refused")).to_contain_text("in check, from the black king on e6")
    tab.use("d4", "Next")
    assert tab.stars() == ["kings-game", "king-in-chess"]
    tab.use("Play a game")
    expect(tab.page.locator("[name=level][value='1']")).to_be_checked()
    tab.use("Games")
    with tab.answered():
        tab.part("list").get_by_role("button").click()
    assert tab.saved() == own


def test_a_look_at_a_late_picture_leaves_the_suggested_lesson(visit):
    tab = visit()
    tab.use("Learn to play", "e3", "Lessons", "Check and mate, 5, a picture", "Lessons")
    assert tab.stars() == ["forward", "mate"]
    expect(tab.part("chapters").locator("[aria-current=step]")).to_have_attribute(
        "value", "sideways"
    )


def test_puzzles_begin_with_a_missed_chance_and_outlive_a_reload(visit):
    tab = visit(320, 500)
    tab.open(AGAINST_COMPUTER + '[FEN "pp6/8/3k4/8/3R4/8/8/7P[] w -"] 4+4 Rd2')
    tab.use("Puzzles")
    expect(tab.part("turn")).to_have_text("A chance that you missed · Solved: 0")
    tab.use("Hint", "d2")
    expect(tab.part("note")).to_have_text("That move does not win yet.")
    tab.reload()
    tab.use("Try again", "d6", "Next")
    expect(tab.part("turn")).to_have_text("A puzzle · Solved: 1")
    first = tab.part("picture").inner_html()
    tab.use("Skip")
    assert tab.part("picture").inner_html() != first


def test_a_game_that_was_over_already_gives_no_star(visit):
    tab = visit()
    tab.open('[Lesson "kings-game 0"] [FEN "p7/8/3k4/8/3R4/8/8/8[] w -"] 1. 4+4 d4d6')
    tab.use("Lessons", "First steps, 1", "Lessons", "Back")
    tab.press("Escape")
    tab.use("Lessons")
    assert tab.stars() == []


def test_a_handicap_stays_with_its_player_and_goes_on_only_in_sight(visit):
    tab = visit(375, 553)
    expect(tab.page.locator("[value=original]")).to_be_checked()
    tab.choose("32 pieces", "A handicap")
    tab.assert_whole("handicap")
    for square in "d8", "a8", "e8":
        tab.part("handicap").locator(f"label:has([value={square}])").click(force=square == "e8")
    tab.photograph("handicap")
    tab.choose("Fox", "Play!")
    first = tab.saved()
    assert '[FEN "1nb1kbnr/pppppppp/' in first and "SessionRollOff" in first
    expect(tab.part("stage")).to_contain_text("Fox, level 3")
    tab.use("Resign", "Yes, resign", "Play again")
    expect(tab.part("turn")).to_have_text("With a handicap")
    tab.use("New game", "Play!")
    assert '[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR' in tab.saved()
    tab.use("New game")
    tab.choose("A handicap")
    tab.part("handicap").locator("label:has([value=d8])").click()
    tab.choose("Black", "Play!")
    assert '[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR' in tab.saved()
