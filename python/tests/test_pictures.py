from xml.etree import ElementTree

import pytest

import xadrez_sorte as xs

SHARED_OPTIONS = [
    {"bottom": "black"},
    {"language": "pt"},
    {"white": "Ás"},
    {"black": "Pretas"},
    {"last_action": None},
    {"last_action": "a1a2"},
    {"targets": False},
    {"selected": "a8"},
    {"danger": xs.WHITE},
    {"step": 1},
]


@pytest.mark.parametrize("options", SHARED_OPTIONS, ids=str)
def test_each_option_changes_both_pictures(game, options):
    assert game.svg(**options) != game.svg()
    assert game.text(**options) != game.text()


def test_options_of_one_picture(game):
    assert ElementTree.fromstring(game.position.svg(size=200)).get("width") == "200"
    assert game.svg(roll=(1, 4)) != game.svg() == game.svg(roll=(2, 3))
    assert game.position.text(style="ascii").isascii()
    assert "\x1b[" in game.text(ansi=True)


def test_an_earlier_step_looks_as_the_game_did(game):
    earlier = game.svg(step=2)
    game.undo()
    assert earlier == game.svg() == game.svg(step=-1)


def test_notebooks_and_print_show_the_board(game):
    for shown in game, game.position:
        assert shown._repr_svg_() == shown.svg()
        assert str(shown) == shown.text()
        assert str(shown).count("♙") == 8
    portuguese = game.svg(language="pt")
    game.language = "pt"
    assert game._repr_svg_() == portuguese


def test_a_name_stays_text(game):
    game.tags["White"] = "<b>&\x1b"
    assert "<b>&" in "".join(ElementTree.fromstring(game.svg()).itertext())
    assert "\x1b" not in str(game)
