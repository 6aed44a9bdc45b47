use super::processor::at_its_best;
use super::{Phase, Position};
use crate::dice::Sum;

/// At this depth or less, where nearly all the work is, the count uses faster code that takes more stack.
const SHALLOW: u8 = 4;

impl Position {
    /// Counts the ways to play `depth` more actions, passes included.
    ///
    /// Each of the 11 sums is one branch, and a finished game has no actions.
    pub fn perft(&self, depth: u8) -> u64 {
        self.perft_until(depth, || false).unwrap_or_default()
    }

    /// [`Position::perft`] that gives up with `None` as soon as `stop` returns true.
    ///
    /// `stop` is called roughly once for every 20,000 leaves.
    pub fn perft_until(&self, depth: u8, mut stop: impl FnMut() -> bool) -> Option<u64> {
        count(self, depth, &mut stop)
    }
}

/// This recurses up to 255 calls deep, so each call keeps only a position and its counters on the stack.
fn count(position: &Position, depth: u8, stop: &mut dyn FnMut() -> bool) -> Option<u64> {
    if depth <= SHALLOW {
        return count_shallow(position, depth, stop);
    } else if stop() {
        return None;
    }
    let mut total = 0;
    for &sum in &Sum::ALL[..if position.needs_roll() { Sum::ALL.len() } else { 1 }] {
        let mut n = 0;
        while let Some(child) = &child(position, sum, n) {
            total += count(child, depth - 1, stop)?;
            n += 1;
        }
    }
    Some(total)
}

/// The position after the n-th legal action. If a throw is due, `sum` is thrown first.
#[inline(never)]
fn child(position: &Position, sum: Sum, n: usize) -> Option<Position> {
    let rolled = if position.needs_roll() { position.rolled(sum) } else { *position };
    rolled.legal_actions().after(n)
}

#[inline(never)]
fn count_shallow(position: &Position, depth: u8, stop: &mut dyn FnMut() -> bool) -> Option<u64> {
    match depth {
        0 => return Some(1),
        1 => return Some(leaves(position)),
        _ if stop() => return None,
        _ => {}
    }
    let mut below = |rolled: &Position| -> Option<u64> {
        if depth == 2 {
            return Some(at_its_best(
                #[inline(always)]
                || leaves_of_children(rolled),
            ));
        }
        let children = rolled.legal_actions().into_iter().map(|action| rolled.played(action));
        children.map(|child| count_shallow(&child, depth - 1, stop)).sum()
    };
    match position.phase {
        Phase::Roll => Sum::ALL.into_iter().map(|sum| below(&position.rolled(sum))).sum(),
        _ => below(position),
    }
}

#[inline(always)]
fn leaves_of_children(rolled: &Position) -> u64 {
    let mut total = 0;
    for action in rolled.legal_actions() {
        total += leaves(&rolled.played(action));
    }
    total
}

#[inline(always)]
fn leaves(position: &Position) -> u64 {
    let actions = |rolled: &Position| rolled.legal_actions().len() as u64;
    if !position.needs_roll() {
        actions(position)
    } else if position.promotion_due(position.turn) {
        Sum::ALL.into_iter().map(|sum| actions(&position.rolled(sum))).sum()
    } else {
        position.movers().actions_of_all_sums().into()
    }
}
