//! The computer opponent.
//!
//! An [`Engine`] plays at one [`Level`], from 0, which picks at random, to 5. It sees only a
//! position, so it cannot foresee the dice. It chooses an action, ranks them all, or scores the
//! position.

mod endings;
mod error;
mod inputs;
mod level;
pub(crate) mod network;
mod player;
mod root;
pub(crate) mod search;
pub(crate) mod style;

pub use error::EngineError;
pub use level::Level;
pub use player::Engine;
pub(crate) use player::HAS_CLOCK;

/// What the trainer shares with the engine. No part of the stable API.
#[doc(hidden)]
pub mod training {
    pub use super::endings::Endings;
    pub use super::inputs::{
        LAYERS, PLACES, Placed, ROWS, RULES, STAGE, Survey, UNITS, has_reserves,
    };
    pub use super::network::{Network, ONE, TOP};
    pub use super::style::Style;
}
