//! Many games: runs between computer players, and batches for learning.
//!
//! A [`Simulation`] plays a numbered series of games, gives a [`Row`] for each, and can play any of
//! them again. A [`Summary`] adds the rows up. A [`Batch`] steps many games at once for a learner.

mod batch;
mod episode;
mod games;
mod row;
mod summary;
mod threads;

pub use batch::Batch;
pub use episode::{BatchOptions, Feedback};
pub use games::Simulation;
pub use row::Row;
pub use summary::{Estimate, Summary};
