//! What a click on a square means.

use super::{Seat, Session, SessionError, Viewer};
use crate::board::{Piece, Square};
use crate::rules::{Action, Phase, Reason};

impl Seat<'_> {
    /// [`Session::touch`], in this side's turn.
    pub fn touch(&mut self, square: Square) {
        let _ = self.choosing(|session| {
            let from = session.focus.selected.or(session.focus.tried.take());
            let position = session.position();
            let own = position.piece_at(square).filter(|piece| piece.color == position.turn());
            let action = match (position.phase(), own, from) {
                (Phase::Move(_), Some(piece), _) => return session.pick_up(piece, square, from),
                (Phase::Move(_), None, Some(from)) => Action::moving(from, square),
                (Phase::Move(_), None, None) => session.only_move_to(square)?,
                _ => Action::placing(square),
            };
            Ok(session.act(action)?)
        });
    }

    /// [`Session::put_down`], for this side's own piece, hint and refusal.
    pub fn put_down(&mut self) {
        if self.session.is_choosing(self.caller) {
            let focus = &mut self.session.focus;
            (focus.selected, focus.tried, focus.hint) = (None, None, None);
        }
        let _ = self.session.note(self.caller, Ok(()));
    }
}

impl Session {
    /// Whether the piece that is picked up and the hint are this viewer's.
    pub(super) fn is_choosing(&self, viewer: Viewer) -> bool {
        let tries_for_the_computer = self.focus.is_trying && self.speaks_for(viewer, self.side());
        viewer == Viewer::Table || viewer == Viewer::Side(self.side()) || tries_for_the_computer
    }

    /// A click on the mover's own `piece`. `from` is the piece that is picked up, or that the last
    /// click failed to pick up.
    fn pick_up(
        &mut self,
        piece: Piece,
        square: Square,
        from: Option<Square>,
    ) -> Result<(), SessionError> {
        let (position, selected) = (self.position(), self.focus.selected);
        if position.legal_actions().iter().any(|it| it.origin() == Some(square)) {
            // A second click puts a piece down, unless it is the hint's piece: the hint has picked
            // that up already, and a person who follows the hint still clicks it first.
            let is_hinted = self.focus.hinted().is_some_and(|hint| hint.origin() == Some(square));
            self.focus.selected = (is_hinted || selected != Some(square)).then_some(square);
            return Ok(());
        }
        // If the clicked piece cannot move and the throw leads from `from` to its square, the click
        // was probably meant as the target of that move.
        let refusal = |from| position.check(Action::moving(from, square)).err();
        if let Some(illegal) = from.and_then(refusal)
            && matches!(illegal.reason, Reason::Blocked(_) | Reason::OwnPiece(..))
        {
            return Err(illegal.into());
        }
        self.focus.tried = Some(square);
        Err(match refusal(square) {
            Some(illegal) if matches!(illegal.reason, Reason::CannotUseThrow(..)) => illegal.into(),
            _ => SessionError::Stuck(piece, square, position.obstacles(square).next()),
        })
    }

    /// A click on an empty square or an enemy piece, while no piece is picked up.
    fn only_move_to(&mut self, square: Square) -> Result<Action, SessionError> {
        let position = self.position();
        let mut moves =
            position.legal_actions().into_iter().filter(|it| it.target() == Some(square));
        match (moves.next(), moves.next()) {
            (Some(only), None) => Ok(only),
            // No piece can capture this enemy piece, so the person probably took it for their own.
            // A move from its square is refused as `not-your-piece`.
            (None, _) if position.piece_at(square).is_some() => {
                self.focus.tried = Some(square);
                Ok(Action::moving(square, square))
            }
            _ if position.check(Action::PASS).is_ok() => Err(SessionError::MustPass),
            _ => Err(SessionError::ChoosePiece(square)),
        }
    }
}
