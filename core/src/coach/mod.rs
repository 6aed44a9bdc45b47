//! Reasons for an action, and the review of a game.
//!
//! [`Position::explain`](crate::rules::Position::explain) gives an [`Explanation`]: the [`Fact`]s
//! of what an action gains and risks. A [`Review`] takes a whole game apart into luck and skill,
//! and picks the [`Moment`]s to learn from.

mod chart;
mod explanation;
mod facts;
mod judgement;
mod moments;
mod review;
#[cfg(feature = "serde")]
mod serde;
mod telling;

pub use explanation::Explanation;
pub(crate) use explanation::suggestion;
pub use facts::Fact;
pub use judgement::{Answer, Band};
pub use moments::{Moment, MomentKind};
pub use review::{Review, ReviewedStep, Totals, Verdict};
