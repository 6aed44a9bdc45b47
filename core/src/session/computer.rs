//! The computer's turn, here or on another thread.

use super::{Session, Wait};
use crate::dice::derive_seed;
use crate::engine::{Engine, Level};
use crate::rules::{Action, Position};

/// A choice that the computer must make, to be worked out anywhere while the session goes on.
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
pub struct Question {
    /// The position, with its throw made.
    pub position: Position,
    /// The level that plays it.
    pub level: Level,
    /// The engine's seed. It differs from step to step, and undo cannot fish for another.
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
    /// Level 5 thinks for some tens of milliseconds. To avoid even that, call this only when there
    /// is no [question](Session::question).
    pub fn advance(&mut self) -> bool {
        match self.question() {
            Some(question) => self.answer(&question, question.choose()),
            None => {
                self.waiting_for() == Wait::Computer && self.attempt(|it| it.throw(None)).is_ok()
            }
        }
    }

    /// The choice that is awaited from the computer, if one is.
    pub fn question(&self) -> Option<Question> {
        let is_awaited = self.waiting_for() == Wait::Computer && !self.game.needs_roll();
        let level = self.player(self.side()).filter(|_| is_awaited)?;
        let seed = derive_seed(derive_seed(!self.seed(), 1), self.game.history().len() as u64);
        Some(Question { position: *self.game.position(), level, seed })
    }

    /// Plays the answer to a question, and returns whether it did. One that is no longer awaited
    /// is ignored.
    pub fn answer(&mut self, question: &Question, action: Action) -> bool {
        self.question() == Some(*question) && self.attempt(|it| Ok(it.game.play(action)?)).is_ok()
    }
}
