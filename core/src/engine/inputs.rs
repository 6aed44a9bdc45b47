//! What the network is told about a position in which a side is about to throw.
//!
//! Each input is the number of a row of weights. Every piece sees the board from its own home rank,
//! mirrored so that it stands on the left half, so neither the colours nor left and right can matter.

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x2, u64x8};

use crate::board::bitboard::{Bitboard, squares};
use crate::board::{Color, Piece, Role, Square, Tray};
use crate::dice::Sum;
use crate::rules::geometry::const_for;
use crate::rules::{HouseRules, Position};

/// The network's layers are this wide, and so is each row.
pub const UNITS: usize = 32;

/// The ways in which one piece can stand to another: 15 in ranks, and 11 in files from the left half.
const OFFSETS: usize = 15 * 11;
/// A number of throws is from 0 to 36.
const THROWS: usize = 37;
/// The rows for a reserve: its set of pieces above a pawn, and its number of pawns.
const RESERVE: usize = 2 * 2 * 3 * 3 * 3 + 9;
/// The rows for a side: each of seven chances by its throws, its pieces on the board, and its reserve.
const SIDE: usize = 7 * THROWS + 2 * 9 * 8 + RESERVE;
/// The upper layers have a set of weights for each stage of the game. A stage is which kings are on the
/// board, whether any reserve is in play, and the most pieces on the board, of these.
const SIZES: [u32; 5] = [3, 5, 8, 14, 32];
const STAGES: usize = 4 * 2 * SIZES.len();
/// A stage has a row for each unit of each side, and then the output's.
pub const STAGE: usize = 2 * UNITS + 1;

/// Where the rows for a piece's place start. Those before them are for pairs of pieces.
pub const PLACES: usize = 6 * 12 * OFFSETS;
const DANGERS: usize = PLACES + 6 * 32;
const RESERVES: usize = DANGERS + 2 * 6 * THROWS;
const TURNS: usize = RESERVES + RESERVE;
const SIDES: usize = TURNS + 8;
/// Where the rows of the upper layers start.
pub const LAYERS: usize = SIDES + 2 * SIDE;
/// Where the rows of the house rules start, two for each. They are last, so that a new rule needs no
/// new weights.
pub const RULES: usize = LAYERS + STAGES * STAGE;
/// How many rows there are.
pub const ROWS: usize = RULES + 2 * HouseRules::NAMED.len();

/// A piece on a square, with the parts of its rows' numbers worked out.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub struct Placed {
    /// Its colour and its half of the board, which decide how it sees the others.
    view: u8,
    place: u16,
    danger: u16,
    /// The row for a pair is one piece's `seeing` plus the other's `seen` from that view.
    seeing: u16,
    seen: [u16; 4],
}

impl Placed {
    /// This piece on this square.
    #[inline(always)]
    pub fn of(piece: Piece, square: Square) -> &'static Placed {
        static ALL: [Placed; 12 * 64] = {
            let mut all = [Placed::new(0, 0, 0); 12 * 64];
            const_for!(at in all.len() => { all[at] = Placed::new(at / 64 / 6, at / 64 % 6, at % 64); });
            all
        };
        &ALL[64 * (6 * piece.color as usize + piece.role as usize) + square.index()]
    }

    const fn new(color: usize, role: usize, square: usize) -> Placed {
        const FLIPS: [usize; 4] = [0, 7, 56, 63];
        let (view, mut seen) = (2 * color + square % 8 / 4, [0; 4]);
        const_for!(from in 4 => {
            let (piece, square) = (6 * (color ^ (from / 2)) + role, square ^ FLIPS[from]);
            seen[from] = (OFFSETS * piece + 11 * (square / 8) + square % 8) as u16;
        });
        let (rank, file) = ((square ^ FLIPS[view]) / 8, (square ^ FLIPS[view]) % 8);
        Placed {
            view: view as u8,
            danger: (DANGERS + THROWS * role) as u16,
            place: (PLACES + 32 * role + 4 * rank + file) as u16,
            seeing: (12 * OFFSETS * role + 11 * (7 - rank) + 3 - file) as u16,
            seen,
        }
    }

    /// The row for its role and square.
    #[inline(always)]
    pub fn place(&self) -> usize {
        self.place.into()
    }

    /// The row for how another piece stands to it: both roles, whether they are of one side, and the
    /// ranks and files between them.
    #[inline(always)]
    pub fn pair(&self, other: &Placed) -> usize {
        usize::from(self.seeing) + usize::from(other.seen[usize::from(self.view) % 4])
    }

    /// The row for its role and for the throws that capture it. `side` is 0 for the side to throw.
    #[inline(always)]
    pub fn danger(&self, side: usize, throws: u8) -> usize {
        usize::from(self.danger) + 6 * THROWS * side + usize::from(throws)
    }
}

/// What any move may change. In each pair the side to throw comes first.
#[derive(Debug)]
pub struct Survey {
    /// For each square, how many throws capture the piece on it.
    pub dangers: [u8; 64],
    /// The rows for every piece of a side: its reserve, whose throw it is, and who must promote.
    pub for_pieces: [[usize; 3]; 2],
    /// The rows for the hidden layer.
    pub for_hidden: [[usize; 10]; 2],
    /// For each house rule in force, the row for every piece. The hidden layer's is the next.
    pub rules: ArrayVec<usize, { HouseRules::NAMED.len() }>,
    /// The first row of this stage's upper layers.
    pub layers: usize,
}

impl Survey {
    /// Looks at a position in which a side is about to throw.
    pub fn new(position: &Position) -> Survey {
        dispatch!(Level::new(), simd => Survey::with(simd, position))
    }

    #[inline(always)]
    pub(super) fn with<S: Simd>(simd: S, position: &Position) -> Survey {
        let mut survey = Survey {
            dangers: [0; 64],
            for_pieces: [[0; 3]; 2],
            for_hidden: [[0; 10]; 2],
            rules: ArrayVec::new(),
            layers: LAYERS + STAGE * stage(position),
        };
        for rule in squares(position.rules.bits().into()) {
            survey.rules.push(RULES + 2 * rule.index());
        }
        for color in Color::ALL {
            survey.add_side(simd, position, usize::from(color != position.turn), color);
        }
        survey
    }

    #[inline(always)]
    fn add_side<S: Simd>(&mut self, simd: S, position: &Position, side: usize, color: Color) {
        let (own, rows) = (position.board.side(color), &mut self.for_hidden[side]);
        let first = SIDES + SIDE * side;
        for (kind, sums) in
            chances(simd, position, color, &mut self.dangers).into_iter().enumerate()
        {
            rows[kind] = first + THROWS * kind + usize::from(throws(sums));
        }
        let count = |role| (own & position.board.role(role)).count_ones() as usize;
        let (kings, pawns) = (count(Role::King), count(Role::Pawn));
        let others = own.count_ones() as usize - kings - pawns;
        rows[7] = first + 7 * THROWS + 8 * (9 * kings + pawns) + others;

        let held = |role| usize::from(usable_reserve(position, color).count(role));
        let minors = 9 * held(Role::Rook) + 3 * held(Role::Bishop) + held(Role::Knight);
        let reserve = [9 + 4 * minors + 2 * held(Role::Queen) + held(Role::King), held(Role::Pawn)];
        [rows[8], rows[9]] = reserve.map(|it| first + SIDE - RESERVE + it);
        let due = |color| usize::from(position.promotion_due(color));
        let turn = TURNS + 4 * side + 2 * due(color) + due(!color);
        self.for_pieces[side] = [RESERVES + reserve[0], RESERVES + reserve[1], turn];
    }
}

#[inline(always)]
fn stage(position: &Position) -> usize {
    let pieces = position.board.occupied.count_ones();
    let size = SIZES.iter().filter(|&&most| pieces > most).count();
    let has_king = |color| usize::from(position.bitboard(Role::King.of(color)) != 0);
    8 * size
        + 4 * has_king(position.turn)
        + 2 * has_king(!position.turn)
        + usize::from(has_reserves(position))
}

/// Whether any piece can still come in from a reserve.
#[inline(always)]
pub fn has_reserves(position: &Position) -> bool {
    !(usable_reserve(position, Color::White).is_empty()
        && usable_reserve(position, Color::Black).is_empty())
}

/// A side's reserve, or nothing if no piece in it can ever come in.
#[inline(always)]
fn usable_reserve(position: &Position, color: Color) -> Tray {
    let (board, reserve) = (&position.board, position.reserve(color));
    // Only a pawn brings a piece in, and only a class piece brings a pawn back.
    let helpers = match reserve.contains(Role::Pawn) {
        true => !board.role(Role::King),
        false => board.role(Role::Pawn),
    };
    if board.side(color) & helpers == 0 { Tray::default() } else { reserve }
}

/// The sums that give a side each of seven chances: any move; capturing any piece, a piece above a
/// pawn, or the king; and moving to the far rank anywhere, with a capture, or next to the side's
/// king. It also notes each enemy piece's danger.
#[inline(always)]
fn chances<S: Simd>(
    simd: S,
    position: &Position,
    color: Color,
    dangers: &mut [u8; 64],
) -> [usize; 7] {
    let (board, targets) = (&position.board, &position.targets_by_sum(color));
    let by_sum =
        &(u64x8::from_slice(simd, &targets[..8]), u64x2::from_slice(simd, &targets[8..10]));
    let victims = targets[10] & board.occupied;
    let mut chances = [sums_onto(by_sum, !0), 0, 0, 0, 0, 0, 0];
    for square in squares(victims) {
        let sums = sums_onto(by_sum, square.bit());
        let if_in = |set: Bitboard| if set & square.bit() != 0 { sums } else { 0 };
        dangers[square.index()] = throws(sums);
        chances[1] |= sums;
        chances[2] |= if_in(!board.role(Role::Pawn));
        chances[3] |= if_in(board.role(Role::King));
        chances[5] |= if_in(color.far_rank());
    }
    let arrivals = targets[10] & color.far_rank();
    if arrivals != 0 {
        chances[4] = sums_onto(by_sum, arrivals);
        chances[6] = sums_onto(by_sum, arrivals & around(position.bitboard(Role::King.of(color))));
    }
    chances
}

/// A bit for each sum on which some piece can move onto one of `goals`.
#[inline(always)]
fn sums_onto<S: Simd>((low, high): &(u64x8<S>, u64x2<S>), goals: Bitboard) -> usize {
    ((*low & goals).simd_ne(0).to_bitmask() | (*high & goals).simd_ne(0).to_bitmask() << 8) as usize
}

/// How many throws give one of these sums, counting JL too unless there are none. JL has no bit of
/// its own, because it allows whatever any other sum does.
#[inline(always)]
fn throws(sums: usize) -> u8 {
    static THROWS: [u8; 1024] = {
        let mut throws = [1; 1024];
        throws[0] = 0;
        const_for!(index in 1024 * 10 => {
            throws[index / 10] += ((index / 10) >> (index % 10)) as u8 % 2 * Sum::ALL[index % 10].throws();
        });
        throws
    };
    THROWS[sums % 1024]
}

/// The squares of a set and those next to them.
#[inline(always)]
fn around(set: Bitboard) -> Bitboard {
    const A_FILE: Bitboard = 0x0101_0101_0101_0101;
    let row = set | ((set << 1) & !A_FILE) | ((set & !A_FILE) >> 1);
    row | (row << 8) | (row >> 8)
}
