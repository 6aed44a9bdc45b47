"""Puzzles and the worksheet, as Python hands them over. The core tests their truth."""

import pickle
import re
import subprocess
import sys
from itertools import islice

import pytest
from support import needs

import xadrez_sorte as xs

MISSED_WIN = '[FEN "pp6/8/3k4/8/3R4/8/8/7P[] w -"]\n1. 4+4 Rd4-d2\n'
CLUB = f'[White "Equipe Órion"]\n[Black "<b>"]\n{MISSED_WIN}\n[White "Turma B"]\n1. 5+6 e1-e9\n'


def club():
    return xs.read_games(CLUB, on_error=lambda error: None)


def test_a_seeds_puzzles_have_the_theme_and_grade_asked_for_and_survive_a_pickle():
    forks = list(islice(xs.puzzles(seed=7, theme="fork", grade="easy"), 3))
    assert forks == list(islice(xs.puzzles(seed=7, theme="fork", grade="easy"), 3))
    assert len(set(forks)) == 3 and {(it.theme, it.grade) for it in forks} == {("fork", "easy")}
    for it in forks:
        twin = pickle.loads(pickle.dumps(it))
        assert twin == it and "garfo" in twin.solution("pt") and twin.svg("pt") == it.svg("pt")
        assert str(it) == it.describe() and it.answers[0].target not in it.describe()
        assert it.svg(arrows=it.answers) != it.svg() == it._repr_svg_()
    assert next(xs.puzzles()) != next(xs.puzzles())


def test_a_start_gives_its_house_rules_or_says_that_it_offers_nothing():
    start = xs.Game(start="knights", rules="free-knight").position
    assert next(xs.puzzles(seed=1, start=start)).position.rules == start.rules
    with pytest.raises(ValueError, match="too rare"):
        next(xs.puzzles(theme="promote", start="kings"))


@pytest.mark.parametrize("player", ["equipe orion", xs.WHITE, None])
def test_a_players_missed_chances_come_from_any_games(player):
    for games in club(), next(club()):
        (puzzle,) = xs.puzzles(games, player=player)
        assert (puzzle.theme, puzzle.answers) == ("win", ("d4d6",))
    assert list(xs.puzzles(club(), player="<b>")) == []


def test_games_are_read_only_as_far_as_needed():
    def games():
        yield xs.Game.from_record(MISSED_WIN)
        raise AssertionError("the second game was asked for")

    assert "d4d6" in next(xs.puzzles(games())).answers


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: xs.puzzles(theme="pin"), ValueError, "escape"),
        (lambda: xs.puzzles(grade="medium"), ValueError, "hard"),
        (lambda: xs.puzzles(seed=-1), ValueError, "seed"),
        (lambda: xs.puzzles(player="Turma A"), TypeError, "goes with games"),
        (lambda: xs.puzzles([], seed=0), TypeError, "without them"),
        (lambda: list(xs.puzzles(7)), TypeError, "seed="),
        (lambda: xs.worksheet.html("pt"), TypeError, "seed"),
        (lambda: list(xs.puzzles("club.xds")), TypeError, "read_games"),
        (lambda: list(xs.puzzles(club(), player="Turma C")), ValueError, "Equipe Órion"),
    ],
)
def test_a_wrong_argument_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_the_worksheet_has_nine_questions_and_then_their_answers():
    questions, _, answers = xs.worksheet.html(3, "pt").split("<section>")[1:]
    assert questions.count("<figure>") == answers.count("<figure>") == 9
    assert (questions.count("Setas"), answers.count("Setas"), answers.count("Leve ")) == (0, 12, 6)
    assert xs.worksheet.html(4, "pt") != xs.worksheet.html(3, "pt") == xs.worksheet.html(3, "pt")


def test_the_easy_worksheet_has_easy_puzzles_that_face_the_mover():
    questions = xs.worksheet.html(3, grade="easy").split("<section>")[1]
    figures = re.findall(r"<figure>(<svg.*?</svg>)\s*<figcaption><b>.*?</b> (\w+)", questions, re.S)
    assert len(figures) == 9 and {side for _, side in figures} == {"White", "Black"}
    assert next(xs.puzzles(seed=3, grade="easy")).describe() in questions
    for svg, side in figures:
        files = re.findall(">([ah])</text>", svg)
        assert files == (["a", "h"] if side == "White" else ["h", "a"])


def test_a_name_on_the_worksheet_stays_text():
    assert "Name: &lt;b&gt;</h1>" in xs.worksheet.html(games=club(), player="<b>")


@needs("subprocesses")
def test_the_command_makes_one_childs_sheet_from_a_file_with_a_bad_game(tmp_path):
    (path := tmp_path / "club.xds").write_text(CLUB, encoding="cp1252")

    def run(*words):
        command = [sys.executable, "-m", "xadrez_sorte.worksheet", *words]
        return subprocess.run(command, capture_output=True, text=True, errors="replace")

    made = run("pt", "--games", path, "--player", "Equipe Orion", "5")
    assert made.stdout.count("Da sua partida") == 1 and made.stdout.count("<figure>") == 18
    assert "folha 5" in made.stdout and "e1-e9" in made.stderr and "linha" in made.stderr
    assert run("--theme", "fork", "--start", "torres").stdout.count("calls a fork") == 6
    for words in [["--games", path, "--player", "Turma C"], ["--games", path], ["fr"], ["-3"]]:
        refused = run(*words)
        assert (refused.returncode, refused.stdout) == (2, "") and "error: " in refused.stderr
