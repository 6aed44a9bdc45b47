from xml.etree import ElementTree

import pytest
from support import output, play_on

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
    for shown in game, game.position, xs.Setup(game.position):
        assert shown._repr_svg_() == shown.svg()
        assert str(shown) == shown.text()
        assert str(shown).count("♙") == 8
    portuguese = game.svg(language="pt")
    game.language = "pt"
    assert game._repr_svg_() == portuguese


def test_a_ring_is_written_as_a_placement(game):
    assert game.text(arrows=["@a1", "b1b3"]).endswith("@a1 b1->b3")
    assert "Arrows: @a1." in game.svg(arrows=["@a1"])


def test_a_name_stays_text(game):
    game.tags["White"] = "<b>&\x1b"
    assert "<b>&" in "".join(ElementTree.fromstring(game.svg()).itertext())
    assert "\x1b" not in str(game)


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "cp932", "ascii"])
def test_print_needs_no_figurines(game, encoding):
    game.tags["Black"], game.language = "Turma ☃", "pt"
    with pytest.raises(xs.NotationError) as caught:
        xs.Game.from_record("1. 5+6 ♘e1-e9")
    with output(encoding) as printed:
        print(game, game.position, xs.Session(game=game), xs.Setup(), sep="\n")
        print(game.text(danger=xs.WHITE), xs.review(game), caught.value)
    assert printed().count("8  p  p  p") + printed().count("8 [p] p  p") >= 4
    assert "Turma \\u2603" in printed() and "\\u2658e1-e9" in printed()
    with output(encoding):
        assert "♙" in game.text(style="unicode") and "♘" in caught.value.token


def test_every_svg_and_page_can_be_saved_in_any_encoding(tmp_path):
    game = play_on(xs.Game(7, language="pt"), 40)
    game.tags["White"] = "Ás ♙ 李"
    review, file = xs.review(game), tmp_path / "b.svg"
    pictures = [
        game.svg(danger=xs.WHITE, caption="Atenção"),
        xs.Session(game=game).svg(),
        xs.sums_svg("pt"),
        xs.throws_svg(language="pt"),
        review.svg("pt"),
        review.moments[0].svg("pt"),
    ]
    assert all(it.isascii() for it in [*pictures, review.html(xs.WHITE, "pt")])
    file.write_text(pictures[0], encoding="cp1252")
    assert "Ás ♙ 李" in "".join(ElementTree.parse(file).getroot().itertext())
