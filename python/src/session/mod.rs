//! `Session`: who plays, and at which game. Its other methods are in the files beside this.

mod play;
mod saving;
mod show;

use std::sync::Arc;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};
use xadrez_sorte::{Color, Game, HouseRules, Language, Level, Session, SessionError};

use crate::arguments::{Arg, Object, or_default, seed_or_random, wrong_type};
use crate::errors::{OrRaise, speaking};
use crate::game::{PyGame, State};
use crate::shared::Shared;
use crate::throws::Dice;

pub(crate) use play::PyQuestion;

/// People and computers at one game. Draw its `view()`, and hand it what a person did.
///
/// `white` and `black` are levels from 0 to 5, or None for a person. With `real_dice`, every throw
/// waits to be entered. It starts with a roll-off under `rules`, or goes on with `game`, which stays
/// yours to change. `seed` gives the dice and the computer's choices.
///
/// A refused call changes nothing but the view, which then says why.
///
///     >>> session = Session(black=2, real_dice=True)
///     >>> session.roll(6, 3), session.roll(2, 2), session.roll(5, 6)
///     (Roll(6, 3), Roll(2, 2), Roll(5, 6))
///     >>> session.touch("e1")
///     >>> session.waiting_for, session.view().targets
///     ('action', ('e4',))
#[pyclass(name = "Session", module = "xadrez_sorte", frozen, weakref)]
pub(crate) struct PySession {
    /// Its own game is only a stand-in: each call lends it `game`'s.
    session: Shared<Session>,
    game: Shared<Arc<Py<PyGame>>>,
}

impl PySession {
    fn of(session: Session, game: Py<PyGame>) -> PySession {
        PySession { session: Shared::new(session), game: Shared::new(game.into()) }
    }

    fn own<T>(&self, work: impl FnOnce(&mut State) -> T + Send) -> T {
        self.game.with(|game| game.get().0.with(work))
    }

    fn with<T>(&self, work: impl FnOnce(&mut Session) -> T + Send) -> T {
        self.own(|own| self.session.with(|session| session.with_lent_game(&mut own.game, work)))
    }

    fn attempt<T>(
        &self,
        work: impl FnOnce(&mut Session) -> Result<T, SessionError> + Send,
    ) -> PyResult<T> {
        speaking(self.spoken(), || self.with(work).or_raise())
    }

    fn spoken(&self) -> Language {
        self.own(|own| own.language)
    }

    /// Lets `work` replace the game. The new one is a new object, and the old one stays as it was.
    fn with_another_game(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Session) -> Result<(), SessionError> + Send,
    ) -> PyResult<()> {
        let (mut game, language) = self.own(|it| (it.game.clone(), it.language));
        let done = self.session.with(|session| session.with_lent_game(&mut game, work));
        speaking(language, || done.or_raise())?;
        let dice = Dice::Seed(game.seed().unwrap_or_default());
        self.game.set(Py::new(py, PyGame::new(game, dice, language))?.into());
        Ok(())
    }
}

fn game_of(object: Object) -> PyResult<Py<PyGame>> {
    let game = object.cast::<PyGame>().map_err(|_| wrong_type(object, "a Game"))?;
    Ok(game.clone().unbind())
}

#[pymethods]
impl PySession {
    #[new]
    #[pyo3(signature = (
        white=None, black=None, *, real_dice=false, seed=None, game=None, rules=None, language=None
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        py: Python<'_>,
        white: Option<Arg<Level>>,
        black: Option<Arg<Level>>,
        real_dice: bool,
        seed: Option<Object>,
        game: Option<Object>,
        rules: Option<Arg<HouseRules>>,
        language: Option<Arg<Language>>,
    ) -> PyResult<PySession> {
        if game.is_some() && rules.is_some() {
            return Err(PyTypeError::new_err("give game= or rules=, not both"));
        }
        let [white, black] = [white, black].map(|level| level.map(|it| it.0));
        let (has_seed, seed) = (seed.is_some(), seed_or_random(py, seed)?);
        let mut session = Session::new(white, black, or_default(rules), seed);
        session.set_real_dice(real_dice);
        let own =
            Py::new(py, PyGame::new(session.game().clone(), Dice::Seed(seed), Language::English))?;
        let this = PySession::of(session, own);
        game.map_or(Ok(()), |game| this.set_game(game))?;
        this.own(|own| {
            if has_seed && matches!(own.dice, Dice::Seed(_)) {
                (own.game, own.dice) = (own.game.clone().with_seed(seed), Dice::Seed(seed));
            }
            own.language = language.map_or(own.language, |it| it.0);
        });
        Ok(this)
    }

    /// The game itself, not a copy. It can be changed or replaced at any time.
    #[getter]
    fn game(&self, py: Python<'_>) -> Py<PyGame> {
        self.game.with(|game| game.clone()).clone_ref(py)
    }

    #[setter]
    fn set_game(&self, game: Object) -> PyResult<()> {
        let game = game_of(game)?;
        let copy = game.get().read(Game::clone);
        self.session.with(|it| it.set_game(copy));
        self.game.set(game.into());
        Ok(())
    }

    /// The level that plays White, or None for a person. It can be set.
    #[getter]
    fn white(&self) -> Option<u8> {
        self.session.with(|it| it.player(Color::White).map(Level::get))
    }

    #[setter]
    fn set_white(&self, level: Option<Arg<Level>>) {
        self.session.with(|it| it.set_player(Color::White, level.map(|it| it.0)));
    }

    /// The level that plays Black, or None for a person. It can be set.
    #[getter]
    fn black(&self) -> Option<u8> {
        self.session.with(|it| it.player(Color::Black).map(Level::get))
    }

    #[setter]
    fn set_black(&self, level: Option<Arg<Level>>) {
        self.session.with(|it| it.set_player(Color::Black, level.map(|it| it.0)));
    }

    /// Whether every throw, the computer's too, waits to be entered. It can be set.
    #[getter]
    fn real_dice(&self) -> bool {
        self.session.with(|it| it.real_dice())
    }

    #[setter]
    fn set_real_dice(&self, real_dice: bool) {
        self.session.with(|it| it.set_real_dice(real_dice));
    }

    /// The language of its view and its errors, which is its game's. It can be set.
    #[getter]
    fn language(&self) -> &'static str {
        self.spoken().code()
    }

    #[setter]
    fn set_language(&self, language: Arg<Language>) {
        self.own(|own| own.language = language.0);
    }

    /// 'roll-off', 'roll', 'action' (a pass too), 'computer', or 'nothing' once the game is over
    /// and while an earlier moment is looked at.
    #[getter]
    fn waiting_for(&self) -> String {
        self.with(|session| session.waiting_for().to_string())
    }

    /// Starts again with other dice, and the same players, names and house rules. `game` becomes
    /// a new object.
    fn new_game(&self, py: Python<'_>) -> PyResult<()> {
        self.with_another_game(py, Session::new_game)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.game.visit(|game| visit.call(&**game))
    }
}
