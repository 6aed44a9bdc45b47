//! Pictures of a position: text for a terminal, SVG for everything else.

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
