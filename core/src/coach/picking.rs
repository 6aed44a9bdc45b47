//! Which few steps of a game are worth talking about.

use core::ops::RangeInclusive;

use super::effects::captured;
use super::habits::Habit;
use super::moments::{Lesson, merits};
use super::review::for_white;
use super::telling::ORDINARY;
use super::{Moment, MomentKind, Review, ReviewedStep, Verdict};
use crate::board::Color;
use crate::rules::Step;

/// What a step needs to become a moment: the lead of a find, the loss of a lesson, and the good or
/// bad luck of a throw.
const FIND: f64 = 0.02;
const LESSON: f64 = 0.03;
const LUCKY: f64 = 0.05;
const UNLUCKY: f64 = 0.15;

/// A capture is easy to see, so its lead is multiplied by this when finds are ranked.
const PLAIN: f64 = 0.4;

impl Review {
    /// What the review talks about, in the order of the turns: each person's best find, up to two
    /// moments for each to learn from, and each side's luckiest or unluckiest throw. The moment that
    /// [decided the game](Moment::is_deciding) is among them, and may be the computer's.
    pub fn moments(&self) -> Vec<Moment> {
        let people = Color::ALL.into_iter().filter(|&it| !self.is_computer[it as usize]);
        let wanted = people.flat_map(|color| Review::FOR_A_PLAYER.map(|kind| (kind, color)));
        let mut moments =
            self.pick(wanted.chain(Color::ALL.map(|color| (MomentKind::Luck, color))));
        moments.sort_by_key(|it| it.step.index);
        moments
    }

    /// What a player is told of, the most needed first.
    pub(super) const FOR_A_PLAYER: [MomentKind; 3] =
        [MomentKind::Lesson, MomentKind::Find, MomentKind::Lesson];

    /// The deciding moment, and then for each wanted kind and side the best moment that says something
    /// new. The deciding moment takes the place of the first wanted entry of its own kind and side.
    pub(super) fn pick(&self, wanted: impl Iterator<Item = (MomentKind, Color)>) -> Vec<Moment> {
        let (mut picked, mut wanted) = (Vec::from_iter(self.deciding()), Vec::from_iter(wanted));
        let like_it = picked
            .first()
            .and_then(|it| wanted.iter().position(|&want| want == (it.kind, it.step.color)));
        like_it.map(|at| wanted.remove(at));
        for (kind, color) in wanted {
            let own = self.steps().iter().filter(|step| step.color == color);
            let mut ranked: Vec<_> =
                own.filter_map(|step| Some((self.worth(kind, step)?, step))).collect();
            ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
            let mut moments = ranked.into_iter().map(|it| self.moment(kind, it.1));
            let best = moments
                .find(|it| picked.iter().all(|other| !self.repeats(it, other)) && has_point(it));
            picked.extend(best);
        }
        picked
    }

    fn moment(&self, kind: MomentKind, step: &ReviewedStep) -> Moment {
        let played = self.played_with(step).and_then(|it| it.step.action());
        Moment { kind, step: *step, is_deciding: false, reader: None, played, cast: self.cast() }
    }

    /// For a throw, the step that used it.
    fn played_with(&self, step: &ReviewedStep) -> Option<&ReviewedStep> {
        step.step.roll().and(self.steps().get(step.index + 1))
    }

    /// How much a step deserves to be a moment of this kind.
    fn worth(&self, kind: MomentKind, step: &ReviewedStep) -> Option<f64> {
        match (kind, step.verdict, step.step) {
            (MomentKind::Luck, Verdict::Luck(luck), _) if !self.is_wasted(step) => {
                (luck >= LUCKY || luck <= -UNLUCKY).then_some(luck.abs())
            }
            // The winning move is no find, because the result already tells of it.
            (MomentKind::Find, Verdict::Choice { .. }, Step::Action(played))
                if !step.before.wins(played) =>
            {
                let captures = captured(&step.before, played).is_some();
                (step.is_good() && step.lead >= FIND)
                    .then_some(step.lead * if captures { PLAIN } else { 1.0 })
            }
            (MomentKind::Lesson, Verdict::Choice { loss, .. }, _) if step.misses_a_win() => {
                Some(1.0 + loss)
            }
            (MomentKind::Lesson, Verdict::Choice { loss, .. }, _) => {
                (loss >= LESSON && !step.is_good()).then_some(loss)
            }
            _ => None,
        }
    }

    /// Whether a throw was followed by a mistake. The review then tells of the mistake, not the throw.
    fn is_wasted(&self, throw: &ReviewedStep) -> bool {
        self.played_with(throw).is_some_and(|it| self.worth(MomentKind::Lesson, it).is_some())
    }

    /// The step that added most to the winner's score, counting only the part of the gain that was
    /// never lost again. If no step stands out, it is the winning move.
    fn deciding(&self) -> Option<Moment> {
        let (winner, last) = (self.game.outcome()?.winner()?, self.steps().last()?);
        if self.has_ended_early() {
            return None;
        }
        let (mut lowest_since, mut best) = (1.0_f64, None::<(f64, &ReviewedStep)>);
        for step in self.steps().iter().rev() {
            let score = for_white(winner, step.white_score);
            let swing = step.verdict.swing() * if step.color == winner { 1.0 } else { -1.0 };
            lowest_since = lowest_since.min(score);
            let lasting = lowest_since - (score - swing);
            let can_be_told =
                if step.step.roll().is_some() { !self.is_wasted(step) } else { !step.is_good() };
            if can_be_told && lasting > best.map_or(ORDINARY, |it| it.0) {
                best = Some((lasting, step));
            }
        }
        let moment = match best.map(|it| it.1) {
            Some(step) if step.step.roll().is_none() => self.moment(MomentKind::Lesson, step),
            Some(throw) => {
                self.mistake_before(throw).unwrap_or(self.moment(MomentKind::Luck, throw))
            }
            None if self.game.position().is_over() => self.moment(MomentKind::Find, last),
            None => return None,
        };
        Some(Moment { is_deciding: true, ..moment })
    }

    /// The mistake in the turn before, if this lucky throw punished one. The mistake is told
    /// instead of the throw, because it teaches more.
    fn mistake_before(&self, throw: &ReviewedStep) -> Option<Moment> {
        let earlier =
            self.steps()[..throw.index].iter().rev().take_while(|it| it.turn + 1 == throw.turn);
        let mistakes = earlier.filter(|it| self.worth(MomentKind::Lesson, it).is_some());
        mistakes
            .map(|it| self.moment(MomentKind::Lesson, it))
            .find(|it| self.told(it).contains(&throw.index))
    }

    /// The steps that a moment tells of.
    fn told(&self, moment: &Moment) -> RangeInclusive<usize> {
        let first = moment.step.index;
        let reply = || {
            let is_reply =
                |it: &&ReviewedStep| it.color != moment.step.color && it.step.roll().is_none();
            self.steps()[first..].iter().find(is_reply).map_or(first, |it| it.index)
        };
        match moment.kind {
            MomentKind::Luck => first..=first + 1,
            _ if Lesson::of(&moment.step).is_some_and(|it| it.came_true) => first..=reply(),
            _ => first..=first,
        }
    }

    /// Whether two moments share a step, point at the same action, or teach one player the same habit.
    fn repeats(&self, moment: &Moment, other: &Moment) -> bool {
        let (own, others) = (self.told(moment), self.told(other));
        // A win that was missed is a lesson even if the same move won later.
        let is_own_point = moment.step.misses_a_win() && !other.step.misses_a_win();
        (own.start() <= others.end() && others.start() <= own.end())
            || (moment.action() == other.action() && !is_own_point)
            || (moment.step.color == other.step.color
                && Habit::of(&moment.step).is_some_and(|it| Habit::of(&other.step) == Some(it)))
    }
}

/// A moment whose point cannot be put into words is left out.
fn has_point(moment: &Moment) -> bool {
    match (moment.kind, moment.step.step) {
        (MomentKind::Find, Step::Action(played)) => !merits(&moment.step, played).is_empty(),
        (MomentKind::Lesson, _) => Habit::of(&moment.step).is_some(),
        _ => true,
    }
}
