//! A session's seeds: each game gets its own, and nothing that leaves the session tells one.

use siphasher::sip::SipHasher24;

use crate::dice::derive_seed;
use crate::engine::{Engine, Level};
use crate::rules::Position;

#[derive(Clone, Copy, Debug)]
pub(super) struct Seeds {
    /// That of the present game's dice, and of the computer's choices in it.
    pub(super) present: u64,
    /// That of the next game which brings none.
    pub(super) next: u64,
}

impl Seeds {
    pub(super) fn new(seed: u64) -> Seeds {
        Seeds { present: seed, next: derive_seed(!seed, 0) }
    }

    /// Goes on with a game that has brought its own seed. That may be one of the seeds to come, or
    /// lead to those that have been, so the games after it get new ones.
    pub(super) fn adopt(&mut self, seed: u64) {
        if seed != self.present {
            *self = Seeds { present: seed, next: one_way(self.next, seed) };
        }
    }
}

/// The engine's seed for the choice after so many steps. Unlike `derive_seed`, it cannot be turned
/// back into the dice's.
pub(super) fn engine_seed(dice_seed: u64, steps: usize, level: Level, position: &Position) -> u64 {
    let hidden = one_way(dice_seed, steps as u64);
    if level != Level::RANDOM {
        return hidden;
    }
    // Level 0's games are frozen, so it gets the first harmless seed that makes its frozen choice.
    let legal = position.legal_actions();
    let choice = |seed| Engine::new(level, seed).choose_at_random(&legal);
    let frozen = choice(derive_seed(derive_seed(!dice_seed, 1), steps as u64));
    let mut candidates = (0..).map(|more| hidden.wrapping_add(more));
    candidates.find(|&seed| choice(seed) == frozen).expect("every choice has its seeds")
}

fn one_way(secret: u64, number: u64) -> u64 {
    SipHasher24::new_with_keys(secret, 0).hash(&number.to_le_bytes())
}
