//! People and computers at one game: what is awaited, clicks, undo, and what to show.
//!
//! A front end draws a [`Session`]'s [`View`] and hands it what a person did. It decides nothing
//! about the game. It can use its own words, since all that the view's sentences say is also there
//! as typed values.
//!
//! | to | use |
//! |---|---|
//! | throw with your own generator | [`Session::supply_dice`] |
//! | give each player a screen of their own | a [`Seat`] for calls, and [`Session::view_for`] |
//! | animate every step, however many a frame has | [`Session::events_since`] |
//! | think on another thread | a [`Question`] |
//! | say why a call did nothing | the view's [`Refusal`] |

// The docs list a type's methods in the order of these modules, so the first calls come first.
mod state;

mod calls;
mod clicks;
mod coaching;
mod computer;
mod dice;
mod editing;
mod error;
mod events;
mod narration;
mod picture;
mod player;
mod progress;
mod promotion;
mod refusal;
mod saving;
mod seat;
mod seeds;
#[cfg(feature = "json")]
mod stored;
mod trying;
mod undo;
mod view;

pub use computer::Question;
pub use dice::Dice;
pub use error::SessionError;
pub use narration::{RollOffResult, Task};
pub use player::{Player, Viewer};
pub use promotion::Promotion;
pub use refusal::Refusal;
pub use seat::Seat;
pub use state::{Session, Wait};
pub use view::View;
