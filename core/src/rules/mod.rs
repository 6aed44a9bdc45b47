//! The rules: a position, what may be done in it, and what follows.
//!
//! A [`Position`] is a small `Copy` value that is always valid and never throws: it is told the
//! sum. It lists its [`LegalActions`], and gives the [`Reason`] why an [`Action`] is not among them.
//! Build any other position from a [`Setup`], or parse its text or one of the names in [`STARTS`].

mod action;
mod check;
pub(crate) mod geometry;
mod house_rules;
mod lanes;
mod legal;
mod lost_turn;
mod observation;
mod odds;
mod perft;
mod phase;
pub(crate) mod play;
mod position;
pub(crate) mod processor;
mod raw;
mod routes;
mod setup;
mod starts;

pub use action::{Action, ActionKind, Step};
pub use check::{IllegalAction, Reason};
pub use house_rules::HouseRules;
pub use legal::{ActionIter, LegalActions};
pub use lost_turn::LostTurn;
#[cfg(feature = "std")]
pub(crate) use odds::throws_where;
pub use phase::{Ending, Outcome, Phase};
pub use play::RollError;
pub use position::Position;
pub(crate) use setup::ReserveCounts;
pub use setup::{Setup, SetupError};
pub(crate) use starts::LADDER;
pub use starts::STARTS;
