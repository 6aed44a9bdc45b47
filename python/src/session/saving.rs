//! Records, copies and pickles.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};
use xadrez_sorte::{Game, Language};

use super::PySession;
use crate::arguments::{Arg, Object};
use crate::game::PyGame;

impl PySession {
    fn read(&self, source: Object, seed: Option<Object>) -> PyResult<()> {
        let (py, language) = (source.py(), Some(Arg(self.spoken())));
        let game = PyGame::from_record(source, seed, None, language)?.read(Game::clone);
        self.with_another_game(py, |session| session.load(game))
    }
}

#[pymethods]
impl PySession {
    /// An ordinary record, whose tags say who plays and with which dice.
    ///
    /// With `seeds` it goes on exactly as it would have, but whoever reads it can foresee the dice.
    #[pyo3(signature = (seeds=false))]
    fn save(&self, seeds: bool) -> PyResult<String> {
        self.attempt(|session| Ok(session.save(seeds)?.to_record()))
    }

    /// The session that a record holds: text, bytes, a pathlib.Path or an open file.
    ///
    /// A record without a session's tags is for two people. `seed` is for one without seeds.
    #[staticmethod]
    #[pyo3(signature = (source, *, seed=None, language=None))]
    fn load(
        source: Object,
        seed: Option<Object>,
        language: Option<Arg<Language>>,
    ) -> PyResult<Self> {
        let session = PySession::new(source.py(), None, None, false, None, None, None, language)?;
        session.read(source, seed).map(|()| session)
    }

    /// `load` into this session. The players and the kind of dice stay, unless the record has its own.
    fn open(&self, source: Object) -> PyResult<()> {
        self.read(source, None)
    }

    /// An independent session, with a copy of the game.
    fn copy(&self, py: Python<'_>) -> PyResult<PySession> {
        let game = Py::new(py, self.game(py).get().copy(py)?)?;
        Ok(PySession::of(self.session.with(|it| it.clone()), game))
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<PySession> {
        self.copy(py)
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, Bound<'py, PyTuple>, State)> {
        let json = self.with(|session| serde_json::to_string(session)).map_err(damaged)?;
        Ok((py.get_type::<Self>(), PyTuple::empty(py), (json, self.game(py))))
    }

    fn __setstate__(&self, state: State) -> PyResult<()> {
        self.session.set(serde_json::from_str(&state.0).map_err(damaged)?);
        self.game.set(state.1.into());
        Ok(())
    }
}

/// What a pickle holds. The game is there as an object too, for its `rng` and its other owners.
type State = (String, Py<PyGame>);

fn damaged(error: serde_json::Error) -> PyErr {
    PyValueError::new_err(format!("this session is damaged, or from a later release: {error}"))
}
