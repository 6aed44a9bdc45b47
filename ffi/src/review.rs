//! The review: was it luck or skill?

use xadrez_sorte::{
    Answer, Band, Color, Game, Language, Localize, Review, ReviewedStep, Session, Totals, Verdict,
};
use xadrez_sorte_export::export;

use crate::action::{XdsMaybeAction, maybe_action};
use crate::boundary::free;
use crate::cancel::{XdsCancel, cancelled, is_requested};
use crate::failure::{Result, out_of_range};
use crate::history::XdsStep;
use crate::numbered::{Maybe, Numbered, XDS_NONE, numbered, or_none};
use crate::values::XdsColor;

/// A game taken apart into what the dice did and what the players did, in points: a win is one.
#[derive(Debug)]
pub struct XdsReview(pub(crate) Review);

numbered! {
    XdsVerdict = Verdict as "XDS_VERDICT_" {
        /// A throw, which has `luck`.
        Luck,
        /// A choice among several actions, which has `best` and `loss`.
        Choice,
        /// The only legal action, which is also `best`.
        Forced,
    }
}

/// One step of a reviewed game. `luck` and `loss` are 0 unless its verdict names them.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsReviewedStep {
    pub index: usize,
    pub turn: usize,
    /// The thrower's score after the throw, less the mean over all 36 throws.
    pub luck: f64,
    /// How much less than the best action the choice scores.
    pub loss: f64,
    pub white_score: f64,
    pub color: XdsColor,
    pub step: XdsStep,
    /// What kind of step it is.
    pub verdict: XdsVerdict,
    /// The best action: the one played, if none was better. XDS_NONE for a throw.
    pub best: XdsMaybeAction,
}

/// One player's part in a game.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsTotals {
    pub throws: usize,
    pub choices: usize,
    pub luck: f64,
    pub loss: f64,
}

numbered! { XdsBand = Band as "XDS_BAND_" { Exploring, Promising, Good, VeryGood, Masterly } }

/// How well a player chose.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsAccuracy {
    /// From 0 to 1, or XDS_NONE for a player who had no choice.
    pub accuracy: Maybe<f64>,
    /// XDS_NONE if the player had a choice of actions fewer than five times.
    pub band: Maybe<XdsBand>,
}

numbered! {
    XdsAnswer = Answer as "XDS_ANSWER_" { TooShort, NoWinner, Skill, Luck, Both, Neither, Start }
}

fn reviewed(reviewed: ReviewedStep) -> XdsReviewedStep {
    let ReviewedStep { index, turn, color, step, white_score, .. } = reviewed;
    let (luck, loss, best) = match reviewed.verdict {
        Verdict::Luck(luck) => (luck, 0.0, None),
        Verdict::Choice { best, loss } => (0.0, loss, Some(best)),
        Verdict::Forced => (0.0, 0.0, step.action()),
    };
    let (color, step) = (color.number(), XdsStep::new(step));
    let (verdict, best) = (reviewed.verdict.number(), maybe_action(best));
    XdsReviewedStep { index, turn, luck, loss, white_score, color, step, verdict, best }
}

/// xds_review_new() for a session's game. Where a person plays the computer, the review names the
/// computer as such, and has finds and lessons only for the person. It searches every step, so a
/// frame loop gives an xds_session_clone() to another thread.
#[export]
fn xds_session_review(session: &Session, cancel: Option<&XdsCancel>) -> Result<Box<XdsReview>> {
    Ok(Box::new(XdsReview(session.review_until(|| is_requested(cancel)).ok_or_else(cancelled)?)))
}

/// Reviews a game, finished or not. The review has its own copy of the game. `cancel` may be NULL.
#[export]
fn xds_review_new(game: &Game, cancel: Option<&XdsCancel>) -> Result<Box<XdsReview>> {
    Ok(Box::new(XdsReview(Review::until(game, || is_requested(cancel)).ok_or_else(cancelled)?)))
}

/// Frees a review. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_free(review: *mut XdsReview) {
    unsafe { free(review) }
}

/// White's expected score before the first step.
#[export]
fn xds_review_start_score(review: &Review) -> f64 {
    review.start_score()
}

/// Lists every step of the game, in order.
#[export]
fn xds_review_steps(review: &Review) -> impl ExactSizeIterator<Item = XdsReviewedStep> {
    review.steps().iter().copied().map(reviewed)
}

/// Lists the few throws and choices of a player that changed the game most, in the order played.
#[export]
fn xds_review_turning_points(
    review: &Review,
    color: Color,
) -> impl ExactSizeIterator<Item = XdsReviewedStep> {
    review.turning_points(color).into_iter().map(reviewed)
}

/// A player's luck and loss over the whole game.
#[export]
fn xds_review_totals(review: &Review, color: Color) -> XdsTotals {
    let Totals { throws, luck, choices, loss, .. } = review.totals(color);
    XdsTotals { throws, choices, luck, loss }
}

/// Writes the result, whether it was luck or skill, each player's accuracy, and the moments.
#[export]
fn xds_review_describe(review: &Review, language: Language) -> String {
    review.describe(language).to_string()
}

/// Writes what happened in the step with this index and, where another action was better, why.
#[export]
fn xds_review_describe_step(review: &Review, index: usize, language: Language) -> Result<String> {
    let step = review.steps().get(index).ok_or_else(|| out_of_range("index", index))?;
    Ok(step.describe(language).to_string())
}

/// Draws White's winning chance through the game as SVG, with the turning points marked.
#[export]
fn xds_review_svg(review: &Review, language: Language) -> String {
    review.svg(language)
}

/// A player's accuracy, from the share of what was at stake that their choices lost. Forced actions do not count.
#[export]
fn xds_review_accuracy(review: &Review, color: Color) -> XdsAccuracy {
    let totals = review.totals(color);
    XdsAccuracy {
        accuracy: totals.accuracy().unwrap_or(XDS_NONE.into()),
        band: or_none(totals.band()),
    }
}

/// Was it luck or skill?
#[export]
fn xds_review_answer(review: &Review) -> XdsAnswer {
    review.answer().number()
}

/// Writes the game's record, with the review as comments in place of any earlier review's.
#[export]
fn xds_review_record(review: &Review, language: Language) -> Result<String> {
    Ok(review.annotated(language)?.to_record())
}
