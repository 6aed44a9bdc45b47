//! The computer's turn and a hint, worked out here or on another thread.

use super::seeds::engine_seed;
use super::{Player, Session, Viewer, Wait};
use crate::coach::Advice;
use crate::engine::{Engine, Level};
use crate::rules::{Action, Position};

/// A choice that the computer must make, or a [hint](Session::ask_hint), to be worked out anywhere
/// while the session goes on.
///
/// ```
/// # use xadrez_sorte::{Game, HouseRules, Level, Session};
/// # let mut session = Session::new(Some(Level::MAX), None, HouseRules::NONE, 7);
/// # session.set_game(Game::from_record("1. 5+6")?);
/// let question = session.question().unwrap();
/// let thinking = std::thread::spawn(move || question.choose());
/// // Frames go by, in which people may undo or start again.
/// assert!(session.answer(&question, thinking.join().unwrap()));
/// # Ok::<(), xadrez_sorte::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Question {
    /// The position, with its throw made.
    pub position: Position,
    /// The level that [`choose`](Question::choose) plays it at. For a bot, it chooses at random.
    pub level: Level,
    /// The engine's seed. It depends on the number of the step, so an undo does not change the
    /// computer's choice. It tells nothing of the dice.
    pub seed: u64,
}

impl Question {
    /// The level's choice.
    pub fn choose(&self) -> Action {
        self.choose_until(|| false)
    }

    /// [`Question::choose`] that settles for its best action so far once `stop` returns true.
    pub fn choose_until(&self, stop: impl FnMut() -> bool) -> Action {
        Engine::new(self.level, self.seed)
            .choose_until(&self.position, stop)
            .unwrap_or(Action::PASS)
    }
}

impl Session {
    /// Makes the computer's next step, a throw or an action, and returns whether there was one.
    ///
    /// Level 5 may think for a few milliseconds. To avoid that wait, call this only when there
    /// is no [question](Session::question). It makes no choice for a [bot](Player::Bot).
    pub fn advance(&mut self) -> bool {
        match self.question() {
            Some(_) if self.player(self.side()) == Player::Bot => false,
            Some(question) => self.play_for_computer(question.choose()),
            None if self.waiting_for() == Wait::Computer => {
                self.attempt(Viewer::Table, Self::throw).is_ok()
            }
            None => false,
        }
    }

    /// The choice that is awaited from the computer, if one is.
    pub fn question(&self) -> Option<Question> {
        if self.waiting_for() != Wait::Computer || self.game.needs_roll() {
            return None;
        }
        let level = self.player(self.side()).level().unwrap_or(Level::RANDOM);
        let position = *self.game.position();
        let seed = engine_seed(self.seeds.present, self.game.history().len(), level, &position);
        Some(Question { position, level, seed })
    }

    /// Plays the computer's answer, or shows a hint's, and returns whether it did. An answer that is
    /// no longer awaited is ignored.
    pub fn answer(&mut self, question: &Question, action: Action) -> bool {
        if self.question() == Some(*question) {
            return self.play_for_computer(action);
        }
        let is_hint = self.waiting_for() == Wait::Action
            && self.hint_question() == Ok(*question)
            && question.position.check(action).is_ok();
        if is_hint {
            self.focus.hint = Some(Advice::hint(&question.position, action));
            self.focus.selected = self.focus.selected.or(action.origin());
            self.focus.attempt = None;
        }
        is_hint
    }

    fn play_for_computer(&mut self, action: Action) -> bool {
        self.attempt(Viewer::Table, |it| Ok(it.act(action)?)).is_ok()
    }
}
