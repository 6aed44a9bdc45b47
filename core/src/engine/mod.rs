//! The computer opponent.
//!
//! An [`Engine`] plays at one [`Level`], from 0, which picks at random, to 5. It sees only a
//! position, so it cannot foresee the dice. It chooses an action, ranks them all, or scores the
//! position.

mod error;
mod inputs;
mod level;
pub(crate) mod network;
mod player;
pub(crate) mod root;
pub(crate) mod search;
pub(crate) mod style;

pub use error::EngineError;
pub use level::Level;
pub use player::Engine;
pub(crate) use player::HAS_CLOCK;

/// What the trainer shares with the engine. No part of the stable API.
#[doc(hidden)]
pub mod training {
    pub use super::inputs::{INPUTS, Inputs};
    pub use super::network::{ACTIVATION_ONE, BLOCK, Network, OUTPUT_ONE};
    pub use super::style::Style;
}
