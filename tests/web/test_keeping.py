"""The game in the browser's storage."""

import json
import re

import pytest
from playwright.sync_api import expect
from tab import DATA, HURRY, KEPT, LOST

FULL = """const set = Storage.prototype.setItem;
Storage.prototype.setItem = function (...pair) {
  if (%s) throw new Error("full");
  set.apply(this, pair);
};"""


@pytest.mark.parametrize("name", sorted(it.name for it in DATA.glob("fixtures/page-storage-*")))
def test_a_game_that_an_earlier_page_kept_goes_on_whole(visit, name):
    kept = json.loads((DATA / "fixtures" / name).read_text(encoding="utf-8"))
    tab = visit()
    tab.page.evaluate("it => Object.assign(localStorage, it)", kept["storage"])
    tab.reload(), tab.reload()
    stored = {key.split(":")[-1]: value for key, value in kept["storage"].items()}

    def plain(record):
        """Without the `%` lines, which the first pages did not write."""
        return re.sub(r"(?m)^%.*\n", "", record)

    assert plain(tab.saved("Salvar")) == plain(stored["record"])
    expect(tab.button("Perigo")).to_have_attribute("aria-pressed", "true")
    assert tab.square("a8").bounding_box()["y"] > tab.square("a1").bounding_box()["y"]
    tab.use("Refazer")
    assert plain(tab.saved("Salvar")) == plain(kept["after_redo"])
    # The dice are still the seed's.
    tab.use("Desfazer")
    tab.step()
    if "games" not in kept:
        tab.use("Jogar os dados")
        assert plain(tab.saved("Salvar")).split()[-1] == kept["after_redo"].split()[-1]
        return
    assert json.loads(tab.stored(KEPT + "session"))["seed"] == json.loads(stored["session"])["seed"]
    expect(tab.tool("sound")).to_have_attribute("aria-pressed", "false")
    tab.use("Partidas")
    expect(tab.part("list").get_by_role("button")).to_have_text(kept["games"])
    tab.use("Voltar", "Lições")
    expect(tab.part("done")).to_have_attribute("value", "forward")


def test_the_game_outlives_a_reload_and_damage_and_nothing_damaged_is_overwritten(visit):
    tab = visit()
    tab.choose("Play!")
    tab.step(5)
    record, damages = tab.saved(), ['{"version": 1, "game": [', '{"version": 99, "games": 7}']
    assert "2. " in record
    for damage in None, *damages:
        if damage:
            tab.store(KEPT + "session", damage), tab.store(KEPT + "shelf", damage)
        tab.reload()
        assert tab.saved() == record

    tab.store(KEPT + "session", "?"), tab.store(KEPT + "record", "[?" + record)
    tab.store("xadrez-sorte:family", '{"children": [{"id')
    tab.reload()
    offer = "Some of what was kept could not be read. Save what is left of it"
    tab.choose("Quick")
    tab.reload()
    assert tab.saved(offer) == "\n\n".join([*damages, "[?" + record, '{"children": [{"id'])
    expect(tab.button(offer)).to_be_hidden()


def test_a_storage_with_no_room_for_the_move_keeps_what_the_earlier_page_stored(visit):
    fixture = DATA / "fixtures" / "page-storage-v1-session-v3.json"
    kept = json.loads(fixture.read_text(encoding="utf-8"))["storage"]
    tab = visit()
    tab.page.evaluate("it => { localStorage.clear(); Object.assign(localStorage, it) }", kept)
    tab.page.evaluate("""() => {
        localStorage.rest = "";
        for (let size = 1 << 23; size >= 1; size /= 2) {
            try { localStorage.rest += "x".repeat(size) } catch {}
        }
    }""")
    tab.reload()
    expect(tab.part("note")).to_contain_text("não consegue guardar")
    assert {key: tab.stored(key) for key in kept} == kept


def test_a_star_goes_to_who_began_the_lesson_whomever_an_earlier_page_chooses(visit):
    tab = visit()
    tab.use("Learn to play")
    children = [{"id": it, "name": "", "done": []} for it in "01"]
    tab.store("xadrez-sorte:family", json.dumps({"children": children, "learner": 1}))
    tab.use("e3")
    children = json.loads(tab.stored("xadrez-sorte:family"))["children"]
    assert [it["done"] for it in children] == [["forward"], []]


def take_over(tab):
    expect(tab.part("question")).to_contain_text("open in another tab")
    tab.root.get_by_role("button", name="Play here").click()
    tab.task()


def test_one_tab_plays_at_a_time_and_the_other_offers_to_take_over(visit):
    tab = visit()
    tab.choose("Another person", "Play!")
    tab.step(5)
    first = tab.saved()
    tab.use("Players")
    other = visit(context=tab.page.context)
    assert other.saved() == first
    other.use("New game")
    other.choose("The computer", "Play!")
    other.use("Yes, start another")
    other.step(6)
    second = other.saved()
    tab.photograph("elsewhere")

    take_over(tab)
    expect(tab.part("form")).to_be_hidden()
    assert tab.saved() == second
    tab.use("Games")
    with tab.answered():
        tab.part("list").get_by_role("button").click()
    take_over(other)
    assert other.saved() == first


def test_a_tab_that_has_not_yet_heard_of_the_other_writes_nothing(visit):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation(), true);"
    tab = visit(script=HURRY + deaf)
    tab.open("1. 5+6")
    other = visit(context=tab.page.context)
    other.use("a4")
    tab.square("e4").click()
    take_over(tab)
    assert tab.saved() == other.stored(KEPT + "record") and "a1-a4" in tab.saved()


def test_a_tab_of_an_earlier_release_disturbs_nothing(visit):
    tab = visit()
    tab.open("1. 5+6 e1e4")
    # It answers any change with its own session, as that release did.
    earlier = tab.page.context.new_page()
    earlier.goto((DATA / "engine-total.txt").as_uri())
    earlier.evaluate("""() => addEventListener("storage", () => {
        window.writes = (window.writes ?? 0) + 1;
        localStorage["xadrez-sorte:session"] = `{"version": 2, "n": ${writes}}`;
        localStorage["xadrez-sorte:record"] = "1. 4+4";
    })""")
    tab.use("Undo", "a1")
    earlier.wait_for_function("window.writes")
    assert tab.marked("selected") == ["a1"]
    tab.reload()
    tab.use("Redo", "Games")
    expect(tab.part("list").get_by_role("button")).to_have_count(1)
    assert "e1-e4" in tab.stored(KEPT + "record")


@pytest.mark.parametrize("first", [["Learn to play"], ["Play!"], []])
def test_the_browser_is_asked_to_keep_its_storage_once_there_is_something_to_lose(visit, first):
    count = "navigator.storage.persist = async () => { window.asked = (window.asked ?? 0) + 1 };"
    tab = visit(script=HURRY + count)
    assert not tab.page.evaluate("window.asked")
    tab.use(*first) if first else tab.open(LOST)
    tab.step(4 if first == ["Play!"] else 1)
    assert tab.page.evaluate("window.asked") == 1


def test_storage_that_fills_in_mid_game_is_told_of_and_a_reload_loses_nothing(visit):
    tab = visit(script=HURRY + FULL % "this === localStorage && localStorage.isFull")
    tab.page.on("dialog", lambda dialog: dialog.accept())
    tab.choose("Another person", "Play!")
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
    tab.choose("Another person", "Play!")
    tab.step(6)
    expect(tab.part("note")).to_contain_text("cannot keep the game")
    with tab.page.expect_event("dialog") as asked:
        tab.page.close(run_before_unload=True)
    asked.value.dismiss()
    assert "1. " in tab.saved()
