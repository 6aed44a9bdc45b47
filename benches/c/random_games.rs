//! The loop of random_games.c on Rust's `Game`. It prints how many actions were played.
//!
//! With `list` it fills an array, as C must. With `nth` it asks for the one action that it wants.

use xadrez_sorte::{Action, Game, LegalActions};

fn play(games: u64, mut choose: impl FnMut(LegalActions, usize) -> Action) -> u64 {
    let (mut state, mut played) = (1_u64, 0);
    for seed in 0..games {
        let mut game = Game::new(seed);
        while !game.is_over() {
            if game.needs_roll() {
                game.roll().unwrap();
            }
            let legal = game.legal_actions();
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let pick = ((state >> 32) * legal.len() as u64) >> 32;
            game.play(choose(legal, pick as usize)).unwrap();
            played += 1;
        }
    }
    played
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let games = arguments[1].parse().expect("a number of games");
    let mut actions = [Action::PASS; 256];
    let played = match arguments[2].as_str() {
        "list" => play(games, |legal, pick| {
            legal.iter().enumerate().for_each(|(index, action)| actions[index] = action);
            actions[pick]
        }),
        "nth" => play(games, |legal, pick| legal.get(pick).unwrap()),
        other => panic!("{other} is neither list nor nth"),
    };
    println!("{played}");
}
