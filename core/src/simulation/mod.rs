//! Many games: runs between computer players, and batches for learning.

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
