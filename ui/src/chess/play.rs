//! What a command does to a game of chess.

use cozy_chess::util::{display_san_move, parse_san_move};
use cozy_chess::{Board, Move};
use xadrez_sorte::{Level, Square};

use super::game::{Chess, Hand};
use super::{landing, legal_moves, opponent, ours, refusal, theirs, turn};
use crate::command::Command;

impl Chess {
    /// Obeys a command that is about playing, and returns whether it was one.
    pub(crate) fn obey(&mut self, command: &Command) -> bool {
        let (steps, board) = self.replay();
        let (is_open, level) = (!self.is_over(), self.levels[turn(&board) as usize]);
        let earlier = Vec::from_iter(steps.iter().map(|it| &it.0));
        let choose = |level| opponent::choose(&board, &earlier, level, self.seed);
        match *command {
            Command::Touch(square) if is_open && level.is_none() => self.touch(&board, square),
            Command::Promote(role) => {
                if let (Some(from), Some(to)) = (self.hand.selected, self.hand.promotes_on) {
                    let promotion = Some(cozy_chess::Piece::index(role as usize));
                    self.play(&board, Move { from: theirs(from), to: theirs(to), promotion });
                }
            }
            Command::Advance(revision) if is_open && revision == self.revision => {
                level.and_then(choose).into_iter().for_each(|it| self.play(&board, it));
            }
            Command::Hint if is_open && level.is_none() => self.hint(&board, choose(Level::MAX)),
            Command::Undo if self.resigned.take().is_some() => self.show_change(false),
            Command::Undo => {
                let last = steps.iter().rposition(|it| self.is_person(turn(&it.0)));
                self.moves.truncate(last.unwrap_or(steps.len()));
                self.show_change(false);
            }
            Command::Resign(side) if is_open => {
                self.resigned = side;
                self.show_change(true);
            }
            Command::PutDown => self.hand = Hand::default(),
            Command::ShowDanger(shown) => self.shows_danger = shown,
            Command::Flip => self.is_flipped ^= true,
            // A late message must not reach the dice game that waits.
            _ => return command.is_play(),
        }
        true
    }

    /// Suggests a lesson's answer.
    pub(crate) fn suggest(&mut self, answer: &str) {
        let board = self.replay().1;
        self.hint(&board, parse_san_move(&board, answer).ok());
    }

    fn hint(&mut self, board: &Board, step: Option<Move>) {
        let hint = step.map(|it| (ours(it.from), ours(landing(board, it))));
        self.hand = Hand { hint, selected: hint.map(|it| it.0), ..Hand::default() };
    }

    fn touch(&mut self, board: &Board, square: Square) {
        let Hand { selected, hint, .. } = self.hand;
        // After a hint or a refusal, a child begins her move by tapping the piece that she holds.
        let begins_anew = self.hand.refusal.is_some() || hint.map(|it| it.0) == selected;
        self.hand = Hand { selected, hint, ..Hand::default() };
        let (from, to, legal) = (selected.map(theirs), theirs(square), legal_moves(board));
        match legal.iter().find(|it| Some(it.from) == from && landing(board, **it) == to) {
            Some(step) if step.promotion.is_some() => self.hand.promotes_on = Some(square),
            Some(&step) => self.play(board, step),
            None if from == Some(to) && !begins_anew => self.hand.selected = None,
            None if board.colors(board.side_to_move()).has(to) => {
                let is_stuck = legal.iter().all(|it| it.from != to);
                self.hand.selected = Some(square);
                self.hand.refusal = is_stuck.then(|| refusal::stuck(board, to));
            }
            None => self.hand.refusal = Some(refusal::illegal(board, from, to)),
        }
    }

    fn play(&mut self, board: &Board, step: Move) {
        if board.is_legal(step) {
            self.moves.push(display_san_move(board, step).to_string());
            self.show_change(true);
        }
    }

    fn show_change(&mut self, is_step_on: bool) {
        self.revision += 1;
        self.hand = Hand { is_step_on, ..Hand::default() };
    }
}
