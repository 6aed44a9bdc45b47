//! The numbers of a danger picture, and what they mean.

use super::Picture;
use crate::board::{Color, Role, Square};
use crate::rules::{Action, Position, Setup, throws_where};
use crate::text::names::side;
use crate::text::sentence;

impl Picture {
    /// By square, on how many throws the endangered side could lose a piece there.
    pub(crate) fn danger_map(&self) -> [u8; 64] {
        let Some(color) = self.danger.filter(|_| self.outcome.is_none()) else { return [0; 64] };
        let mut map = [0; 64];
        Square::all().for_each(|square| map[square.index()] = self.danger_on(square, color));
        if let Some(position) = self.position.filter(|position| position.turn() == color) {
            let actions = self.marked_actions();
            for square in actions.iter().filter_map(|action| action.target()) {
                let going_there = actions.iter().filter(|action| action.target() == Some(square));
                let risks = going_there.filter_map(|&action| position.risk(action).ok());
                map[square.index()] = risks.max().unwrap_or(0);
            }
        }
        map
    }

    fn danger_on(&self, square: Square, color: Color) -> u8 {
        // An enemy piece is out of its own side's reach only until it is captured.
        let mut setup = self.setup.clone();
        let enemy = setup.piece_at(square).filter(|piece| piece.color != color);
        if enemy.is_some() {
            setup.put(square, Role::Knight.of(color));
        }
        match self.position {
            Some(_) if enemy == Some(Role::King.of(!color)) => 0,
            Some(position) => Position { board: setup.board, ..position }.reach(!color, square),
            None => reach(&setup, !color, square),
        }
    }

    /// Whether a piece of the endangered side is on the square, or one of `actions` takes it there.
    pub(super) fn is_at_stake(&self, square: Square, actions: &[Action]) -> bool {
        let is_target = actions.iter().any(|action| action.target() == Some(square));
        self.setup.piece_at(square).map(|piece| piece.color) == self.danger
            || (is_target && self.danger == Some(self.setup.turn))
    }

    pub(super) fn legend(&self) -> Option<String> {
        let enemy = side(!self.danger?, self.language);
        Some(sentence!(self.language,
            en: "{enemy}'s chances, in 36, of capturing on that square.",
            pt: "Chances, em 36, de {enemy} capturarem nessa casa."))
    }
}

fn reach(setup: &Setup, color: Color, square: Square) -> u8 {
    let own = setup.pieces().filter(|(_, piece)| piece.color == color);
    throws_where(|sum| own.clone().any(|(from, _)| setup.allows(from, square, sum.movement())))
}
