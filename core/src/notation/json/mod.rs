//! A game as JSON.

mod document;
mod reader;
mod source;

pub(super) use reader::{read_lines, starts_game};

/// The version that is written, and the newest that is read.
const VERSION: u64 = 1;
