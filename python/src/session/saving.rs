//! Records, copies and pickles.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use xadrez_sorte::{Color, Language, Session};

use super::PySession;
use crate::arguments::{Arg, Object};
use crate::cache::item;
use crate::game::PyGame;
use crate::throws::Dice;

impl PySession {
    fn functions(&self, py: Python<'_>) -> [Option<Py<PyAny>>; 2] {
        Color::ALL.map(|color| self.function(py, color))
    }

    fn set_functions(&self, functions: [Option<Py<PyAny>>; 2]) {
        self.functions.iter().zip(functions).for_each(|(it, new)| it.set(new.map(Into::into)));
    }
}

#[pymethods]
impl PySession {
    /// An ordinary record, whose tags say who plays and with which dice.
    ///
    /// With `seeds`, the loaded session goes on exactly as this one would, but whoever reads the
    /// record can foresee the dice. `seeds` is refused if the dice come from an `rng`. The record
    /// does not say who plays a side that a function plays.
    #[pyo3(signature = (seeds=false))]
    fn save(&self, seeds: bool) -> PyResult<String> {
        self.attempt(|session| Ok(session.save(seeds)?.to_record()))
    }

    /// The session that a record holds: text, bytes, a pathlib.Path or an open file.
    ///
    /// A record without a session's tags gives a session for two people. `seed` is used only if the
    /// record holds no seeds. `rng` gives the dice even if it holds some. If the record's dice came
    /// from an `rng` and none is given, they come from the system's randomness, and never from `seed`.
    #[staticmethod]
    #[pyo3(signature = (source, *, seed=None, rng=None, language=None))]
    fn load(
        source: Object,
        seed: Option<Object>,
        rng: Option<Object>,
        language: Option<Arg<Language>>,
    ) -> PyResult<Self> {
        let session = PySession::new(
            source.py(),
            None,
            None,
            false,
            seed,
            rng,
            None,
            None,
            language,
            None,
            true,
        )?;
        session.open(source).map(|()| session)
    }

    /// `load` into this session. The players and the kind of dice stay, unless the record has its
    /// own. A game without its seed gets dice that this session has not thrown yet.
    fn open(&self, source: Object) -> PyResult<()> {
        let (py, dice) = (source.py(), self.own(|own| own.dice.clone()));
        let has_rng = dice.is_callers(py)?;
        match PyGame::read_record(source)? {
            (Ok(game), _) => self.with_another_game(py, |session| {
                session.set_host_dice(has_rng);
                session.load(game)
            }),
            (Err(error), so_far) => {
                _ = self.with(|session| session.open(Err(error)));
                let dice = if has_rng { dice } else { Dice::new(py, None, None)? };
                Err(PyGame::bad_record(py, error, so_far.as_ref(), dice, self.spoken()))
            }
        }
    }

    /// An independent session, with a copy of the game.
    fn copy(&self, py: Python<'_>) -> PyResult<PySession> {
        let game = Py::new(py, self.game(py).get().copy(py)?)?;
        let copy = PySession::of(self.session.with(|it| it.clone()), game);
        copy.set_functions(self.functions(py));
        copy.keeps_rng.set(self.keeps_rng.with(|it| *it));
        Ok(copy)
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<PySession> {
        self.copy(py)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        // The JSON holds the game, but the `Game` object is pickled too. That keeps its `rng`, and
        // other objects in the same pickle still share it with the session.
        let json = self.with(|session| serde_json::to_string(session)).map_err(damaged)?;
        let host = (self.functions(py), self.keeps_rng.with(|it| *it));
        (py.get_type::<Self>(), (), (json, self.game(py), host)).into_pyobject(py)
    }

    fn __setstate__(&self, state: &Bound<'_, PyTuple>) -> PyResult<()> {
        let state = item!(state.py(), "._migrations", "session")?.call1((state,))?;
        let (json, game, (functions, keeps_rng)): (String, Py<PyGame>, _) = state.extract()?;
        let session: Session = serde_json::from_str(&json).map_err(damaged)?;
        // A `Game` from an earlier release's pickle knows nothing of a roll-off that is under way.
        if session.game().rolling_off().is_some() {
            game.get().0.with(|own| own.game = session.game().clone());
        }
        self.session.set(session);
        self.game.set(game.into());
        self.set_functions(functions);
        self.keeps_rng.set(keeps_rng);
        Ok(())
    }
}

fn damaged(error: serde_json::Error) -> PyErr {
    PyValueError::new_err(format!("this session is damaged, or from a later release: {error}"))
}
