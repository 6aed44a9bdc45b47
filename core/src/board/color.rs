use super::bitboard::Bitboard;
use super::display;

/// One of the two sides. `!color` is its opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Color {
    /// Starts on rank 1.
    White,
    /// Starts on rank 8.
    Black,
}

impl Color {
    /// White, then Black.
    pub const ALL: [Color; 2] = [Color::White, Color::Black];

    #[inline]
    pub(crate) const fn home_rank(self) -> Bitboard {
        0xFF << (56 * self as u32)
    }

    #[inline]
    pub(crate) const fn far_rank(self) -> Bitboard {
        self.home_rank().swap_bytes()
    }

    /// The change of rank in one step towards the far rank.
    pub(crate) const fn forward(self) -> i8 {
        1 - 2 * self as i8
    }
}

impl core::ops::Not for Color {
    type Output = Color;

    #[inline]
    fn not(self) -> Color {
        match self {
            Color::White => Color::Black,
            Color::Black => Color::White,
        }
    }
}

display!(Color => |it, f| f.write_str(["white", "black"][*it as usize]));
