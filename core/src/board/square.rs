use super::bitboard::{Bitboard, LIGHT_SQUARES};
use super::{debug_as_text, display};

/// One of the 64 squares. They are ordered and numbered a1 = 0, b1 = 1, …, h8 = 63.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Square(u8);

impl Square {
    /// The square on a file (0 is a) and a rank (0 is the first), if both are below 8.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < 8 && rank < 8 { Some(Square(rank * 8 + file)) } else { None }
    }

    /// The square with this number, if it is below 64.
    #[inline]
    pub const fn from_index(index: u8) -> Option<Square> {
        if index < 64 { Some(Square(index)) } else { None }
    }

    /// Every square, from a1 to h8.
    pub fn all() -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator + Clone {
        (0..64).map(Square)
    }

    /// Its number, from 0 to 63.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask spares every table look-up a bounds check.
        (self.0 & 63) as usize
    }

    /// Its file, from 0 (a) to 7 (h).
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// Its rank, from 0 (the first) to 7 (the eighth).
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 / 8
    }

    /// Whether it is a light square, as h1 is.
    pub const fn is_light(self) -> bool {
        LIGHT_SQUARES & self.bit() != 0
    }

    #[inline]
    pub(crate) const fn from_low_bits(bits: u32) -> Square {
        Square((bits & 63) as u8)
    }

    #[inline]
    pub(crate) const fn bit(self) -> Bitboard {
        1 << self.index()
    }

    pub(crate) const fn offset(self, files: i8, ranks: i8) -> Option<Square> {
        Square::new(self.file().wrapping_add_signed(files), self.rank().wrapping_add_signed(ranks))
    }
}

macro_rules! named_squares {
    ($($name:ident)*) => {
        enum Index { $($name),* }

        impl Square {
            $(
                #[doc = concat!("The square ", stringify!($name), ".")]
                pub const $name: Square = Square(Index::$name as u8);
            )*
        }
    };
}

named_squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

display!(Square => |it, f| {
    [b'a' + it.file(), b'1' + it.rank()].iter().try_for_each(|&c| f.write_char(c.into()))
});
debug_as_text!(Square);
