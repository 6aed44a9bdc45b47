//! People and computers at one game: what is awaited, clicks, undo, and what to show.

mod clicks;
mod coaching;
mod computer;
mod error;
mod saving;
#[cfg(feature = "json")]
mod scene;
#[cfg(feature = "json")]
mod serde;
mod state;
mod undo;
mod view;

pub use computer::Question;
pub use error::SessionError;
pub use state::{Session, Wait};
pub use view::{Refusal, View};
