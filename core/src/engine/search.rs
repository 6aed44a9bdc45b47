//! Expectiminimax with Ballard's Star1 and Star2 pruning.
//!
//! Depth counts throws. Every function returns the exact score, of the tree that its style's width
//! leaves, if that lies strictly inside its window, and otherwise some score on the same side of it.

use arrayvec::ArrayVec;

use super::network::{Score, WIN};
use super::style::Style;
use crate::dice::{Movement, Sum};
use crate::rules::{Action, Phase, Position};

/// Scores at or below `.0` and at or above `.1` need not be exact.
pub(crate) type Window = (Score, Score);

pub(crate) const EVERYTHING: Window = (-WIN - 1, WIN + 1);

/// The caller's `stop` is asked once in this many positions, about every millisecond.
const POLL_EVERY: u64 = 4096;

/// The budget ran out, or the caller said to stop.
#[derive(Debug)]
pub(crate) struct Stopped;

pub(crate) struct Search<'a> {
    pub(super) style: Style<'a>,
    /// How many positions it has looked at.
    pub(super) nodes: u64,
    stop: &'a mut dyn FnMut() -> bool,
    /// The actions of every branch on the current path, each with its key for ordering.
    stack: Vec<(Score, Action)>,
}

/// Throws that leave the same choice.
struct Branch {
    rolled: Position,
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
}

impl Branches {
    /// What all 36 throws are known to be worth together.
    fn lower_total(&self) -> Score {
        let moves = self.list.iter().filter(|branch| branch.within_free_move);
        let free_move = moves.map(|branch| branch.lower).max().unwrap_or(0);
        free_move + self.list.iter().map(|branch| branch.throws * branch.lower).sum::<Score>()
    }

    /// The score in one branch that would lift the node to `beta`.
    fn enough(&self, index: usize, beta: Score) -> Score {
        let Branch { throws, lower, .. } = self.list[index];
        let missing = 36 * beta - self.lower_total();
        (lower + (missing + throws - 1).div_euclid(throws)).min(EVERYTHING.1)
    }
}

impl<'a> Search<'a> {
    pub(crate) fn new(style: Style<'a>, stop: &'a mut dyn FnMut() -> bool) -> Search<'a> {
        Search { style, nodes: 0, stop, stack: Vec::new() }
    }

    /// The score of the side to act.
    pub(crate) fn score(
        &mut self,
        position: &Position,
        depth: u8,
        window: Window,
    ) -> Result<Score, Stopped> {
        self.nodes += 1;
        if self.nodes > self.style.nodes || (self.nodes.is_multiple_of(POLL_EVERY) && (self.stop)())
        {
            return Err(Stopped);
        }
        match position.phase {
            Phase::Roll if depth == 0 => Ok(self.style.network.evaluate(position)),
            Phase::Roll => {
                let height = self.stack.len();
                let score = self.chance(position, depth - 1, window);
                self.stack.truncate(height);
                score
            }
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
        } else {
            Ok(-self.score(&next, depth, (-window.1, -window.0))?)
        }
    }

    fn chance(&mut self, position: &Position, depth: u8, window: Window) -> Result<Score, Stopped> {
        let (alpha, beta) = window;
        let mut branches = self.branches(position, depth)?;

        // Star2: the first action of each branch may already prove the node good enough.
        for index in 0..branches.list.len() {
            let enough = branches.enough(index, beta);
            let branch = &mut branches.list[index];
            let first = self.stack[branch.actions.start].1;
            let score = self.after(&branch.rolled, first, depth, (EVERYTHING.0, enough))?;
            branch.lower = score.min(enough);
            if branches.lower_total() >= 36 * beta {
                return Ok(beta);
            }
        }

        // Star1: throws that are not settled yet count as wins, until even that is not enough.
        let mut upper_total = 36 * WIN;
        for index in 0..branches.list.len() {
            let enough = branches.enough(index, beta);
            let branch = &mut branches.list[index];
            upper_total -= branch.throws * WIN;
            let hopeless = (36 * alpha + 35 - upper_total).div_euclid(branch.throws);
            // Not even a win would do. Searching on would turn the window inside out.
            if hopeless >= WIN {
                return Ok(alpha);
            }
            for at in branch.actions.clone().skip(1) {
                let floor = branch.lower.max(hopeless);
                let score = self.after(&branch.rolled, self.stack[at].1, depth, (floor, enough))?;
                if score >= enough {
                    return Ok(beta);
                } else if score > floor {
                    branch.lower = score;
                }
            }
            upper_total += branch.throws * branch.lower;
            if branch.lower <= hopeless {
                return Ok(alpha);
            } else if branches.lower_total() >= 36 * beta {
                return Ok(beta);
            }
        }
        Ok(branches.lower_total().div_euclid(36))
    }

    fn branches(&mut self, position: &Position, depth: u8) -> Result<Branches, Stopped> {
        // The likeliest sums first, since they move the bounds most.
        const ORDER: [usize; 11] = [5, 4, 6, 3, 7, 2, 8, 1, 9, 0, 10];
        let mut list = ArrayVec::<Branch, 11>::new();
        for sum in ORDER.map(|index| Sum::ALL[index]) {
            let (rolled, throws) = (position.rolled(sum), Score::from(sum.throws()));
            let is_free_move = rolled.phase == Phase::Move(Movement::JL);
            if is_free_move && list.iter().any(|branch| branch.within_free_move) {
                continue;
            }
            let start = self.stack.len();
            self.stack.extend(rolled.legal_actions().iter().map(|action| (0, action)));
            let first_of = |at: usize| self.stack[at].1;
            let passes = first_of(start) == Action::PASS;
            let same = list.iter_mut().find(|branch| {
                branch.rolled.phase == rolled.phase
                    || (passes && first_of(branch.actions.start) == Action::PASS)
            });
            if let Some(branch) = same {
                branch.throws += throws;
                self.stack.truncate(start);
                continue;
            }
            self.order(&rolled, start..self.stack.len(), depth)?;
            if depth > 0 {
                self.narrow(start);
            }
            let actions = start..self.stack.len();
            let within_free_move = !passes && matches!(rolled.phase, Phase::Move(_));
            list.push(Branch { rolled, throws, actions, lower: -WIN, within_free_move });
        }
        Ok(Branches { list })
    }

    /// Drops the weak actions of the last branch. Ties stay, so that mirror images score alike.
    fn narrow(&mut self, start: usize) {
        if let Some(&(last, _)) = self.stack[start..].get(self.style.width - 1) {
            let kept = self.stack[start..].partition_point(|entry| entry.0 <= last);
            self.stack.truncate(start + kept);
        }
    }

    /// By the network where a search follows, and otherwise by what is captured.
    fn order(
        &mut self,
        rolled: &Position,
        actions: core::ops::Range<usize>,
        depth: u8,
    ) -> Result<(), Stopped> {
        if actions.len() > 1 {
            for at in actions.clone() {
                let action = self.stack[at].1;
                self.stack[at].0 = -match (depth, action.target()) {
                    (0, Some(to)) => {
                        let promotes = rolled.turn.far_rank() & to.bit() != 0;
                        rolled.piece_at(to).map_or(0, |it| 2 + it.role as Score)
                            + Score::from(promotes)
                    }
                    _ => self.after(rolled, action, 0, EVERYTHING)?,
                };
            }
            self.stack[actions].sort_by_key(|entry| entry.0);
        }
        Ok(())
    }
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
            return Style::thorough().network.evaluate(position);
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
