//! A game's past.

use pyo3::prelude::*;
use xadrez_sorte::{Game, Language, Turn};

use super::{PyGame, PyPast};
use crate::arguments::{Arg, Object, index, or_default};
use crate::cache::item;
use crate::dataclass::build;
use crate::dice::PyRollOff;
use crate::enums::Member;
use crate::event::PyEvent;
use crate::position::PyPosition;

impl PyGame {
    /// Reads a number of steps, from 0 to the length of the history. A negative number counts from
    /// the end, so -1 means all the steps.
    pub(crate) fn steps(&self, count: Object, name: &str) -> PyResult<usize> {
        index(count, name, self.read(|game| game.history().len()) + 1)
    }
}

#[pymethods]
impl PyGame {
    /// The throws that decided who started, or None.
    #[getter]
    fn roll_off(&self) -> Option<PyRollOff> {
        self.read(|game| game.roll_off().cloned()).map(PyRollOff)
    }

    /// The position that the game started from.
    #[getter]
    fn start(&self) -> PyPosition {
        PyPosition(self.read(|game| *game.start()))
    }

    /// Every throw and action so far, as a sequence of Step. Its `columns()` are a table.
    #[getter]
    fn history<'py>(this: &Bound<'py, PyGame>) -> PyResult<Bound<'py, PyAny>> {
        item!(this.py(), "._history", "History")?.call1((PyPast::new(this.clone().unbind()),))
    }

    /// The turns so far, for a move list. The last may be under way.
    ///
    /// The piece letters are English whatever the game's language, unless `language` is given.
    #[pyo3(signature = (language=None))]
    fn turns<'py>(
        &self,
        py: Python<'py>,
        language: Option<Arg<Language>>,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let fields = |game: &Game, Turn { number, color, steps, .. }| {
            let text = game.spell_steps(steps.clone(), or_default(language));
            (number, Member(color), steps.start, steps.end, text)
        };
        let turns: Vec<_> = self.read(|game| game.turns().map(|it| fields(game, it)).collect());
        turns.into_iter().map(|it| build(item!(py, "._history", "Turn")?, it)).collect()
    }

    /// The position after the first `steps` steps: 0 is the start and -1 the current one.
    fn position_at(&self, steps: Object) -> PyResult<Option<PyPosition>> {
        let steps = self.steps(steps, "steps")?;
        Ok(self.read(|game| game.position_at(steps)).map(PyPosition))
    }

    /// What happened in the step with this index in the history, or else in the last one.
    #[pyo3(signature = (step=None))]
    fn events(&self, step: Option<Object>) -> PyResult<Vec<PyEvent>> {
        let count = self.read(|game| game.history().len());
        let step = step.map_or(Ok(count.saturating_sub(1)), |step| index(step, "step", count))?;
        Ok(self.read(|game| game.events(step)).into_iter().flatten().map(PyEvent).collect())
    }
}
