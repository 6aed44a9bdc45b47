//! Move generation without branches.
//!
//! The moves of any throw but JL fit four *lanes*, each a set of target squares whose origins need
//! no search. A diagonal throw has one lane for each direction. A straight one has two
//! directions, which leaves a lane for each of the side's two knights.

use super::geometry::{VARIANTS, allows, const_for, extent, variant};
use super::{Action, HouseRules};
use crate::board::bitboard::{Bitboard, all_if, count_few};
use crate::board::{Board, Color, Piece, Role, Square};
use crate::dice::Movement;

/// Up to four sets of actions, each told apart by its target square alone.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lanes {
    /// None has more than 14 squares: a side has 14 pieces that slide.
    pub(super) targets: [Bitboard; 4],
    /// For each lane, in 16 bits, the number that an action onto a1 would have.
    bases: u64,
    /// In this many of the first lanes, the origin moves along with the target.
    sliding: u8,
}

impl Lanes {
    pub(super) const EMPTY: Lanes = Lanes::single(0, 0);
    pub(super) const PASS: Lanes = Lanes::single(1, Action::PASS.0);

    #[inline]
    const fn single(targets: Bitboard, base: u16) -> Lanes {
        Lanes { targets: [targets, 0, 0, 0], bases: base as u64, sliding: 0 }
    }

    #[inline]
    pub(super) const fn placements(targets: Bitboard) -> Lanes {
        Lanes::single(targets, Action::FIRST_PLACEMENT)
    }

    #[inline(always)]
    pub(super) const fn action(&self, lane: usize, target: u32) -> Action {
        let stride = if lane < self.sliding as usize { 65 } else { 1 };
        Action(((self.bases >> (16 * lane)) as u32).wrapping_add(stride * target) as u16)
    }

    #[inline(always)]
    pub(super) fn union(&self) -> Bitboard {
        self.targets[0] | self.targets[1] | self.targets[2] | self.targets[3]
    }

    #[inline(always)]
    fn count(&self) -> u32 {
        self.targets.iter().map(|&targets| count_few(targets)).sum()
    }
}

/// A line of a throw's length, which pieces may travel in either direction.
#[derive(Clone, Copy)]
struct Axis {
    /// The lower-numbered end of every such line that fits on the board.
    lower_ends: Bitboard,
    /// From there to the other end, in square numbers.
    length: u8,
    /// From there to each square passed over. A two-square line names its only one twice.
    passed: [u8; 2],
}

/// How one side's pieces may use one throw. Each mask is all squares or none.
#[derive(Clone, Copy)]
struct Plan {
    /// A straight throw has only the first. Of two diagonals, the first is the longer in numbers.
    axes: [Axis; 2],
    rooks: Bitboard,
    bishops: Bitboard,
    kings: Bitboard,
    /// Whether pawns may go to lower-numbered squares, and to higher ones.
    pawns: [Bitboard; 2],
    can_be_blocked: Bitboard,
    is_straight: Bitboard,
    bases: u64,
    sliding: u8,
    /// By house rules: bit 0 for the knight's tall L, bit 1 for its wide one.
    knight_shapes: [u8; 2],
}

const TALL: (i8, i8) = (1, 2);
const WIDE: (i8, i8) = (2, 1);

/// JL has no plan of its own: it is the other ten together.
const SINGLE_THROWS: usize = Movement::JL as usize;

static PLANS: [[Plan; 11]; 2] = {
    let mut plans = [[Plan::new(Color::White, Movement::R1); 11]; 2];
    const_for!(color in 2 => {
        const_for!(movement in SINGLE_THROWS => {
            plans[color][movement] = Plan::new(Color::ALL[color], Movement::ALL[movement]);
        });
    });
    plans
};

/// A knight's targets by shapes and by square. Square 64 stands for no knight.
static JUMPS: [[Bitboard; 65]; 4] = {
    let mut jumps = [[0; 65]; 4];
    const_for!(from in 64 => {
        const_for!(jump in 8 => {
            let (files, ranks) = [TALL, WIDE][jump / 4];
            let (files, ranks) = ([files, -files][jump % 2], [ranks, -ranks][jump / 2 % 2]);
            if let Some(to) = Square::from_low_bits(from as u32).offset(files, ranks) {
                jumps[1 << (jump / 4)][from] |= to.bit();
                jumps[3][from] |= to.bit();
            }
        });
    });
    jumps
};

impl Axis {
    const NONE: Axis = Axis { lower_ends: 0, length: 0, passed: [0; 2] };

    const fn new(files: i8, ranks: i8) -> Axis {
        let mut lower_ends = 0;
        const_for!(index in 64 => {
            let square = Square::from_low_bits(index);
            lower_ends |= square.bit() & all_if(square.offset(files, ranks).is_some());
        });
        let (length, step) = (8 * ranks + files, 8 * ranks.signum() + files.signum());
        Axis { lower_ends, length: length as u8, passed: [step as u8, (length - step) as u8] }
    }

    /// The bases of its downward and its upward lane: an origin is the target plus or less the length.
    const fn bases(&self) -> [u64; 2] {
        let downward = 64 * self.length as u16;
        [downward as u64, downward.wrapping_neg() as u64]
    }
}

impl Plan {
    const fn new(color: Color, movement: Movement) -> Plan {
        const fn mask(piece: Piece, movement: Movement, sign: i8) -> Bitboard {
            let (files, ranks) = extent(movement);
            all_if(allows(piece, movement, (sign * files, sign * ranks), HouseRules::NONE))
        }
        let (files, ranks) = extent(movement);
        let is_straight = files != ranks;
        let axes = [
            Axis::new(files, ranks),
            if is_straight { Axis::NONE } else { Axis::new(-files, ranks) },
        ];
        let ([down, up], [short_down, short_up]) = (axes[0].bases(), axes[1].bases());
        let mut knight_shapes = [0; 2];
        const_for!(rules in 2 => {
            const_for!(shape in 2 => {
                let jump = [TALL, WIDE][shape];
                let allowed = allows(Role::Knight.of(color), movement, jump, VARIANTS[rules]);
                knight_shapes[rules] |= (allowed as u8) << shape;
            });
        });
        let pawn = Role::Pawn.of(color);
        Plan {
            axes,
            rooks: mask(Role::Rook.of(color), movement, 1),
            bishops: mask(Role::Bishop.of(color), movement, 1),
            kings: mask(Role::King.of(color), movement, 1),
            pawns: [mask(pawn, movement, -1), mask(pawn, movement, 1)],
            can_be_blocked: all_if(files > 1 || ranks > 1),
            is_straight: all_if(is_straight),
            bases: match is_straight {
                true => down | (up << 16),
                false => down | (short_down << 16) | (short_up << 32) | (up << 48),
            },
            sliding: if is_straight { 2 } else { 4 },
            knight_shapes,
        }
    }
}

/// One side's pieces, ready to be tried against any throw.
#[derive(Clone, Copy, Debug)]
pub(super) struct Movers {
    occupied: Bitboard,
    own: Bitboard,
    pawns: Bitboard,
    straight: Bitboard,
    diagonal: Bitboard,
    kings: Bitboard,
    knights: Bitboard,
    color: Color,
    rules: HouseRules,
}

impl Movers {
    #[inline(always)]
    pub(super) fn new(board: &Board, color: Color, rules: HouseRules) -> Movers {
        let own = board.side(color);
        let pawns = own & board.role(Role::Pawn);
        let pieces = own ^ pawns;
        Movers {
            occupied: board.occupied,
            own,
            pawns,
            straight: pieces & board.straight,
            diagonal: pieces & board.diagonal,
            kings: pieces & board.stepping,
            knights: own & board.role(Role::Knight),
            color,
            rules,
        }
    }

    /// The moves of a throw other than JL.
    #[inline(always)]
    pub(super) fn lanes(&self, movement: Movement) -> Lanes {
        let plan = &PLANS[self.color as usize][movement as usize];
        self.follow(plan, plan.knight_shapes[variant(self.rules)])
    }

    /// The moves that a throw adds to JL: its own, less the jumps that a lower sum has too.
    #[inline(always)]
    pub(super) fn lanes_within_free_move(&self, movement: Movement) -> Lanes {
        let plans = &PLANS[self.color as usize];
        let shapes = |plan: &Plan| plan.knight_shapes[variant(self.rules)];
        let seen = plans[..movement as usize].iter().fold(0, |seen, plan| seen | shapes(plan));
        self.follow(&plans[movement as usize], shapes(&plans[movement as usize]) & !seen)
    }

    #[inline(always)]
    fn follow(&self, plan: &Plan, knight_shapes: u8) -> Lanes {
        let pieces = (self.straight & plan.rooks)
            | (self.diagonal & plan.bishops)
            | (self.kings & plan.kings);
        let [descending, ascending] = plan.pawns.map(|allowed| pieces | (self.pawns & allowed));
        let blockers = self.occupied & plan.can_be_blocked;
        let slide = |axis: &Axis| {
            let shadow = |index: usize| blockers.wrapping_shr(axis.passed[index].into());
            let (clear, length) = (axis.lower_ends & !(shadow(0) | shadow(1)), axis.length.into());
            [descending.wrapping_shr(length) & clear, (ascending & clear).wrapping_shl(length)]
        };
        let ([down, up], [short_down, short_up]) = (slide(&plan.axes[0]), slide(&plan.axes[1]));
        let jumps = &JUMPS[usize::from(knight_shapes & 3)];
        let [first, second] = [self.knights, self.knights & self.knights.wrapping_sub(1)]
            .map(|knights| knights.trailing_zeros() as usize);
        let targets = [
            down,
            short_down | (up & plan.is_straight),
            short_up | jumps[first],
            (up & !plan.is_straight) | jumps[second],
        ];
        let knight_bases = ((first as u64) << (32 + 6)) | ((second as u64) << (48 + 6));
        Lanes {
            targets: targets.map(|targets| targets & !self.own),
            bases: plan.bases | (knight_bases & plan.is_straight),
            sliding: plan.sliding,
        }
    }

    /// Calls `visit` on each throw but JL, unrolled so that each plan folds into constants.
    #[inline(always)]
    fn per_throw<T>(&self, visit: impl Fn(&Movers, Movement) -> T) -> [T; SINGLE_THROWS] {
        macro_rules! unrolled {
            ($($movement:ident)*) => {
                match self.color {
                    Color::White => [$(visit(&Movers { color: Color::White, ..*self }, Movement::$movement)),*],
                    Color::Black => [$(visit(&Movers { color: Color::Black, ..*self }, Movement::$movement)),*],
                }
            };
        }
        unrolled!(R1 D1 H1 V1 D2 H2 V2 D3 H3 V3)
    }

    /// How many moves each throw adds to JL.
    pub(super) fn free_move_counts(&self) -> [u8; SINGLE_THROWS] {
        self.per_throw(
            #[inline(always)]
            |movers, movement| movers.lanes_within_free_move(movement).count() as u8,
        )
    }

    /// How many actions all eleven sums have together, passes included.
    pub(super) fn actions_of_all_sums(&self) -> u32 {
        let counts = self.per_throw(
            #[inline(always)]
            |movers, movement| {
                let within_free_move = movers.lanes_within_free_move(movement).count();
                (movers.lanes(movement).count(), within_free_move)
            },
        );
        let single: u32 = counts.iter().map(|count| count.0.max(1)).sum();
        single + counts.iter().map(|count| count.1).sum::<u32>().max(1)
    }

    /// The squares that each of the eleven sums can move a piece onto.
    pub(super) fn targets_by_sum(&self) -> [Bitboard; 11] {
        let single = self.per_throw(
            #[inline(always)]
            |movers, movement| movers.lanes(movement).union(),
        );
        let free = single.iter().fold(0, |all, targets| all | targets);
        core::array::from_fn(|index| single.get(index).copied().unwrap_or(free))
    }
}
