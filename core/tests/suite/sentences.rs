use xadrez_sorte::{Color, Game, Language, Localize, Movement, Role};

use crate::support::{game, position};

fn both(what: &impl Localize) -> [String; 2] {
    [Language::English, Language::Portuguese].map(|language| what.describe(language).to_string())
}

#[test]
fn portuguese_pieces_agree_in_gender() {
    let names = |color| Role::ALL.map(|role| both(&role.of(color))[1].clone()).join(", ");
    assert_eq!(
        names(Color::White),
        "peão branco, cavalo branco, bispo branco, torre branca, rainha branca, rei branco"
    );
    assert_eq!(
        names(Color::Black),
        "peão preto, cavalo preto, bispo preto, torre preta, rainha preta, rei preto"
    );
}

#[test]
fn throws_are_spelt_out() {
    assert_eq!(both(&Movement::H2), ["two squares sideways", "duas casas na horizontal"]);
    assert_eq!(
        both(&Movement::V3),
        ["three squares forward, or back if not a pawn", "três casas na vertical"]
    );
    assert_eq!(both(&Movement::D1), ["one square diagonally", "uma casa na diagonal"]);
    assert_eq!(both(&Movement::R1), ["one square back", "uma casa para trás"]);
}

#[test]
fn each_event_has_a_sentence() {
    let game = game(
        "[FEN \"k2r4/3P4/8/8/8/8/8/8[Q] w -\"] 5 xd8 12 @a1 7 -- 12 Qa4 11 -- 11 Qa7 3 Kb7 4 Qxb7",
    );
    let told: Vec<_> =
        (0..16).flat_map(|step| game.events(step).unwrap()).map(|it| both(&it)).collect();
    for expected in [
        [
            "White throws 5: one square forward, or back if not a pawn.",
            "As brancas tiram 5: uma casa na vertical.",
        ],
        ["The black rook on d8 is captured.", "A torre preta em d8 é capturada."],
        [
            "White throws 12 for the promotion: a queen.",
            "As brancas tiram 12 na promoção: uma rainha.",
        ],
        ["White places the white queen on a1.", "As brancas colocam a rainha branca em a1."],
        ["Black loses the turn.", "As pretas perdem a vez."],
        ["The black king moves from a8 to b7.", "O rei preto vai de a8 para b7."],
        [
            "White wins: the black king was captured.",
            "As brancas vencem: o rei preto foi capturado.",
        ],
    ] {
        assert!(told.iter().any(|it| *it == expected), "{expected:?}");
    }
}

#[test]
fn refusals_have_a_code_and_a_sentence_that_names_the_facts() {
    let board = "p3P3/8/8/8/8/4p3/1N2P3/2B1R2K";
    for (rest, action, code, english, portuguese) in [
        ("[] w -", "e2d3", "must-roll", "Throw the dice", "Jogue os dados"),
        ("[] w V2", "a8a6", "not-your-piece", "black pawn on a8", "peão preto em a8"),
        ("[] w V2", "d4d6", "empty-square", "d4", "d4"),
        ("[] w V2", "c1c3", "cannot-use-throw", "a bishop cannot", "um bispo não pode"),
        ("[] w V2", "b2d3", "wrong-distance-or-direction", "in an L", "em L"),
        (
            "[] w JL",
            "h1h3",
            "wrong-distance-or-direction",
            "king goes one square",
            "rei anda uma casa",
        ),
        ("[] w V1", "e2e1", "pawn-cannot-go-back", "do not go back", "não volta"),
        ("[] w V3", "e1e4", "blocked", "blocked on e2", "bloqueado em e2"),
        ("[] w H2", "e1c1", "own-piece", "your bishop", "o seu bispo"),
        ("[] w H2", "--", "must-move", "may not pass", "não pode passar"),
        ("[] w H2", "@a1", "nothing-to-place", "no piece to place", "Não há peça"),
        ("[Q] w =Q", "e1d1", "promotion-waiting", "promotion is waiting", "promoção esperando"),
        ("[Q] w =Q", "--", "must-place", "a queen", "uma rainha"),
        ("[Q] w =Q", "@a2", "not-home-rank", "a2", "a2"),
        ("[Q] w =Q", "@c1", "occupied", "c1", "c1"),
        ("[Q] w =R", "@a1", "not-in-reserve", "no rook", "Não há torre"),
    ] {
        let illegal =
            position(&format!("{board}{rest}")).check(action.parse().unwrap()).unwrap_err();
        let [en, pt] = both(&illegal);
        assert_eq!((illegal.reason.code(), illegal.to_string()), (code, en.clone()));
        assert!(en.contains(english) && pt.contains(portuguese), "{en} {pt}");
    }
}

#[test]
fn errors_speak_both_languages_and_cannot_drive_a_terminal() {
    let [english, portuguese] = both(&Game::from_record("7 \u{1b}c\u{9b} 1+1").unwrap_err());
    assert!(english.starts_with(r#"line 1, column 3, "\u{1b}c\u{9b}": This is not"#), "{english}");
    assert!(portuguese.starts_with("linha 1, coluna 3, ") && portuguese.contains("Isto não"));
    let in_a_tag = Game::from_record("[First \"a\u{202e}\"]").unwrap_err().to_string();
    assert!(in_a_tag.contains(r#""a\u{202e}""#), "{in_a_tag}");
}
