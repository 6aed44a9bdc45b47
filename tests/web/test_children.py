"""Children who take turns on one device, and real chess."""

import json

from playwright.sync_api import expect
from tab import AGAINST_COMPUTER, DATA, HURRY, LOST

FAMILY = "xadrez-sorte:family"


def test_two_children_take_turns_and_each_finds_her_own_things(visit):
    tab = visit(375, 553)
    tab.add_child("Turma A")
    tab.choose("Kings", "Fox", "Black", "Our own", "Quick", "Play!")
    tab.enter(1, 2)
    own = tab.saved()
    tab.use("Sound", "Lessons", "Check and mate, 5, a picture")

    tab.add_child("<b>Turma B")
    for choice in "original", "1", "white", "screen_dice", "calm":
        expect(tab.part("form").locator(f"[value='{choice}']")).to_be_checked()
    tab.use("Play!")
    assert '[White "<b>Turma B"]' in tab.saved()
    expect(tab.tool("sound")).to_have_attribute("aria-pressed", "true")
    tab.use("Lessons")
    assert tab.stars() == []
    tab.use("First steps, 1", "Throw the dice", "e3", "Lessons", "Português")
    tab.who("Turma A")
    assert tab.stars() == ["mate"]

    tab.reload()
    expect(tab.tool("who")).to_have_text("Turma A")
    tab.use("Lessons", "Play a game")
    expect(tab.part("form").locator("[value=quick]")).to_be_checked()
    tab.use("Back")
    assert tab.saved() == own
    tab.who("Turma B")
    expect(tab.part("note")).to_contain_text("Sua primeira jogada!")
    tab.use("English")
    tab.who("Remove", "No", "Remove", "Yes, remove")
    expect(tab.part("names").get_by_role("button")).to_have_text(["Turma AStars: 1"])


def test_a_new_name_starts_with_nothing_and_changing_sides_keeps_it(visit):
    tab = visit()
    tab.use("Learn to play", "e3")
    tab.add_child("Turma B")
    tab.use("Play!", "Players")
    tab.choose("Black", "Go on playing")
    assert '[Black "Turma B"]' in tab.saved()
    tab.who("Add a child")
    tab.page.keyboard.type("turma b")
    tab.press("Enter")
    expect(tab.part("question")).to_contain_text("That name is taken.")
    tab.use("Back")
    expect(tab.part("names").get_by_role("button")).to_have_text(
        ["Child 1Stars: 1", "Turma BStars: 0"]
    )


def test_a_child_who_is_listed_twice_is_joined_after_a_question(visit):
    tab = visit(320, 568)
    tab.use("Learn to play", "e3")
    tab.add_child("Turma B")
    tab.who("Child 1")
    names = tab.part("names").get_by_role("button")
    for answer, listed in (
        ("No", ["Child 1Stars: 1", "Turma BStars: 0"]),
        ("Yes, join them", ["Turma BStars: 1"]),
    ):
        tab.who("Rename")
        tab.page.keyboard.type("turma b")
        tab.press("Enter")
        expect(tab.part("question")).to_contain_text("Child 1 = Turma B")
        expect(tab.button("No")).to_be_focused()
        tab.photograph("join")
        tab.use(answer)
        expect(names).to_have_text(listed)
        tab.use("Back")
    tab.reload()
    tab.who()
    expect(names).to_have_text(["Turma BStars: 1"])


def test_a_game_of_chess_outlives_a_reload_and_goes_to_another_device_with_the_family(visit):
    tab = visit(375, 553, locale="pt-BR")
    tab.add_child("Turma A")
    tab.choose("Xadrez de verdade", "Outra pessoa", "Pretas")
    tab.page.locator("[name=white]").fill("Turma C")
    tab.use("Jogar!", "f2", "f3", "e7", "e5", "g2", "g4")
    tab.reload()
    tab.use("d8", "h4")
    expect(tab.part("status")).to_have_text("Xeque-mate! Turma A vence.")
    saved = tab.download("Salvar")
    game = saved.path().read_text(encoding="utf-8")
    assert saved.suggested_filename.startswith("Turma C x Turma A ")
    assert saved.suggested_filename.endswith(".pgn") and game.endswith("2. g4 Qh4#\n0-1\n")
    tab.open(game, saved.suggested_filename)
    expect(tab.part("refused")).to_contain_text("para um programa de xadrez")
    tab.use("Regras")
    expect(tab.part("rules")).to_contain_text("Não há dados", use_inner_text=True)
    expect(tab.part("reference")).to_be_hidden()
    tab.who()
    family = tab.saved("Salvar todos em arquivo")

    other = visit(375, 553, script=HURRY)
    other.open(family, "family.json")
    expect(other.part("names").get_by_role("button")).to_have_text(["Turma AEstrelas: 0"])
    expect(other.part("brought")).to_contain_text("Turma A entrou na lista.")
    other.photograph("family-opened")
    other.open(family, "family.json")
    expect(other.part("brought")).to_have_text("As estrelas e as partidas do arquivo estão aqui.")
    other.use("Voltar", "English")
    assert other.saved() == game
    other.use("Undo", "d8", "g5", "New game", "Play!", "Yes, start another", "Games")
    expect(other.part("list")).to_contain_text("Real chess")


def test_what_an_earlier_page_kept_of_a_family_is_read_and_damage_is_harmless(visit):
    tab = visit()
    for damage in "?", "null", '{"children": [null, {"name": 1}], "learner": "length", "pace": 7}':
        tab.store(FAMILY, damage)
        tab.reload()
        expect(tab.button("Learn to play")).to_be_visible()
    kept = (DATA / "fixtures" / "page-family-v1.json").read_text(encoding="utf-8")
    tab.page.evaluate("localStorage.clear()")
    tab.store(FAMILY, kept)
    tab.reload()
    expect(tab.page.locator("[value=quick]")).to_be_checked()
    tab.use("Learn to play")
    assert tab.stars() == ["forward"]
    tab.who("Turma A")
    assert sorted(tab.stars()) == sorted(json.loads(kept)["children"][0]["done"])


def test_the_childs_name_and_every_button_of_the_review_fit_a_small_phone(visit):
    tab = visit(320, 568, locale="pt-BR")
    tab.add_child("Turma A")
    tab.open(AGAINST_COMPUTER + LOST)
    tab.use("Análise")
    name = tab.part("review").locator("[data-command=who] span")
    assert name.evaluate("it => it.scrollWidth <= it.clientWidth")
    expect(tab.button("Salvar com comentários")).to_be_in_viewport(ratio=1)
