//! Summaries, reviews and explanations, as the plain Python values of `_reports.py`.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyTuple};
use xadrez_sorte::{
    Band, Color, Estimate, Fact, Language, Localize, Moment, PlayerReview, Position, Review,
    ReviewedStep, Summary, Totals, Verdict,
};

use crate::action::{PyAction, action_in};
use crate::arguments::Arg;
use crate::calls::Arguments;
use crate::enums::{Converted, Member};
use crate::errors::OrRaise;
use crate::game::PyGame;
use crate::interrupt::interruptible;
use crate::memory::check_room;
use crate::picture::{self, Options};
use crate::python_item;
use crate::sentences::{LANGUAGES, sentences};
use crate::steps::roll_or_action;

fn build<'py>(py: Python<'py>, class: &str, fields: impl Arguments<'py>) -> Converted<'py> {
    python_item(py, "_reports", class)?.call1(fields)
}

fn described<'py>(report: Bound<'py, PyAny>, value: &impl Localize) -> Converted<'py> {
    report.getattr("__dict__")?.set_item("_sentences", sentences(report.py(), value)?)?;
    Ok(report)
}

pub(crate) fn estimate(py: Python<'_>, it: Estimate) -> Converted<'_> {
    build(py, "Estimate", (it.mean, it.low, it.high))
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
    check_room_to_review(game.get().0.with(|it| it.game.history().len()))?;
    let (copy, language) = game.get().0.with(|it| (it.game.clone(), it.language));
    let review = reviewed(game.py(), |stop| Review::until(&copy, stop))?;
    report(game.py(), &review, language)
}

/// Raises unless there is room for a review of so many steps, with its sentences, charts and records.
pub(crate) fn check_room_to_review(steps: usize) -> PyResult<()> {
    check_room(steps, "steps of a review", 3000)
}

/// Runs a review without the GIL, until it is done or a signal handler raises.
pub(crate) fn reviewed(
    py: Python<'_>,
    review: impl FnOnce(&mut dyn FnMut() -> bool) -> Option<Review> + Send,
) -> PyResult<Review> {
    let review = interruptible(py, |watch| review(&mut || watch.must_stop()))?;
    Ok(review.expect("only an exception stops a review"))
}

pub(crate) fn report<'py>(py: Python<'py>, review: &Review, language: Language) -> Converted<'py> {
    let steps = review.steps().iter().map(|step| reviewed_step(py, step));
    let steps = PyTuple::new(py, steps.collect::<PyResult<Vec<_>>>()?)?;
    let report = build(py, "Review", (steps, review.start_score(), language.code()))?;
    let moment = |it: &Moment| {
        let told = (it.is_deciding, sentences(py, it)?, stored(it));
        Ok((it.kind.code(), it.step.index, it.steps(), it.action().map(PyAction::from), told))
    };
    let (mut sides, mut players) = (Vec::new(), Vec::new());
    for color in Color::ALL {
        let it = review.totals(color);
        let totals =
            described(build(py, "Totals", (it.throws, it.luck, it.choices, it.loss))?, &it)?;
        let turning: Vec<_> = review.turning_points(color).iter().map(|step| step.index).collect();
        sides.push((color.to_string(), (totals, turning)));
        let own = review.for_player(color);
        let moments = own.moments().iter().map(moment).collect::<PyResult<Vec<_>>>()?;
        players.push((color.to_string(), (sentences(py, &own)?, moments, stored(&own))));
    }
    let charts = LANGUAGES.map(|language| (language.code(), review.svg(language)));
    let attributes = report.getattr("__dict__")?;
    attributes.set_item("_sides", sides.into_py_dict(py)?)?;
    attributes.set_item("_players", players.into_py_dict(py)?)?;
    attributes.set_item("_charts", charts.into_py_dict(py)?)?;
    let record = |it: Language| (it.code(), review.annotated(it).ok().map(|game| game.to_record()));
    let moments = review.moments().iter().map(moment).collect::<PyResult<Vec<_>>>()?;
    let records = LANGUAGES.map(record).into_py_dict(py)?;
    attributes.set_item("_coaching", (review.answer().code(), moments, records))?;
    described(report, review)
}

/// A moment or a player's review as JSON. A Python `Review` keeps this and draws it on request,
/// because pictures are large.
fn stored(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a review has only strings as keys")
}

fn restored<T: serde::de::DeserializeOwned>(json: &str) -> PyResult<T> {
    let damaged = |error| format!("this review is damaged, or from a later release: {error}");
    serde_json::from_str(json).map_err(|error| PyValueError::new_err(damaged(error)))
}

/// A stored moment as SVG.
#[pyfunction]
pub(crate) fn moment_svg(
    stored: String,
    language: Arg<Language>,
    options: Options,
) -> PyResult<String> {
    picture::svg(restored::<Moment>(&stored)?.picture(language.0), Some(options))
}

/// A player's stored review as a page to print.
#[pyfunction]
pub(crate) fn review_html(stored: String, language: Arg<Language>) -> PyResult<String> {
    Ok(restored::<PlayerReview>(&stored)?.html(language.0))
}

/// The accuracy and the band of a player's choices.
#[pyfunction]
pub(crate) fn judge(choices: usize, loss: f64) -> (Option<f64>, Option<&'static str>) {
    let mut totals = Totals::default();
    (totals.choices, totals.loss) = (choices, loss);
    (totals.accuracy(), totals.band().map(Band::code))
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
    let facts = facts(py, explanation.facts())?;
    described(build(py, "Explanation", (PyAction::from(action), facts))?, &explanation)
}

pub(crate) fn facts<'py>(py: Python<'py>, facts: &[Fact]) -> PyResult<Bound<'py, PyTuple>> {
    let fact = |it: &Fact| {
        let before = it.throws_before();
        let ending = if let Fact::Wins(ending) = it { Some(Member(*ending)) } else { None };
        let (piece, square) = (it.piece().map(Member), it.square().map(|it| it.to_string()));
        described(build(py, "Fact", (it.code(), piece, square, it.throws(), before, ending))?, it)
    };
    PyTuple::new(py, facts.iter().map(fact).collect::<PyResult<Vec<_>>>()?)
}
