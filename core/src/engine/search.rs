//! Expectiminimax with Ballard's Star1 and Star2 pruning.
//!
//! Depth counts throws. Every function returns the exact score if that score lies strictly inside
//! its window, and otherwise some score on the same side of the window. "Exact" means exact for the
//! tree that is left after `Style::width` has dropped actions.

use arrayvec::ArrayVec;

use super::network::{Evaluator, Score, WIN, points};
use super::style::Style;
use crate::dice::{Movement, Sum};
use crate::rules::{Action, ActionKind, Phase, Position};

/// Scores at or below `.0` and at or above `.1` need not be exact.
pub(crate) type Window = (Score, Score);

pub(crate) const EVERYTHING: Window = (-WIN - 1, WIN + 1);

/// The caller's `stop` is called once in this many positions, which is roughly once a millisecond.
const POLL_EVERY: u64 = 4096;

/// The budget ran out, or the caller said to stop.
#[derive(Debug)]
pub(crate) struct Stopped;

pub(crate) struct Search<'a> {
    pub(super) style: Style<'a>,
    /// How many positions it has looked at.
    pub(super) nodes: u64,
    evaluator: Evaluator<'a>,
    stop: &'a mut dyn FnMut() -> bool,
    /// The actions of every branch on the current path, each with its key for ordering.
    stack: Vec<(Score, Action)>,
    /// For each sum, the action that was last found best at depth 0. The next position searched is
    /// usually similar, so the action is tried early there.
    favourites: [Action; 11],
}

/// One branch of a chance node: the sums that lead to the same legal actions, such as all those
/// that lose the turn.
struct Branch {
    rolled: Position,
    /// A bit for each of its sums, the lowest for 2.
    sums: u16,
    throws: Score,
    /// Where its actions are on the stack, most promising first.
    actions: core::ops::Range<usize>,
    /// The best score found so far.
    lower: Score,
    /// Whether the free move could play its actions too.
    within_free_move: bool,
}

/// The branches of a chance node. JL is not searched: it is worth the best of the other moves.
struct Branches {
    list: ArrayVec<Branch, 11>,
    /// The sum of each branch's `lower` times its throws.
    weighted: Score,
    /// The score of JL: the best `lower` among the branches that have moves, or `None` if no branch
    /// has any.
    free_move: Option<Score>,
}

impl Branches {
    /// A lower bound on the sum of the scores of all 36 throws.
    fn lower_total(&self) -> Score {
        self.weighted + self.free_move.unwrap_or(0)
    }

    /// Notes a better score for a branch.
    fn raise(&mut self, index: usize, score: Score) {
        let branch = &mut self.list[index];
        self.weighted += branch.throws * (score - branch.lower);
        branch.lower = score;
        if branch.within_free_move {
            self.free_move = self.free_move.max(Some(score));
        }
    }

    /// The score that this branch needs for the whole chance node to reach `beta`.
    fn enough(&self, index: usize, beta: Score) -> Score {
        let Branch { throws, lower, .. } = self.list[index];
        let missing = 36 * beta - self.lower_total();
        (lower + (missing + throws - 1).div_euclid(throws)).min(EVERYTHING.1)
    }
}

impl<'a> Search<'a> {
    pub(crate) fn new(style: Style<'a>, stop: &'a mut dyn FnMut() -> bool) -> Search<'a> {
        let evaluator = Evaluator::new(style.network);
        Search {
            style,
            nodes: 0,
            evaluator,
            stop,
            stack: Vec::new(),
            favourites: [Action::PASS; 11],
        }
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        let is_due = self.nodes.is_multiple_of(POLL_EVERY);
        if self.nodes > self.style.nodes || (is_due && (self.stop)()) {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    /// The score of the side to act.
    pub(crate) fn score(
        &mut self,
        position: &Position,
        depth: u8,
        window: Window,
    ) -> Result<Score, Stopped> {
        self.count_node()?;
        match position.phase {
            Phase::Roll if depth == 0 => Ok(self.evaluator.evaluate(position)),
            Phase::Roll => self.throw(position, depth - 1, window, |score, _| score),
            // Whoever acted last has won, unless nobody has.
            Phase::Over(_) => Ok(position.outcome().and_then(|it| it.winner()).map_or(0, |_| WIN)),
            _ => {
                let mut best = EVERYTHING.0;
                for action in position.legal_actions() {
                    best = best.max(self.after(
                        position,
                        action,
                        depth,
                        (window.0.max(best), window.1),
                    )?);
                    if best >= window.1 {
                        break;
                    }
                }
                Ok(best)
            }
        }
    }

    /// The score, for the side that plays it, of a legal action.
    #[inline]
    pub(crate) fn after(
        &mut self,
        position: &Position,
        action: Action,
        depth: u8,
        window: Window,
    ) -> Result<Score, Stopped> {
        let next = position.played(action);
        if next.turn == position.turn {
            self.score(&next, depth, window)
        } else if depth == 0
            && let ActionKind::Move { from, to } = action.kind()
        {
            // Nearly every line ends here.
            self.count_node()?;
            Ok(-self.evaluator.evaluate_move(&position.board, [from, to], &next))
        } else {
            Ok(-self.score(&next, depth, (-window.1, -window.0))?)
        }
    }

    /// For a side that is about to throw, its exact score after each sum from 2 to 12.
    pub(crate) fn by_sum(
        &mut self,
        position: &Position,
        depth: u8,
    ) -> Result<[Score; 11], Stopped> {
        self.throw(position, depth, EVERYTHING, |_, branches| {
            core::array::from_fn(|sum| {
                let branch = branches.list.iter().find(|it| it.sums >> sum & 1 != 0);
                branch.map_or(branches.free_move.unwrap_or(0), |it| it.lower)
            })
        })
    }

    /// Searches a throw, and gives its score and its branches to `read`.
    fn throw<T>(
        &mut self,
        position: &Position,
        depth: u8,
        window: Window,
        read: impl FnOnce(Score, &Branches) -> T,
    ) -> Result<T, Stopped> {
        let height = self.stack.len();
        let mut branches = Branches { list: ArrayVec::new(), weighted: 0, free_move: None };
        let score = self
            .add_branches(&mut branches, position, depth)
            .and_then(|()| self.chance(&mut branches, depth, window));
        self.stack.truncate(height);
        Ok(read(score?, &branches))
    }

    fn chance(
        &mut self,
        branches: &mut Branches,
        depth: u8,
        window: Window,
    ) -> Result<Score, Stopped> {
        let (alpha, beta) = window;

        // Star2: the first action of each branch may already prove the node good enough.
        for index in 0..branches.list.len() {
            let enough = branches.enough(index, beta);
            let branch = &branches.list[index];
            let first = self.stack[branch.actions.start].1;
            let score = self.after(&branch.rolled, first, depth, (EVERYTHING.0, enough))?;
            branches.raise(index, score.min(enough));
            if branches.lower_total() >= 36 * beta {
                return Ok(beta);
            }
        }

        // Star1: count the branches not yet searched as wins, and give up once even that cannot
        // beat `alpha`.
        let mut upper_total = 36 * WIN;
        for index in 0..branches.list.len() {
            let enough = branches.enough(index, beta);
            let Branch { rolled, sums, throws, ref actions, mut lower, .. } = branches.list[index];
            upper_total -= throws * WIN;
            let hopeless = (36 * alpha + 35 - upper_total).div_euclid(throws);
            // Not even a win in this branch would beat `alpha`. Searching on would need a window
            // whose lower end is above its upper end.
            if hopeless >= WIN {
                return Ok(alpha);
            }
            for at in actions.clone().skip(1) {
                let (action, floor) = (self.stack[at].1, lower.max(hopeless));
                let score = self.after(&rolled, action, depth, (floor, enough))?;
                if score > floor && depth == 0 {
                    self.favourites[sums.trailing_zeros() as usize] = action;
                }
                if score >= enough {
                    return Ok(beta);
                } else if score > floor {
                    lower = score;
                }
            }
            branches.raise(index, lower);
            upper_total += throws * lower;
            if lower <= hopeless {
                return Ok(alpha);
            } else if branches.lower_total() >= 36 * beta {
                return Ok(beta);
            }
        }
        Ok(branches.lower_total().div_euclid(36))
    }

    fn add_branches(
        &mut self,
        branches: &mut Branches,
        position: &Position,
        depth: u8,
    ) -> Result<(), Stopped> {
        // The likeliest sums first, since they move the bounds most.
        const ORDER: [usize; 11] = [5, 4, 6, 3, 7, 2, 8, 1, 9, 0, 10];
        let Branches { list, weighted, free_move } = branches;
        for index in ORDER {
            let (sum, sums) = (Sum::ALL[index], 1 << index);
            let (rolled, throws) = (position.rolled(sum), Score::from(sum.throws()));
            let is_free_move = rolled.phase == Phase::Move(Movement::JL);
            if is_free_move && free_move.is_some() {
                continue;
            }
            *weighted -= throws * WIN;
            let start = self.stack.len();
            self.stack.extend(rolled.legal_actions().iter().map(|action| (0, action)));
            let first_of = |at: usize| self.stack[at].1;
            let passes = first_of(start) == Action::PASS;
            let same = list.iter_mut().find(|branch| {
                branch.rolled.phase == rolled.phase
                    || (passes && first_of(branch.actions.start) == Action::PASS)
            });
            if let Some(branch) = same {
                (branch.sums, branch.throws) = (branch.sums | sums, branch.throws + throws);
                self.stack.truncate(start);
                continue;
            }
            match depth {
                0 => order_at_a_glance(&mut self.stack[start..], &rolled, self.favourites[index]),
                _ => self.keep_the_best(&rolled, start)?,
            }
            let actions = start..self.stack.len();
            let within_free_move = !passes && matches!(rolled.phase, Phase::Move(_));
            *free_move = free_move.or(within_free_move.then_some(-WIN));
            list.push(Branch { rolled, sums, throws, actions, lower: -WIN, within_free_move });
        }
        Ok(())
    }

    /// Sorts the actions on the stack from `start` on by the network's score, and drops those
    /// beyond the style's width. Actions that tie with the last one kept also stay, so that
    /// mirrored positions score alike.
    fn keep_the_best(&mut self, rolled: &Position, start: usize) -> Result<(), Stopped> {
        if self.stack.len() == start + 1 {
            return Ok(());
        }
        for at in start..self.stack.len() {
            self.stack[at].0 = -self.after(rolled, self.stack[at].1, 0, EVERYTHING)?;
        }
        let actions = &mut self.stack[start..];
        actions.sort_by_key(|entry| entry.0);
        if let Some(&(last, _)) = actions.get(self.style.width - 1) {
            let kept = actions.partition_point(|entry| entry.0 <= last);
            self.stack.truncate(start + kept);
        }
        Ok(())
    }
}

/// The luck of a throw: the expected points after it, minus their mean over all 36 throws. `scores`
/// comes from [`Search::by_sum`].
pub(crate) fn luck(scores: &[Score; 11], thrown: Sum) -> f64 {
    let after = |sum: Sum| points(scores[sum.movement() as usize]);
    after(thrown)
        - Sum::ALL.map(|sum| after(sum) * f64::from(sum.throws()) / 36.0).iter().sum::<f64>()
}

/// Orders actions without evaluating them: captures first, then moves to the far rank, then the
/// favourite.
#[inline]
fn order_at_a_glance(actions: &mut [(Score, Action)], rolled: &Position, favourite: Action) {
    let mut placed = 0;
    let mut bring_forward = |is_wanted: &dyn Fn(Action) -> bool| {
        let rest = placed..actions.len();
        for at in rest {
            if is_wanted(actions[at].1) {
                actions.swap(placed, at);
                placed += 1;
            }
        }
    };
    for goals in [rolled.board.occupied, rolled.turn.far_rank()] {
        bring_forward(&|action| action.target().is_some_and(|to| goals & to.bit() != 0));
    }
    bring_forward(&|action| action == favourite);
}

#[cfg(test)]
mod tests {
    use rand_core::SeedableRng;
    use rand_xoshiro::SplitMix64;

    use super::*;
    use crate::board::Color;
    use crate::dice::Roll;
    use crate::dice::below;
    use crate::rules::HouseRules;

    fn plain(position: &Position, depth: u8, nodes: &mut u64) -> Score {
        *nodes += 1;
        if let Some(outcome) = position.outcome() {
            return (2.0 * outcome.score(position.turn()) - 1.0) as Score * WIN;
        }
        if !position.needs_roll() {
            let scores = position.legal_actions().into_iter().map(|action| {
                let next = position.after(action).unwrap();
                plain(&next, depth, nodes) * if next.turn() == position.turn() { 1 } else { -1 }
            });
            return scores.max().unwrap();
        }
        if depth == 0 {
            return Evaluator::new(Style::thorough().network).evaluate(position);
        }
        let weighted = Sum::ALL.map(|sum| {
            Score::from(sum.throws()) * plain(&position.after_roll(sum).unwrap(), depth - 1, nodes)
        });
        weighted.iter().sum::<Score>().div_euclid(36)
    }

    #[test]
    fn pruning_saves_work_and_never_changes_a_score() {
        let rng = &mut SplitMix64::seed_from_u64(1);
        let (mut plain_nodes, mut pruned_nodes, mut deep_searches) = (0, 0, 0);
        for rules in (0..=u8::MAX).filter_map(HouseRules::from_bits) {
            let mut position = Position::start(Color::White, rules);
            while !position.is_over() {
                position = match position.legal_actions().choose(rng) {
                    Some(action) => position.played(action),
                    None => position.rolled(Roll::random(rng).sum()),
                };
                let depth = match (below(rng, 40), position.pieces().count()) {
                    (0, ..=4) => 3,
                    (1 | 2, _) => 2,
                    (3..10, _) => 1,
                    _ => continue,
                };
                deep_searches += u32::from(depth == 3);
                let expected = plain(&position, depth, &mut plain_nodes);
                let never = &mut || false;
                let mut search = Search::new(Style::thorough(), never);
                assert_eq!(
                    search.score(&position, depth, EVERYTHING).unwrap(),
                    expected,
                    "{position}"
                );
                pruned_nodes += search.nodes;
                if position.needs_roll() {
                    let plain = Sum::ALL.map(|it| plain(&position.rolled(it), depth - 1, &mut 0));
                    assert_eq!(search.by_sum(&position, depth - 1).unwrap(), plain, "{position}");
                }
                let never = &mut || false;
                let mut narrow = Search::new(Style { width: 2, ..Style::thorough() }, never);
                let within_width = narrow.score(&position, depth, EVERYTHING).unwrap();
                let window = (within_width - 1, within_width + 1);
                assert_eq!(narrow.score(&position, depth, window).unwrap(), within_width);
                for offset in [-2 * WIN, -WIN / 4, -WIN / 50, -2, -1, 0, 1, WIN / 50, 2 * WIN] {
                    let alpha = (expected + offset).clamp(EVERYTHING.0, WIN);
                    let beta = (alpha + 2).min(EVERYTHING.1);
                    let score = search.score(&position, depth, (alpha, beta)).unwrap();
                    let clamp = |score: Score| score.clamp(alpha, beta);
                    assert_eq!(clamp(score), clamp(expected), "{position} from {alpha}");
                }
            }
        }
        assert!(deep_searches > 0);
        assert!(pruned_nodes * 3 < plain_nodes, "{pruned_nodes} of {plain_nodes}");
    }
}
