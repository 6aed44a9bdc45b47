//! Squares, colours and pieces, and where the pieces are.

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
