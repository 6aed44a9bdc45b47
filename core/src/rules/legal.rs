use core::hint::select_unpredictable as select;

use rand_core::Rng;

use super::lanes::{Lanes, Movers};
use super::processor::at_its_best;
use super::{Action, Phase, Position};
use crate::board::bitboard::nth_index;
use crate::dice::{Movement, below};

/// The legal actions of a position. It counts them and finds the n-th without building a list.
///
/// The order is the same in every language and release:
///
/// - Moves of pieces other than knights come first, by ascending `to − from` in square numbers,
///   then by square. Knights' moves follow, by origin and then by target.
/// - JL lists the moves of the sums 2 to 11 in turn, each move under the first sum that allows it.
/// - Placements go from the a-file to the h-file.
/// - The pass is listed only when nothing else is.
#[derive(Clone)]
pub struct LegalActions {
    position: Position,
    /// Empty on JL, whose moves are too many to keep and are worked out again when asked for.
    lanes: Lanes,
    /// How many actions come before each lane but the first.
    starts: [u32; 3],
    len: u32,
    /// On JL, how many moves each of the other ten throws adds, in six bits each. Otherwise 0.
    free_move_counts: u64,
}

impl Position {
    /// The legal actions. There are none before a throw or after the end, and at least one
    /// otherwise.
    #[inline(always)]
    pub fn legal_actions(&self) -> LegalActions {
        let Phase::Move(movement) = self.phase else {
            return match self.piece_to_place() {
                Some(_) => {
                    LegalActions::new(self, Lanes::placements(self.free_home_squares(self.turn)))
                }
                None if self.needs_roll() || self.is_over() => LegalActions::none(self),
                None => LegalActions::pass(self),
            };
        };
        if movement == Movement::JL {
            return match count_free_moves(*self) {
                (0, _) => LegalActions::pass(self),
                (len, free_move_counts) => {
                    LegalActions { len, free_move_counts, ..LegalActions::none(self) }
                }
            };
        }
        match self.movers().lanes(movement) {
            lanes if lanes.union() == 0 => LegalActions::pass(self),
            lanes => LegalActions::new(self, lanes),
        }
    }

    /// Whether the throw lets any piece move.
    #[inline(always)]
    pub(super) fn can_move(&self, movement: Movement) -> bool {
        match movement {
            Movement::JL => count_free_moves(*self).0 > 0,
            _ => self.movers().lanes(movement).union() != 0,
        }
    }

    #[inline(always)]
    pub(super) fn movers(&self) -> Movers {
        Movers::new(&self.board, self.turn, self.rules)
    }
}

impl LegalActions {
    /// No position has more legal actions than this.
    pub const MAX: usize = super::geometry::MOST_MOVES;

    #[inline(always)]
    fn new(position: &Position, lanes: Lanes) -> LegalActions {
        let [a, b, c, d] = lanes.targets.map(u64::count_ones);
        let (starts, len) = ([a, a + b, a + b + c], (a + b) + (c + d));
        LegalActions { position: *position, lanes, starts, len, free_move_counts: 0 }
    }

    #[inline(always)]
    pub(crate) fn none(position: &Position) -> LegalActions {
        LegalActions::new(position, Lanes::EMPTY)
    }

    #[inline(always)]
    fn pass(position: &Position) -> LegalActions {
        LegalActions::new(position, Lanes::PASS)
    }

    /// How many there are.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether there are none.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether the action is one of them. [`Position::check`] says why not.
    #[inline]
    pub fn contains(&self, action: Action) -> bool {
        // A resigned game has no legal actions, even though its position would allow some.
        !self.is_empty() && self.position.check(action).is_ok()
    }

    /// The n-th, counting from 0.
    #[inline(always)]
    pub fn get(&self, n: usize) -> Option<Action> {
        if n >= self.len() {
            return None;
        }
        match self.free_move_counts {
            0 => Some(self.nth(n as u32)),
            counts => nth_free_move(self.position, counts, n as u32),
        }
    }

    /// The position after the n-th action. The action is known to be legal, so it is not checked again.
    #[inline(always)]
    pub fn after(&self, n: usize) -> Option<Position> {
        Some(self.position.played(self.get(n)?))
    }

    #[inline(always)]
    fn nth(&self, n: u32) -> Action {
        // Selecting instead of indexing lets the lanes stay in registers.
        let ([a, b, c, d], [first, second, third]) = (self.lanes.targets, self.starts);
        let (low, high) = (n < first, n < third);
        let pick =
            |[a, b, c, d]: [u64; 4]| select(n < second, select(low, a, b), select(high, c, d));
        let before = pick([0, first, second, third].map(u64::from)) as u32;
        let lane = usize::from(n >= first) + usize::from(n >= second) + usize::from(n >= third);
        self.lanes.action(lane, nth_index(pick([a, b, c, d]), n - before))
    }

    /// One of them, each as likely as any other.
    #[inline(always)]
    pub fn choose<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Action> {
        if self.is_empty() { None } else { self.get(below(rng, self.len() as u32) as usize) }
    }

    /// Calls `take` with each action in order. Lanes hold few actions, so finding each action by
    /// its index causes fewer branch mispredictions than `iter` does.
    #[cfg(feature = "engine")]
    #[inline(always)]
    pub(crate) fn each(&self, take: impl FnMut(Action)) {
        match self.free_move_counts {
            0 => (0..self.len).map(|n| self.nth(n)).for_each(take),
            _ => self.iter().for_each(take),
        }
    }

    /// All of them, in order.
    #[inline]
    pub fn iter(&self) -> ActionIter {
        let free_move = (self.free_move_counts != 0).then(|| (self.position.movers(), 0));
        ActionIter { lanes: self.lanes, current: 0, left: self.len(), free_move }
    }
}

// These two take the position by value, so that a caller's copy can stay in registers.
#[inline(never)]
fn count_free_moves(position: Position) -> (u32, u64) {
    let counts = at_its_best(
        #[inline(always)]
        || position.movers().free_move_counts(),
    );
    counts.into_iter().rev().fold((0, 0), |(len, packed), count| {
        (len + u32::from(count), 64 * packed + u64::from(count))
    })
}

#[inline(never)]
fn nth_free_move(position: Position, mut counts: u64, mut n: u32) -> Option<Action> {
    for movement in Movement::ALL {
        let Some(rest) = n.checked_sub((counts % 64) as u32) else {
            let lanes = position.movers().lanes_within_free_move(movement);
            return Some(LegalActions::new(&position, lanes).nth(n));
        };
        (n, counts) = (rest, counts / 64);
    }
    None
}

impl core::fmt::Debug for LegalActions {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

/// The iterator over [`LegalActions`].
#[derive(Clone, Debug)]
pub struct ActionIter {
    lanes: Lanes,
    current: usize,
    left: usize,
    /// On JL, the pieces and the next throw whose lanes are to be loaded.
    free_move: Option<(Movers, usize)>,
}

impl ActionIter {
    fn load_next_throw(&mut self) -> Option<()> {
        let (movers, next) = self.free_move.as_mut()?;
        self.lanes = movers.lanes_within_free_move(Movement::ALL[*next]);
        self.current = 0;
        *next += 1;
        Some(())
    }
}

impl Iterator for ActionIter {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        self.left = self.left.checked_sub(1)?;
        loop {
            match self.lanes.targets.get_mut(self.current) {
                Some(targets) if *targets != 0 => {
                    let target = targets.trailing_zeros();
                    *targets &= *targets - 1;
                    return Some(self.lanes.action(self.current, target));
                }
                Some(_) => self.current += 1,
                None => self.load_next_throw()?,
            }
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for ActionIter {}

impl core::iter::FusedIterator for ActionIter {}

impl IntoIterator for &LegalActions {
    type Item = Action;
    type IntoIter = ActionIter;

    #[inline]
    fn into_iter(self) -> ActionIter {
        self.iter()
    }
}

impl IntoIterator for LegalActions {
    type Item = Action;
    type IntoIter = ActionIter;

    #[inline]
    fn into_iter(self) -> ActionIter {
        self.iter()
    }
}
