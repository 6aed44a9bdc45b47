//! Game records (`.xds`), and the score sheets that people type.
//!
//! Reading goes from the large to the small. `split` finds the games, by the rules in `progress` and
//! without playing them. `lexer` finds a game's lines and cells, with `tag`, `prose` and `word` for
//! what they may hold. `numbers` settles what its bare numbers are. `builder` keeps its notes and
//! its result, and `turns` plays it.

mod builder;
mod escape;
mod lexer;
mod numbers;
mod progress;
mod prose;
mod reader;
mod split;
mod tag;
mod turns;
mod word;
mod writer;

pub use reader::GameReader;
