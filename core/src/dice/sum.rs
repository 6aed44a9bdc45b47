use super::DiceError;
use crate::board::{Role, display};

/// What two dice add up to, from 2 to 12. It is all that the rules need to know of a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sum(Movement);

/// What a throw to move allows. The digit is the exact distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Movement {
    /// A 2: one square straight back, for pawns only.
    R1,
    /// A 3: one square diagonally.
    D1,
    /// A 4: one square along the rank.
    H1,
    /// A 5: one square along the file.
    V1,
    /// A 6: two squares diagonally.
    D2,
    /// A 7: two squares along the rank.
    H2,
    /// An 8: two squares along the file.
    V2,
    /// A 9: three squares diagonally.
    D3,
    /// A 10: three squares along the rank.
    H3,
    /// An 11: three squares along the file.
    V3,
    /// A 12, the free move (*jogada livre*): whatever any other sum allows.
    JL,
}

impl Movement {
    /// In the order of their sums.
    pub const ALL: [Movement; 11] = {
        use Movement::*;
        [R1, D1, H1, V1, D2, H2, V2, D3, H3, V3, JL]
    };

    /// Its code, from `R1` to `JL`.
    pub const fn code(self) -> &'static str {
        ["R1", "D1", "H1", "V1", "D2", "H2", "V2", "D3", "H3", "V3", "JL"][self as usize]
    }

    /// The sum that gives it.
    #[inline]
    pub const fn sum(self) -> Sum {
        Sum(self)
    }
}

impl Sum {
    /// From 2 to 12. With [`Sum::throws`] as weights, these are the branches of a chance node.
    pub const ALL: [Sum; 11] = {
        let (mut all, mut index) = ([Sum(Movement::R1); 11], 0);
        while index < 11 {
            all[index] = Sum(Movement::ALL[index]);
            index += 1;
        }
        all
    };

    /// The sum with this value, or an error outside 2 to 12.
    #[inline]
    pub const fn new(value: u8) -> Result<Sum, DiceError> {
        match value {
            2..=12 => Ok(Sum::ALL[value as usize - 2]),
            _ => Err(DiceError::NoSuchSum(value as i64)),
        }
    }

    /// Its value, from 2 to 12.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0 as u8 + 2
    }

    /// How many of the 36 throws give it.
    #[inline]
    pub const fn throws(self) -> u8 {
        6 - self.get().abs_diff(7)
    }

    /// What it means in a throw to move.
    #[inline]
    pub const fn movement(self) -> Movement {
        self.0
    }

    /// The piece that it brings in a promotion throw.
    #[inline]
    pub const fn promotion(self) -> Role {
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        // A table, because the processor cannot foresee a branch on the dice.
        [Pawn, King, Knight, Knight, Bishop, Bishop, Bishop, Rook, Rook, Rook, Queen]
            [self.0 as usize]
    }
}

display!(Sum => |it, f| write!(f, "{}", it.get()));
display!(Movement => |it, f| f.write_str(it.code()));
