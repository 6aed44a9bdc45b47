//! How far a game has got.

use crate::board::Color;
use crate::dice::Roll;
use crate::game::Game;
use crate::rules::{Outcome, Position};

/// Enough of a game to tell whether an edit has changed more than its notes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Progress {
    position: Position,
    is_rolling_off: bool,
    roll_off_throws: usize,
    steps: usize,
    off_board: Option<Outcome>,
}

impl Progress {
    pub(super) fn of(game: &Game) -> Progress {
        Progress {
            position: *game.position(),
            is_rolling_off: game.rolling_off().is_some(),
            roll_off_throws: roll_off_throws(game).len(),
            steps: game.history().len(),
            off_board: game.off_board,
        }
    }

    /// How many things have happened: throws of the roll-off, steps, and an ending off the board.
    pub(super) fn happened(&self) -> usize {
        self.roll_off_throws + self.steps + usize::from(self.off_board.is_some())
    }

    /// How many things have happened in `game` since it stood here. It is 0 if it never did.
    pub(super) fn until(&self, game: &Game) -> usize {
        let now = Progress::of(game);
        let stood_here = match self.is_rolling_off {
            true => {
                Position { turn: Color::White, ..*game.start() } == self.position
                    && (now.is_rolling_off || game.roll_off().is_some())
            }
            false => {
                game.position_at(self.steps) == Some(self.position)
                    && (now.is_rolling_off, now.roll_off_throws) == (false, self.roll_off_throws)
            }
        };
        let went_on = stood_here && self.off_board.is_none();
        if went_on { now.happened().saturating_sub(self.happened()) } else { 0 }
    }
}

/// The throws of the roll-off, whether or not it has decided.
pub(super) fn roll_off_throws(game: &Game) -> &[Roll] {
    let decided = game.roll_off().map(|roll_off| roll_off.pairs().as_flattened());
    decided.or(game.rolling_off()).unwrap_or_default()
}
