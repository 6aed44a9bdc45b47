//! Another try at an earlier moment, which leaves the game as it is.

use super::state::Focus;
use super::{Session, SessionError, Viewer};
use crate::coach::{Attempt, Fact, Trial};
use crate::rules::{Action, IllegalAction, Position, Step};
use crate::text::names::side;
use crate::text::{Language, sentence};

impl Session {
    /// [Looks at](Session::look_at) the game after so many steps, and lets a person choose there
    /// again. A review's [`Moment`](crate::coach::Moment) gives the steps.
    ///
    /// Clicks, actions and hints then work on that position. An action is not played but judged, as
    /// the review would, which takes as long as a hint. The view's `trial` and `advice` say how good
    /// it is, and another can be tried at once. `look_at(None)` comes back to the game.
    ///
    /// ```
    /// use xadrez_sorte::{Game, HouseRules, Language, Session, Trial};
    ///
    /// let mut session = Session::new(None, None, HouseRules::NONE, 7);
    /// let game = Game::from_record("[FEN \"p7/8/3k4/8/3R4/8/8/8[] w -\"] 4+4 Rd2")?;
    /// session.set_game(game.clone());
    /// session.try_again(session.review().moments()[0].steps())?;
    /// session.play_text("d4d6")?;
    /// assert_eq!(session.view(Language::English).trial, Some(Trial::Good));
    /// session.look_at(None);
    /// assert_eq!(session.game(), &game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn try_again(&mut self, steps: usize) -> Result<(), SessionError> {
        if !self.had_choice(steps) {
            return self.note(Viewer::Table, Err(SessionError::NoChoiceThen));
        }
        self.show_moment(steps, None);
        self.show(Focus { is_trying: true, ..self.focus.clone() }, 0);
        Ok(())
    }

    fn had_choice(&self, steps: usize) -> bool {
        let position = self.game.position_at(steps).filter(|_| steps < self.game.history().len());
        position.is_some_and(|it| it.legal_actions().len() > 1)
    }

    /// Judges an action at the moment that is tried again.
    pub(super) fn try_out(&mut self, action: Action) -> Result<(), IllegalAction> {
        let position = self.shown_position();
        position.check(action)?;
        let played = self.game.history()[self.shown_steps()].action().unwrap_or(action);
        self.focus.clear_choice();
        self.focus.attempt = Some(Attempt::new(&position, action, played));
        Ok(())
    }

    pub(super) fn trial(&self) -> Option<Trial> {
        let attempt = self.focus.attempt.as_ref();
        self.focus.is_trying.then(|| attempt.map_or(Trial::Open, |it| it.trial))
    }

    /// What the view says of the trial, if there is one.
    pub(super) fn trial_advice(
        &self,
        position: &Position,
        language: Language,
    ) -> Option<(String, Vec<Fact>)> {
        if !self.focus.is_trying {
            return None;
        }
        let Some(attempt) = &self.focus.attempt else {
            let side = side(position.turn(), language);
            let invitation = sentence!(language,
                en: "Try a move for {side} here. The real game will not change.",
                pt: "Experimente uma jogada com {side}. A partida de verdade não muda.");
            return Some((invitation, Vec::new()));
        };
        let played = self.game.history()[self.shown_steps()];
        let told = attempt.tell(position, played == Step::Action(attempt.advice.action), language);
        Some((told, attempt.advice.facts.clone()))
    }
}
