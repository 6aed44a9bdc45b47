use core::num::NonZeroU8;

use super::Sum;
use crate::board::{debug_as_text, display};

/// A throw: both dice, or only their sum when nobody wrote the dice down.
///
/// Its text is `3+4` or `7`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Roll {
    sum: Sum,
    first_die: Option<NonZeroU8>,
}

/// A number that dice cannot show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiceError {
    /// A die outside 1 to 6.
    NoSuchDie(i64),
    /// A sum outside 2 to 12.
    NoSuchSum(i64),
}

impl Roll {
    /// The throw that shows these two faces, each from 1 to 6.
    #[inline]
    pub const fn new(first: u8, second: u8) -> Result<Roll, DiceError> {
        match (first, second) {
            (1..=6, 1..=6) => Ok(Roll::of_faces(first, second)),
            (1..=6, wrong) | (wrong, _) => Err(DiceError::NoSuchDie(wrong as i64)),
        }
    }

    pub(super) const fn of_faces(first: u8, second: u8) -> Roll {
        Roll { sum: Sum::ALL[(first + second - 2) as usize], first_die: NonZeroU8::new(first) }
    }

    /// What the dice add up to.
    #[inline]
    pub const fn sum(self) -> Sum {
        self.sum
    }

    /// The two faces, if they are known.
    #[inline]
    pub fn dice(self) -> Option<[u8; 2]> {
        self.first_die.map(|first| [first.get(), self.sum.get() - first.get()])
    }
}

impl From<Sum> for Roll {
    #[inline]
    fn from(sum: Sum) -> Roll {
        Roll { sum, first_die: None }
    }
}

display!(Roll => |it, f| match it.dice() {
    Some([a, b]) => [b'0' + a, b'+', b'0' + b].iter().try_for_each(|&c| f.write_char(c.into())),
    None => write!(f, "{}", it.sum()),
});
debug_as_text!(Roll);
