//! What a click on a square means.

use super::{Seat, Session, SessionError, Viewer};
use crate::board::{Piece, Square};
use crate::rules::{Action, Phase, Reason};

impl Seat<'_> {
    /// [`Session::touch`], in this side's turn.
    pub fn touch(&mut self, square: Square) {
        let _ = self.in_turn(|session| {
            let position = session.game.position();
            let own = position.piece_at(square).filter(|piece| piece.color == position.turn());
            let action = match (position.phase(), own, session.focus.selected) {
                (Phase::Move(_), Some(piece), _) => return session.pick_up(piece, square),
                (Phase::Move(_), None, Some(from)) => Action::moving(from, square),
                (Phase::Move(_), None, None) => session.only_move_to(square)?,
                _ => Action::placing(square),
            };
            Ok(session.act(action)?)
        });
    }

    /// [`Session::put_down`], for what is this side's.
    pub fn put_down(&mut self) {
        if self.session.is_choosing(self.caller) {
            (self.session.focus.selected, self.session.focus.hint) = (None, None);
        }
        let _ = self.session.note(self.caller, Ok(()));
    }
}

impl Session {
    /// Whether the piece that is picked up and the hint are this viewer's.
    pub(super) fn is_choosing(&self, viewer: Viewer) -> bool {
        viewer == Viewer::Table || viewer == Viewer::Side(self.side())
    }

    /// A click on a piece of one's own.
    fn pick_up(&mut self, piece: Piece, square: Square) -> Result<(), SessionError> {
        let (position, selected) = (self.game.position(), self.focus.selected);
        if position.legal_actions().iter().any(|it| it.origin() == Some(square)) {
            // A hint has picked its piece up, and whoever follows the hint clicks that piece first.
            let is_hinted = self.focus.hint.is_some_and(|hint| hint.origin() == Some(square));
            self.focus.selected = (is_hinted || selected != Some(square)).then_some(square);
            return Ok(());
        }
        // A piece that cannot move was more likely meant as the target, if the throw leads there.
        let refusal = |from| position.check(Action::moving(from, square)).err();
        let as_target = selected
            .and_then(refusal)
            .filter(|illegal| matches!(illegal.reason, Reason::Blocked(_) | Reason::OwnPiece(..)));
        let as_mover = refusal(square).filter(|it| matches!(it.reason, Reason::CannotUseThrow(..)));
        let stuck = SessionError::Stuck(piece, square, position.obstacles(square).next());
        Err(as_target.or(as_mover).map_or(stuck, SessionError::from))
    }

    /// A click on any other square, while no piece is picked up.
    fn only_move_to(&self, square: Square) -> Result<Action, SessionError> {
        let position = self.game.position();
        let mut moves =
            position.legal_actions().into_iter().filter(|it| it.target() == Some(square));
        match (moves.next(), moves.next()) {
            (Some(only), None) => Ok(only),
            // An enemy piece that none can capture was taken for one's own, and is refused as that.
            (None, _) if position.piece_at(square).is_some() => Ok(Action::moving(square, square)),
            _ if position.check(Action::PASS).is_ok() => Err(SessionError::MustPass),
            _ => Err(SessionError::ChoosePiece(square)),
        }
    }
}
