use super::Movement;

/// Which way a throw to move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Direction {
    /// Straight back, for pawns only.
    Back,
    /// Diagonally.
    Diagonal,
    /// Along the rank.
    Horizontal,
    /// Along the file.
    Vertical,
    /// Any way that another throw allows.
    Free,
}

impl Direction {
    /// Its stable name: `back`, `diagonal`, `horizontal`, `vertical` or `free`.
    pub const fn code(self) -> &'static str {
        ["back", "diagonal", "horizontal", "vertical", "free"][self as usize]
    }
}

impl Movement {
    /// Which way it goes.
    pub const fn direction(self) -> Direction {
        use Movement::*;
        match self {
            R1 => Direction::Back,
            D1 | D2 | D3 => Direction::Diagonal,
            H1 | H2 | H3 => Direction::Horizontal,
            V1 | V2 | V3 => Direction::Vertical,
            JL => Direction::Free,
        }
    }

    /// Exactly how many squares it goes. The free move has no distance of its own.
    pub const fn distance(self) -> Option<u8> {
        use Movement::*;
        match self {
            R1 | D1 | H1 | V1 => Some(1),
            D2 | H2 | V2 => Some(2),
            D3 | H3 | V3 => Some(3),
            JL => None,
        }
    }
}
