"""A worksheet to print, with its answer key: python worksheet.py [SEED] [en|pt] > sheet.html"""

import argparse
import sys
from collections.abc import Iterator
from html import escape
from itertools import islice

import xadrez_sorte as xs

# The best action must score this much more than any other, of a win's one point.
CLEAR_LEAD = 0.05
# One puzzle for each of these gains.
THEMES = ("captures", "saves", "promotes", "threatens", "wins", "brings-pawn-back")

WORDS = {
    "name": ("Name", "Nome"),
    "sheet": ("sheet {}", "folha {}"),
    "moves": ("Draw an arrow for the best move", "Desenhe uma seta para a melhor jogada"),
    "threw": ("{} threw {}: {}.", "As {} tiraram {}: {}."),
    "odds": ("What are the chances?", "Quais são as chances?"),
    "which": (
        "{} throws next. Which sums capture the piece on {}? How many of the 36 throws is that?",
        "As {} vão jogar os dados. Que somas capturam a peça de {}? Quantas chances em 36 isso dá?",
    ),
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


def throws(seed: int) -> Iterator[tuple[xs.Position, xs.Roll]]:
    """Each throw for a move in the seed's games, with the position before it."""
    games = xs.simulate(500, white=2, black=2, seed=seed, max_actions=200)
    for number in range(len(games)):
        for step in games.game(number).history:
            if step.roll and not step.before.promotion_due(step.color):
                yield step.before, step.roll


def puzzles(seed: int) -> list[tuple[xs.Position, xs.Roll, xs.Action]]:
    engine, found = xs.Engine(level=4, seed=seed), {}
    for before, roll in islice(throws(seed), 0, None, 7):
        position = before.after_roll(roll)
        if len(position.legal_actions()) < 3:
            continue
        (best, score), (_, second), *_ = engine.rank(position)
        facts = xs.explain(position, best).facts
        theme, risks_king = (
            facts[0].code,
            any(it.code == "leaves" and it.piece in ("K", "k") for it in facts),
        )
        if score - second >= CLEAR_LEAD and theme in THEMES and not risks_king:
            found.setdefault(theme, (position, roll, best))
        if len(found) == len(THEMES):
            break
    return list(found.values())


def odds(seed: int) -> Iterator[tuple[xs.Position, str]]:
    """Positions with a piece that two or three sums capture, and its square."""
    for position, _ in islice(throws(seed), 30, None, 97):
        sums = {square: position.reach_sums(position.turn, square) for square in position.pieces()}
        yield from [(position, square) for square in sums if len(sums[square]) in (2, 3)][:1]


def page(seed: int, language: str, has_answers: bool) -> str:
    def say(key: str, *values: object) -> str:
        return escape(WORDS[key][language == "pt"].format(*values))

    def figure(number: int, svg: str, text: str) -> str:
        return f"<figure>{svg}<figcaption><b>{number}.</b> {text}</figcaption></figure>"

    moves, chances = [], []
    for number, (position, roll, best) in enumerate(puzzles(seed), 1):
        arrows = [best] if has_answers else []
        svg = position.svg(caption="", targets=False, arrows=arrows, language=language)
        side, allowed = position.turn.describe(language), roll.movement.describe(language)
        text = say("threw", side, roll.sum, allowed)
        if has_answers:
            text = escape(xs.explain(position, best).describe(language))
        moves.append(figure(number, svg, text))
    for number, (position, square) in enumerate(islice(odds(seed), 3), len(moves) + 1):
        svg = position.svg(board_only=True, marks={square: "red"}, language=language)
        text = say("which", position.turn.describe(language), square)
        if has_answers:
            sums = ", ".join(map(str, position.reach_sums(position.turn, square)))
            text = say("sums", sums, position.reach(position.turn, square))
        chances.append(figure(number, svg, text))
    corner = say("key") if has_answers else f"{say('name')}: {'_' * 22}"
    return (
        f"<section><h1><span>Xadrez da Sorte, {say('sheet', seed)}</span> {corner}</h1>"
        f"<h2>{say('moves')}</h2><div>{''.join(moves)}</div>"
        f"<h2>{say('odds')}</h2><div>{''.join(chances)}</div></section>"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    parser.add_argument("language", choices=["en", "pt"], nargs="?", default="en")
    seed, language = vars(parser.parse_args()).values()
    tables = xs.sums_svg(language) + xs.throws_svg(language=language)
    parts = [
        page(seed, language, False),
        f"<section>{tables}</section>",
        page(seed, language, True),
    ]
    head = f'<!doctype html><html lang="{language}"><meta charset="utf-8"><style>{STYLE}</style>'
    sys.stdout.buffer.write(f"{head}<title>Xadrez da Sorte</title>{''.join(parts)}".encode())
