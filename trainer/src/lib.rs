//! What the trainer shares with the measurements of strength.

pub mod arena;
pub mod endings;
