//! The C, C++ and Python suites compare the same game with the same file.

use xadrez_sorte::Game;

#[test]
fn a_seed_gives_the_same_record_as_in_the_other_languages() {
    let mut game = Game::new(7);
    while !game.is_over() {
        if game.needs_roll() {
            game.roll().unwrap();
        }
        game.play(game.legal_actions().get(0).unwrap()).unwrap();
    }
    assert_eq!(game.to_record(), include_str!("../../tests/data/fixtures/seed-7-v2.xds"));
}
