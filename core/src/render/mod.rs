//! Pictures of a position: text for a terminal, SVG for everything else.
//!
//! A [`Picture`] gathers what to show, such as names, dice, arrows and danger, and is then drawn
//! either way. The functions here draw a die and the tables of throws.

mod alternative;
mod charts;
mod danger;
mod drawings;
mod picture;
mod svg;
mod text;
pub(crate) mod xml;

pub use charts::{sums_svg, throws_svg};
pub use drawings::die_svg;
pub use picture::{Ink, Picture};
pub use text::TextStyle;
