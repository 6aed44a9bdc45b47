"""The game in the browser's storage."""

import json
import re

import pytest
from playwright.sync_api import expect
from tab import DATA, HURRY

FULL = """const set = Storage.prototype.setItem;
Storage.prototype.setItem = function (...pair) {
  if (%s) throw new Error("full");
  set.apply(this, pair);
};"""


@pytest.mark.parametrize("name", sorted(it.name for it in DATA.glob("fixtures/page-storage-*")))
def test_a_game_that_an_earlier_page_kept_goes_on_whole(visit, name):
    kept = json.loads((DATA / "fixtures" / name).read_text(encoding="utf-8"))
    tab = visit()
    tab.page.evaluate(
        "it => (localStorage.clear(), Object.assign(localStorage, it))", kept["storage"]
    )
    tab.reload()

    def saved():
        """Without the `%` lines, which those pages did not write."""
        return re.sub(r"(?m)^%.*\n", "", tab.saved("Salvar"))

    assert saved() == kept["storage"]["xadrez-sorte:record"]
    expect(tab.button("Perigo")).to_have_attribute("aria-pressed", "true")
    assert tab.square("a8").bounding_box()["y"] > tab.square("a1").bounding_box()["y"]
    tab.use("Refazer")
    assert saved() == kept["after_redo"]
    # The dice are still the seed's.
    tab.use("Desfazer")
    tab.step(), tab.use("Jogar os dados")
    assert saved().split()[-1] == kept["after_redo"].split()[-1]


def test_the_game_outlives_a_reload_a_second_tab_and_damage(visit):
    tab = visit()
    tab.choose("Play!")
    tab.step(5)
    other = visit(context=tab.page.context)
    before = tab.saved()
    assert other.saved() == before and "2. " in before
    turn = int(tab.part("turn").text_content().split()[-1])
    while int(other.part("turn").text_content().split()[-1]) < turn + 2:
        other.step()
    for each in tab, other:
        expect(each.part("turn")).to_have_text(f"Turn {turn + 2}")
        each.task()
    record = tab.saved()
    assert record == other.saved() != before
    other.page.close()

    for damage in None, '{"version": 1, "game": [', '{"version": 99}':
        if damage:
            tab.store("session", damage), tab.store("shelf", damage)
        tab.reload()
        assert tab.saved() == record

    tab.store("session", "?"), tab.store("record", "[?" + record)
    tab.reload()
    offer = "The last game could not be read. Save what is left of it"
    assert tab.saved(offer) == "[?" + record
    expect(tab.button(offer)).to_be_hidden()


def test_play_in_a_second_tab_asks_and_keeps_the_first_ones_game(visit):
    tab = visit()
    other = visit(context=tab.page.context)
    tab.choose("Two people", "Play!")
    tab.step(5)
    record = tab.saved()
    expect(other.part("log")).to_have_text(tab.part("log").text_content())
    other.use("Play!")
    expect(other.part("question")).to_contain_text("A game is in progress")
    other.use("No")
    assert tab.saved() == record
    other.use("Play!", "Yes, start another")
    expect(tab.part("status")).to_contain_text("Who starts?")
    tab.reload()
    tab.use("Games")
    with tab.answered():
        tab.part("list").get_by_role("button").click()
    assert tab.saved() == record


def test_storage_that_fills_in_mid_game_is_told_of_and_a_reload_loses_nothing(visit):
    tab = visit(script=HURRY + FULL % "this === localStorage && localStorage.isFull")
    tab.page.on("dialog", lambda dialog: dialog.accept())
    tab.choose("Two people", "Play!")
    tab.step(4)
    expect(tab.part("note")).to_be_empty()
    tab.page.evaluate("localStorage.isFull = 1")
    tab.step(4)
    record = tab.saved()
    tab.reload()
    expect(tab.part("note")).to_contain_text("cannot keep the game")
    assert tab.saved() == record
    tab.page.evaluate("delete localStorage.isFull")
    tab.step()
    expect(tab.part("note")).to_be_empty()


def test_a_browser_that_stores_nothing_says_so_plays_and_asks_before_leaving(visit):
    tab = visit(script=HURRY + FULL % "true")
    tab.choose("Two people", "Play!")
    tab.step(6)
    expect(tab.part("note")).to_contain_text("cannot keep the game")
    with tab.page.expect_event("dialog") as asked:
        tab.page.close(run_before_unload=True)
    asked.value.dismiss()
    assert "1. " in tab.saved()
