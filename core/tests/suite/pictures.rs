use proptest::prelude::*;
use xadrez_sorte::{
    Color, Ink, Language, Picture, Role, Roll, Setup, Square, Sum, TextStyle, die_svg, sums_svg,
    throws_svg,
};

use crate::strategies::{annotated_game, awkward_text, config};
use crate::support::{game, position};

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn any_picture_is_plain_well_formed_svg_and_safe_text(game in annotated_game(), name in awkward_text()) {
        let picture = Picture::of_game(&game).name(Color::Black, &name).danger(Color::White);
        let picture = picture.caption(&name).arrow(Square::A1, Square::C2, Ink::Red).mark(Square::H8, Ink::Blue);
        let svg = picture.svg();
        let document = roxmltree::Document::parse(&svg).unwrap();
        for node in document.descendants().filter(|node| node.is_element()) {
            prop_assert!(["svg", "desc", "g", "rect", "circle", "path", "text"].contains(&node.tag_name().name()));
            // Either would let one picture on a page change another.
            prop_assert!(!node.has_attribute("id") && !node.has_attribute("class"));
        }
        let description = document.descendants().find(|node| node.has_tag_name("desc")).unwrap();
        prop_assert_eq!(description.text().unwrap(), picture.description());
        prop_assert!(!picture.text(TextStyle::Unicode).contains(|c: char| c.is_control() && c != '\n'));
    }
}

#[test]
fn a_name_stays_text() {
    let svg = Picture::new(&Default::default()).name(Color::White, "<b onclick='x'>&\"").svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(document.descendants().any(|node| node.text() == Some("<b onclick='x'>&\"")));
}

#[test]
fn the_text_board_shows_reserves_captures_targets_and_the_last_move() {
    let game = game("11 e1e4 11 d8d5 3 e4xd5 11 c8c5 4");
    let expected = "\
8  p  p  .  .  p  p  p  p   Black
7  .  .  .  .  .  .  .  .   reserve: k q r r b b n n
6  .  .  .  .  .  .  .  .   captured: -
5  .  . (p) P  *  .  .  .
4  .  .  .  .  .  .  .  .
3  .  .  .  .  .  .  .  .   White
2  .  .  .  .  .  .  .  .   reserve: K Q R R B B N N
1  P  P  P  P  *  P  P  P   captured: p
   a  b  c  d  e  f  g  h";
    assert_eq!(Picture::of_game(&game).text(TextStyle::Ascii), expected);
    let earlier =
        Picture::of_game_at(&game, 2).unwrap().bottom(Color::Black).text(TextStyle::Unicode);
    assert!(earlier.starts_with("1  ♙  ♙  ♙  .  ♙") && earlier.contains("[♙]"), "{earlier}");
    assert!(Picture::of_game_at(&game, 10).is_none());
    assert!(Picture::of_game(&game).ansi(true).text(TextStyle::Ascii).contains("\x1b["));
}

#[test]
fn the_svg_turns_the_board_and_marks_only_what_is_asked_for() {
    let picture = || Picture::new(&position("p7/8/8/8/3N4/8/8/R7[] w H1"));
    let first_square = |svg: String| svg.split("data-square=\"").nth(1).unwrap()[..2].to_owned();
    assert_eq!(
        [picture().svg(), picture().bottom(Color::Black).svg()].map(first_square),
        ["a8", "h1"]
    );
    let dots = |picture: Picture| picture.svg().matches("r=\"9\"").count();
    assert_eq!(
        [picture(), picture().selected(Square::A1), picture().targets(false)].map(dots),
        [5, 1, 0]
    );
}

#[test]
fn the_text_alternative_says_what_the_picture_shows() {
    let picture = Picture::new(&position("8/8/3k4/8/3R4/8/8/8[Q] b -")).danger(Color::Black);
    assert_eq!(
        picture.language(Language::Portuguese).description(),
        "As pretas jogam os dados. Brancas: torre d4. Brancas, na reserva: rainha. Pretas: rei d6. Em perigo: d6 6/36."
    );
}

fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let shown = document.descendants().filter(|node| node.has_tag_name("text"));
    shown.filter_map(|node| node.text().map(String::from)).collect()
}

#[test]
fn danger_on_a_target_is_the_risk_of_going_there_and_has_a_legend() {
    let picture = || Picture::new(&position("8/8/3p4/8/3p4/8/3P4/7P[] w V2")).danger(Color::White);
    assert!(picture().selected(Square::D2).description().contains("d4 6/36"));
    for picture in [picture(), picture().board_only(true)] {
        assert!(texts(&picture.svg()).join(" ").contains("Black's chances, in 36"));
        assert!(picture.text(TextStyle::Ascii).contains("Black's chances, in 36"));
    }
}

#[test]
fn a_lone_knight_shows_its_moves_with_a_caption_and_nothing_else() {
    let mut setup = Setup::default();
    setup.put(Square::D4, Role::Knight.of(Color::White));
    let picture = Picture::of_setup(&setup).roll(Roll::new(6, 6).unwrap()).board_only(true);
    assert_eq!(picture.text(TextStyle::Ascii).matches('*').count(), 8);
    let words = texts(&picture.caption("<i>Knight</i>").svg());
    assert_eq!(Vec::from_iter(words.iter().filter(|it| it.len() > 1)), ["<i>Knight</i>"]);
}

#[test]
fn the_tables_and_the_sprites_are_pictures_of_their_own() {
    let cells = texts(&throws_svg([], Language::English));
    for sum in Sum::ALL {
        let count = cells.iter().filter(|&text| *text == sum.to_string()).count();
        assert_eq!(count, usize::from(sum.throws()), "{sum}");
    }
    assert_ne!(texts(&sums_svg(Language::English)), texts(&sums_svg(Language::Portuguese)));
    assert!(texts(&Role::Queen.of(Color::Black).svg()).is_empty());
    assert_eq!(die_svg(5).unwrap().matches("<circle").count(), 5);
    assert!(die_svg(7).is_err());
}

#[test]
fn the_table_of_sums_says_that_pawns_go_forward() {
    let svg = sums_svg(Language::English);
    assert!(texts(&svg).join(" ").contains("back: for all but the pawn"));
    // V1 to V3 have one backward square each, D1 to D3 two, JL eight, and the key has one.
    assert_eq!(svg.matches("l8 8m0-8l-8 8").count(), 3 + 6 + 8 + 1);
}

#[test]
fn danger_says_what_its_numbers_cannot() {
    for (text, words, has_legend) in [
        ("8/8/8/8/8/8/4k3/P7[] w -", "king can reach the other end and win, with 7 chances", true),
        ("8/8/8/8/8/8/8/P3p3[q] w -", "waiting for its promotion, and cannot capture", false),
    ] {
        let picture = Picture::new(&position(text)).danger(Color::White);
        for shown in [texts(&picture.svg()).join(" "), picture.text(TextStyle::Ascii)] {
            assert!(shown.contains(words) && picture.description().contains(words), "{shown}");
            assert_eq!(shown.contains("Black's chances, in 36"), has_legend, "{shown}");
        }
    }
}

#[test]
fn pieces_that_a_start_lacks_are_not_shown_as_captured() {
    let game = game("[FEN \"p7/8/3n4/8/3R4/8/8/8[] w -\"] 4+4 Rxd6");
    let board = Picture::of_game(&game).text(TextStyle::Ascii);
    assert!(board.contains("captured: n\n") && board.contains("captured: -\n"), "{board}");
    assert_eq!(Vec::from_iter(game.captured(Color::Black).iter()), [Role::Knight]);
    assert!(!Picture::new(game.position()).text(TextStyle::Ascii).contains("captured"));
}
