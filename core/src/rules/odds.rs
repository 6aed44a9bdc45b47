//! Exact odds, each a number of throws out of 36.

use super::geometry::{can_use, const_for};
use super::lanes::Movers;
use super::{Action, HouseRules, IllegalAction, Position};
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
        let targets = self.targets_by_sum(color);
        throws_where(|sum| targets[sum.movement() as usize] & square.bit() != 0)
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
        /// Each bit of a rank as a byte, so that one addition counts for eight squares.
        static SPREAD: [u64; 256] = {
            let mut spread = [0; 256];
            const_for!(bit in 256 * 8 => {
                spread[bit / 8] |= (((bit / 8) >> (bit % 8)) as u64 & 1) << (8 * (bit % 8));
            });
            spread
        };
        let mut ranks = [0; 8];
        for (sum, targets) in Sum::ALL.into_iter().zip(self.targets_by_sum(color)) {
            for (rank, squares) in ranks.iter_mut().zip(targets.to_le_bytes()) {
                *rank += SPREAD[usize::from(squares)] * u64::from(sum.throws());
            }
        }
        let ranks = ranks.map(u64::to_le_bytes);
        core::array::from_fn(|index| ranks.as_flattened()[index])
    }

    /// On how many of the 36 throws the side that is about to throw loses its turn, or `None` if
    /// nobody is about to throw.
    pub fn lost_turn_throws(&self) -> Option<u8> {
        let loses = |sum| self.rolled(sum).check(Action::PASS).is_ok();
        self.needs_roll().then(|| throws_where(loses))
    }

    /// The sums that take the piece on `from` to any of these squares, were its side about to throw.
    #[cfg(feature = "std")]
    pub(crate) fn sums_from(&self, from: Square, targets: Bitboard) -> impl Iterator<Item = Sum> {
        let can_move = |&color: &Color| !self.is_over() && !self.promotion_due(color);
        let turn = self.piece_at(from).map(|it| it.color).filter(can_move);
        let goes = move |action: Action| {
            action.origin() == Some(from)
                && action.target().is_some_and(|to| targets & to.bit() != 0)
        };
        Sum::ALL.into_iter().filter(move |&sum| {
            let thrown = turn.map(|turn| Position { turn, ..*self }.rolled(sum));
            thrown.is_some_and(|it| it.legal_actions().iter().any(goes))
        })
    }

    /// How many of the 36 throws make those sums.
    #[cfg(feature = "std")]
    pub(crate) fn reach_from(&self, from: Square, targets: Bitboard) -> u8 {
        self.sums_from(from, targets).map(Sum::throws).sum()
    }

    /// The square of a king that could win by reaching its far rank, and on how many throws.
    #[cfg(feature = "std")]
    pub(crate) fn running_king(&self, color: Color) -> Option<(Square, u8)> {
        let king = crate::board::bitboard::squares(self.bitboard(Role::King.of(color))).next()?;
        Some((king, self.reach_from(king, color.far_rank()))).filter(|it| it.1 > 0)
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
