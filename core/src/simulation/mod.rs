//! Many games: runs and duels between computer players, and batches for learning.
//!
//! A [`Simulation`] plays a numbered series of games, gives a [`Row`] for each, and can play any of
//! them again. A [`Summary`] adds the rows up. A [duel](Simulation::duel) tells which of two players
//! is better. A [`Batch`] steps many games at once for a learner.

mod batch;
mod duel;
mod episode;
mod error;
mod games;
mod row;
mod summary;
mod threads;

pub use batch::Batch;
pub use duel::DuelPair;
pub use episode::{BatchOptions, Feedback};
pub use games::Simulation;
pub use row::Row;
pub use summary::{Estimate, Summary};
#[doc(hidden)]
pub use threads::{MustStop, Threads};
