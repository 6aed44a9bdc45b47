//! Game records (`.xds`), and the score sheets that people type.
//!
//! A file is read in five stages, and only the last one knows the rules:
//!
//! | stage | files | `3;6;5;e4-e7;boa` gives |
//! |---|---|---|
//! | each line gets a kind | `source`, `marks`, `line`, `heading`, `prose`, `rows` | turns, with the number 3 |
//! | the lines are split into games | `split`, `head`, `gap`, `shared`, `whole` | the same game as line `2;…` |
//! | a table's columns get a role each | `table`, `cells`, `header`, `columns` | four of play and one of notes |
//! | a line becomes items | `word`, `items`, `bare` | turn 3, `6+5`, `e4-e7`, a comment |
//! | the items are played | `builder`, `turns`, `player`, `numbers`, `sides`, `tags`, `start`, `ending`, `remarks` | two steps, or an error that `sheet` explains |

mod bare;
mod builder;
mod cells;
mod columns;
mod ending;
mod escape;
mod gap;
mod head;
mod header;
mod heading;
mod items;
mod line;
mod marks;
mod numbers;
mod player;
mod prose;
mod reader;
mod remarks;
mod rows;
mod shared;
mod sheet;
mod sides;
mod source;
mod split;
mod start;
mod table;
mod tag;
mod tags;
mod turns;
mod whole;
mod word;
mod writer;

#[cfg(feature = "json")]
pub(super) use escape::push_escaped;
pub use reader::GameReader;
