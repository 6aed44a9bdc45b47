"""A teacher's files: opening, listing, saving and printing."""

import re

from playwright.sync_api import expect
from tab import KING_IN_REACH, LOST

CLUB = f"""[White "Turma A"] [Black "Turma B"] [Date "12/03/2026"] {LOST}

Brancas: Turma C
Pretas: Turma D
1. 5+6 e1-e4
2. 3+2 a8-a6
3. 5+6 a1-a4

Brancas: Turma E
1. 5+6 e1-e4
"""


def pick(tab, words):
    with tab.answered():
        tab.part("list").get_by_role("button").filter(has_text=words).click()


def test_a_file_of_many_games_is_listed_reviewed_and_printed(visit):
    tab = visit()
    with tab.page.expect_file_chooser() as chooser:
        tab.button("Open").click()
    chooser.value.set_files(
        {"name": "clube.xds", "mimeType": "text/plain", "buffer": CLUB.encode()}
    )
    expected = [
        "Turma A × Turma B.*12/03.*Turma B wins",
        "Turma D.*line 7",
        "Turma E.*Not finished",
    ]
    expect(tab.part("list").get_by_role("button")).to_have_text(list(map(re.compile, expected)))
    tab.photograph("games")
    pick(tab, "Turma A")
    assert tab.download().suggested_filename == "Turma A x Turma B 12-03-2026.xds"
    tab.use("To the start")
    expect(tab.square("d4")).to_have_accessible_name("d4, white rook")
    paper = tab.printed()
    expect(paper.locator("h1")).to_have_text("Turma A × Turma B, 12/03/2026")
    expect(paper.locator("li")).to_have_text(["4+4 Rd4-d2", "3+4 b2xd2"])
    tab.use("Review")
    expect(tab.part("moments")).to_contain_text("You lost")
    tab.use("Turma B")
    expect(tab.part("moments")).to_contain_text("You won")
    expect(tab.printed().locator("body")).to_have_text(
        re.compile("Turma B .Black.You won.*12/03", re.S)
    )
    tab.use("Close", "Games")
    pick(tab, "Turma E")
    expect(tab.part("stage")).to_contain_text("Turma E")


def test_a_mistake_is_shown_at_its_turn_and_play_goes_on(visit):
    tab = visit(375, 553)
    tab.open(CLUB)
    pick(tab, "Turma C")
    tab.reload()
    expect(tab.part("turn")).to_have_text("Turn 2")
    expect(tab.part("note")).to_have_text(re.compile('line 7.*"a8-a6".*play on'))
    tab.assert_whole("stage", "note")
    tab.photograph("mistake")
    expect(tab.printed().locator("body")).to_contain_text("read only up to a mistake at line 7")
    tab.use("a8", "a7")
    expect(tab.part("note")).to_be_empty()
    assert tab.saved().endswith("2. 3+2 a8-a7\n% end\n")


def test_the_computer_waits_at_a_mistake(visit):
    tab = visit()
    tab.open('[SessionBlack "level 1"] 1. 5+6 e1-e4 2. 3+2 a8-a6')
    assert tab.task() == "resume"
    tab.use("Play on from here")
    assert tab.task() == "roll"


def test_a_sheet_is_for_two_people_and_the_game_in_progress_is_kept(visit):
    tab = visit()
    tab.choose("Play!")
    tab.step(5)
    own = tab.saved()
    assert re.fullmatch(
        r"White x Rabbit level 1 \d{4}-\d\d-\d\d.xds", tab.download().suggested_filename
    )
    tab.open(CLUB)
    pick(tab, "Turma E")
    expect(tab.part("note")).to_contain_text("kept under Games")
    assert tab.task() == "roll" and tab.saved().endswith('"virtual"]\n\n1. 5+6 e1-e4\n% end\n')
    assert "level" not in tab.saved()
    for words in "Turma A", "Turma C":
        tab.use("Games")
        pick(tab, words)
    tab.reload()
    tab.use("Games")
    expect(tab.part("list").get_by_role("button")).to_have_count(1)
    pick(tab, "Rabbit")
    assert tab.saved() == own


def test_a_file_stays_text_and_a_bad_one_is_refused_without_a_question(visit):
    tab = visit()
    tab.open(b"")
    expect(tab.part("form").get_by_role("alert")).to_contain_text("not opened")
    name = "<img src=x onerror=ação()>"
    game = f'[White "{name}"] [Date "{name}"]\n{KING_IN_REACH} {{<script>a()</script>}}\n'
    tab.open((game * 2).encode("utf-16"), name)
    expect(tab.part("list")).to_contain_text(name)
    tab.part("list").get_by_role("button").first.click()
    expect(tab.part("stage")).to_contain_text(name)
    tab.use("d4", "d2")
    record = tab.saved()
    for content, words in [
        (b"Dear parents,", "line 1"),
        (b'{"version": 2}', "needs a newer library"),
        (b"PK\x03\x04", "CSV"),
        (b'[SessionBlack "level 9"] 1. 5+6', "SessionBlack"),
        (b" " * ((6 << 20) + 1), "6 MiB"),
    ]:
        tab.open(content)
        expect(tab.part("note")).to_have_text(re.compile(f"not opened.*{words}"))
    assert tab.saved() == record
    papers = [tab.printed()]
    tab.use("Review")
    papers.append(tab.printed())
    for page in tab.root, *papers:
        expect(page.locator("img, script")).to_have_count(0)
