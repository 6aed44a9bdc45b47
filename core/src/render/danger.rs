//! The numbers of a danger picture, and what they mean.

use super::{Ink, Picture};
use crate::board::{Color, Role, Square};
use crate::rules::{Action, Position, Setup, throws_where};
use crate::text::names::{chances, side, side_first, the_first};
use crate::text::sentence;

impl Picture {
    /// By square, on how many throws the endangered side could lose a piece there.
    pub(super) fn danger_map(&self) -> [u8; 64] {
        let Some(color) = self.danger.filter(|_| self.outcome.is_none()) else { return [0; 64] };
        let (mut map, reach) = ([0; 64], self.position.map(|it| it.reach_map(!color)));
        for square in Square::all().filter(|&it| self.is_whole_map || self.is_at_stake(it, &[])) {
            let is_enemy = self.setup.piece_at(square).is_some_and(|it| it.color != color);
            map[square.index()] = match reach {
                Some(reach) if !is_enemy => reach[square.index()],
                _ => self.danger_on(square, color),
            };
        }
        if let Some(position) = self.position.filter(|position| position.turn() == color) {
            let mut actions = self.marked_actions();
            actions
                .retain(|it| self.is_whole_map || it.origin().is_none() || self.selected.is_some());
            for square in actions.iter().filter_map(|action| action.target()) {
                let going_there = actions.iter().filter(|action| action.target() == Some(square));
                let risks = going_there.filter_map(|&action| position.risk(action).ok());
                map[square.index()] = risks.max().unwrap_or(0);
            }
        }
        map
    }

    fn danger_on(&self, square: Square, color: Color) -> u8 {
        // A side never reaches a square that its own piece stands on. So for an enemy piece's
        // square, pretend that `color` has captured it, and measure the reach then.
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

    /// What the numbers mean, if there are any.
    pub(super) fn legend(&self) -> Option<String> {
        let enemy = side(!self.danger.filter(|_| self.danger_map() != [0; 64])?, self.language);
        Some(sentence!(self.language,
            en: "{enemy}'s chances, in 36, of capturing on that square.",
            pt: "Chances, em 36, de {enemy} capturarem nessa casa."))
    }

    /// What the numbers cannot say: that the enemy king may win, or that the enemy cannot capture.
    pub(crate) fn danger_warnings(&self) -> Vec<String> {
        let Some(color) = self.danger.filter(|_| self.outcome.is_none()) else { return Vec::new() };
        let (language, enemy) = (self.language, side_first(!color, self.language));
        let running = self.running_king().map(|(_, throws)| {
            let (king, chances) =
                (the_first(Role::King.of(!color), language), chances(throws, language));
            sentence!(language,
                en: "{king} can reach the other end and win, with {chances}!",
                pt: "{king} pode chegar à última fileira e vencer, com {chances}!")
        });
        let waiting = self.position.filter(|it| it.promotion_due(!color)).map(|_| {
            sentence!(language,
            en: "{enemy} has a pawn waiting for its promotion, and cannot capture meanwhile.",
            pt: "{enemy} têm um peão esperando a promoção, e enquanto isso não capturam.")
        });
        running.into_iter().chain(waiting).collect()
    }

    /// The warnings, or else why there are no numbers.
    pub(super) fn danger_notes(&self) -> Vec<String> {
        let mut notes = self.danger_warnings();
        let is_calm = notes.is_empty() && self.outcome.is_none() && self.legend().is_none();
        if let Some(color) = self.danger.filter(|_| is_calm) {
            let which = self.language.pick(["white", "black"], ["branca", "preta"])[color as usize];
            notes.push(sentence!(self.language,
                en: "No {which} piece is in danger now.",
                pt: "Nenhuma peça {which} está em perigo agora."));
        }
        notes
    }

    /// If danger is shown and the enemy king could reach its far rank: its square, and on how many
    /// throws.
    pub(crate) fn running_king(&self) -> Option<(Square, u8)> {
        self.position.filter(|_| self.outcome.is_none())?.running_king(!self.danger?)
    }

    /// The caller's mark on a square, or else a red one if the enemy king stands there and could win.
    pub(super) fn mark_on(&self, square: Square) -> Option<Ink> {
        let is_running = || self.running_king().is_some_and(|it| it.0 == square);
        self.marks[square.index()].or_else(|| is_running().then_some(Ink::Red))
    }
}

fn reach(setup: &Setup, color: Color, square: Square) -> u8 {
    let own = setup.pieces().filter(|(_, piece)| piece.color == color);
    throws_where(|sum| own.clone().any(|(from, _)| setup.allows(from, square, sum.movement())))
}
