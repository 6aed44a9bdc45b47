//! Fair dice. Everything here is frozen: a seed must give the same throws in every release.

use rand_core::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::Roll;

/// What SplitMix64 adds to its state for each output.
const SPLITMIX_STEP: u64 = 0x9E37_79B9_7F4A_7C15;

const THROWS: [Roll; 36] = {
    let (mut all, mut index) = ([Roll::of_faces(1, 1); 36], 0);
    while index < 36 {
        all[index as usize] = Roll::of_faces(index / 6 + 1, index % 6 + 1);
        index += 1;
    }
    all
};

/// The n-th output of SplitMix64 started at `seed`, counting from 0.
#[inline]
pub(crate) fn derive_seed(seed: u64, n: u64) -> u64 {
    SplitMix64::seed_from_u64(seed.wrapping_add(n.wrapping_mul(SPLITMIX_STEP))).next_u64()
}

/// A uniform number below `bound`, which is not 0, by multiplication with rejection.
#[inline]
pub(crate) fn below<R: Rng + ?Sized>(rng: &mut R, bound: u32) -> u32 {
    let bound = u64::from(bound);
    loop {
        let product = u128::from(rng.next_u64()) * u128::from(bound);
        // The highest values are rejected rather than the lowest, so that the loop still ends with
        // a test's generator that always returns 0.
        let room = !(product as u64);
        if room >= bound || room >= bound.wrapping_neg() % bound {
            return (product >> 64) as u32;
        }
    }
}

impl Roll {
    /// Throws two fair dice with any generator.
    ///
    /// One `u64` is multiplied by 36, and the top word of the product picks among 1+1, 1+2, …,
    /// 6+6. The 16 values in 2⁶⁴ that would bias this are drawn again.
    #[inline]
    pub fn random<R: Rng + ?Sized>(rng: &mut R) -> Roll {
        THROWS[below(rng, 36) as usize]
    }

    /// The n-th throw, counting from 0, of a game with this seed.
    ///
    /// It is [`Roll::random`] on a SplitMix64 generator whose state is the n-th output of
    /// SplitMix64 started at `seed`, and is the same on every platform and in every release.
    /// SplitMix64 is not cryptographic: for stakes, bring a generator of your own.
    #[inline]
    pub fn from_seed(seed: u64, n: u64) -> Roll {
        Roll::random(&mut SplitMix64::seed_from_u64(derive_seed(seed, n)))
    }
}
