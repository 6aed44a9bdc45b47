//! What a person does, at a screen that both sides share. A [`Seat`](super::Seat) has the logic.

use super::{Question, Session, SessionError, Viewer};
use crate::board::Square;
use crate::dice::Roll;
use crate::rules::Action;

impl Session {
    /// Throws for a person, with the seed's dice or the host's. With real dice it is refused.
    pub fn roll(&mut self) -> Result<(), SessionError> {
        self.seat(Viewer::Table).roll()
    }

    /// Takes a throw of real dice, for the roll-off too. With other dice it replaces their next throw, so
    /// a player could cheat with it: pass a player's throws through a [seat](Session::seat).
    pub fn enter_roll(&mut self, roll: Roll) -> Result<(), SessionError> {
        self.seat(Viewer::Table).enter_roll(roll)
    }

    /// Takes a click: it picks up a piece that can move, puts it down, moves it, or places the piece
    /// that a promotion brings. While none is picked up, a click on a square that only one piece can
    /// reach moves that piece. If it does none of these, the view says why.
    pub fn touch(&mut self, square: Square) {
        self.seat(Viewer::Table).touch(square);
    }

    /// Puts down the piece that is picked up, and drops the hint and the refusal.
    pub fn put_down(&mut self) {
        self.seat(Viewer::Table).put_down();
    }

    /// Plays a person's action.
    pub fn play(&mut self, action: Action) -> Result<(), SessionError> {
        self.seat(Viewer::Table).play(action)
    }

    /// Takes what a person typed: an action in any spelling or, when real dice are awaited, a throw.
    pub fn play_text(&mut self, text: &str) -> Result<(), SessionError> {
        self.seat(Viewer::Table).play_text(text)
    }

    /// Puts what level 5 would play into the view, with its reason, and picks its piece up. It
    /// may think for a few milliseconds, so a frame loop calls [`Session::ask_hint`] instead.
    pub fn hint(&mut self) -> Result<(), SessionError> {
        self.seat(Viewer::Table).hint()
    }

    /// Returns a hint as a question that any thread can work out, and puts down the piece that is
    /// picked up. [`Session::answer`] then shows the hint and picks its piece up, unless another
    /// piece has been picked up meanwhile.
    pub fn ask_hint(&mut self) -> Result<Question, SessionError> {
        self.seat(Viewer::Table).ask_hint()
    }

    /// Takes back the last thing that a person decided or entered, with all that followed it: a
    /// move, a placement, a throw of real dice or an ending off the board. The seed's throws and the
    /// host's then come again as they fell.
    pub fn undo(&mut self) -> Result<(), SessionError> {
        self.seat(Viewer::Table).undo()
    }

    /// Restores all that the last undo took, unless the game has changed since.
    pub fn redo(&mut self) -> Result<(), SessionError> {
        self.seat(Viewer::Table).redo()
    }

    /// Ends the game with a loss for the only person or, if two people play, for the side to act.
    /// To say who resigns, use [`session.seat(side).resign()`](super::Seat::resign).
    pub fn resign(&mut self) -> Result<(), SessionError> {
        self.seat(Viewer::Table).resign()
    }
}
