//! The endings that people bring about, which no position shows.

use super::{Game, GameError};
use crate::board::Color;
use crate::rules::{Ending, Outcome};

impl Game {
    /// Ends the game with a loss for `color`, whoever's turn it is.
    pub fn resign(&mut self, color: Color) -> Result<(), GameError> {
        self.end(Outcome::new(!color, Ending::Resigned))
    }

    /// Ends the game with a loss for `color`, by [`Ending::TimeForfeit`] or [`Ending::Abandoned`].
    /// The library keeps no clock, so the caller says when.
    pub fn forfeit(&mut self, color: Color, reason: Ending) -> Result<(), GameError> {
        match reason {
            Ending::TimeForfeit | Ending::Abandoned => self.end(Outcome::new(!color, reason)),
            _ => Err(GameError::NotAForfeit),
        }
    }

    /// Ends the game in a draw. The caller has asked both players.
    pub fn agree_draw(&mut self) -> Result<(), GameError> {
        self.end(Outcome::new(Color::White, Ending::DrawAgreed))
    }

    /// The caller has checked that the outcome is one off the board.
    pub(crate) fn end(&mut self, outcome: Outcome) -> Result<(), GameError> {
        if self.is_over() {
            return Err(GameError::GameOver);
        }
        self.off_board = Some(outcome);
        Ok(())
    }
}
