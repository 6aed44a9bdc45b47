//! Reasons for an action, and the review of a game.
//!
//! [`Position::explain`](crate::rules::Position::explain) gives an [`Explanation`]: the [`Fact`]s
//! of what an action gains and risks. A [`Review`] takes a whole game apart into luck and skill,
//! and picks the [`Moment`]s to learn from. A [`PlayerReview`] tells them to one child.

mod advice;
mod chart;
mod comments;
mod effects;
mod explanation;
mod facts;
mod judgement;
mod moments;
mod page;
mod picking;
mod review;
mod rivals;
#[cfg(feature = "serde")]
mod serde;
mod summary;
mod telling;
mod voice;

pub use advice::Trial;
pub(crate) use advice::{Advice, Attempt};
pub use explanation::Explanation;
pub use facts::Fact;
pub use judgement::{Answer, Band};
pub use moments::{Moment, MomentKind};
pub use review::{Review, ReviewedStep, Totals, Verdict};
pub use summary::PlayerReview;
