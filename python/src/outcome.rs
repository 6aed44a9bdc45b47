use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyType;
use xadrez_sorte::{Color, Ending, Language, Outcome};

use crate::arguments::{Arg, or};
use crate::enums::{Member, describe};

/// How a game ended. Its text is the result: '1-0', '0-1' or '1/2-1/2'.
///
///     >>> outcome = Position("8/8/8/8/3P4/8/8/8[] w -").outcome
///     >>> outcome
///     Outcome('white', 'all-captured')
///     >>> str(outcome), outcome.score(BLACK)
///     ('1-0', 0.0)
#[pyclass(name = "Outcome", module = "xadrez_sorte", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyOutcome(pub(crate) Outcome);

#[pymethods]
impl PyOutcome {
    #[new]
    fn new(winner: Option<Arg<Color>>, reason: Arg<Ending>) -> PyResult<PyOutcome> {
        let outcome = Outcome::new(or(winner, Color::White), reason.0);
        if outcome.winner().is_some() != winner.is_some() {
            return Err(PyValueError::new_err(
                "a game has a winner unless its ending is 'dead' or 'draw-agreed'",
            ));
        }
        Ok(PyOutcome(outcome))
    }

    /// Who won; None for a draw.
    #[getter]
    fn winner(&self) -> Option<Member<Color>> {
        self.0.winner().map(Member)
    }

    /// Why the game ended.
    #[getter]
    fn reason(&self) -> Member<Ending> {
        Member(self.0.reason())
    }

    /// A side's points: 1 for a win, 0 for a loss, 0.5 for a draw.
    fn score(&self, color: Arg<Color>) -> f64 {
        self.0.score(color.0)
    }

    /// Who won and why, as a sentence.
    #[pyo3(signature = (language=None))]
    fn describe(&self, language: Option<Arg<Language>>) -> String {
        describe(&self.0, language)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Outcome{}", self.__reduce__(py).1.into_pyobject(py)?.repr()?))
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (Option<String>, &'static str)) {
        (
            py.get_type::<Self>(),
            (self.0.winner().map(|winner| winner.to_string()), self.0.reason().code()),
        )
    }
}
