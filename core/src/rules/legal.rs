use rand_core::Rng;

use super::lanes::{Lane, Movers, SINGLE_THROWS, union};
use crate::board::bitboard::nth_index;
use crate::dice::below;
use crate::{Action, Movement, Phase, Position};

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
pub struct LegalActions(Source);

#[derive(Clone)]
enum Source {
    Lanes(Counted),
    FreeMove { movers: Movers, counts: [u8; SINGLE_THROWS], len: u32 },
}

#[derive(Clone, Copy)]
struct Counted {
    lanes: [Lane; 4],
    /// How many actions come before each lane, and how many there are in all.
    starts: [u32; 4],
    len: u32,
}

impl Counted {
    #[inline(always)]
    fn new(lanes: [Lane; 4]) -> Counted {
        let [a, b, c, d] = [0, 1, 2, 3].map(|lane: usize| lanes[lane].targets.count_ones());
        Counted { lanes, starts: [0, a, a + b, a + b + c], len: a + b + c + d }
    }

    #[inline(always)]
    fn single(lane: Lane) -> Counted {
        Counted::new([lane, Lane::EMPTY, Lane::EMPTY, Lane::EMPTY])
    }

    #[inline(always)]
    fn nth(&self, n: u32) -> Action {
        let passed = |lane: usize| usize::from(self.starts[lane] <= n);
        let index = passed(1) + passed(2) + passed(3);
        let lane = &self.lanes[index];
        lane.action(nth_index(lane.targets, n - self.starts[index]))
    }
}

impl Position {
    /// The legal actions. There are none before a throw or after the end, and at least one
    /// otherwise.
    #[inline(always)]
    pub fn legal_actions(&self) -> LegalActions {
        let movers = Movers::new(&self.board, self.turn, self.rules);
        match self.phase {
            Phase::Move(Movement::JL) => LegalActions::free_move(movers),
            Phase::Move(movement) => {
                let lanes = movers.lanes(movement);
                if union(&lanes) == 0 {
                    return LegalActions::only(Lane::PASS);
                }
                LegalActions(Source::Lanes(Counted::new(lanes)))
            }
            Phase::Promote(_) | Phase::PlacePawn => {
                LegalActions::only(match self.piece_to_place() {
                    Some(_) => Lane::placements(self.free_home_squares(self.turn)),
                    None => Lane::PASS,
                })
            }
            Phase::Roll | Phase::Over(_) => LegalActions::none(),
        }
    }

    /// Whether the throw lets any piece move.
    #[inline(always)]
    pub(super) fn can_move(&self, movement: Movement) -> bool {
        let movers = Movers::new(&self.board, self.turn, self.rules);
        match movement {
            Movement::JL => movers.targets_by_sum()[Movement::JL as usize] != 0,
            _ => union(&movers.lanes(movement)) != 0,
        }
    }
}

impl LegalActions {
    /// No position has more legal actions than this.
    pub const MAX: usize = 224;

    #[inline(always)]
    pub(crate) fn none() -> LegalActions {
        LegalActions::only(Lane::EMPTY)
    }

    #[inline(always)]
    fn only(lane: Lane) -> LegalActions {
        LegalActions(Source::Lanes(Counted::single(lane)))
    }

    #[inline(always)]
    fn free_move(movers: Movers) -> LegalActions {
        let counts = movers.free_move_counts();
        match counts.iter().map(|&count| u32::from(count)).sum() {
            0 => LegalActions::only(Lane::PASS),
            len => LegalActions(Source::FreeMove { movers, counts, len }),
        }
    }

    /// How many there are.
    #[inline(always)]
    pub fn len(&self) -> usize {
        match self.0 {
            Source::Lanes(Counted { len, .. }) | Source::FreeMove { len, .. } => len as usize,
        }
    }

    /// Whether there are none.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The n-th, counting from 0.
    #[inline(always)]
    pub fn get(&self, n: usize) -> Option<Action> {
        if n >= self.len() {
            return None;
        }
        match self.0 {
            Source::Lanes(ref counted) => Some(counted.nth(n as u32)),
            Source::FreeMove { movers, counts, .. } => nth_free_move(movers, counts, n as u32),
        }
    }

    /// One of them, each as likely as any other.
    #[inline(always)]
    pub fn choose<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Action> {
        if self.is_empty() { None } else { self.get(below(rng, self.len() as u32) as usize) }
    }

    /// All of them, in order.
    #[inline]
    pub fn iter(&self) -> ActionIter {
        let (lanes, free_move) = match self.0 {
            Source::Lanes(Counted { lanes, .. }) => (lanes, None),
            Source::FreeMove { movers, .. } => ([Lane::EMPTY; 4], Some((movers, 0))),
        };
        ActionIter { lanes, current: 0, left: self.len(), free_move }
    }
}

fn nth_free_move(movers: Movers, counts: [u8; SINGLE_THROWS], mut n: u32) -> Option<Action> {
    for (movement, count) in Movement::ALL.into_iter().zip(counts) {
        match n.checked_sub(count.into()) {
            Some(rest) => n = rest,
            None => return Some(Counted::new(movers.lanes_within_free_move(movement)).nth(n)),
        }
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
    lanes: [Lane; 4],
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
            match self.lanes.get_mut(self.current) {
                Some(lane) if lane.targets != 0 => {
                    let action = lane.action(lane.targets.trailing_zeros());
                    lane.targets &= lane.targets - 1;
                    return Some(action);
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
