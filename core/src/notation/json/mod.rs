//! A game as JSON.

mod document;
mod reader;
mod source;

/// The version that is written, and the newest that is read.
const VERSION: u64 = 1;
