//! A position as eight 64-bit words.

use super::{Ending, HouseRules, Phase, Position, Setup};
use crate::board::{Board, Color, Role};
use crate::dice::Movement;

/// For C and JavaScript, whose callers hold positions by value. No part of the stable API.
#[doc(hidden)]
impl Position {
    #[inline]
    pub fn to_raw(&self) -> [u64; 8] {
        let [a, b, c, d, e] = self.board.to_bitboards();
        let reserve = |color| {
            let [p, n, b, r, q, k] = Role::ALL.map(|role| self.reserve(color).count(role));
            u64::from_le_bytes([p, n, b, r, q, k, 0, 0])
        };
        let (kind, detail) = match self.phase {
            Phase::Roll => (0, 0),
            Phase::Move(movement) => (1, movement as u8),
            Phase::Promote(role) => (2, role as u8),
            Phase::PlacePawn => (3, 0),
            Phase::Over(ending) => (4, ending as u8),
        };
        let rest = u32::from_le_bytes([self.turn as u8, kind, detail, self.rules.bits()]);
        [a, b, c, d, e, reserve(Color::White), reserve(Color::Black), rest.into()]
    }

    /// Checks the words as thoroughly as position text.
    pub fn from_raw(raw: [u64; 8]) -> Option<Position> {
        let [a, b, c, d, e, white, black, rest] = raw;
        let counts = |word: u64| core::array::from_fn(|role| word.to_le_bytes()[role]);
        let [turn, kind, detail, rules] = u32::try_from(rest).ok()?.to_le_bytes();
        let detail = usize::from(detail);
        let setup = Setup {
            board: Board::from_bitboards([a, b, c, d, e])?,
            reserves: [counts(white), counts(black)],
            turn: *Color::ALL.get(usize::from(turn))?,
            phase: match kind {
                0 => Phase::Roll,
                1 => Phase::Move(*Movement::ALL.get(detail)?),
                2 => Phase::Promote(*Role::ALL.get(detail)?),
                3 => Phase::PlacePawn,
                4 => Phase::Over(*Ending::ON_BOARD.get(detail)?),
                _ => return None,
            },
            rules: HouseRules::from_bits(rules)?,
        };
        setup.validate().ok()
    }
}
