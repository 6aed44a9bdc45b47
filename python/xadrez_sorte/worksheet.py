"""A worksheet to print, with its answers: python -m xadrez_sorte.worksheet 7 pt > sheet.html"""

import argparse
import random
import sys
from collections.abc import Iterable
from functools import partial
from html import escape
from itertools import islice
from typing import SupportsIndex

from . import _native
from ._native import Game, Position, sums_svg, throws_svg
from ._puzzles import puzzles
from ._records import read_games

_PUZZLES, _ODDS = 6, 3
_WORDS = {
    "name": ("Name", "Nome"),
    "sheet": ("Xadrez da Sorte, sheet {}", "Xadrez da Sorte, folha {}"),
    "moves": ("Draw an arrow for the best move", "Desenhe uma seta para a melhor jogada"),
    "own": ("From your game. ", "Da sua partida. "),
    "odds": ("What are the chances?", "Quais são as chances?"),
    "which": (
        "{}: which sums capture the piece on {}?",
        "{}: que somas capturam a peça de {}?",
    ),
    "count": (" How many of the 36 throws is that?", " Quantas chances em 36 isso dá?"),
    "knight": (" Knights make any L.", " O cavalo faz qualquer L."),
    "sums": ("Sums: {}. That is {} in 36.", "Somas: {}. São {} em 36."),
    "bad": ("A game is left out:", "Um jogo ficou de fora:"),
    "key": ("Answers", "Respostas"),
}
# Each section fits both A4 and US Letter.
_STYLE = """
@page { margin: 12mm }
body { font: 10pt/1.15 sans-serif; margin: 0 auto; max-width: 186mm }
h1 { font-size: 14pt; margin: 0; display: flex; justify-content: space-between; gap: 5mm }
h2 { font-size: 12pt; margin: 3mm 0 1mm }
section + section { break-before: page }
div { display: grid; grid-template-columns: repeat(3, 1fr); gap: 1mm 3mm }
figure { margin: 0; break-inside: avoid }
svg { display: block; width: 100%; height: 56mm }
section > svg { height: 155mm }
section > svg + svg { height: 88mm; margin-top: 4mm }
"""


def html(
    seed: SupportsIndex = 1,
    language: str | None = None,
    *,
    theme: str | None = None,
    grade: str | None = None,
    start: Position | str | None = None,
    games: Game | Iterable[Game] | None = None,
    player: str | None = None,
) -> str:
    """Three pages: six puzzles and three questions on the odds, the dice's tables, and the answers.

    With `games` and a `player`, the puzzles are the chances that this player missed, and the seed's
    if there are too few. Another seed gives another sheet. The rest is as for `puzzles`.
    """
    language = _native.language_code(language)
    is_for_anyone = games is None and player is None
    own = [] if is_for_anyone else [*puzzles(games, player=player, theme=theme, grade=grade)]
    fresh = partial(puzzles, seed=seed, grade=grade, start=start)
    spare = list(islice(fresh(theme=theme), 2 * _PUZZLES))
    random.Random(int(seed)).shuffle(own)
    chosen = list(dict.fromkeys(own + spare))[:_PUZZLES]
    captures = (it for it in fresh(theme="capture") if it not in chosen)
    odds = [(it.position, str(it.answers[0].target)) for it in islice(captures, _ODDS)]

    def say(key: str, *values: object) -> str:
        return _WORDS[key][language != "en"].format(*values)

    def page(corner: str, has_answers: bool) -> str:
        moves, chances = [], []
        for it in chosen:
            svg = it.svg(language, caption="", board_only=True, arrows=it.answers * has_answers)
            question = say("own") * (it in own) + it.describe(language)
            moves.append((svg, it.solution(language) if has_answers else question))
        for position, square in odds:
            side = position.turn
            svg = position.svg(
                bottom=side, board_only=True, targets=False, marks=[square], language=language
            )
            sums = ", ".join(map(str, position.reach_sums(side, square)))
            answer = say("sums", sums, position.reach(side, square))
            question = say("which", side.describe(language), square)
            question += say("count") * (grade != "easy")
            question += say("knight") * ("free-knight" in position.rules)
            chances.append((svg, answer if has_answers else question))
        figures = [
            f"<figure>{svg}<figcaption><b>{number}.</b> {escape(text)}</figcaption></figure>"
            for number, (svg, text) in enumerate(moves + chances, 1)
        ]
        return (
            f"<section><h1><span>{say('sheet', seed)}</span> {escape(corner)}</h1>"
            f"<h2>{say('moves')}</h2><div>{''.join(figures[: len(moves)])}</div>"
            f"<h2>{say('odds')}</h2><div>{''.join(figures[len(moves) :])}</div></section>"
        )

    child = "" if player in (None, "white", "black") else f": {player}"
    name, key = say("name") + (child or ": " + "_" * 22), say("key") + child
    tables = f"<section>{sums_svg(language)}{throws_svg(language=language)}</section>"
    text = (
        f'<!doctype html><html lang="{language}"><meta charset="utf-8"><style>{_STYLE}</style>'
        f"<title>Xadrez da Sorte</title>{page(name, False)}{tables}{page(key, True)}"
    )
    # In ASCII it reads the same in whatever encoding it is saved.
    return text.encode("ascii", "xmlcharrefreplace").decode()


def _main() -> None:
    parser = argparse.ArgumentParser("python -m xadrez_sorte.worksheet", description=__doc__)
    parser.add_argument("words", nargs="*", metavar="SEED or language")
    grades = parser.add_mutually_exclusive_group()
    grades.add_argument("--easy", dest="grade", action="store_const", const="easy")
    grades.add_argument("--hard", dest="grade", action="store_const", const="hard")
    parser.add_argument("--theme", help="win, capture, escape, promote or fork")
    parser.add_argument("--start", help="a start's name, or position text")
    parser.add_argument("--games", metavar="FILE", help="a file of games, for missed chances")
    parser.add_argument("--player", metavar="NAME", help="whose missed chances")
    given, seed, language = parser.parse_intermixed_args(), 1, "en"
    for word in given.words:
        seed, language = (int(word), language) if word.lstrip("-").isdecimal() else (seed, word)
    if (given.games is None) != (given.player is None):
        parser.error("--games and --player go together")
    try:
        left_out = partial(
            print, _WORDS["bad"][_native.language_code(language) != "en"], file=sys.stderr
        )
        games = given.games and read_games(
            given.games, on_error=lambda it: left_out(it.describe(language))
        )
        wanted = {it: vars(given)[it] for it in ("theme", "grade", "start", "player")}
        print(html(seed, language, games=games, **wanted))
    except (OSError, ValueError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    _main()
