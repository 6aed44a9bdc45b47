//! Exact odds, each a number of throws out of 36.

use super::geometry::can_use;
use super::lanes::Movers;
use super::{Action, IllegalAction, Position};
use crate::board::bitboard::Bitboard;
use crate::board::{Color, Role, Square};
use crate::dice::Sum;

pub(crate) fn throws_where(holds: impl Fn(Sum) -> bool) -> u8 {
    Sum::ALL.into_iter().filter(|&sum| holds(sum)).map(Sum::throws).sum()
}

impl Role {
    /// On how many of the 36 throws a promotion brings this piece.
    pub fn promotion_throws(self) -> u8 {
        throws_where(|sum| sum.promotion() == self)
    }

    /// How many of the 36 throws this piece can use, given room to move.
    pub fn usable_throws(self) -> u8 {
        throws_where(|sum| can_use(self, sum.movement()))
    }
}

impl Position {
    /// On how many of the 36 throws `color` could move a piece onto `square`, were it about to
    /// throw. On an enemy piece this is the game's measure of danger.
    ///
    /// It is 0 while that side has a promotion due, and once the game is over.
    pub fn reach(&self, color: Color, square: Square) -> u8 {
        reach_in(&self.targets_by_sum(color), square)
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
        let targets = self.targets_by_sum(color);
        core::array::from_fn(|index| reach_in(&targets, Square::from_low_bits(index as u32)))
    }

    /// On how many of the 36 throws the side that is about to throw loses its turn, or `None` if
    /// nobody is about to throw.
    pub fn lost_turn_throws(&self) -> Option<u8> {
        let loses = |sum| self.rolled(sum).check(Action::PASS).is_ok();
        self.needs_roll().then(|| throws_where(loses))
    }

    /// The squares that `color` could move a piece onto with each sum, were it about to throw.
    #[inline]
    pub(crate) fn targets_by_sum(&self, color: Color) -> [Bitboard; 11] {
        if self.is_over() || self.promotion_due(color) {
            return [0; 11];
        }
        Movers::new(&self.board, color, self.rules).targets_by_sum()
    }
}

fn reach_in(targets_by_sum: &[Bitboard; 11], square: Square) -> u8 {
    throws_where(|sum| targets_by_sum[sum.movement() as usize] & square.bit() != 0)
}
