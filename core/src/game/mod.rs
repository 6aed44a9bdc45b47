//! A game: a position with its past, its dice and what people wrote about it.

mod event;
mod history;
mod notes;
mod roll_off;
mod state;

pub use event::Event;
pub use notes::{Comment, NoteError};
pub use roll_off::{RollOff, RollOffError};
pub use state::{Game, GameError};
