//! Reasons for an action, the review of a game, and puzzles.
//!
//! [`Position::explain`](crate::rules::Position::explain) gives an [`Explanation`]: the [`Fact`]s
//! of what an action gains and risks. A [`Review`] takes a whole game apart into luck and skill,
//! and picks the [`Moment`]s to learn from. A [`PlayerReview`] tells them to one child.
//! [`Puzzles`] finds positions to practise on, in a child's own games too.

mod advice;
mod cast;
mod chart;
mod chess;
mod comments;
mod effects;
mod explanation;
mod facts;
mod habits;
mod judgement;
mod moments;
mod page;
mod picking;
mod puzzle;
mod puzzles;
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
pub use puzzle::{Grade, Puzzle, Theme};
pub use puzzles::Puzzles;
pub use review::{Review, ReviewedStep, Totals, Verdict};
pub use summary::PlayerReview;
