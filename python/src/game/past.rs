//! What `History` reads: the first steps of a game, without a copy of them.

use std::sync::{Arc, OnceLock};

use pyo3::prelude::*;
use pyo3::types::PyDict;
use pyo3::{PyTraverseError, PyVisit};
use xadrez_sorte::{Color, Game, Language, Piece};

use super::PyGame;
use crate::action::PyAction;
use crate::arguments::{Object, index};
use crate::dice::PyRoll;
use crate::enums::Member;
use crate::steps;
use crate::throws::Dice;

/// The fields of a `Step`.
type Fields = (
    Member<Color>,
    Option<PyRoll>,
    Option<u8>,
    Option<PyAction>,
    Option<Member<Piece>>,
    Option<Member<Piece>>,
    String,
);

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
    fn step(&self, step: Object) -> PyResult<Option<Fields>> {
        let at = index(step, "step", self.len)?;
        let found = self.read(|game| game.position_at(at).zip(game.history().get(at).copied()));
        Ok(found.map(|(before, step)| {
            let (roll, action) = steps::roll_or_action(step);
            let [piece, captured] = steps::pieces(&before, step).map(|it| it.map(Member));
            let sum = roll.as_ref().map(|it| it.0.sum().get());
            (Member(before.turn()), roll, sum, action, piece, captured, before.to_string())
        }))
    }

    fn columns<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        steps::columns(py, self.len, self.read(Game::clone).replay().take(self.len))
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
