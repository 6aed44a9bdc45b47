//! Move generation without branches.
//!
//! The moves of any throw but JL fit four *lanes*, each a set of target squares whose origins need
//! no search. A diagonal throw has one lane for each direction. A straight one has two
//! directions, which leaves a lane for each of the side's two knights.

use super::geometry::{VARIANTS, allows, const_for, extent, variant};
use crate::board::Board;
use crate::board::bitboard::{Bitboard, all_if};
use crate::{Action, Color, HouseRules, Movement, Role, Square};

/// Actions that differ only in their target square, or whose origins move along with it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lane {
    pub(crate) targets: Bitboard,
    /// An action's number is `base + stride * target`, wrapping.
    base: u16,
    stride: u16,
}

impl Lane {
    pub(super) const EMPTY: Lane = Lane::from_base(0, 0);
    pub(super) const PASS: Lane = Lane::from_base(1, Action::PASS.0);

    const fn from_base(targets: Bitboard, base: u16) -> Lane {
        Lane { targets, base, stride: 1 }
    }

    #[inline]
    pub(super) const fn placements(targets: Bitboard) -> Lane {
        Lane::from_base(targets, Action::FIRST_PLACEMENT)
    }

    #[inline]
    pub(super) const fn action(&self, target: u32) -> Action {
        Action(self.base.wrapping_add(self.stride * target as u16))
    }
}

/// One direction of a throw.
#[derive(Clone, Copy)]
struct Direction {
    /// The squares that a piece, and a pawn, could arrive on from somewhere on the board.
    piece_targets: Bitboard,
    pawn_targets: Bitboard,
    /// How far the square's number changes in the whole move, modulo 64.
    whole: u8,
    /// The same from each square passed over. A two-square move names its only one twice.
    passed: [u8; 2],
    base: u16,
}

/// How one side's pieces may use one throw. The masks are all squares or none.
#[derive(Clone, Copy)]
struct Plan {
    directions: [Direction; 4],
    rooks: Bitboard,
    bishops: Bitboard,
    kings: Bitboard,
    can_be_blocked: Bitboard,
    /// By house rules: bit 0 for the knight's tall L, bit 1 for its wide one.
    knight_shapes: [u8; 2],
}

const TALL: (i8, i8) = (1, 2);
const WIDE: (i8, i8) = (2, 1);

/// JL has no plan of its own: it is the other ten together.
pub(super) const SINGLE_THROWS: usize = Movement::JL as usize;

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

impl Direction {
    const NONE: Direction =
        Direction { piece_targets: 0, pawn_targets: 0, whole: 0, passed: [0; 2], base: 0 };

    const fn new(color: Color, movement: Movement, (files, ranks): (i8, i8)) -> Direction {
        let mut piece_targets = 0;
        const_for!(from in 64 => {
            if let Some(to) = Square::from_low_bits(from).offset(files, ranks) {
                piece_targets |= to.bit();
            }
        });
        let for_pawns = allows(Role::Pawn.of(color), movement, (files, ranks), HouseRules::NONE);
        let (whole, step) = (8 * ranks + files, 8 * ranks.signum() + files.signum());
        Direction {
            piece_targets,
            pawn_targets: piece_targets & all_if(for_pawns),
            whole: whole as u8 % 64,
            passed: [step as u8 % 64, (whole - step) as u8 % 64],
            base: (-64 * whole as i16) as u16,
        }
    }
}

impl Plan {
    const fn new(color: Color, movement: Movement) -> Plan {
        const fn mask(role: Role, movement: Movement) -> Bitboard {
            all_if(allows(role.of(Color::White), movement, extent(movement), HouseRules::NONE))
        }
        let (files, ranks) = extent(movement);
        let mut directions = [Direction::NONE; 4];
        if files == ranks {
            const_for!(index in 4 => {
                let offset = ([-files, files][index % 2], [-ranks, ranks][index / 2]);
                directions[index] = Direction::new(color, movement, offset);
            });
        } else {
            directions[0] = Direction::new(color, movement, (-files, -ranks));
            directions[1] = Direction::new(color, movement, (files, ranks));
        }
        let mut knight_shapes = [0; 2];
        const_for!(rules in 2 => {
            const_for!(shape in 2 => {
                let jump = [TALL, WIDE][shape];
                let allowed = allows(Role::Knight.of(color), movement, jump, VARIANTS[rules]);
                knight_shapes[rules] |= (allowed as u8) << shape;
            });
        });
        Plan {
            directions,
            rooks: mask(Role::Rook, movement),
            bishops: mask(Role::Bishop, movement),
            kings: mask(Role::King, movement),
            can_be_blocked: all_if(files > 1 || ranks > 1),
            knight_shapes,
        }
    }
}

/// One side's pieces, ready to be tried against any throw.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Movers {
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
    pub(crate) fn new(board: &Board, color: Color, rules: HouseRules) -> Movers {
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
    pub(crate) fn lanes(&self, movement: Movement) -> [Lane; 4] {
        let plan = &PLANS[self.color as usize][movement as usize];
        self.follow(plan, plan.knight_shapes[variant(self.rules)])
    }

    /// The moves that a throw adds to JL: its own, less the jumps that a lower sum has too.
    #[inline(always)]
    pub(super) fn lanes_within_free_move(&self, movement: Movement) -> [Lane; 4] {
        let plans = &PLANS[self.color as usize];
        let shapes = |plan: &Plan| plan.knight_shapes[variant(self.rules)];
        let seen = plans[..movement as usize].iter().fold(0, |seen, plan| seen | shapes(plan));
        self.follow(&plans[movement as usize], shapes(&plans[movement as usize]) & !seen)
    }

    #[inline(always)]
    fn follow(&self, plan: &Plan, knight_shapes: u8) -> [Lane; 4] {
        let pieces = (self.straight & plan.rooks)
            | (self.diagonal & plan.bishops)
            | (self.kings & plan.kings);
        let blockers = self.occupied & plan.can_be_blocked;
        let slide = |direction: &Direction| {
            let whole = direction.whole.into();
            let arrivals = (pieces.rotate_left(whole) & direction.piece_targets)
                | (self.pawns.rotate_left(whole) & direction.pawn_targets);
            let shadow = |index: usize| blockers.rotate_left(direction.passed[index].into());
            let targets = arrivals & !(self.own | shadow(0) | shadow(1));
            Lane { targets, base: direction.base, stride: 65 }
        };
        let slide_or_jump = |direction: &Direction, knights: Bitboard| {
            let from = knights.trailing_zeros() as usize;
            let jumps = JUMPS[usize::from(knight_shapes & 3)][from] & !self.own;
            let jumping = all_if(knight_shapes != 0) as u16;
            let lane = slide(direction);
            Lane {
                targets: lane.targets | jumps,
                base: lane.base | (jumping & (64 * from as u16)),
                stride: lane.stride - (jumping & 64),
            }
        };
        [
            slide(&plan.directions[0]),
            slide(&plan.directions[1]),
            slide_or_jump(&plan.directions[2], self.knights),
            slide_or_jump(&plan.directions[3], self.knights & self.knights.wrapping_sub(1)),
        ]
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
            |movers, movement| count(&movers.lanes_within_free_move(movement)) as u8,
        )
    }

    /// How many actions all eleven sums have together, passes included.
    pub(super) fn actions_of_all_sums(&self) -> u32 {
        let counts = self.per_throw(
            #[inline(always)]
            |movers, movement| {
                let within_free_move = count(&movers.lanes_within_free_move(movement));
                (count(&movers.lanes(movement)), within_free_move)
            },
        );
        let single: u32 = counts.iter().map(|count| count.0.max(1)).sum();
        single + counts.iter().map(|count| count.1).sum::<u32>().max(1)
    }

    /// The squares that each of the eleven sums can move a piece onto.
    pub(crate) fn targets_by_sum(&self) -> [Bitboard; 11] {
        let single = self.per_throw(
            #[inline(always)]
            |movers, movement| union(&movers.lanes(movement)),
        );
        let free = single.iter().fold(0, |all, targets| all | targets);
        core::array::from_fn(|index| single.get(index).copied().unwrap_or(free))
    }
}

#[inline(always)]
fn count(lanes: &[Lane; 4]) -> u32 {
    lanes.iter().map(|lane| lane.targets.count_ones()).sum()
}

#[inline(always)]
pub(super) fn union(lanes: &[Lane; 4]) -> Bitboard {
    lanes.iter().fold(0, |all, lane| all | lane.targets)
}
