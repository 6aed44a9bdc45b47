//! Expectiminimax. Depth counts throws.
//!
//! After each throw, only the action that looks best at a glance is searched deeper. Searching the
//! others too takes twice as long, and chooses no better.

use arrayvec::ArrayVec;

use super::network::{Evaluator, Score, WIN, points};
use super::style::Style;
use crate::dice::{Movement, Sum};
use crate::rules::{Action, LegalActions, Phase, Position};

/// The caller's `stop` is called once in this many positions, which take under a millisecond.
const POLL_EVERY: u64 = 4096;

/// The budget ran out, or the caller said to stop.
#[derive(Debug)]
pub(crate) struct Stopped;

pub(crate) struct Search<'a> {
    pub(super) style: Style<'a>,
    /// How many positions it has looked at, and after how many it next calls `stop`.
    pub(super) nodes: u64,
    next_poll: u64,
    evaluator: Evaluator<'a>,
    stop: &'a mut dyn FnMut() -> bool,
}

impl<'a> Search<'a> {
    #[inline]
    pub(crate) fn new(style: Style<'a>, stop: &'a mut dyn FnMut() -> bool) -> Search<'a> {
        let evaluator = Evaluator::new(style.network);
        Search { style, nodes: 0, next_poll: POLL_EVERY, evaluator, stop }
    }

    /// The score of the side to act, without looking at any throw. `position` is `before`, or one
    /// action after it.
    #[inline]
    pub(super) fn glance(&mut self, before: &Position, position: &Position) -> Score {
        self.nodes += 1;
        match position.phase {
            Phase::Roll => match self.style.endings.score(position) {
                Some(exact) => exact,
                None => self.evaluator.evaluate(&before.board, position),
            },
            // Whoever acted last has won, unless nobody has.
            Phase::Over(_) => position.outcome().and_then(|it| it.winner()).map_or(0, |_| WIN),
            _ => self.best_at_a_glance(position, &position.legal_actions()),
        }
    }

    /// The score of a legal action for the side that plays it, without looking at any throw.
    #[inline]
    pub(crate) fn glance_after(&mut self, position: &Position, action: Action) -> Score {
        let next = position.played(action);
        self.glance(position, &next) * sign(position, &next)
    }

    fn best_at_a_glance(&mut self, position: &Position, legal: &LegalActions) -> Score {
        let mut best = -WIN;
        legal.each(|action| best = best.max(self.glance_after(position, action)));
        best
    }

    /// The score of the side to act.
    pub(crate) fn score(&mut self, position: &Position, depth: u8) -> Result<Score, Stopped> {
        if depth == 0 || position.is_over() || self.style.endings.score(position).is_some() {
            Ok(self.glance(position, position))
        } else if position.needs_roll() {
            Ok(mean(&self.by_sum(position, depth - 1)?))
        } else {
            self.best(position, &position.legal_actions(), depth)
        }
    }

    /// The score of a legal action for the side that plays it.
    pub(crate) fn after(
        &mut self,
        position: &Position,
        action: Action,
        depth: u8,
    ) -> Result<Score, Stopped> {
        let next = position.played(action);
        Ok(self.score(&next, depth)? * sign(position, &next))
    }

    /// The score of the action that looks best. Any that tie with it are searched too, so that
    /// mirrored positions score alike.
    fn best(
        &mut self,
        position: &Position,
        legal: &LegalActions,
        depth: u8,
    ) -> Result<Score, Stopped> {
        if depth == 0 {
            return Ok(self.best_at_a_glance(position, legal));
        }
        let (mut best, mut favourites) = (-WIN, ArrayVec::<Action, { LegalActions::MAX }>::new());
        for action in legal {
            let score = self.glance_after(position, action);
            if score > best {
                favourites.clear();
                best = score;
            }
            favourites.extend((score == best).then_some(action));
        }
        favourites.iter().try_fold(-WIN, |best, &it| Ok(best.max(self.after(position, it, depth)?)))
    }

    /// For a side that is about to throw, its score after each sum from 2 to 12.
    pub(crate) fn by_sum(
        &mut self,
        position: &Position,
        depth: u8,
    ) -> Result<[Score; 11], Stopped> {
        self.check_budget()?;
        let (mut scores, mut after_pass, mut best_move) = ([0; 11], None, None);
        let mut last_phase = Phase::Roll;
        for (at, sum) in Sum::ALL.into_iter().enumerate() {
            let rolled = position.rolled(sum);
            // Sums that bring the same piece are neighbours, and JL is the best of the other moves.
            scores[at] = match (rolled.phase, best_move) {
                (phase, _) if phase == last_phase => scores[at - 1],
                (Phase::Move(Movement::JL), Some(best)) => best,
                _ => match (rolled.legal_actions(), after_pass) {
                    (legal, _) if legal.get(0) != Some(Action::PASS) => {
                        let score = self.best(&rolled, &legal, depth)?;
                        best_move = best_move.max(Some(score));
                        score
                    }
                    (_, Some(score)) => score,
                    (legal, None) => *after_pass.insert(self.best(&rolled, &legal, depth)?),
                },
            };
            last_phase = rolled.phase;
        }
        Ok(scores)
    }

    fn check_budget(&mut self) -> Result<(), Stopped> {
        let is_due = self.nodes >= self.next_poll;
        if is_due {
            self.next_poll = self.nodes + POLL_EVERY;
        }
        if self.nodes >= self.style.nodes || (is_due && (self.stop)()) {
            Err(Stopped)
        } else {
            Ok(())
        }
    }
}

/// What turns a score of the side to act in `next` into one of the side that acted in `position`.
#[inline]
pub(crate) fn sign(position: &Position, next: &Position) -> Score {
    if next.turn == position.turn { 1 } else { -1 }
}

/// The mean, over all 36 throws, of the scores from [`Search::by_sum`].
pub(crate) fn mean(scores: &[Score; 11]) -> Score {
    Sum::ALL.iter().zip(scores).map(|(sum, score)| Score::from(sum.throws()) * score).sum::<Score>()
        / 36
}

/// The luck of a throw: the expected points after it, minus their mean over all 36 throws. `scores`
/// comes from [`Search::by_sum`].
pub(crate) fn luck(scores: &[Score; 11], thrown: Sum) -> f64 {
    let after = |sum: Sum| points(scores[sum.movement() as usize]);
    after(thrown)
        - Sum::ALL.map(|sum| after(sum) * f64::from(sum.throws()) / 36.0).iter().sum::<f64>()
}
