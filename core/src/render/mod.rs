//! Pictures of a position: text for a terminal, SVG for everything else.

mod alternative;
mod drawings;
mod picture;
mod svg;
mod text;
pub(crate) mod xml;

pub use picture::Picture;
pub use text::TextStyle;
