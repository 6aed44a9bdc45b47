//! A game as JSON.

mod document;
mod reader;

pub(super) use reader::{read, starts_game};

/// The version that is written, and the newest that is read.
const VERSION: u64 = 1;
