use proptest::prelude::*;
use xadrez_sorte::{Color, Language, Picture, Square, TextStyle};

use crate::strategies::{annotated_game, awkward_text, config};
use crate::support::{game, position};

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn any_picture_is_plain_well_formed_svg_and_safe_text(game in annotated_game(), name in awkward_text()) {
        let picture = Picture::of_game(&game).name(Color::Black, &name).danger(Color::White);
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
