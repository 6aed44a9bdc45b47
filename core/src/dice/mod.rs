//! A throw of two dice, its two meanings, and fair throws from a generator or a seed.

mod random;
mod roll;
mod sum;

pub(crate) use random::below;
pub use roll::{DiceError, Roll};
pub use sum::{Movement, Sum};
