//! One piece against one, solved exactly.

use super::inputs::has_reserves;
use super::network::{Score, WIN};
use crate::board::Square;
use crate::board::bitboard::squares;
use crate::rules::Position;

/// The tables of exact scores. A game without end counts as a half.
///
/// Their file is little-endian 16-bit integers. First comes how many sets of house rules were
/// solved. Then, for each set and each pair of roles, comes the number of its table, since most rules
/// change only a few. Then come the tables.
#[derive(Clone, Copy, Debug)]
pub struct Endings<'a>(pub &'a [u8]);

impl Endings<'_> {
    /// The tables that the levels play with.
    pub const SHIPPED: Endings<'static> = Endings(include_bytes!("endings.bin"));
    /// How many pairs of roles there are. The role of the side to throw comes first.
    pub const PAIRS: usize = 6 * 6;
    /// How many scores a table has.
    pub const TABLE: usize = 32 * 64;
    /// The score in a table that stands for a win.
    pub const WIN: i32 = 1 << 15;

    /// The pair of roles, and the place in its table, if a side is about to throw in such an ending.
    #[inline(always)]
    pub fn index(position: &Position) -> Option<(usize, usize)> {
        let (board, sides) = (&position.board, [position.turn, !position.turn]);
        if squares(board.occupied).nth(2).is_some()
            || !position.needs_roll()
            || has_reserves(position)
        {
            return None;
        }
        let [own, other] = sides.map(|it| Square::from_low_bits(board.side(it).trailing_zeros()));
        // Ranks count from the thrower's home, and the board is mirrored to put its piece on the left.
        let flip = 56 * position.turn as usize + if own.file() < 4 { 0 } else { 7 };
        let pair = 6 * board.role_on(own) as usize + board.role_on(other) as usize;
        let [own, other] = [own, other].map(|it| it.index() ^ flip);
        Some((pair, 64 * (own / 8 * 4 + own % 8) + other))
    }

    /// The score of a side that is about to throw, if the tables have it.
    #[inline(always)]
    pub(super) fn score(self, position: &Position) -> Option<Score> {
        let (pair, place) = Endings::index(position)?;
        let number = |at: usize| i16::from_le_bytes(self.0.as_chunks().0[at]);
        let (rules, solved) = (usize::from(position.rules.bits()), number(0) as usize);
        let table = (rules < solved).then(|| number(1 + Endings::PAIRS * rules + pair))? as usize;
        let score = number(1 + Endings::PAIRS * solved + Endings::TABLE * table + place);
        Some(Score::from(score) * (WIN / Endings::WIN))
    }
}
