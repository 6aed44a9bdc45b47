//! The work that the benchmarks time, for this library and for cozy-chess.

pub mod chess;
pub mod dice_chess;

use rand_xoshiro::Xoshiro256PlusPlus;
use xadrez_sorte::rand_core::{Rng, SeedableRng};

/// The generator that both sides of every comparison use.
pub fn generator(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// A number below `bound`, as cheaply as can be.
#[inline]
pub fn pick(rng: &mut impl Rng, bound: usize) -> usize {
    ((u64::from(rng.next_u32()) * bound as u64) >> 32) as usize
}
