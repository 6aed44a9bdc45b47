//! What a click on a square means.

use super::{Session, SessionError};
use crate::board::Square;
use crate::rules::{Action, Phase, Reason};

impl Session {
    /// Takes a click: it picks a piece up, puts it down, moves it, or places the piece that a
    /// promotion brings. If it does none of these, the view says why.
    pub fn touch(&mut self, square: Square) {
        let _ = self.attempt(|session| {
            session.check_person()?;
            match session.game.position().phase() {
                Phase::Move(_) => session.touch_to_move(square),
                _ => Ok(session.game.play(Action::placing(square))?),
            }
        });
    }

    /// Puts down the piece that is picked up, and drops the hint and the refusal.
    pub fn put_down(&mut self) {
        (self.focus.selected, self.focus.hint, self.focus.refusal) = (None, None, None);
    }

    fn touch_to_move(&mut self, square: Square) -> Result<(), SessionError> {
        let position = *self.game.position();
        let own = position.piece_at(square).filter(|piece| piece.color == position.turn());
        let can_move = position.legal_actions().iter().any(|it| it.origin() == Some(square));
        let action = Action::moving(self.focus.selected.unwrap_or(square), square);
        let Some(piece) = own else { return Ok(self.game.play(action)?) };
        if self.focus.selected == Some(square) || can_move {
            // A hint has picked its piece up, and whoever follows the hint clicks that piece first.
            let is_hinted = self.focus.hint.is_some_and(|hint| hint.origin() == Some(square));
            self.focus.selected =
                (is_hinted || self.focus.selected != Some(square)).then_some(square);
            return Ok(());
        }
        // A piece that cannot move was more likely meant as the target, if the throw leads there.
        if let Err(illegal) = position.check(action)
            && matches!(illegal.reason, Reason::Blocked(_) | Reason::OwnPiece(..))
        {
            return Err(illegal.into());
        }
        // It is picked up all the same, so that a click on any square can ask "why not there?".
        self.focus.selected = Some(square);
        Err(match position.check(Action::moving(square, square)) {
            Err(illegal) if matches!(illegal.reason, Reason::CannotUseThrow(..)) => illegal.into(),
            _ => SessionError::Stuck(piece, square, position.obstacles(square).next()),
        })
    }
}
