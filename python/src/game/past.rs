//! What `History` reads: the first steps of a game, without a copy of them.

use std::sync::{Arc, OnceLock};

use pyo3::prelude::*;
use pyo3::types::PyDict;
use pyo3::{PyTraverseError, PyVisit};
use xadrez_sorte::{Game, Language};

use super::PyGame;
use crate::arguments::index;
use crate::memory::check_room;
use crate::steps;
use crate::throws::Dice;

#[pyclass(name = "Past", module = "xadrez_sorte._native", frozen)]
pub(crate) struct PyPast {
    game: Py<PyGame>,
    len: usize,
    /// Empty until the game is about to take a step back. From then on it holds a copy of the game
    /// as it was, which is read instead of `game`.
    kept: Arc<OnceLock<Game>>,
}

impl PyPast {
    pub(super) fn new(game: Py<PyGame>) -> PyPast {
        let (len, kept) = game.get().0.with(|it| (it.game.history().len(), it.kept.clone()));
        PyPast { game, len, kept }
    }

    fn read<T>(&self, work: impl FnOnce(&Game) -> T + Send) -> T {
        self.game.get().read(|game| work(self.kept.get().unwrap_or(game)))
    }
}

#[pymethods]
impl PyPast {
    /// At most `count` steps, from the one with the index `first`.
    fn steps<'py>(
        &self,
        first: &Bound<'py, PyAny>,
        count: usize,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let (py, first) = (first.py(), index(first, "step", self.len)?);
        let count = count.min(self.len - first);
        let found = self.read(|game| Vec::from_iter(game.replay_from(first).take(count)));
        found.iter().map(|(before, step)| steps::step(py, before, *step)).collect()
    }

    fn columns<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        check_room(self.len, "rows", steps::BYTES_A_ROW)?;
        steps::columns(py, self.read(Game::clone).replay().take(self.len), true)
    }

    /// A game of just these steps.
    fn game(&self) -> PyGame {
        let mut game = self.read(Game::clone);
        while game.history().len() > self.len {
            game.undo();
        }
        PyGame::new(game, Dice::Seed(0), Language::English)
    }

    fn __len__(&self) -> usize {
        self.len
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.game)
    }
}
