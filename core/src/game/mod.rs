//! A game: a position with its past, its dice and what people wrote about it.
//!
//! A [`Game`] is for programs that make each step themselves. It begins with a [`RollOff`] or any
//! other [`Start`], takes its dice from a seed, a generator or a hand, and tells each step as
//! [`Event`]s. For people to play, use a `Session`, which holds one.

mod event;
mod history;
mod notes;
mod off_board;
mod roll_off;
mod start;
mod state;

pub use event::Event;
#[cfg(feature = "engine")]
pub(crate) use event::events;
pub(crate) use notes::NAME_TAGS;
#[cfg(feature = "engine")]
pub(crate) use notes::SEAT_TAGS;
pub use notes::{Comment, NoteError};
pub use roll_off::{RollOff, RollOffError};
pub use start::{Start, StartError};
pub use state::{Game, GameError};
