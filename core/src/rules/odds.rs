//! Exact odds, each a number of throws out of 36.

use super::geometry::can_use;
use super::lanes::Movers;
use super::{Action, HouseRules, IllegalAction, Position};
use crate::board::bitboard::{Bitboard, weigh};
use crate::board::{Color, Role, Square};
use crate::dice::Sum;

pub(crate) fn throws_where(holds: impl Fn(Sum) -> bool) -> u8 {
    Sum::ALL.into_iter().filter(|&sum| holds(sum)).map(Sum::throws).sum()
}

/// Adds up one column of a binary addition, for all 64 squares at once: `digit` and both sets of
/// every pair. Returns the column's digit, and for each pair a carry into the next column.
#[inline(always)]
fn add_column<const N: usize>(
    mut digit: Bitboard,
    pairs: [[Bitboard; 2]; N],
) -> (Bitboard, [Bitboard; N]) {
    let mut carries = [0; N];
    for (carry, [a, b]) in carries.iter_mut().zip(pairs) {
        (digit, *carry) = (digit ^ a ^ b, (a & b) | (digit & (a ^ b)));
    }
    (digit, carries)
}

impl Role {
    /// On how many of the 36 throws a promotion brings this piece.
    pub fn promotion_throws(self) -> u8 {
        throws_where(|sum| sum.promotion() == self)
    }

    /// How many of the 36 throws this piece can use in the standard game, given room to move.
    pub fn usable_throws(self) -> u8 {
        throws_where(|sum| can_use(self, sum.movement(), HouseRules::NONE))
    }
}

impl Position {
    /// On how many of the 36 throws `color` could move a piece onto `square`, were it about to
    /// throw. On an enemy piece this is the game's measure of danger.
    ///
    /// It is 0 while that side has a promotion due, and once the game is over.
    pub fn reach(&self, color: Color, square: Square) -> u8 {
        self.reach_sums(color, square).map(Sum::throws).sum()
    }

    /// The sums, from 2 up, whose throws make up [`Position::reach`].
    pub fn reach_sums(
        &self,
        color: Color,
        square: Square,
    ) -> impl Iterator<Item = Sum> + Clone + use<> {
        let targets = self.targets_by_sum(color);
        Sum::ALL.into_iter().filter(move |sum| targets[sum.movement() as usize] & square.bit() != 0)
    }

    /// On how many of the 36 throws the opponent could capture the piece that an action moves or
    /// places: its [reach](Position::reach) on that square after the action. It is 0 for the pass.
    ///
    /// The reach before the action may differ, since a capture or a move opens lines.
    pub fn risk(&self, action: Action) -> Result<u8, IllegalAction> {
        let after = self.after(action)?;
        Ok(action.target().map_or(0, |square| after.reach(!self.turn, square)))
    }

    /// [`Position::reach`] for every square, by [`Square::index`].
    pub fn reach_map(&self, color: Color) -> [u8; 64] {
        let mut map = [0; 64];
        self.write_reach_map(color, &mut map);
        map
    }

    #[inline(always)]
    pub(super) fn write_reach_map(&self, color: Color, out: &mut [u8]) {
        // Adds up the throws in binary, for all squares at once. R1 to JL have 1, 2, 3, 4, 5, 6, 5,
        // 4, 3, 2 and 1 throws. D2 has 5, for example, so its targets go into the column of ones
        // and that of fours.
        let [r1, d1, h1, v1, d2, h2, v2, d3, h3, v3, jl] = self.targets_by_sum(color);
        let (ones, [a, b, c]) = add_column(r1, [[h1, h3], [d2, v2], [jl, 0]]);
        let (twos, [a, b, c, d]) = add_column(d1, [[h1, h3], [h2, v3], [a, b], [c, 0]]);
        let (fours, [a, b, c, d]) = add_column(h2, [[v1, d3], [d2, v2], [a, b], [c, d]]);
        let (eights, [a, b]) = add_column(a, [[b, c], [d, 0]]);
        weigh(&[ones, twos, fours, eights, a ^ b, a & b], [1, 2, 4, 8, 16, 32], out);
    }

    /// On how many of the 36 throws the side that is about to throw loses its turn, or `None` if
    /// nobody is about to throw.
    pub fn lost_turn_throws(&self) -> Option<u8> {
        let loses = |sum| self.rolled(sum).check(Action::PASS).is_ok();
        self.needs_roll().then(|| throws_where(loses))
    }

    /// On how many of the 36 throws the piece on `from` could move to any of these squares, were its
    /// side about to throw.
    #[cfg(feature = "std")]
    pub(crate) fn reach_from(&self, from: Square, targets: Bitboard) -> u8 {
        let can_move = |&color: &Color| !self.is_over() && !self.promotion_due(color);
        let turn = self.piece_at(from).map(|it| it.color).filter(can_move);
        let goes = |action: Action| {
            action.origin() == Some(from)
                && action.target().is_some_and(|to| targets & to.bit() != 0)
        };
        throws_where(|sum| {
            let thrown = turn.map(|turn| Position { turn, ..*self }.rolled(sum));
            thrown.is_some_and(|it| it.legal_actions().iter().any(goes))
        })
    }

    /// If this side's king could win by reaching its far rank on the side's next throw: the king's
    /// square, and on how many of the 36 throws it could.
    #[cfg(feature = "std")]
    pub(crate) fn running_king(&self, color: Color) -> Option<(Square, u8)> {
        let king = crate::board::bitboard::squares(self.bitboard(Role::King.of(color))).next()?;
        Some((king, self.reach_from(king, color.far_rank()))).filter(|it| it.1 > 0)
    }

    /// The squares that `color` could move a piece onto with each sum, were it about to throw.
    #[inline(always)]
    pub(crate) fn targets_by_sum(&self, color: Color) -> [Bitboard; 11] {
        if self.is_over() || self.promotion_due(color) {
            return [0; 11];
        }
        Movers::new(&self.board, color, self.rules).targets_by_sum()
    }
}
