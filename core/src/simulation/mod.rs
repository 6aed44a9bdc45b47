//! Many games between computer players.

mod games;
mod row;
mod summary;
mod threads;

pub use games::Simulation;
pub use row::Row;
pub use summary::{Estimate, Summary};
