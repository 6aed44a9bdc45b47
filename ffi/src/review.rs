//! Was it luck or skill?

use std::ffi::c_char;

use xadrez_sorte::{Color, Language, Review, ReviewedStep, Step, Totals, Verdict};

use crate::boundary::{answer, call, create, free, given, write_list, write_text};
use crate::cancel::{cancelled, is_requested};
use crate::error::{Result, out_of_range};
use crate::game::view;
use crate::sentences::described;
use crate::values::Numbered;
use crate::{XdsAction, XdsCancel, XdsColor, XdsGame, XdsLanguage, XdsStatus, XdsStep};

/// A game taken apart into what the dice did and what the players did, in points: a win is one.
#[derive(Debug)]
pub struct XdsReview(pub(crate) Review);

/// One of the XDS_VERDICT_ values.
pub type XdsVerdict = i32;
/// A throw, which has `luck`.
pub const XDS_VERDICT_LUCK: XdsVerdict = 0;
/// A choice among several actions, which has `best` and `loss`.
pub const XDS_VERDICT_CHOICE: XdsVerdict = 1;
/// The only legal action, which is also `best`.
pub const XDS_VERDICT_FORCED: XdsVerdict = 2;

/// One step of a reviewed game. Fields that its verdict does not name are 0.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsReviewedStep {
    /// Its index in the game's history.
    pub index: usize,
    /// The number of its turn, as in the game's record.
    pub turn: usize,
    /// The thrower's score after the throw, less the mean over all 36 throws.
    pub luck: f64,
    /// How much less than the best action the choice scores.
    pub loss: f64,
    /// White's expected score after the step.
    pub white_score: f64,
    /// Whose step it is.
    pub color: XdsColor,
    /// The throw or the action.
    pub step: XdsStep,
    /// What kind of step it is.
    pub verdict: XdsVerdict,
    /// The best action: the one played, if none was better.
    pub best: XdsAction,
}

/// One player's part in a game.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsTotals {
    /// How many throws they made.
    pub throws: usize,
    /// How many times they had a choice.
    pub choices: usize,
    /// The luck of those throws together.
    pub luck: f64,
    /// The loss of those choices together.
    pub loss: f64,
}

fn reviewed(reviewed: &ReviewedStep) -> XdsReviewedStep {
    let ReviewedStep { index, turn, color, step, white_score, .. } = *reviewed;
    let (verdict, luck, loss, best) = match (reviewed.verdict, step) {
        (Verdict::Luck(luck), _) => (XDS_VERDICT_LUCK, luck, 0.0, 0),
        (Verdict::Choice { best, loss }, _) => (XDS_VERDICT_CHOICE, 0.0, loss, best.number()),
        (Verdict::Forced, Step::Action(only)) => (XDS_VERDICT_FORCED, 0.0, 0.0, only.number()),
        (Verdict::Forced, Step::Roll(_)) => unreachable!("a throw is never forced"),
    };
    let (color, step) = (color.number(), XdsStep::new(step));
    XdsReviewedStep { index, turn, luck, loss, white_score, color, step, verdict, best }
}

pub(crate) fn open(review: Option<&XdsReview>) -> Result<&Review> {
    Ok(&given(review, "review")?.0)
}

/// Reviews a game, finished or not. The review has its own copy of the game. `cancel` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_new(
    game: Option<&XdsGame>,
    cancel: Option<&XdsCancel>,
    out: *mut *mut XdsReview,
) -> XdsStatus {
    let review = || Review::until(view(game)?, || is_requested(cancel)).ok_or_else(cancelled);
    unsafe { create(out, || review().map(XdsReview)) }
}

/// Frees a review. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_free(review: *mut XdsReview) {
    unsafe { free(review) }
}

/// White's expected score before the first step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_start_score(
    review: Option<&XdsReview>,
    out: *mut f64,
) -> XdsStatus {
    unsafe { answer(out, || Ok(open(review)?.start_score())) }
}

/// Lists every step of the game, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_steps(
    review: Option<&XdsReview>,
    buffer: *mut XdsReviewedStep,
    capacity: usize,
    count: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_list(buffer, capacity, count, open(review)?.steps().iter().map(reviewed))
    })
}

/// Lists the few throws and choices of a player that changed the game most, in the order played.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_turning_points(
    review: Option<&XdsReview>,
    color: XdsColor,
    buffer: *mut XdsReviewedStep,
    capacity: usize,
    count: *mut usize,
) -> XdsStatus {
    call(|| {
        let points = open(review)?.turning_points(Color::checked(color)?);
        unsafe { write_list(buffer, capacity, count, points.iter().map(reviewed)) }
    })
}

/// A player's luck and loss over the whole game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_totals(
    review: Option<&XdsReview>,
    color: XdsColor,
    out: *mut XdsTotals,
) -> XdsStatus {
    let totals = || {
        let Totals { throws, luck, choices, loss, .. } =
            open(review)?.totals(Color::checked(color)?);
        Ok(XdsTotals { throws, choices, luck, loss })
    };
    unsafe { answer(out, totals) }
}

/// Writes the result, whether it was luck or skill, each player's accuracy, and the moments.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_describe(
    review: Option<&XdsReview>,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe { write_text(buffer, capacity, needed, &described(open(review)?, language)?) })
}

/// Writes what happened in the step with this index and, where another action was better, why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_describe_step(
    review: Option<&XdsReview>,
    index: usize,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| {
        let step = open(review)?.steps().get(index).ok_or_else(|| out_of_range("index", index))?;
        unsafe { write_text(buffer, capacity, needed, &described(step, language)?) }
    })
}

/// Draws White's winning chance through the game as SVG, with the turning points marked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_svg(
    review: Option<&XdsReview>,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_text(buffer, capacity, needed, &open(review)?.svg(Language::checked(language)?))
    })
}
