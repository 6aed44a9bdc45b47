//! Was it luck or skill?

mod analysis;
mod chart;
mod sentences;

pub use analysis::{Review, ReviewedStep, Totals, Verdict};
