//! How well each side chose, and whether luck or skill decided.

use super::review::for_white;
use super::{Review, ReviewedStep, Totals};
use crate::board::Color;

/// A loss of this much in every choice gives an accuracy of one half.
const HALVING_LOSS: f64 = 0.03;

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
    [(0.94, Band::Masterly), (0.80, Band::VeryGood), (0.65, Band::Good), (0.55, Band::Promising)];

/// Was it luck or skill?
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl Totals {
    /// From 0 to 1: 1 / (1 + the mean loss of a choice / 0.03). `None` for a player who had no choice.
    pub fn accuracy(&self) -> Option<f64> {
        (self.choices > 0).then(|| 1.0 / (1.0 + self.loss / self.choices as f64 / HALVING_LOSS))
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
