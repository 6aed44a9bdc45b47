//! Hints, and the review.

use super::{Session, SessionError};
use crate::coach::Review;
use crate::engine::{Engine, Level};
use crate::rules::Action;

impl Session {
    /// Puts what level 5 would play into the view, with its reason, and picks its piece up.
    pub fn hint(&mut self) -> Result<(), SessionError> {
        self.attempt(|session| {
            session.check_person()?;
            let position = session.game.position();
            // Before a throw there is no choice, and the pass is refused for just that reason.
            let action = Engine::new(Level::MAX, 0).choose(position).unwrap_or(Action::PASS);
            position.check(action)?;
            (session.focus.hint, session.focus.selected) = (Some(action), action.origin());
            Ok(())
        })
    }

    /// The game's review, which names the computer and has lessons only for people. It takes
    /// seconds, so a frame loop gives a clone of the session to another thread.
    pub fn review(&self) -> Review {
        self.review_until(|| false).expect("only the caller can stop a review")
    }

    /// [`Session::review`] that gives up with `None` once `stop` returns true.
    pub fn review_until(&self, stop: impl FnMut() -> bool) -> Option<Review> {
        let mut review = Review::until(self.save(false).as_ref().unwrap_or(&self.game), stop)?;
        // Where two computers play, they are told apart by their sides, and watched for lessons.
        review.is_computer =
            [0, 1].map(|side| self.players[side].is_some() && self.players[1 - side].is_none());
        Some(review)
    }

    /// [Looks at](Session::look_at) the game after so many steps, with this action, if it is legal
    /// there, drawn beside the one played. A review's [`Moment`](crate::coach::Moment) gives both.
    pub fn show_moment(&mut self, steps: usize, action: Option<Action>) {
        self.look_at(steps);
        let (position, is_earlier) = (self.shown_position(), self.focus.looking_at.is_some());
        self.focus.hint = action.filter(|&action| is_earlier && position.check(action).is_ok());
    }
}
