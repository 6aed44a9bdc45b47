"""A worksheet to print, with its answer key: worksheet.py [SEED] [en|pt] [--easy] > sheet.html"""

import argparse
import sys
from collections.abc import Iterator
from functools import cache
from html import escape
from itertools import count, islice

import xadrez_sorte as xs

# The best action must score this much more than any other, where a win scores 1.
CLEAR_LEAD = 0.03
PUZZLES = 6
# The main fact of a puzzle's answer must be one of these, and each entry is used at most once.
# The easy list repeats "captures", because positions with only pawns seldom offer anything else.
THEMES = ("captures", "saves", "promotes", "forks", "wins", "brings-pawn-back")
EASY_THEMES = 5 * ("captures",) + 2 * ("saves", "promotes", "threatens", "forks")
# An easy position has only pawns, and no more than this many.
EASY_PAWNS = 10

WORDS = {
    "name": ("Name", "Nome"),
    "sheet": ("sheet {}", "folha {}"),
    "easy": ("easy sheet {}", "folha fácil {}"),
    "moves": ("Draw an arrow for the best move", "Desenhe uma seta para a melhor jogada"),
    "threw": ("{} threw {}: {}.", "As {} tiraram {}: {}."),
    "odds": ("What are the chances?", "Quais são as chances?"),
    "which": (
        "{} throws next. Which sums capture the piece on {}?",
        "As {} vão jogar os dados. Que somas capturam a peça de {}?",
    ),
    "count": (" How many of the 36 throws is that?", " Quantas chances em 36 isso dá?"),
    "sums": ("Sums: {}. That is {} in 36.", "Somas: {}. São {} em 36."),
    "key": ("Answers", "Respostas"),
}
STYLE = """
@page { size: A4; margin: 12mm }
body { font: 9pt/1.2 sans-serif; margin: 0 auto; max-width: 186mm }
h1 { font-size: 15pt; margin: 0; display: flex; justify-content: space-between }
h2 { font-size: 12pt; margin: 3mm 0 1mm }
section + section { break-before: page }
div { display: grid; grid-template-columns: repeat(3, 1fr); gap: 1mm 10mm }
figure { margin: 0; break-inside: avoid }
svg { display: block; width: 100%; height: auto }
section > svg { height: 170mm }
section > svg + svg { height: 95mm; margin-top: 4mm }
"""


def throws(seed: int, is_easy: bool) -> Iterator[tuple[xs.Position, xs.Roll]]:
    """Each throw for a move in the seed's games, with the position before it."""
    for number in count():
        games = xs.simulate(
            1, 1, 2, seed=seed, first_game=number, max_actions=60 if is_easy else 200
        )
        for step in games.game(number).history:
            pieces = step.before.pieces().values()
            is_simple = len(pieces) <= EASY_PAWNS and all(it in ("P", "p") for it in pieces)
            is_to_move = not step.before.promotion_due(step.color)
            if step.roll and is_to_move and (is_simple or not is_easy):
                yield step.before, step.roll


@cache
def puzzles(seed: int, is_easy: bool) -> list[tuple[xs.Position, xs.Roll, xs.Action]]:
    engine, found = xs.Engine(level=4, seed=seed), []
    wanted = list(EASY_THEMES if is_easy else THEMES)
    for before, roll in islice(throws(seed, is_easy), 0, None, 7):
        position = before.after_roll(roll)
        if len(position.legal_actions()) < 3:
            continue
        (best, score), (_, second), *_ = engine.rank(position)
        facts = xs.explain(position, best).facts
        risks_king = any(it.code == "leaves" and it.piece in ("K", "k") for it in facts)
        if score - second >= CLEAR_LEAD and facts[0].code in wanted and not risks_king:
            wanted.remove(facts[0].code)
            found.append((position, roll, best))
        if len(found) == PUZZLES:
            break
    return found


def odds(seed: int, is_easy: bool) -> Iterator[tuple[xs.Position, str]]:
    """Positions, each with the square of a piece that 2 or 3 sums capture (2 on an easy sheet)."""
    for position, _ in islice(throws(seed, is_easy), 30, None, 97):
        sums = {square: position.reach_sums(position.turn, square) for square in position.pieces()}
        most = 2 if is_easy else 3
        yield from [(position, it) for it in sums if 2 <= len(sums[it]) <= most][:1]


def page(seed: int, language: str, is_easy: bool, has_answers: bool) -> str:
    def say(key: str, *values: object) -> str:
        return escape(WORDS[key][language == "pt"].format(*values))

    def side(position: xs.Position) -> str:
        return (
            position.turn.describe(language).lower()
            if language == "pt"
            else position.turn.describe()
        )

    def figure(number: int, svg: str, text: str) -> str:
        return f"<figure>{svg}<figcaption><b>{number}.</b> {text}</figcaption></figure>"

    moves, chances = [], []
    for number, (position, roll, best) in enumerate(puzzles(seed, is_easy), 1):
        arrows = [best] if has_answers else []
        svg = position.svg(
            bottom=position.turn,
            board_only=is_easy,
            caption="",
            targets=False,
            arrows=arrows,
            language=language,
        )
        text = say("threw", side(position), roll.sum, roll.movement.describe(language))
        if has_answers:
            text = escape(xs.explain(position, best).describe(language))
        moves.append(figure(number, svg, text))
    for number, (position, square) in enumerate(islice(odds(seed, is_easy), 3), len(moves) + 1):
        svg = position.svg(
            bottom=position.turn, board_only=True, marks={square: "red"}, language=language
        )
        text = say("which", side(position), square) + ("" if is_easy else say("count"))
        if has_answers:
            sums = ", ".join(map(str, position.reach_sums(position.turn, square)))
            text = say("sums", sums, position.reach(position.turn, square))
        chances.append(figure(number, svg, text))
    sheet = say("easy" if is_easy else "sheet", seed)
    corner = say("key") if has_answers else f"{say('name')}: {'_' * 22}"
    return (
        f"<section><h1><span>Xadrez da Sorte, {sheet}</span> {corner}</h1>"
        f"<h2>{say('moves')}</h2><div>{''.join(moves)}</div>"
        f"<h2>{say('odds')}</h2><div>{''.join(chances)}</div></section>"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", metavar="SEED or language")
    parser.add_argument("--easy", action="store_true", help="pawns only, and few of them")
    arguments = parser.parse_intermixed_args()
    seed, language, is_easy = 1, "en", arguments.easy
    for word in arguments.words:
        if word in ("en", "pt", "pt-BR"):
            language = word[:2]
        elif word.isdecimal() and len(word) < 20:
            seed = int(word)
        else:
            parser.error(f"{word!r} is not en, pt or a seed, which is a whole number from 0")
    tables = xs.sums_svg(language) + xs.throws_svg(language=language)
    parts = [
        page(seed, language, is_easy, False),
        f"<section>{tables}</section>",
        page(seed, language, is_easy, True),
    ]
    head = f'<!doctype html><html lang="{language}"><meta charset="utf-8"><style>{STYLE}</style>'
    sys.stdout.buffer.write(f"{head}<title>Xadrez da Sorte</title>{''.join(parts)}".encode())
