//! A game: a position with its past, its dice and what people wrote about it.

mod event;
mod history;
mod notes;
mod roll_off;
mod start;
mod state;

pub use event::Event;
#[cfg(feature = "engine")]
pub(crate) use event::events;
pub use notes::{Comment, NoteError};
pub use roll_off::{RollOff, RollOffError};
pub use start::{Start, StartError};
pub use state::{Game, GameError};
