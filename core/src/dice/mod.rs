//! A throw of two dice, its two meanings, and fair throws from a generator or a seed.

mod random;
mod roll;
mod sum;

pub(crate) use random::below;
#[cfg(feature = "engine")]
pub(crate) use random::derive_seed;
pub use roll::{DiceError, Roll};
pub use sum::{Movement, Sum};
