"""The Rust, C and C++ suites compare the same game with the same file."""

from pathlib import Path

import xadrez_sorte as xs

GOLDEN = Path(__file__).parents[2] / "tests/data/fixtures/seed-7-v2.xds"


def test_a_seed_gives_the_same_record_as_in_the_other_languages():
    game = xs.Game(seed=7)
    while not game.is_over:
        if game.needs_roll:
            game.roll()
        game.play(game.legal_actions()[0])
    assert game.to_record() == GOLDEN.read_text(encoding="utf-8")
