//! `Session`: who plays, and at which game. Its other methods are in the files beside this.

mod play;
mod saving;
mod show;

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};
use xadrez_sorte::{Color, HouseRules, Language, Level, Session, SessionError};

use crate::arguments::{Arg, Object, or_default, seed_or_random, wrong_type};
use crate::errors::{OrRaise, speaking};
use crate::game::PyGame;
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
    session: Mutex<Session>,
    game: Mutex<Py<PyGame>>,
}

/// No Python code runs while one of these is held, so threads take turns at them.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl PySession {
    fn of(session: Session, game: Py<PyGame>) -> PySession {
        PySession { session: Mutex::new(session), game: Mutex::new(game) }
    }

    fn session(&self) -> MutexGuard<'_, Session> {
        locked(&self.session)
    }

    fn hold(&self, game: Py<PyGame>) {
        let replaced = std::mem::replace(&mut *locked(&self.game), game);
        drop(replaced);
    }

    fn with<T>(&self, py: Python<'_>, work: impl FnOnce(&mut Session) -> T) -> PyResult<T> {
        let mut game = self.game(py).into_bound(py).try_borrow_mut()?;
        Ok(self.session().with_lent_game(&mut game.game, work))
    }

    fn attempt<T>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Session) -> Result<T, SessionError>,
    ) -> PyResult<T> {
        speaking(self.spoken(py)?, || self.with(py, work)?.or_raise())
    }

    fn spoken(&self, py: Python<'_>) -> PyResult<Language> {
        Ok(self.game(py).bind(py).try_borrow()?.language)
    }

    /// Lets `work` replace the game. The new one is a new object, and the old one stays as it was.
    fn with_another_game(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Session) -> Result<(), SessionError>,
    ) -> PyResult<()> {
        let (mut game, language) =
            self.game(py).bind(py).try_borrow().map(|it| (it.game.clone(), it.language))?;
        let done = self.session().with_lent_game(&mut game, work);
        speaking(language, || done.or_raise())?;
        let dice = Dice::Seed(game.seed().unwrap_or_default());
        self.hold(Py::new(py, PyGame::new(game, dice, language))?);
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
        let mut game = this.game(py).into_bound(py).try_borrow_mut()?;
        if has_seed && matches!(game.dice, Dice::Seed(_)) {
            *game = PyGame::new(game.game.clone(), Dice::Seed(seed), game.language);
        }
        game.language = language.map_or(game.language, |it| it.0);
        Ok(this)
    }

    /// The game itself, not a copy. It can be changed or replaced at any time.
    #[getter]
    fn game(&self, py: Python<'_>) -> Py<PyGame> {
        locked(&self.game).clone_ref(py)
    }

    #[setter]
    fn set_game(&self, game: Object) -> PyResult<()> {
        let (py, game) = (game.py(), game_of(game)?);
        let copy = game.try_borrow(py)?.game.clone();
        self.session().set_game(copy);
        self.hold(game);
        Ok(())
    }

    /// The level that plays White, or None for a person. It can be set.
    #[getter]
    fn white(&self) -> Option<u8> {
        self.session().player(Color::White).map(Level::get)
    }

    #[setter]
    fn set_white(&self, level: Option<Arg<Level>>) {
        self.session().set_player(Color::White, level.map(|it| it.0));
    }

    /// The level that plays Black, or None for a person. It can be set.
    #[getter]
    fn black(&self) -> Option<u8> {
        self.session().player(Color::Black).map(Level::get)
    }

    #[setter]
    fn set_black(&self, level: Option<Arg<Level>>) {
        self.session().set_player(Color::Black, level.map(|it| it.0));
    }

    /// Whether every throw, the computer's too, waits to be entered. It can be set.
    #[getter]
    fn real_dice(&self) -> bool {
        self.session().real_dice()
    }

    #[setter]
    fn set_real_dice(&self, real_dice: bool) {
        self.session().set_real_dice(real_dice);
    }

    /// The language of its view and its errors, which is its game's. It can be set.
    #[getter]
    fn language(&self, py: Python<'_>) -> PyResult<&'static str> {
        self.spoken(py).map(Language::code)
    }

    #[setter]
    fn set_language(&self, py: Python<'_>, language: Arg<Language>) -> PyResult<()> {
        self.game(py).bind(py).try_borrow_mut()?.language = language.0;
        Ok(())
    }

    /// 'roll-off', 'roll', 'action' (a pass too), 'computer', or 'nothing' once the game is over
    /// and while an earlier moment is looked at.
    #[getter]
    fn waiting_for(&self, py: Python<'_>) -> PyResult<String> {
        self.with(py, |session| session.waiting_for().to_string())
    }

    /// Starts again with other dice, and the same players, names and house rules. `game` becomes
    /// a new object.
    fn new_game(&self, py: Python<'_>) -> PyResult<()> {
        self.with_another_game(py, Session::new_game)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.game.try_lock().map_or(Ok(()), |game| visit.call(&*game))
    }
}
