//! Summaries and reviews, as the plain Python values of `_reports.py`.

use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyTuple};
use xadrez_sorte::{Color, Estimate, Localize, Review, ReviewedStep, Summary, Verdict};

use crate::action::PyAction;
use crate::enums::{Converted, Member};
use crate::game::{PyGame, roll_or_action};
use crate::interrupt::interruptible;
use crate::python_item;
use crate::sentences::{LANGUAGES, sentences};

fn build<'py>(py: Python<'py>, class: &str, fields: impl PyCallArgs<'py>) -> Converted<'py> {
    python_item(py, "_reports", class)?.call1(fields)
}

fn described<'py>(report: Bound<'py, PyAny>, value: &impl Localize) -> Converted<'py> {
    report.getattr("__dict__")?.set_item("_sentences", sentences(report.py(), value)?)?;
    Ok(report)
}

pub(crate) fn summary<'py>(py: Python<'py>, it: &Summary) -> Converted<'py> {
    let estimate = |it: Option<Estimate>| {
        it.map(|it| build(py, "Estimate", (it.mean, it.low, it.high))).transpose()
    };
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
    described(build(py, "Summary", fields)?, it)
}

fn reviewed_step<'py>(py: Python<'py>, it: &ReviewedStep) -> Converted<'py> {
    let (roll, action) = roll_or_action(it.step);
    let (luck, loss, best) = match it.verdict {
        Verdict::Luck(luck) => (Some(luck), None, None),
        Verdict::Choice { best, loss } => (None, Some(loss), Some(PyAction::from(best))),
        _ => (None, None, None),
    };
    let fields =
        (it.index, it.turn, Member(it.color), roll, action, luck, loss, best, it.white_score);
    described(build(py, "ReviewedStep", fields)?, it)
}

/// Takes a game apart into what the dice did and what the players did. It need not be over.
///
///     >>> game = Game.from_record('[FEN "p7/8/3k4/8/3R4/8/8/8[] w -"] 1. 4+4 Rd4-d2')
///     >>> throw, move = review(game).steps
///     >>> throw.luck > 0, move.loss > 0, move.best
///     (True, True, Action('d4d6'))
#[pyfunction]
pub(crate) fn review<'py>(game: &Bound<'py, PyGame>) -> Converted<'py> {
    let py = game.py();
    let (game, language) = game.try_borrow().map(|it| (it.game.clone(), it.language))?;
    let Some(review) = interruptible(py, |watch| Review::until(&game, || watch.must_stop()))?
    else {
        unreachable!("only an exception stops a review")
    };
    let steps = review.steps().iter().map(|step| reviewed_step(py, step));
    let steps = PyTuple::new(py, steps.collect::<PyResult<Vec<_>>>()?)?;
    let report = build(py, "Review", (steps, review.start_score(), language.code()))?;
    let mut sides = Vec::new();
    for color in Color::ALL {
        let it = review.totals(color);
        let totals =
            described(build(py, "Totals", (it.throws, it.luck, it.choices, it.loss))?, &it)?;
        let turning: Vec<_> = review.turning_points(color).iter().map(|step| step.index).collect();
        sides.push((color.to_string(), (totals, turning)));
    }
    let charts = LANGUAGES.map(|language| (language.code(), review.svg(language)));
    let attributes = report.getattr("__dict__")?;
    attributes.set_item("_sides", sides.into_py_dict(py)?)?;
    attributes.set_item("_charts", charts.into_py_dict(py)?)?;
    described(report, &review)
}
