//! Iterative deepening: spends a budget on one decision.

use core::cmp::Reverse;

use super::network::{Score, WIN};
use super::search::{Search, Stopped};
use crate::rules::{Action, Position};

/// The most throws that a search looks ahead.
pub(super) const MAX_DEPTH: u8 = 6;

/// Each throw ahead costs about this many times as much as the one before.
const GROWTH: u64 = 12;

/// A lead of 0.05 of a point, one throw ahead or more, is all but never overturned by looking further.
const PLAIN_LEAD: Score = 2 * WIN / 20;

/// Actions with their scores, best first.
pub(crate) type Ranking = Vec<(Action, Score)>;

impl Search<'_> {
    /// The score of each action, without looking at any throw.
    pub(crate) fn rank_at_a_glance(
        &mut self,
        position: &Position,
        actions: impl IntoIterator<Item = Action>,
    ) -> Ranking {
        sorted(Vec::from_iter(actions.into_iter().map(|it| (it, self.glance_after(position, it)))))
    }

    /// The score of each action at one depth. Actions that tie keep their order.
    pub(crate) fn rank_at(
        &mut self,
        position: &Position,
        actions: impl IntoIterator<Item = Action>,
        depth: u8,
    ) -> Result<Ranking, Stopped> {
        let score = |action| Ok((action, self.after(position, action, depth)?));
        actions.into_iter().map(score).collect::<Result<_, _>>().map(sorted)
    }

    /// The score of each action, all at the greatest depth that the budget allows.
    pub(super) fn rank(
        &mut self,
        position: &Position,
        actions: impl IntoIterator<Item = Action>,
    ) -> Ranking {
        let glance = self.rank_at_a_glance(position, actions);
        let is_plain = |it: &Ranking| it.get(1).is_some_and(|next| it[0].1 - next.1 >= PLAIN_LEAD);
        // Each depth starts from the last one's order, so a win at once stays ahead of a sure win later.
        self.deepen(glance, is_plain, |search, last, depth| {
            search.rank_at(position, last.iter().map(|it| it.0), depth)
        })
    }

    /// The score of any position, as deep as the budget allows.
    pub(super) fn evaluate(&mut self, position: &Position) -> Score {
        if !position.needs_roll() && !position.is_over() {
            return self.rank(position, position.legal_actions())[0].1;
        }
        let glance = self.glance(position, position);
        self.deepen(glance, |_| false, |search, _, depth| search.score(position, depth))
    }

    /// Runs `work` at each depth from 1, and returns the last result that it finished. Unless the
    /// style names a depth, it ends once the result is plain or the next is not likely to fit.
    fn deepen<T>(
        &mut self,
        mut found: T,
        is_plain: impl Fn(&T) -> bool,
        work: impl Fn(&mut Self, &T, u8) -> Result<T, Stopped>,
    ) -> T {
        let mut cost = self.nodes;
        for depth in 1..=self.style.depth.unwrap_or(MAX_DEPTH) {
            let start = self.nodes;
            let is_enough =
                start + GROWTH * cost > self.style.nodes || (depth > 1 && is_plain(&found));
            if is_enough && self.style.depth.is_none() {
                break;
            }
            let Ok(deeper) = work(self, &found, depth) else { break };
            (found, cost) = (deeper, self.nodes - start);
        }
        found
    }
}

fn sorted(mut ranking: Ranking) -> Ranking {
    ranking.sort_by_key(|entry| Reverse(entry.1));
    ranking
}
