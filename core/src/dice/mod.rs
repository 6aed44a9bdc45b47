//! A throw of two dice, its two meanings, and fair throws from a generator or a seed.
//!
//! A [`Roll`] is what the dice show, and the rules need only its [`Sum`]. A sum means a
//! [`Movement`] or, in a promotion, [a piece](Sum::promotion). [`Roll::random`] throws with any
//! [`rand_core`] generator.

mod direction;
mod random;
mod roll;
mod sum;

pub use direction::Direction;
pub(crate) use random::below;
#[cfg(feature = "engine")]
pub(crate) use random::derive_seed;
pub use roll::{DiceError, Roll};
pub use sum::{Movement, Sum};
