//! Move generation without branches.
//!
//! The moves of any throw but JL fit in four *lanes*. A lane is a set of target squares in which
//! each move's origin can be computed: it is a fixed distance from the target, or it is one
//! knight's square. A diagonal throw has a lane for each of its four directions. A straight throw
//! has only two directions, which leaves a lane for each of the side's two knights.

use super::geometry::{OFFSETS, VARIANTS, allows, const_for, extent, rules_of, variant};
use super::{Action, HouseRules};
use crate::board::bitboard::{Bitboard, all_if};
use crate::board::{Board, Color, Role, Square};
use crate::dice::Movement;

/// Up to four sets of actions. Within a set, the target square alone identifies the action.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lanes {
    /// Each lane's target squares. A lane has at most 14, because a side has 14 pieces that are not
    /// knights.
    pub(super) targets: [Bitboard; 4],
    /// For each lane, in 16 bits, the number that an action onto a1 would have.
    bases: u64,
    /// How many lanes, counted from the first, have each origin at a fixed distance from its
    /// target. In the other lanes all actions have the same origin, or none.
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
        self.targets.iter().map(|targets| targets.count_ones()).sum()
    }
}

/// A line of a throw's length, which pieces may travel in either direction.
#[derive(Clone, Copy)]
struct Axis {
    /// The lower-numbered end of every such line that fits on the board.
    lower_ends: Bitboard,
    /// The difference in square numbers between the line's two ends.
    length: u8,
    /// The difference in square numbers between the lower end and each square passed over. A
    /// two-square line passes over one square, which is listed twice.
    passed: [u8; 2],
}

/// How one side's pieces may use one throw. Each mask is all squares or none.
#[derive(Clone, Copy)]
struct Plan {
    /// A straight throw has only the first axis. A diagonal throw has both, and the first has the
    /// greater `length`: 9 against 7 for D1.
    axes: [Axis; 2],
    /// Whether bishops, rooks, queens and kings may use the throw.
    pieces: [Bitboard; 4],
    /// Whether pawns may go to lower-numbered squares, and to higher ones.
    pawns: [Bitboard; 2],
    can_be_blocked: Bitboard,
    is_straight: Bitboard,
    bases: u64,
    sliding: u8,
    /// A knight's targets as seen from a1, with square numbers modulo 64. Rotating this set by a knight's
    /// square gives that knight's targets, and `NEAR` removes those that wrapped round an edge.
    jumps: Bitboard,
}

/// JL has no plan of its own: it is the other ten together.
const SINGLE_THROWS: usize = Movement::JL as usize;

#[allow(long_running_const_eval, reason = "each house rule of movement doubles it")]
static PLANS: [[[Plan; 11]; 2]; VARIANTS] = {
    let mut plans = [[[Plan::new(Color::White, Movement::R1, HouseRules::NONE); 11]; 2]; VARIANTS];
    const_for!(at in VARIANTS * 2 * SINGLE_THROWS => {
        let (variant, color, movement) = (at / SINGLE_THROWS / 2, at / SINGLE_THROWS % 2, at % SINGLE_THROWS);
        plans[variant][color][movement] = Plan::new(Color::ALL[color], Movement::ALL[movement], rules_of(variant));
    });
    plans
};

/// For each square, the squares within three files and three ranks of it. Index 64, which a missing
/// knight gives, holds the empty set.
static NEAR: [Bitboard; 65] = {
    let mut near = [0; 65];
    const_for!(at in 64 * OFFSETS.len() => {
        let (files, ranks) = OFFSETS[at / 64];
        if let Some(to) = Square::from_low_bits(at as u32 % 64).offset(files, ranks) {
            near[at % 64] |= to.bit();
        }
    });
    near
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

    /// The bases of the axis's two lanes. Going down, the origin is the target plus the length;
    /// going up, it is the target minus the length.
    const fn bases(&self) -> [u64; 2] {
        let downward = 64 * self.length as u16;
        [downward as u64, downward.wrapping_neg() as u64]
    }
}

impl Plan {
    /// Asks [`allows`] about every move, and fails to compile if the lanes cannot hold one.
    const fn new(color: Color, movement: Movement, rules: HouseRules) -> Plan {
        let (files, ranks) = extent(movement);
        let is_straight = files != ranks;
        let axes = [
            Axis::new(files, ranks),
            if is_straight { Axis::NONE } else { Axis::new(-files, ranks) },
        ];
        let ([down, up], [short_down, short_up]) = (axes[0].bases(), axes[1].bases());
        let (mut slides, mut jumps) = ([[0; 2]; 6], 0);
        const_for!(at in 6 * OFFSETS.len() => {
            let (role, offset) = (Role::ALL[at % 6], OFFSETS[at / 6]);
            let (allowed, step) = (allows(role.of(color), movement, offset, rules), 8 * offset.1 + offset.0);
            if allowed && matches!(role, Role::Knight) {
                assert!(is_straight, "a diagonal throw has no lane for a knight");
                jumps |= 1_u64.rotate_left(step as u32);
            } else if allowed {
                assert!(offset.0.abs() == files && offset.1.abs() == ranks, "a lane is as long as its throw");
                const_for!(lower in movement as usize => {
                    let is_repeated = allows(role.of(color), Movement::ALL[lower], offset, rules);
                    assert!(!is_repeated, "JL would list a slide twice if two throws allowed it");
                });
                slides[role as usize][(step > 0) as usize] = !0;
                let mirrored = allows(role.of(color), movement, (-offset.0, offset.1), rules);
                let reversed = allows(role.of(color), movement, (offset.0, -offset.1), rules);
                assert!(mirrored && (reversed || matches!(role, Role::Pawn)), "only a pawn has a direction");
            }
        });
        let [pawns, _, [bishops, _], [rooks, _], [queens, _], [kings, _]] = slides;
        Plan {
            axes,
            pieces: [bishops, rooks, queens, kings],
            pawns,
            can_be_blocked: all_if(files > 1 || ranks > 1),
            is_straight: all_if(is_straight),
            bases: match is_straight {
                true => down | (up << 16),
                false => down | (short_down << 16) | (short_up << 32) | (up << 48),
            },
            sliding: if is_straight { 2 } else { 4 },
            jumps,
        }
    }
}

/// One side's pieces, ready to be tried against any throw.
#[derive(Clone, Copy, Debug)]
pub(super) struct Movers {
    occupied: Bitboard,
    own: Bitboard,
    pawns: Bitboard,
    /// The side's bishops, rooks, queens and kings, in the order of `Plan::pieces`.
    pieces: [Bitboard; 4],
    knights: Bitboard,
    color: Color,
    variant: usize,
}

impl Movers {
    #[inline(always)]
    pub(super) fn new(board: &Board, color: Color, rules: HouseRules) -> Movers {
        let own = board.side(color);
        let of = |role| own & board.role(role);
        Movers {
            occupied: board.occupied,
            own,
            pawns: of(Role::Pawn),
            pieces: [of(Role::Bishop), of(Role::Rook), of(Role::Queen), of(Role::King)],
            knights: of(Role::Knight),
            color,
            variant: variant(rules),
        }
    }

    /// The moves of a throw other than JL.
    #[inline(always)]
    pub(super) fn lanes(&self, movement: Movement) -> Lanes {
        debug_assert!(movement != Movement::JL);
        let plan = &PLANS[self.variant][self.color as usize][movement as usize];
        self.follow(plan, plan.jumps)
    }

    /// The moves that a throw adds to JL: all its moves, except knight jumps that a lower sum also
    /// allows.
    #[inline(always)]
    pub(super) fn lanes_within_free_move(&self, movement: Movement) -> Lanes {
        let plans = &PLANS[self.variant][self.color as usize];
        let seen = plans[..movement as usize].iter().fold(0, |seen, plan| seen | plan.jumps);
        self.follow(&plans[movement as usize], plans[movement as usize].jumps & !seen)
    }

    #[inline(always)]
    fn follow(&self, plan: &Plan, jumps: Bitboard) -> Lanes {
        let pieces = (0..4).fold(0, |all, at| all | (self.pieces[at] & plan.pieces[at]));
        let [descending, ascending] = plan.pawns.map(|allowed| pieces | (self.pawns & allowed));
        let blockers = self.occupied & plan.can_be_blocked;
        let slide = |axis: &Axis| {
            let shadow = |index: usize| blockers.wrapping_shr(axis.passed[index].into());
            let (clear, length) = (axis.lower_ends & !(shadow(0) | shadow(1)), axis.length.into());
            [descending.wrapping_shr(length) & clear, (ascending & clear).wrapping_shl(length)]
        };
        let ([down, up], [short_down, short_up]) = (slide(&plan.axes[0]), slide(&plan.axes[1]));
        let jump = |from: usize| jumps.rotate_left(from as u32) & NEAR[from];
        let [first, second] = [self.knights, self.knights & self.knights.wrapping_sub(1)]
            .map(|knights| knights.trailing_zeros() as usize);
        let targets = [
            down,
            short_down | (up & plan.is_straight),
            short_up | jump(first),
            (up & !plan.is_straight) | jump(second),
        ];
        let knight_bases = ((first as u64) << (32 + 6)) | ((second as u64) << (48 + 6));
        Lanes {
            targets: targets.map(|targets| targets & !self.own),
            bases: plan.bases | (knight_bases & plan.is_straight),
            sliding: plan.sliding,
        }
    }

    /// Calls `visit` on each throw but JL, unrolled so that the standard plans fold into constants.
    #[inline(always)]
    fn per_throw<T>(&self, visit: impl Fn(&Movers, Movement) -> T) -> [T; SINGLE_THROWS] {
        macro_rules! unrolled {
            ($($movement:ident)*) => {
                match (self.variant, self.color) {
                    (0, Color::White) => [$(visit(&Movers { variant: 0, color: Color::White, ..*self }, Movement::$movement)),*],
                    (0, Color::Black) => [$(visit(&Movers { variant: 0, color: Color::Black, ..*self }, Movement::$movement)),*],
                    _ => core::array::from_fn(|at| visit(self, Movement::ALL[at])),
                }
            };
        }
        unrolled!(R1 D1 H1 V1 D2 H2 V2 D3 H3 V3)
    }

    /// How many moves each throw adds to JL.
    #[inline(always)]
    pub(super) fn free_move_counts(&self) -> [u8; SINGLE_THROWS] {
        self.per_throw(
            #[inline(always)]
            |movers, movement| movers.lanes_within_free_move(movement).count() as u8,
        )
    }

    /// How many actions all eleven sums have together, passes included.
    #[inline(always)]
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
    #[inline(always)]
    pub(super) fn targets_by_sum(&self) -> [Bitboard; 11] {
        let single = self.per_throw(
            #[inline(always)]
            |movers, movement| movers.lanes(movement).union(),
        );
        let free = single.iter().fold(0, |all, targets| all | targets);
        core::array::from_fn(|index| single.get(index).copied().unwrap_or(free))
    }
}
