//! Serde for the review's values. Each is checked when it is read, so that it can be described.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[cfg(feature = "json")]
use super::Review;
use super::cast::Cast;
use super::facts::StoredFact;
use super::{Fact, Moment, MomentKind, ReviewedStep, Totals, Verdict};
use crate::board::Color;
use crate::game::Game;
use crate::rules::{Action, Ending, Position, Step};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Verdict", rename_all = "kebab-case")]
enum StoredVerdict {
    Luck(f64),
    Choice { best: Action, loss: f64 },
    Forced,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Totals")]
struct StoredTotals {
    throws: usize,
    luck: f64,
    choices: usize,
    loss: f64,
    #[serde(default)]
    shortfall: Option<f64>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ReviewedStep")]
struct StoredStep {
    index: usize,
    turn: usize,
    color: Color,
    step: Step,
    verdict: Verdict,
    white_score: f64,
    before: Position,
    lead: f64,
    sequel: Option<Action>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Moment")]
struct StoredMoment {
    kind: MomentKind,
    step: ReviewedStep,
    #[serde(default)]
    is_deciding: bool,
    #[serde(default)]
    reader: Option<Color>,
    #[serde(default)]
    played: Option<Action>,
    #[serde(default)]
    cast: Cast,
}

#[cfg(feature = "json")]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Review")]
struct StoredReview {
    game: Game,
    is_computer: [bool; 2],
    start_score: f64,
    steps: Vec<ReviewedStep>,
}

macro_rules! checked {
    ($($type:ident as $stored:ident if $is_sound:expr;)*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $stored::serialize(self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let refusal = concat!("no game has such a ", stringify!($type));
                let value = $stored::deserialize(deserializer)?;
                Some(value).filter($is_sound).ok_or_else(|| D::Error::custom(refusal))
            }
        }
    )*};
}

checked! {
    Fact as StoredFact if |it| match *it {
        Fact::Wins(ending) => ending.is_on_board() && ending != Ending::Dead,
        Fact::Saves(.., more, fewer) | Fact::Stops(.., more, fewer) | Fact::UsesMoreThrows(fewer, more) => {
            fewer < more && more <= 36
        }
        Fact::Safer(throws) => throws <= 36,
        _ => it.throws().is_none_or(|throws| (1..=36).contains(&throws)),
    };
    Verdict as StoredVerdict if |it| match *it {
        Verdict::Choice { loss, .. } => (0.0..=1.0).contains(&loss),
        _ => it.swing().abs() <= 1.0,
    };
    Totals as StoredTotals if |it| {
        it.luck.abs() <= it.throws as f64 && (0.0..=it.choices as f64).contains(&it.loss)
            && it.shortfall.is_none_or(|it| it >= 0.0)
    };
    ReviewedStep as StoredStep if is_sound;
    Moment as StoredMoment if |it| match it.step.verdict {
        _ if it.played.is_some_and(|played| it.step.rolled().check(played).is_err()) => false,
        Verdict::Luck(_) => it.kind == MomentKind::Luck,
        Verdict::Choice { .. } => it.kind != MomentKind::Luck,
        Verdict::Forced => it.kind == MomentKind::Find,
    };
}

#[cfg(feature = "json")]
checked! {
    Review as StoredReview if |it| {
        let reviewed = it.steps.iter().map(|it| (it.index, (it.before, it.step)));
        reviewed.eq(it.game.replay().enumerate()) && (0.0..=1.0).contains(&it.start_score)
    };
}

fn is_sound(it: &ReviewedStep) -> bool {
    let legal = it.before.legal_actions();
    let fits = match (it.step, it.verdict) {
        (Step::Roll(roll), Verdict::Luck(_)) => (it.before.after_roll(roll.sum()))
            .is_ok_and(|rolled| it.sequel.is_none_or(|best| rolled.check(best).is_ok())),
        (Step::Action(played), Verdict::Choice { best, .. }) => {
            legal.len() > 1 && legal.contains(played) && legal.contains(best)
        }
        (Step::Action(played), Verdict::Forced) => legal.len() == 1 && legal.contains(played),
        _ => false,
    };
    fits && it.color == it.before.turn()
        && it.index < Game::MAX_STEPS
        && (0.0..=1.0).contains(&it.white_score)
        && it.lead.abs() <= 1.0
}
