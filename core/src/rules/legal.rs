use rand_core::Rng;

use super::lanes::{Lanes, Movers, SINGLE_THROWS};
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
    lanes: Lanes,
    running_counts: u32,
}

impl Counted {
    #[inline(always)]
    fn new(lanes: Lanes) -> Counted {
        Counted { lanes, running_counts: lanes.running_counts() }
    }

    #[inline(always)]
    fn len(&self) -> u32 {
        self.running_counts >> 24
    }

    #[inline(always)]
    fn nth(&self, n: u32) -> Action {
        // In each byte, the top bit survives if that lane goes on beyond the n-th action.
        let beyond = (self.running_counts + (127 - n) * 0x0101_0101) & 0x8080_8080;
        let lane = beyond.trailing_zeros() as usize / 8 % 4;
        let before = (self.running_counts << 8 >> (8 * lane)) & 0xFF;
        self.lanes.action(lane, nth_index(self.lanes.targets[lane], n - before))
    }
}

impl Position {
    /// The legal actions. There are none before a throw or after the end, and at least one
    /// otherwise.
    #[inline(always)]
    pub fn legal_actions(&self) -> LegalActions {
        let Phase::Move(movement) = self.phase else {
            let lanes = match self.piece_to_place() {
                Some(_) => Lanes::placements(self.free_home_squares(self.turn)),
                None if self.needs_roll() || self.is_over() => Lanes::EMPTY,
                None => Lanes::PASS,
            };
            return LegalActions::only(lanes);
        };
        let movers = Movers::new(&self.board, self.turn, self.rules);
        if movement == Movement::JL {
            return LegalActions::free_move(movers);
        }
        match movers.lanes(movement) {
            lanes if lanes.union() == 0 => LegalActions::only(Lanes::PASS),
            lanes => LegalActions::only(lanes),
        }
    }

    /// Whether the throw lets any piece move.
    #[inline(always)]
    pub(super) fn can_move(&self, movement: Movement) -> bool {
        let movers = Movers::new(&self.board, self.turn, self.rules);
        match movement {
            Movement::JL => movers.targets_by_sum()[Movement::JL as usize] != 0,
            _ => movers.lanes(movement).union() != 0,
        }
    }
}

impl LegalActions {
    /// No position has more legal actions than this.
    pub const MAX: usize = 224;

    #[inline(always)]
    #[cfg(feature = "std")]
    pub(crate) fn none() -> LegalActions {
        LegalActions::only(Lanes::EMPTY)
    }

    #[inline(always)]
    fn only(lanes: Lanes) -> LegalActions {
        LegalActions(Source::Lanes(Counted::new(lanes)))
    }

    #[inline(always)]
    fn free_move(movers: Movers) -> LegalActions {
        let counts = movers.free_move_counts();
        match counts.iter().map(|&count| u32::from(count)).sum() {
            0 => LegalActions::only(Lanes::PASS),
            len => LegalActions(Source::FreeMove { movers, counts, len }),
        }
    }

    /// How many there are.
    #[inline(always)]
    pub fn len(&self) -> usize {
        match self.0 {
            Source::Lanes(ref counted) => counted.len() as usize,
            Source::FreeMove { len, .. } => len as usize,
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
            Source::FreeMove { movers, .. } => (Lanes::EMPTY, Some((movers, 0))),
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
