//! Hints, and the review.

use super::{Question, Seat, Session, SessionError};
use crate::board::Color;
use crate::coach::{Advice, Review};
use crate::engine::Level;
use crate::rules::Action;

impl Seat<'_> {
    /// [`Session::hint`], in this side's turn. No other side's view shows it.
    pub fn hint(&mut self) -> Result<(), SessionError> {
        let question = self.ask_hint()?;
        self.session.answer(&question, question.choose());
        Ok(())
    }

    /// [`Session::ask_hint`], in this side's turn.
    pub fn ask_hint(&mut self) -> Result<Question, SessionError> {
        self.choosing(|session| session.hint_question().inspect(|_| session.focus.selected = None))
    }
}

impl Session {
    pub(super) fn hint_question(&self) -> Result<Question, SessionError> {
        let position = self.position();
        if position.needs_roll() {
            // There is no hint before a throw. Checking any action gives the right refusal, `must-roll`.
            self.game.check(Action::PASS)?;
        }
        Ok(Question { position, level: Level::MAX, seed: 0 })
    }

    /// The game's review. If a person plays the computer, it names the computer and picks finds and
    /// lessons only for the person. It searches every step, so a frame loop gives a clone of the
    /// session to another thread.
    pub fn review(&self) -> Review {
        self.review_until(|| false).expect("only the caller can stop a review")
    }

    /// [`Session::review`] that gives up with `None` once `stop` returns true.
    pub fn review_until(&self, stop: impl FnMut() -> bool) -> Option<Review> {
        let mut review = Review::until(&self.tagged_game(), stop)?;
        // If two computers play, neither is marked, so each is called by its side and gets lessons.
        review.is_computer = Color::ALL.map(|color| self.only_person() == Some(!color));
        Some(review)
    }

    /// [Looks at](Session::look_at) the game after `steps` steps, and draws `action` beside the action
    /// played, if it is legal there. A review's [`Moment`](crate::coach::Moment) gives both arguments.
    pub fn show_moment(&mut self, steps: usize, action: Option<Action>) {
        self.look_at(steps);
        self.focus.clear_choice();
        let position = self.shown_position();
        let action = action.filter(|&action| position.check(action).is_ok());
        self.focus.hint = action.map(|action| Advice::hint(&position, action));
    }
}
