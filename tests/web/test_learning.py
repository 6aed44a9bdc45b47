"""The lessons, the children's progress, and the short games."""

import json

import pytest
from playwright.sync_api import expect
from tab import DATA, ROOT

CHAPTERS = json.loads((ROOT / "ui" / "lessons.json").read_text(encoding="utf-8"))
IS_CUT = "talk => talk.scrollHeight > talk.clientHeight + 4"


def stars(tab):
    return tab.part("done").evaluate_all("buttons => buttons.map(it => it.value)")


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
    assert stars(tab) == ["forward"]
    tab.page.go_back()
    expect(tab.button("Throw the dice")).to_be_visible()
    tab.page.go_back()
    expect(tab.button("Learn to play")).to_be_visible()


@pytest.mark.parametrize("locale", ["en", "pt-BR"])
def test_every_lesson_is_done_on_a_small_phone_with_all_its_words_in_sight(visit, locale):
    tab, done = visit(375, 553, locale=locale), []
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
        assert stars(tab) == done
    tab.photograph(f"lessons-{locale}")


def test_a_chapters_game_is_a_real_one_and_leads_on_to_chess(visit):
    tab = visit()
    tab.open("1. 5+6 e1-e4")
    tab.step()
    own = tab.saved()
    tab.use("Lessons", "First steps, 1", "Lessons", "Back to the game", "Lessons")
    tab.part("lessons").get_by_role("textbox").fill("Turma A")
    tab.use("The king, 5, Game", "Play!")
    assert all(it in tab.saved() for it in ('[White "Turma A"]', '[FEN "p2p3p/4k3/', "level 0"))
    tab.use("Resign", "Yes, resign", "Lessons")
    assert stars(tab) == []
    tab.use("Add a child", "Back", "Undo")
    tab.step(4)
    first = tab.saved()
    tab.use("Lessons")
    expect(tab.button("Turma A's game")).to_be_visible()
    tab.use("The king, 5, Game", "Play!", "Lessons", "Turma A")
    tab.part("lessons").get_by_role("textbox").fill("Turma C")
    tab.use("The king, 5, Game", "Play!")
    assert tab.saved() == first
    tab.use("Lessons", "Child 2", "Back")
    while tab.step() != "over":
        pass
    assert "[RollOff " in tab.saved()
    tab.use("Next lesson")
    expect(tab.part("note")).to_contain_text("In chess the king")
    tab.use("Next")
    assert stars(tab) == ["kings-game", "king-in-chess"]
    expect(tab.button("Turma C")).to_have_attribute("aria-pressed", "true")
    tab.use("Play a game", "Games")
    with tab.answered():
        tab.part("list").get_by_role("button").click()
    assert tab.saved() == own


def test_a_game_that_was_over_already_gives_no_star(visit):
    tab = visit()
    tab.open('[Lesson "kings-game 0"] [FEN "p7/8/3k4/8/3R4/8/8/8[] w -"] 1. 4+4 d4d6')
    tab.use("Lessons", "First steps, 1", "Lessons", "Back")
    tab.page.keyboard.press("Escape")
    tab.use("Lessons")
    assert stars(tab) == []


def test_each_child_keeps_their_own_stars_through_a_reload_and_in_another_tab(visit):
    tab = visit()
    tab.use("Learn to play", "e3", "Lessons", "Add a child")
    tab.page.keyboard.type("<b>Turma B")
    assert stars(tab) == []
    tab.use("The queen, 6, a picture")
    other = visit(context=tab.page.context)
    other.use("Lessons")
    assert stars(other) == ["queen-in-chess"]
    other.use("Child 1")
    assert stars(other) == ["forward"]
    other.use("Remove", "No", "<b>Turma B", "Remove", "Yes, remove")
    tab.reload()
    tab.use("Lessons")
    assert stars(tab) == ["forward"]
    expect(tab.part("children")).to_be_empty()


def test_what_an_earlier_page_kept_of_a_family_is_read_and_damage_is_harmless(visit):
    tab = visit()
    for damage in "?", "null", '{"children": [null, {"name": 1}], "learner": "length", "pace": 7}':
        tab.store("xadrez-sorte:family", damage)
        tab.reload()
        expect(tab.button("Learn to play")).to_be_visible()
    tab.store(
        "xadrez-sorte:family",
        (DATA / "fixtures" / "page-family-v1.json").read_text(encoding="utf-8"),
    )
    tab.reload()
    expect(tab.page.locator("[value=quick]")).to_be_checked()
    tab.use("Learn to play")
    assert stars(tab) == ["forward"]
    tab.use("Turma A")
    assert len(stars(tab)) >= 65


def test_a_short_game_with_a_handicap_is_offered_again(visit):
    tab = visit(375, 553)
    expect(tab.page.locator("[value=original]")).to_be_checked()
    tab.choose("Chess set", "A handicap")
    tab.assert_whole("handicap")
    for square in "d8", "a8", "e8":
        tab.part("handicap").locator(f"label:has([value={square}])").click(force=square == "e8")
    tab.photograph("handicap")
    tab.choose("Fox", "Play!")
    first = tab.saved()
    assert '[FEN "1nb1kbnr/pppppppp/' in first and "SessionRollOff" in first
    expect(tab.part("stage")).to_contain_text("Fox, level 3")
    tab.use("New game", "Play!")
    assert tab.saved() == first
    tab.use("New game")
    tab.choose("Original", "Play!")
    assert "FEN" not in tab.saved()
