//! Game records (`.xds`).

mod builder;
mod escape;
mod lexer;
mod reader;
mod word;
mod writer;

pub use reader::GameReader;
pub(super) use word::length as word_length;
