import contextlib
import itertools

import pytest

import xadrez_sorte as xs

Notation, Illegal = xs.NotationError, xs.IllegalActionError


@pytest.mark.parametrize(
    ("call", "error", "code"),
    [
        ("game.play('a8a6')", Illegal, "wrong-distance-or-direction"),
        ("game.play(xs.Action.PASS)", Illegal, "must-move"),
        ("game.play('Nf6')", Illegal, "no-such-move"),
        ("game.check('e4e5')", Illegal, "not-your-piece"),
        ("game.play('a8a9')", Notation, "not-an-action"),
        ("game.play('\\ud800')", Notation, "not-an-action"),
        ("game.roll()", Illegal, "action-owed"),
        ("game.apply('3+4')", Illegal, "action-owed"),
        ("game.tags['Result'] = '1-0'", Notation, "derived-tag"),
        ("game.tags = {'Site': 'Casa', 'a b': ''}", Notation, "invalid-tag-name"),
        ("xs.Game(language='pt').roll(3, 7)", Illegal, "no-such-die"),
        ("xs.Game(language='pt').roll(-10**30)", Illegal, "no-such-sum"),
        ("xs.Game(language='pt', rng=lambda: 3)", Illegal, "roll-off-only-ties"),
        ("xs.Game(language='pt', roll_off=[7, 7])", Illegal, "roll-off-undecided"),
        ("xs.Game(language='pt', rules='free-night')", Notation, "not-a-house-rule"),
        ("xs.Game(language='pt', position='8/8')", Notation, "rank-count"),
        ("xs.Game.from_json('{', language='pt')", Notation, "json-syntax"),
    ],
)
def test_a_refusal_speaks_the_games_language_and_changes_nothing(game, call, error, code):
    game.language = "pt"
    before = game.copy()
    with pytest.raises(error) as caught:
        exec(call)
    assert isinstance(caught.value, ValueError)
    assert caught.value.code == code
    assert str(caught.value) == caught.value.describe("pt") != caught.value.describe("en")
    assert game == before


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        ("game.play(None)", TypeError, "an Action, its text or its number, not NoneType"),
        ("game.play(True)", TypeError, "not bool"),
        ("game.play(4161)", ValueError, "0 to 4160"),
        ("game.position.after_roll(7.0)", TypeError, "not float"),
        ("game.position.piece_at(64)", ValueError, "0 to 63"),
        ("game.position.perft(-1)", ValueError, "depth"),
        ("game.position_at(4)", IndexError, "steps"),
        ("game.events(-4)", IndexError, "step"),
        ("game.tags['Round'] = 3", TypeError, "not int"),
        ("del game.tags['Round']", KeyError, "Round"),
        ("game.svg(colour='white')", TypeError, "colour"),
        ("game.text(style='runes')", ValueError, "ascii"),
        ("game.describe('fr')", Notation, "fr"),
        ("xs.Game(-1)", ValueError, "seed"),
        ("xs.Game(2**64)", ValueError, "seed"),
        ("xs.Game(1, rng=print)", TypeError, "not both"),
        ("xs.Game(rng=7)", TypeError, "rng must be"),
        ("xs.Game(first='white', roll_off='7 6')", TypeError, "only one"),
        ("xs.Position(xs.Position(rules='free-knight'), rules=[])", ValueError, "differs"),
        ("xs.Roll([1, 2, 3])", TypeError, "two dice"),
        ("list(xs.Roll(7))", TypeError, "only the sum"),
        ("xs.Outcome(None, 'resigned')", ValueError, "winner"),
        ("xs.Event('turn-lost')", TypeError, "needs color"),
        ("xs.Event('turn-lost', color='w', piece='P')", TypeError, "no piece"),
    ],
)
def test_a_wrong_argument_is_named(game, call, error, words):
    with pytest.raises(error, match=words):
        exec(call)


def test_errors_carry_their_details(game):
    with pytest.raises(Notation) as caught:
        xs.Position("p7/8/8/8/3P4/8/8/8[] w H9")
    assert (caught.value.line, caught.value.column, caught.value.token) == (1, 24, "H9")
    game.resign()
    with pytest.raises(Illegal) as caught:
        game.play("a8a6")
    assert (caught.value.reason, caught.value.action) == ("game-over", "a8a6")


def test_no_odd_argument_makes_rust_panic(game):
    """A panic is a BaseException, so it would not be suppressed."""
    odd = [None, -1, 0, 2**70, 1.5, "", "é\0\ud800", "w", b"e4", [], [[]], object(), game]
    values = [game, game.position, xs.Action.PASS, xs.Roll(7), xs.Outcome(None, "dead")]
    methods = [getattr(it, name) for it in values for name in dir(it) if name[0] != "_"]
    calls = [it for it in [*methods, *(getattr(xs, name) for name in xs.__all__)] if callable(it)]
    assert len(calls) > 50
    for call, count in itertools.product(calls, (1, 2)):
        for arguments in itertools.product(odd, repeat=count):
            with contextlib.suppress(ValueError, TypeError, IndexError, FileNotFoundError):
                call(*arguments)


@pytest.mark.parametrize(
    "call",
    [
        "session.touch('z9')",
        "session.game.resign('x')",
        "session.answer(session.question(), 'a8a5')",
        "xs.Session(rules='x', language='pt')",
    ],
)
def test_a_bad_argument_is_told_in_the_games_language(call, game):
    with pytest.raises(xs.Error) as caught:
        exec(call, {"xs": xs, "session": xs.Session(black=1, game=game, language="pt")})
    assert str(caught.value) == caught.value.describe("pt") != caught.value.describe("en")


def test_a_knights_refusal_says_nothing_of_pawns():
    with pytest.raises(xs.IllegalActionError, match=r"must be two squares forward or back\.$"):
        xs.Position("p7/8/8/8/3N4/8/8/8[] w V2").after("d4f5")
