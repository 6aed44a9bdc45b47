//! A choice to be worked out elsewhere.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use pyo3::{PyTraverseError, PyVisit};
use xadrez_sorte::{Action, Level, Position, Question};

use crate::action::{Reused, action_in};
use crate::arguments::Arg;
use crate::calls::Callee;
use crate::interrupt::interruptible;
use crate::position::PyPosition;

/// A choice that the computer must make, or a hint. Any thread or process can `choose()` it, while
/// the session goes on.
#[pyclass(name = "Question", module = "xadrez_sorte", frozen)]
pub(crate) struct PyQuestion {
    pub(super) question: Question,
    /// The Python function that plays this side, if any. It chooses instead of the level.
    pub(super) function: Option<Py<PyAny>>,
}

#[pymethods]
impl PyQuestion {
    #[new]
    #[pyo3(signature = (position, level, seed, function=None))]
    fn new(
        position: Arg<Position>,
        level: Arg<Level>,
        seed: u64,
        function: Option<Py<PyAny>>,
    ) -> PyQuestion {
        PyQuestion { question: Question { position: position.0, level: level.0, seed }, function }
    }

    /// The position, with its throw made.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(self.question.position)
    }

    /// The action that the level chooses, without the GIL. If a function plays the side, it is asked.
    pub(super) fn choose(&self, py: Python<'_>) -> PyResult<Reused<Action>> {
        let Some(function) = &self.function else {
            return interruptible(py, |watch| {
                Reused(self.question.choose_until(|| watch.must_stop()))
            });
        };
        let chosen = Callee::of(py, function).call1((self.position(),))?;
        action_in(&self.question.position, &chosen).map(Reused)
    }

    fn __eq__(&self, other: &PyQuestion) -> bool {
        self.question == other.question
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self.question)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let Question { level, seed, .. } = self.question;
        let arguments = (self.position(), level.get(), seed, &self.function);
        (py.get_type::<Self>(), arguments).into_pyobject(py)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.function)
    }
}
