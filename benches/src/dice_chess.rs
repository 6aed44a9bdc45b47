//! Xadrez da Sorte, through the public API.

use xadrez_sorte::rand_core::Rng;
use xadrez_sorte::{Level, Position, Roll, Simulation};

use crate::pick;

/// Plays random games and returns how many actions they took. Throws are timed but not counted.
pub fn playouts(games: u32, rng: &mut impl Rng) -> u64 {
    let mut actions = 0;
    for _ in 0..games {
        let mut position = Position::default();
        while !position.is_over() {
            if position.needs_roll() {
                position = position.after_roll(Roll::random(rng).sum()).unwrap();
            }
            let legal = position.legal_actions();
            position = legal.after(pick(rng, legal.len())).unwrap();
            actions += 1;
        }
    }
    actions
}

/// Simulates games at level 0 on one thread, and returns how many actions they took.
pub fn simulated(games: u64) -> u64 {
    let rows = Simulation::new(Level::RANDOM, Level::RANDOM, 1).threads(1).run(0..games).unwrap();
    rows.iter().map(|row| u64::from(row.actions)).sum()
}

/// The leaves four actions from the start.
pub fn perft() -> u64 {
    std::hint::black_box(Position::default()).perft(4)
}
