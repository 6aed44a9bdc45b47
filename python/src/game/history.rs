//! A game's past.

use pyo3::prelude::*;
use xadrez_sorte::Step;

use super::PyGame;
use crate::action::PyAction;
use crate::arguments::{Object, index};
use crate::dice::{PyRoll, PyRollOff};
use crate::event::PyEvent;
use crate::position::PyPosition;
use crate::python_item;
use crate::throws::Dice;

pub(crate) fn roll_or_action(step: Step) -> (Option<PyRoll>, Option<PyAction>) {
    match step {
        Step::Roll(roll) => (Some(PyRoll(roll)), None),
        Step::Action(action) => (None, Some(action.into())),
    }
}

impl PyGame {
    /// A number of steps from 0 to all of them, where -1 is all.
    pub(crate) fn steps(&self, count: Object, name: &str) -> PyResult<usize> {
        index(count, name, self.game.history().len() + 1)
    }
}

#[pymethods]
impl PyGame {
    /// The throws that decided who started, or None.
    #[getter]
    fn roll_off(&self) -> Option<PyRollOff> {
        self.game.roll_off().cloned().map(PyRollOff)
    }

    /// The position that the game started from.
    #[getter]
    fn start(&self) -> PyPosition {
        PyPosition(*self.game.start())
    }

    /// Every throw and action so far, as a sequence of Step that `pandas.DataFrame` takes.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let snapshot = PyGame::new(self.game.clone(), Dice::Seed(0), self.language);
        python_item(py, "_history", "History")?.call1((snapshot,))
    }

    /// The position after the first `steps` steps: 0 is the start and -1 the current one.
    fn position_at(&self, steps: Object) -> PyResult<Option<PyPosition>> {
        Ok(self.game.position_at(self.steps(steps, "steps")?).map(PyPosition))
    }

    /// What happened in the step with this index in the history, or else in the last one.
    #[pyo3(signature = (step=None))]
    fn events(&self, step: Option<Object>) -> PyResult<Vec<PyEvent>> {
        let count = self.game.history().len();
        let step = step.map_or(Ok(count.saturating_sub(1)), |step| index(step, "step", count))?;
        Ok(self.game.events(step).into_iter().flatten().map(PyEvent).collect())
    }

    fn _step_count(&self) -> usize {
        self.game.history().len()
    }

    fn _step(&self, index: usize) -> (Option<PyRoll>, Option<PyAction>) {
        self.game.history().get(index).copied().map(roll_or_action).unwrap_or_default()
    }
}
