//! The computer opponent, and what is built on it: simulation and review.

mod error;
mod inputs;
mod level;
mod network;
mod player;
mod review;
mod root;
mod search;
mod simulation;

pub use error::EngineError;
pub use level::Level;
pub use player::Engine;
pub use review::{Review, ReviewedStep, Totals, Verdict};
pub use simulation::{Estimate, Row, Simulation, Summary};

/// What the trainer shares with the network. No part of the stable API.
#[doc(hidden)]
pub mod training {
    pub use super::inputs::{INPUTS, Inputs};
    pub use super::network::{ACTIVATION_ONE, HIDDEN, OUTPUT_ONE};
}
