//! Squares, colours and pieces.
//!
//! A [`Piece`] is a [`Role`] of one [`Color`]. It stands on a [`Square`], or lies in a [`Tray`]: a
//! reserve, or the pieces that were captured.

pub(crate) mod bitboard;
mod color;
mod display;
mod layout;
mod piece;
mod square;
mod tray;

pub use color::Color;
pub(crate) use display::{debug_as_text, display};
pub(crate) use layout::Board;
pub use piece::{Piece, Role};
pub use square::Square;
pub use tray::Tray;
