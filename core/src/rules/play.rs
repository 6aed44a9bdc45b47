//! What follows from a throw or an action.

use super::{Action, ActionKind, Ending, HouseRules, IllegalAction, Phase, Position, Step};
use crate::board::bitboard::LIGHT_SQUARES;
use crate::board::{Color, Role, Square};
use crate::dice::Sum;

/// A throw at a moment when none is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RollError {
    /// The side must act first.
    ActionOwed,
    /// The game is over.
    GameOver,
}

impl Position {
    /// The position after the side to act throws this sum.
    #[inline(always)]
    pub fn after_roll(&self, sum: Sum) -> Result<Position, RollError> {
        match self.phase {
            Phase::Roll => Ok(self.rolled(sum)),
            Phase::Over(_) => Err(RollError::GameOver),
            _ => Err(RollError::ActionOwed),
        }
    }

    /// The position after an action, or why the action is illegal.
    #[inline(always)]
    pub fn after(&self, action: Action) -> Result<Position, IllegalAction> {
        self.check(action)?;
        Ok(self.played(action))
    }

    /// The position after each sum and each legal action, in their order. The sum is `None` if no
    /// throw is needed, and a finished game has no successors.
    #[inline]
    pub fn successors(self) -> impl Iterator<Item = (Option<Sum>, Action, Position)> {
        let sums = Sum::ALL[..if self.needs_roll() { Sum::ALL.len() } else { 1 }].iter();
        sums.flat_map(move |&sum| {
            let sum = self.needs_roll().then_some(sum);
            let rolled = sum.map_or(self, |sum| self.rolled(sum));
            rolled.legal_actions().iter().map(move |action| (sum, action, rolled.played(action)))
        })
    }

    /// The position after a step that is known to be legal.
    #[cfg_attr(not(feature = "std"), expect(dead_code))]
    pub(crate) fn stepped(&self, step: Step) -> Position {
        match step {
            Step::Roll(roll) => self.rolled(roll.sum()),
            Step::Action(action) => self.played(action),
        }
    }

    /// [`Position::after_roll`] when a throw is known to be needed.
    #[inline(always)]
    pub(crate) fn rolled(&self, sum: Sum) -> Position {
        let phase = if self.promotion_due(self.turn) {
            Phase::Promote(sum.promotion())
        } else {
            Phase::Move(sum.movement())
        };
        Position { phase, ..*self }
    }

    /// [`Position::after`] for an action that is known to be legal.
    #[inline(always)]
    pub(crate) fn played(&self, action: Action) -> Position {
        let mut next = *self;
        match action.kind() {
            ActionKind::Move { from, to } => next.make_move(from, to),
            ActionKind::Place(square) => next.place(square),
            ActionKind::Pass => next.end_turn(),
        }
        next
    }

    /// Whether a legal action wins the game at once.
    #[cfg(feature = "engine")]
    #[inline]
    pub(crate) fn wins(&self, action: Action) -> bool {
        self.played(action).outcome().is_some_and(|it| it.winner().is_some())
    }

    /// The pawn that a placement now would send to the reserve: the one nearest the a-file.
    #[inline(always)]
    pub(crate) fn promoted_pawn(&self) -> Option<Square> {
        let nearest = Square::from_low_bits(self.waiting_pawns(self.turn).trailing_zeros());
        matches!(self.phase, Phase::Promote(_)).then_some(nearest)
    }

    /// How `color` has won, if the board alone shows it.
    #[inline(always)]
    pub(super) fn visible_win(&self, color: Color) -> Option<Ending> {
        if self.bitboard(Role::King.of(color)) & color.far_rank() != 0 {
            Some(Ending::KingPromoted)
        } else if self.board.side(!color) == 0 {
            Some(Ending::AllCaptured)
        } else {
            None
        }
    }

    /// Whether only bishops that can never meet are left, with no pawn to come.
    #[inline(always)]
    pub(super) fn is_dead(&self) -> bool {
        let both_on = |shade| Color::ALL.iter().all(|&color| self.board.side(color) & shade != 0);
        self.board.role(Role::Bishop) == self.board.occupied
            && !both_on(LIGHT_SQUARES)
            && !both_on(!LIGHT_SQUARES)
            && !self.reserve(Color::White).contains(Role::Pawn)
            && !self.reserve(Color::Black).contains(Role::Pawn)
    }

    #[inline(always)]
    fn make_move(&mut self, from: Square, to: Square) {
        let mover = self.turn;
        let takes_king = self.board.role(Role::King) & to.bit() != 0;
        self.board.relocate(from, to);
        let arrives = arrives_on_far_rank(mover, from, to);
        if takes_king {
            self.phase = Phase::Over(Ending::KingCaptured);
        } else if let Some(ending) = self.visible_win(mover) {
            self.phase = Phase::Over(ending);
        } else if arrives && self.board.role_on(to).is_class_piece() && self.can_place_pawn(mover) {
            self.phase = Phase::PlacePawn;
        } else if self.promotion_due(mover) && !self.rules.contains(HouseRules::LATE_PROMOTION) {
            self.phase = Phase::Roll;
        } else if self.is_dead() {
            // Only a move can make a position dead: a pass changes no piece, and after a placement
            // there is always a pawn on the board or in reserve.
            self.phase = Phase::Over(Ending::Dead);
        } else {
            self.end_turn();
        }
    }

    #[inline(always)]
    fn place(&mut self, square: Square) {
        let mut reserve = self.reserve(self.turn);
        if let Some(pawn) = self.promoted_pawn() {
            self.board.remove(pawn);
            reserve.add(Role::Pawn);
        }
        let role = if let Phase::Promote(role) = self.phase { role } else { Role::Pawn };
        reserve.take(role);
        self.board.put(square, role.of(self.turn));
        self.reserves = match self.turn {
            Color::White => [reserve, self.reserves[1]],
            Color::Black => [self.reserves[0], reserve],
        };
        self.end_turn();
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        self.turn = !self.turn;
        self.phase = Phase::Roll;
    }
}

/// Whether a move ends on the mover's far rank and starts on another rank.
#[inline(always)]
pub(crate) fn arrives_on_far_rank(mover: Color, from: Square, to: Square) -> bool {
    to.bit() & mover.far_rank() != 0 && from.rank() != to.rank()
}
