//! The few steps of a game that are worth talking about.

use super::explanation::NOTABLE;
use super::{Explanation, Fact, Review, ReviewedStep, Verdict};
use crate::board::Color;
use crate::rules::{Action, Step};

/// A choice that loses no more than this is as good as the best.
pub(super) const NEGLIGIBLE: f64 = 0.01;
/// The least lead of a find, loss of a lesson, and luck of a lucky throw.
const FIND: f64 = 0.02;
const LESSON: f64 = 0.03;
const LUCKY: f64 = 0.05;
const LARGE: f64 = 0.15;

/// A step that a review talks about. Describing its `step` tells what happened, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// Why it was picked.
    pub kind: MomentKind,
    /// The step.
    pub step: ReviewedStep,
}

/// Why a review talks about a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum MomentKind {
    /// The best action was found, where others were clearly worse.
    Find,
    /// Another action was clearly better.
    Lesson,
    /// The throw was a lucky one, or a very unlucky one.
    Luck,
}

impl MomentKind {
    /// Its stable name: `find`, `lesson` or `luck`.
    pub const fn code(self) -> &'static str {
        ["find", "lesson", "luck"][self as usize]
    }
}

impl Moment {
    /// After how many steps it is best seen: with the dice thrown and the action still to come.
    pub fn steps(&self) -> usize {
        self.step.index + usize::from(self.kind == MomentKind::Luck)
    }

    /// The action to point at: the one found, the better one, or the one that the throw allowed.
    pub fn action(&self) -> Option<Action> {
        match (self.kind, self.step.step) {
            (MomentKind::Find, Step::Action(found)) => Some(found),
            _ => self.step.best(),
        }
    }
}

/// What set a better action apart from the one played.
pub(super) struct Contrast {
    /// A risk that the one played took and the better one made smaller.
    pub(super) risk: Option<Fact>,
    /// What the better one gains and the one played did not.
    pub(super) gains: Vec<Fact>,
}

impl Contrast {
    pub(super) fn new(step: &ReviewedStep, played: Action, better: Action) -> Contrast {
        let [own, other] = [played, better].map(|action| Explanation::new(&step.before, action));
        let alike = |one: Fact, facts: &[Fact]| {
            let same = facts.iter().filter(|it| it.code() == one.code());
            same.map(|it| it.weight().abs()).max().unwrap_or(0)
        };
        let stands_out =
            |fact: Fact, facts: &[Fact]| fact.weight().abs() >= alike(fact, facts) + NOTABLE / 2;
        let risk = own.facts().iter().copied().find(|fact| fact.weight() < 0);
        let mut gains = other.gains();
        gains.retain(|&gain| stands_out(gain, own.facts()));
        let is_won = matches!(gains[..], [Fact::Wins(_)]);
        Contrast { risk: risk.filter(|&risk| !is_won && stands_out(risk, other.facts())), gains }
    }
}

impl Review {
    /// What the review talks about, in that order: up to two finds of each person, up to three
    /// moments for each to learn from, and each side's one or two weightiest throws.
    pub fn moments(&self) -> Vec<Moment> {
        let kinds = [(MomentKind::Find, 2), (MomentKind::Lesson, 3), (MomentKind::Luck, 2)];
        let of_kind = |(kind, most)| Color::ALL.map(|color| self.best_moments(kind, color, most));
        kinds.into_iter().flat_map(of_kind).flatten().collect()
    }

    fn best_moments(&self, kind: MomentKind, color: Color, most: usize) -> Vec<Moment> {
        let is_told = kind == MomentKind::Luck || !self.is_computer[color as usize];
        let own = self.steps().iter().filter(|step| step.color == color && is_told);
        let mut ranked: Vec<_> = own.filter_map(|step| Some((worth(kind, step)?, *step))).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        // The last lesson or throw is more than a child takes in, unless it is a large one.
        let is_kept = |place: usize, worth: f64| {
            place + 1 < most || kind == MomentKind::Find || worth >= LARGE
        };
        let kept = ranked.iter().enumerate().take(most).filter(|(place, it)| is_kept(*place, it.0));
        let mut moments: Vec<_> = kept.map(|(_, it)| Moment { kind, step: it.1 }).collect();
        moments.sort_by_key(|moment| moment.step.index);
        moments
    }
}

/// How much a step deserves to be a moment of this kind. One whose point cannot be said does not.
fn worth(kind: MomentKind, step: &ReviewedStep) -> Option<f64> {
    match (kind, step.verdict, step.step) {
        (MomentKind::Luck, Verdict::Luck(luck), _) => {
            (luck >= LUCKY || luck <= -LARGE).then_some(luck.abs())
        }
        (MomentKind::Find, Verdict::Choice { loss, .. }, Step::Action(played))
            if loss <= NEGLIGIBLE && step.lead >= FIND =>
        {
            // What is placed is the dice's choice, and no merit.
            let gains = Explanation::new(&step.before, played).gains();
            gains.iter().any(|it| !matches!(it, Fact::Places(_))).then_some(step.lead)
        }
        (MomentKind::Lesson, Verdict::Choice { best, loss }, Step::Action(played))
            if loss >= LESSON =>
        {
            let Contrast { risk, gains } = Contrast::new(step, played, best);
            (risk.is_some() || !gains.is_empty()).then_some(loss)
        }
        _ => None,
    }
}
