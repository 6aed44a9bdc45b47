"""Playing, with the mouse, a finger and the keyboard."""

import re

import pytest
from playwright.sync_api import expect
from tab import AGAINST_COMPUTER, DATA, KING_IN_REACH, LOST, PAGE, SAME_DICE


def test_the_page_is_small():
    assert PAGE.stat().st_size < 2_700_000


def test_without_scripts_it_says_what_works(browser):
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto(PAGE.as_uri())
    assert all(it in page.inner_text("body") for it in ("On a phone", "No celular"))


def test_a_whole_game_against_the_computer_and_its_review(visit):
    tab = visit()
    tab.use("How to play")
    expect(tab.part("rules").get_by_role("row").nth(9)).to_contain_text("three squares sideways")
    expect(tab.part("rules").get_by_role("img", name="rook")).to_have_count(3)
    tab.photograph("rules")
    tab.use("Back")
    tab.add_child("Turma A")
    tab.choose("0", "Play!")
    expect(tab.part("status")).to_contain_text("Your turn")
    while tab.step() != "over":
        pass
    expect(tab.part("status")).to_contain_text("You win")
    expect(tab.root).to_have_class(re.compile("xds-won"))
    tab.use("Review")
    expect(tab.part("moments").locator("> *").first).to_have_text(re.compile("You won.*Luck or"))
    tab.photograph("review")
    assert "{Turn " in tab.saved("Save with comments")


def test_a_moment_is_tried_again_and_the_game_stays(visit):
    tab = visit()
    tab.open(AGAINST_COMPUTER + LOST)
    record = tab.saved()
    tab.use("Review")
    with tab.answered():
        tab.part("moments").get_by_role("button").first.click()
    expect(tab.part("moments")).to_contain_text("The throw was 8")
    assert "d6" not in tab.part("moments").text_content()
    assert "d4-d6" not in tab.part("picture").text_content()
    tab.use("Try it again", "d4", "d6")
    expect(tab.part("note")).to_contain_text("captures the king")
    tab.use("Back to the review")
    expect(tab.part("moments")).to_contain_text("d6")
    expect(tab.part("picture")).to_contain_text("d4-d6")
    tab.use("Try it again")
    tab.page.go_back()
    tab.page.go_forward()
    tab.use("Close")
    assert (tab.task(), tab.saved()) == ("over", record)


def test_a_tap_does_not_cancel_a_review_but_close_does(visit):
    tab = visit()
    tab.open((DATA / "fixtures" / "session-seed-7.xds").read_bytes())
    tab.unfolded("Review").click()
    tab.use("Close")
    tab.unfolded("Review").click()
    expect(tab.part("moments")).to_have_text("Looking through the game…")
    tab.use("e4", "a1")
    expect(tab.part("moments")).to_contain_text("Luck or skill?")


def test_the_loser_gets_no_star_and_a_rematch_in_one_tap(visit):
    tab = visit()
    tab.open(AGAINST_COMPUTER + LOST)
    expect(tab.part("status")).to_contain_text("Black wins")
    expect(tab.root).not_to_have_class(re.compile("xds-won"))
    tab.use("Play again")
    assert tab.task() == "roll" and '"level 1"' in tab.saved()


def test_the_review_calls_the_computer_what_the_board_does(visit):
    tab = visit()
    tab.open(AGAINST_COMPUTER + '[FEN "pp6/8/3r4/8/3K4/8/8/7P[] w -"]\n1. 8 h1h3 2. 8 d6d4')
    tab.use("Review")
    expect(tab.part("moments")).to_contain_text("Rabbit threw a lucky 8")
    tab.use("Close", "Português", "Análise")
    expect(tab.part("moments")).to_contain_text("Coelho teve sorte")


def test_taps_do_not_hold_the_computer_up(visit):
    tab = visit(script=SAME_DICE)
    tab.open(AGAINST_COMPUTER + "1. 5+6 e1-e4")
    for square in ["a4", "h4"] * 100:
        if tab.root.get_attribute("data-task") != "wait":
            break
        tab.use(square)
        tab.page.wait_for_timeout(100)
    assert tab.root.get_attribute("data-task") == "roll"


@pytest.mark.parametrize("again", ["New game", "Play again"])
def test_the_next_game_keeps_the_choices_through_a_reload_but_not_the_flip(visit, again):
    tab = visit()
    tab.add_child("Turma A")
    rule = "The knight makes any L on 4, 5, 7 and 8"
    tab.choose("4", "Black", "Our own", "House rules", rule, "Play!")
    expect(tab.part("turn")).to_have_text("House rules: free knight")
    first = tab.saved()
    assert all(it in first for it in ('[Black "Turma A"]', '[SessionWhite "level 4"]', '"real"'))
    tab.use("Flip", "Resign", "Yes, resign")
    tab.reload()
    tab.use(*{"New game": ["New game", "Play!"], "Play again": ["Play again"]}[again])
    assert tab.saved() == first
    assert tab.square("a8").bounding_box()["y"] > tab.square("a1").bounding_box()["y"]
    tab.use("Rules")
    expect(tab.part("house")).to_contain_text(rule)


def test_the_players_change_in_mid_game(visit):
    tab = visit()
    tab.open('[White "Turma A"] [Black "Turma B"] 1. 5+6 e1-e4')
    tab.use("Players")
    tab.choose("The computer", "3", "Go on playing")
    assert tab.task() == "roll"
    record = tab.saved()
    assert "Turma B" not in record and all(it in record for it in ("Turma A", "level 3", "\n2. "))


def test_resigning_asks_first_and_two_people_are_asked_who(visit):
    tab = visit()
    tab.open(AGAINST_COMPUTER + "1. 5+6")
    tab.use("Resign", "No")
    assert tab.task() == "move"
    tab.open('[White "<b>Turma A"] 1. 5+6 e1e4')
    expect(tab.part("log")).to_contain_text("<b>Turma A's pawn moves")
    tab.use("Resign")
    tab.photograph("resign")
    tab.use("<b>Turma A")
    expect(tab.part("status")).to_have_text("Black wins: <b>Turma A resigned.")


def test_a_refusal_is_seen_on_a_small_phone_beside_a_long_status(visit):
    tab = visit(375, 553, locale="pt-BR")
    tab.open('[FEN "p7/4P3/8/8/8/8/8/8 w V1 free-knight"]')
    tab.use("e7", "e8", "a1")
    expect(tab.part("note")).to_contain_text("dados")
    expect(tab.part("note")).to_be_in_viewport(ratio=0.95)


def test_real_dice_ask_for_the_computers_throw_and_show_a_tie(visit):
    tab = visit(375, 553)
    tab.choose("Our own", "Play!")
    tab.enter(3, 3)
    expect(tab.part("note")).to_contain_text("for the computer")
    tab.enter(2, 4)
    expect(tab.part("log")).to_contain_text("A tie")
    tab.assert_whole("log")


def test_undo_after_one_wrong_face_takes_back_only_that(visit):
    tab = visit()
    tab.open('[SessionDice "real"] 1. 5+6 e1-e4')
    tab.enter(3)
    tab.use("Undo")
    expect(tab.part("faces").locator("[aria-pressed=true]")).to_have_count(0)
    tab.enter(4, 4)
    assert tab.saved().endswith("1. 5+6 e1-e4\n2. 4+4\n% end\n")


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_a_double_click_counts_once(visit, by):
    tab = visit(375, 667, has_touch=True)

    def twice(target):
        box = target.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        with tab.answered():
            if by == "mouse":
                tab.page.mouse.dblclick(*spot, delay=30)
            else:
                tab.page.touchscreen.tap(*spot), tab.page.touchscreen.tap(*spot)

    tab.open('[SessionDice "real"] 1. 5+6 e1-e4 2. 5+6')
    twice(tab.square("a8"))
    assert tab.marked("selected") == ["a8"]
    twice(tab.square("a5"))
    expect(tab.part("note")).to_be_empty()
    twice(tab.unfolded("Real dice"))
    twice(tab.unfolded("Flip"))
    tab.use("Real dice")
    with tab.page.expect_download():
        twice(tab.unfolded("Save"))
    expect(tab.part("faces").locator("[aria-pressed=true]")).to_have_count(0)
    twice(tab.button("Undo"))
    assert tab.saved().endswith("2. 5+6\n% end\n")
    tab.use("Look back", "To the start")
    twice(tab.button("One step on"))
    expect(tab.root.get_by_role("slider")).to_have_value("2")


@pytest.mark.parametrize("key", ["Shift", "Escape"])
def test_a_drag_moves_the_piece_unless_esc_puts_it_down(visit, key):
    tab = visit()
    tab.open("1. 5+6")
    tab.square("e1").hover()
    tab.page.mouse.down()
    tab.square("e4").hover()
    tab.press(key)
    with tab.answered():
        tab.page.mouse.up()
    assert tab.task() == ("move" if key == "Escape" else "roll")


def test_the_keyboard_keeps_its_place(visit):
    tab = visit(700, 600)
    tab.press("Escape")
    expect(tab.button("Throw the dice")).to_be_focused()
    tab.open(KING_IN_REACH)
    tab.button("Hint").focus()
    tab.press("Enter")
    expect(tab.square("d6")).to_be_focused()
    tab.press("Enter")
    expect(tab.button("Play again")).to_be_focused()
    for name, part in ("Review", tab.part("review")), ("More", tab.button("Flip")):
        tab.button(name).focus()
        tab.press("Enter")
        expect(part).to_be_visible()
        tab.press("Escape")
        expect(part).to_be_hidden()
        expect(tab.button(name)).to_be_focused()
    tab.use("Rules")
    tab.press("Escape")
    expect(tab.button("More")).to_be_focused()


def test_two_people_with_their_own_dice_and_a_house_rule_by_keyboard(visit):
    tab = visit()
    tab.choose("Another person", "Our own", "House rules", "A promotion waits for the next turn")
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


def test_the_browsers_back_closes_one_screen_and_then_leaves(visit):
    tab = visit()
    tab.use("How to play")
    tab.page.go_back()
    expect(tab.button("Play!")).to_be_visible()
    tab.use("Play!", "New game", "How to play", "Back")
    tab.page.go_back()
    expect(tab.button("Throw the dice")).to_be_visible()
    tab.use("Rules", "Back")
    tab.page.evaluate("history.back()")
    expect(tab.page).to_have_url("about:blank")


@pytest.mark.parametrize(
    ("size", "square"), [((375, 553), 39), ((360, 640), 41), ((667, 360), 36), ((768, 1024), 64)]
)
def test_a_finger_plays_in_portuguese_with_all_of_a_turn_in_sight(visit, size, square):
    tab = visit(*size, locale="pt-BR", has_touch=True)
    assert (
        tab.page.locator("[name=white]").evaluate("it => getComputedStyle(it).fontSize") == "16px"
    )
    tab.choose("Pretas", "Jogar!")
    while tab.step(how="tap") != "move":
        pass
    expect(tab.part("dice")).to_have_text(re.compile(r"\d"))
    tab.assert_whole("stage", "dice", "status", "main", "tools")
    tab.use("Perigo", "Dica", how="tap")
    tab.assert_whole("note")
    assert tab.square("a1").bounding_box()["width"] > square
    assert tab.square("a1").bounding_box()["y"] < tab.square("a8").bounding_box()["y"]
    assert tab.page.evaluate("document.documentElement.scrollHeight") == size[1]
    tab.photograph("{}x{}".format(*size))


@pytest.mark.parametrize("size", [(375, 553), (320, 568)])
def test_long_messages_fit_a_small_phone_with_real_dice(visit, size):
    tab = visit(*size, locale="pt-BR")
    tab.choose("Outra pessoa", "Os nossos", "Jogar!")
    for dice in (6, 6), (1, 2), (3, 4):
        tab.enter(*dice)
    tab.assert_whole("status", "main", "tools")
    tab.photograph(f"lost-turn-{size[0]}")
    tab.use("Passar a vez")
    expect(tab.part("log").locator("div").first).to_be_in_viewport(ratio=0.99)
    tab.photograph(f"faces-{size[0]}")
    tab.open('[FEN "8/8/3p4/8/3p4/8/1P1P4/7P[] w -"] 4+4')
    tab.use("Perigo", "Dica")
    tab.assert_whole("note")
    tab.photograph(f"hint-{size[0]}")


def test_a_tablet_shows_what_a_turn_needs_and_no_code(visit):
    tab = visit(1024, 768)
    tab.open("1. 5+6 e1-e4 2. 3+4 -- 3. 4+4")
    expect(tab.part("tools").get_by_role("button")).to_have_text(
        ["Child 1", "Undo", "Hint", "Danger", "More"]
    )
    assert not re.search(r"[DHVR][1-3]|JL", tab.part("panel").inner_text())
    dots = tab.part("way").locator("circle[cy]")
    assert dots.evaluate_all(
        "all => all.map(it => [it.cx, it.cy].map(at => at.baseVal.value))"
    ) == [[0, -2], [0, 2]]


def test_the_notice_of_a_game_put_away_outlasts_the_steps_of_a_quick_pace(visit):
    tab = visit()
    tab.choose("Very quick", "Play!")
    expect(tab.root).to_have_attribute("data-task", "move")
    tab.use("Lessons", "The king, 5, Game", "Play!")
    expect(tab.root).to_have_attribute("data-task", "move")
    expect(tab.part("note")).to_contain_text("kept under Games")


def test_no_sentence_of_the_log_is_cut_on_a_narrow_phone(visit):
    tab = visit(320, 500)
    tab.choose("Rooks", "Play!")
    cut = """log => [...log.children].filter((it) => {
        const [own, whole] = [it, log].map((it) => it.getBoundingClientRect());
        return own.left < whole.right && own.bottom > whole.bottom + 1;
    }).map((it) => it.textContent)"""
    for _ in range(10):
        tab.step()
        assert tab.part("log").evaluate(cut) == []
    tab.open(AGAINST_COMPUTER + '[FEN "k7/8/8/3r4/8/3Q4/6PP/8[] b -"] 4+4')
    tab.task(), tab.reload()
    tab.assert_whole("log > :first-child")
