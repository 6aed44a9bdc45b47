//! The core's review, which `Review` in `_reports.py` holds and asks for each text or picture.

use std::collections::BTreeMap;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use xadrez_sorte::{
    Action, Band, Color, Language, Localize, Moment, PlayerReview, Review, ReviewedStep, Totals,
    Verdict,
};

use crate::action::Reused;
use crate::arguments::{Arg, wrong_type};
use crate::cache::{Converted, item};
use crate::dataclass::build;
use crate::dice::PyRoll;
use crate::enums::Member;
use crate::game::PyGame;
use crate::interrupt::interruptible;
use crate::memory::check_room;
use crate::picture::{self, Options};
use crate::reports::described;
use crate::sentences::{Sentences, sentences};

#[pyclass(name = "HeldReview", module = "xadrez_sorte._native", frozen)]
pub(crate) struct HeldReview(Review);

/// A moment's kind, its step's index, its steps, its action, whether it decided, its words and its JSON.
type MomentParts = (&'static str, usize, usize, Option<Reused<Action>>, bool, Sentences, String);

impl HeldReview {
    /// The review, if there is room for a text or a picture that has all of its steps.
    fn with_room(&self) -> PyResult<&Review> {
        check_room_to_review(self.0.steps().len()).map(|()| &self.0)
    }
}

#[pymethods]
impl HeldReview {
    #[new]
    fn from_json(json: &str) -> PyResult<HeldReview> {
        check_room(json.len(), "bytes of a review", 4)?;
        restored(json).map(HeldReview)
    }

    /// What a pickle keeps.
    fn state(&self) -> PyResult<BTreeMap<&str, String>> {
        Ok(BTreeMap::from([("json", stored(self.with_room()?))]))
    }

    fn start_score(&self) -> f64 {
        self.0.start_score()
    }

    fn steps<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.with_room()?.steps().iter().map(|step| reviewed_step(py, step)).collect()
    }

    fn totals<'py>(&self, py: Python<'py>, color: Arg<Color>) -> Converted<'py> {
        let it = self.0.totals(color.0);
        let fields = (it.throws, it.luck, it.choices, it.loss, it.shortfall);
        described(build(item!(py, "._reports", "Totals")?, fields)?, &it)
    }

    fn turning_points(&self, color: Arg<Color>) -> Vec<usize> {
        self.0.turning_points(color.0).iter().map(|step| step.index).collect()
    }

    fn answer(&self) -> &'static str {
        self.0.answer().code()
    }

    fn moments(&self, player: Option<Arg<Color>>) -> PyResult<Vec<MomentParts>> {
        let moments = match player {
            Some(player) => self.with_room()?.for_player(player.0).moments().to_vec(),
            None => self.with_room()?.moments(),
        };
        let parts = |it: &Moment| {
            let (kind, action) = (it.kind.code(), it.action().map(Reused));
            (kind, it.step.index, it.steps(), action, it.is_deciding, sentences(it), stored(it))
        };
        Ok(moments.iter().map(parts).collect())
    }

    fn describe(&self, player: Option<Arg<Color>>, language: Arg<Language>) -> PyResult<String> {
        Ok(match player {
            Some(player) => self.with_room()?.for_player(player.0).describe(language.0).to_string(),
            None => self.with_room()?.describe(language.0).to_string(),
        })
    }

    fn html(&self, player: Arg<Color>, language: Arg<Language>) -> PyResult<String> {
        Ok(self.with_room()?.for_player(player.0).html(language.0))
    }

    fn record(&self, language: Arg<Language>) -> PyResult<String> {
        let game = self.with_room()?.annotated(language.0);
        Ok(game.map_err(|it| PyValueError::new_err(it.to_string()))?.to_record())
    }

    fn svg(&self, language: Arg<Language>) -> PyResult<String> {
        Ok(self.with_room()?.svg(language.0))
    }
}

fn reviewed_step<'py>(py: Python<'py>, it: &ReviewedStep) -> Converted<'py> {
    let (roll, action) = (it.step.roll().map(PyRoll), it.step.action().map(Reused));
    let (luck, loss, best) = match it.verdict {
        Verdict::Luck(luck) => (Some(luck), None, None),
        Verdict::Choice { best, loss } => (None, Some(loss), Some(Reused(best))),
        _ => (None, None, None),
    };
    let fields =
        (it.index, it.turn, Member(it.color), roll, action, luck, loss, best, it.white_score);
    described(build(item!(py, "._reports", "ReviewedStep")?, fields)?, it)
}

/// Takes a game apart into what the dice did and what the players did. It need not be over.
///
///     >>> game = Game.from_record('[FEN "p7/8/3k4/8/3R4/8/8/8[] w -"] 1. 4+4 Rd4-d2')
///     >>> throw, move = review(game).steps
///     >>> throw.luck > 0, move.loss > 0, move.best
///     (True, True, Action('d4d6'))
#[pyfunction]
pub(crate) fn review<'py>(game: &Bound<'py, PyAny>) -> Converted<'py> {
    let expected = "a Game (for a Session, call its own review())";
    let game = game.cast::<PyGame>().map_err(|_| wrong_type(game, expected))?;
    check_room_to_review(game.get().0.with(|it| it.game.history().len()))?;
    let (copy, language) = game.get().0.with(|it| (it.game.clone(), it.language));
    let review = reviewed(game.py(), |stop| Review::until(&copy, stop))?;
    report(game.py(), review, language)
}

/// Raises unless there is room for a review of so many steps, or for anything that is made of one.
pub(crate) fn check_room_to_review(steps: usize) -> PyResult<()> {
    check_room(steps, "steps of a review", 2000)
}

/// Runs a review without the GIL, until it is done or a signal handler raises.
pub(crate) fn reviewed(
    py: Python<'_>,
    review: impl FnOnce(&mut dyn FnMut() -> bool) -> Option<Review> + Send,
) -> PyResult<Review> {
    let review = interruptible(py, |watch| review(&mut || watch.must_stop()))?;
    Ok(review.expect("only an exception stops a review"))
}

pub(crate) fn report(py: Python<'_>, review: Review, language: Language) -> Converted<'_> {
    build(item!(py, "._reports", "Review")?, (HeldReview(review), language.code()))
}

fn stored(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a review has only strings as keys")
}

fn restored<T: serde::de::DeserializeOwned>(json: &str) -> PyResult<T> {
    let damaged = |error| format!("this review is damaged, or from a later release: {error}");
    serde_json::from_str(json).map_err(|error| PyValueError::new_err(damaged(error)))
}

/// A moment's JSON as SVG. A `Moment` keeps that, so that it can be pickled without its review.
#[pyfunction]
pub(crate) fn moment_svg(
    stored: String,
    language: Arg<Language>,
    options: Options,
) -> PyResult<String> {
    picture::svg(restored::<Moment>(&stored)?.picture(language.0), Some(options))
}

/// The JSON of a player's review as a page to print, for `_migrations.py`.
#[pyfunction]
pub(crate) fn review_html(stored: String, language: Arg<Language>) -> PyResult<String> {
    Ok(restored::<PlayerReview>(&stored)?.html(language.0))
}

/// The accuracy and the band of a player's choices.
#[pyfunction]
pub(crate) fn judge(
    choices: usize,
    loss: f64,
    shortfall: Option<f64>,
) -> (Option<f64>, Option<&'static str>) {
    let mut totals = Totals::default();
    (totals.choices, totals.loss, totals.shortfall) = (choices, loss, shortfall);
    (totals.accuracy(), totals.band().map(Band::code))
}
