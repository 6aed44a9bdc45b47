//! Summaries and explanations, as the plain Python values of `_reports.py`.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use xadrez_sorte::{Estimate, Fact, Position, Summary};

use crate::action::{Reused, action_in};
use crate::arguments::Arg;
use crate::cache::{Converted, item};
use crate::dataclass::{attributes, build};
use crate::enums::{Member, Text};
use crate::errors::OrRaise;
use crate::sentences::{Sayable, sentences};

pub(crate) fn described<'py>(report: Bound<'py, PyAny>, value: &impl Sayable) -> Converted<'py> {
    attributes(&report)?.set_item(intern!(report.py(), "_sentences"), sentences(value))?;
    Ok(report)
}

pub(crate) fn estimate(py: Python<'_>, it: Estimate) -> Converted<'_> {
    build(item!(py, "._reports", "Estimate")?, (it.mean, it.low, it.high))
}

pub(crate) fn summary<'py>(py: Python<'py>, it: &Summary) -> Converted<'py> {
    let estimate = |it: Option<Estimate>| it.map(|it| estimate(py, it)).transpose();
    let fields = (
        it.games,
        it.white_wins,
        it.black_wins,
        it.dead,
        it.unfinished,
        estimate(it.white_score)?,
        estimate(it.first_score)?,
        estimate(it.actions)?,
    );
    described(build(item!(py, "._reports", "Summary")?, fields)?, it)
}

/// What a legal action gains and risks, as facts and in one or two short sentences.
///
///     >>> explanation = explain("8/8/3p4/8/3p4/8/3P4/7P[] w V2", "d2d4")
///     >>> explanation.facts[0].code, explanation.facts[-1].throws
///     ('captures', 6)
///     >>> explanation.describe("pt")
///     'Essa jogada captura o peão preto...'
#[pyfunction]
pub(crate) fn explain<'py>(position: Arg<Position>, action: &Bound<'py, PyAny>) -> Converted<'py> {
    let (py, action) = (action.py(), action_in(&position.0, action)?);
    let explanation = position.0.explain(action).or_raise()?;
    let facts = explanation.facts().iter().map(|it| fact(py, it)).collect::<PyResult<Vec<_>>>()?;
    let fields = (Reused(action), PyTuple::new(py, facts)?);
    described(build(item!(py, "._reports", "Explanation")?, fields)?, &explanation)
}

pub(crate) fn fact<'py>(py: Python<'py>, it: &Fact) -> Converted<'py> {
    let ending = if let Fact::Wins(ending) = it { Some(Member(*ending)) } else { None };
    let (piece, square) = (it.piece().map(Member), it.square().map(Text));
    let fields = (it.code(), piece, square, it.throws(), it.throws_before(), ending);
    described(build(item!(py, "._reports", "Fact")?, fields)?, it)
}
