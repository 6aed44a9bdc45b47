//! How well each side chose, and whether luck or skill decided.

use super::review::for_white;
use super::{Review, ReviewedStep, Totals, Verdict};
use crate::board::Color;

/// What is added to every choice's stake, since the scores themselves are this uncertain.
const LEAST_STAKE: f64 = 0.005;

/// Totals that version 0.1 stored have no shortfall. It took every choice to have this stake.
const FLAT_STAKE: f64 = 0.03;

/// With fewer real choices than this, a player is not judged.
const FEW_CHOICES: usize = 5;

/// A lead in luck, in skill or at the start of less than this many points did not decide a game.
const SLIGHT: f64 = 0.05;

/// A kind word for an accuracy. Each band is about where one of the computer's levels plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum Band {
    /// Like levels 0 and 1.
    Exploring,
    /// Like level 2.
    Promising,
    /// Like level 3.
    Good,
    /// Like level 4.
    VeryGood,
    /// Like level 5.
    Masterly,
}

/// The least accuracy of each band above `Exploring`: about halfway between the medians of two levels.
const BANDS: [(f64, Band); 4] =
    [(0.94, Band::Masterly), (0.82, Band::VeryGood), (0.71, Band::Good), (0.61, Band::Promising)];

/// Was it luck or skill?
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum Answer {
    /// A side had fewer than five real choices.
    TooShort,
    /// The game is not over, or is drawn.
    NoWinner,
    /// The winner chose better, and that counted for more than twice what the dice did.
    Skill,
    /// The dice favoured the winner, and counted for more than twice what the choices did.
    Luck,
    /// The winner chose better and had the better dice, and both counted.
    Both,
    /// The winner was clearly ahead in neither luck nor skill, or the loser resigned or forfeited
    /// while still expected to win one game in three.
    Neither,
    /// The winner began ahead, as with a handicap, and that counted for more than the dice or the
    /// choices did.
    Start,
}

impl Band {
    /// Its stable name: `exploring`, `promising`, `good`, `very-good` or `masterly`.
    pub const fn code(self) -> &'static str {
        ["exploring", "promising", "good", "very-good", "masterly"][self as usize]
    }
}

impl Answer {
    /// Its stable name: `too-short`, `no-winner`, `skill`, `luck`, `both`, `neither` or `start`.
    pub const fn code(self) -> &'static str {
        ["too-short", "no-winner", "skill", "luck", "both", "neither", "start"][self as usize]
    }
}

/// The mean share of a choice's stake that was lost. The stake is what a random action would lose, so
/// a sharp game is judged like a quiet one. A choice weighs as the root of its stake: by the stake
/// itself a few choices would decide, and with equal weights the trifling ones would.
pub(super) fn shortfall<'a>(steps: impl Iterator<Item = &'a ReviewedStep>) -> Option<f64> {
    let (mut shares, mut weights) = (0.0, 0.0);
    for step in steps {
        let Verdict::Choice { loss, .. } = step.verdict else { continue };
        let actions = step.before.legal_actions().len() as f64;
        let stake = (loss + step.lead * (actions - 1.0) / actions).max(0.0) + LEAST_STAKE;
        shares += stake.sqrt() * loss / stake;
        weights += stake.sqrt();
    }
    (weights > 0.0).then(|| shares / weights)
}

impl Totals {
    /// From 0 to 1: 1 / (1 + the [shortfall](Totals::shortfall)), so choosing at random gets about a
    /// half. `None` for a player who had no choice.
    pub fn accuracy(&self) -> Option<f64> {
        let shortfall = self.shortfall.unwrap_or(self.loss / self.choices as f64 / FLAT_STAKE);
        (self.choices > 0).then(|| 1.0 / (1.0 + shortfall))
    }

    /// The band of that accuracy; `None` with fewer than five real choices.
    pub fn band(&self) -> Option<Band> {
        let accuracy = self.accuracy().filter(|_| self.choices >= FEW_CHOICES)?;
        Some(BANDS.iter().find(|band| accuracy >= band.0).map_or(Band::Exploring, |band| band.1))
    }
}

impl Review {
    /// A player's [accuracy](Totals::accuracy).
    pub fn accuracy(&self, color: Color) -> Option<f64> {
        self.totals(color).accuracy()
    }

    /// Whether a side lost off the board while it would still have won one game in three.
    pub(super) fn has_ended_early(&self) -> bool {
        let Some(winner) = self.game.outcome().and_then(|it| it.winner()) else { return false };
        // Whoever never came to play has given nothing up.
        let had_chances = |last: &ReviewedStep| for_white(!winner, last.white_score) >= 1.0 / 3.0;
        !self.game.position().is_over() && self.steps().last().is_some_and(had_chances)
    }

    /// Was it luck or skill?
    pub fn answer(&self) -> Answer {
        let winner = self.game.outcome().and_then(|outcome| outcome.winner());
        let side = winner.unwrap_or(Color::White);
        let [own, other] = [side, !side].map(|color| self.totals(color));
        if own.choices.min(other.choices) < FEW_CHOICES {
            return Answer::TooShort;
        }
        // The winner's smaller total loss counts as skill only with a higher accuracy, since it may
        // just come from having had fewer choices.
        let skill = if own.accuracy() > other.accuracy() { other.loss - own.loss } else { 0.0 };
        let luck = own.luck - other.luck;
        let head_start = for_white(side, self.start_score) - 0.5;
        match (skill > SLIGHT && 2.0 * skill >= luck, luck > SLIGHT && 2.0 * luck >= skill) {
            _ if winner.is_none() => Answer::NoWinner,
            _ if self.has_ended_early() => Answer::Neither,
            _ if head_start > SLIGHT.max(skill).max(luck) => Answer::Start,
            (true, true) => Answer::Both,
            (true, false) => Answer::Skill,
            (false, true) => Answer::Luck,
            (false, false) => Answer::Neither,
        }
    }
}
