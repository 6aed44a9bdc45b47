//! What the network is told about a position in which a side is about to throw.
//!
//! Each input is on or off. "Side 0" is the one to throw, and each side's squares are counted from
//! its own home rank, so the colours cannot matter.

use crate::board::bitboard::{Bitboard, squares};
use crate::board::{Color, Piece, Role, Square};
use crate::dice::Sum;
use crate::rules::geometry::const_for;
use crate::rules::{HouseRules, Position};

/// A role on a square, with the e- to h-files folded onto the others.
const PLACES: usize = 6 * 32;
/// A role that this many throws, halved, can capture.
const DANGERS: usize = 6 * 16;
/// How many of a role are on the board, and how many in reserve.
const COUNTS: usize = 9 * 9 + 5 * 3 * 3;
/// For each kind of opportunity, how many throws offer it.
const CHANCES: usize = 7 * 37;
/// The side's number of pieces, and whether it has a promotion due.
const STATES: usize = 2 * 17;
const PER_SIDE: usize = PLACES + DANGERS + COUNTS + CHANCES + STATES;
/// Two opposing roles this many files and ranks apart. Endings turn on this.
const PAIRS: usize = 6 * 6 * 64;
/// One that is always on, then one for each house rule. New inputs go last.
const RULES: usize = 2 * PER_SIDE + PAIRS;

/// With more opposing pairs than this, they cost more time than they add.
const MAX_PAIRS: u32 = 6;

/// How many inputs there are.
pub const INPUTS: usize = RULES + 1 + HouseRules::NAMED.len();

/// The input for a piece on a square, when `turn` is to throw.
#[inline(always)]
pub(super) fn place(piece: Piece, square: Square, turn: Color) -> usize {
    let rank = square.rank() ^ (7 * piece.color as u8);
    let folded = usize::from(4 * rank + square.file().min(7 - square.file()));
    first_input(piece.color, turn) + 32 * piece.role as usize + folded
}

#[inline(always)]
fn first_input(color: Color, turn: Color) -> usize {
    PER_SIDE * usize::from(color != turn)
}

/// Inputs that are on.
#[derive(Debug)]
pub struct Inputs {
    /// Each side turns on at most 46, and the rest at most 15.
    list: [u16; 128],
    len: usize,
}

impl Inputs {
    pub(super) const NONE: Inputs = Inputs { list: [0; 128], len: 0 };

    /// The inputs of a position in which a side is about to throw.
    pub fn new(position: &Position) -> Inputs {
        let mut inputs = Inputs::NONE;
        inputs.add_pieces(position);
        inputs.add_relations(position);
        inputs
    }

    /// Adds the rules, the pieces and their counts. Of these, a move that captures nothing changes
    /// only one [`place`].
    #[inline(always)]
    pub(super) fn add_pieces(&mut self, position: &Position) -> &mut Inputs {
        for color in Color::ALL {
            // A byte for each role keeps the counts in a register.
            let mut counts = 0_u64;
            for square in squares(position.board.side(color)) {
                let role = position.board.role_on(square);
                self.add(place(role.of(color), square, position.turn));
                counts += 1 << (8 * role as usize);
            }
            let base = first_input(color, position.turn) + PLACES + DANGERS;
            for role in Role::ALL {
                let on_board = usize::from(counts.to_le_bytes()[role as usize]);
                let held = usize::from(position.reserve(color).count(role));
                self.add(
                    base + match role {
                        Role::Pawn => 9 * on_board + held,
                        _ => 81 + 9 * (role as usize - 1) + 3 * on_board + held,
                    },
                );
            }
        }
        self.add(RULES);
        for bit in 0..HouseRules::NAMED.len() {
            self.add_if(position.rules.bits() >> bit & 1 != 0, RULES + 1 + bit);
        }
        self
    }

    /// Adds the others, which any move may change: what the pieces can do to one another.
    #[inline(always)]
    pub(super) fn add_relations(&mut self, position: &Position) -> &mut Inputs {
        let sizes = Color::ALL.map(|color| position.board.side(color).count_ones());
        for (color, size) in Color::ALL.into_iter().zip(sizes) {
            let base = first_input(color, position.turn);
            self.add_threats(position, color, base);
            let state = 17 * usize::from(position.promotion_due(color)) + size as usize;
            self.add(base + PER_SIDE - STATES + state);
        }
        if sizes[0] * sizes[1] <= MAX_PAIRS {
            self.add_pairs(position);
        }
        self
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) -> &mut Inputs {
        self.len = 0;
        self
    }

    /// Their numbers, each below [`INPUTS`].
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.list[..self.len].iter().map(|&input| input.into())
    }

    #[inline(always)]
    fn add(&mut self, input: usize) {
        self.add_if(true, input);
    }

    #[inline(always)]
    fn add_if(&mut self, is_on: bool, input: usize) {
        self.list[self.len % 128] = input as u16;
        self.len += usize::from(is_on);
    }

    #[inline(always)]
    fn add_pairs(&mut self, position: &Position) {
        let board = &position.board;
        for own in squares(board.side(position.turn)) {
            for other in squares(board.side(!position.turn)) {
                let roles = 6 * board.role_on(own) as usize + board.role_on(other) as usize;
                let (files, ranks) =
                    (own.file().abs_diff(other.file()), own.rank().abs_diff(other.rank()));
                self.add(2 * PER_SIDE + 64 * roles + usize::from(8 * ranks + files));
            }
        }
    }

    /// What a side could do with a throw. `base` is its first input.
    #[inline(always)]
    fn add_threats(&mut self, position: &Position, color: Color, base: usize) {
        let targets = &position.targets_by_sum(color);
        let victims = targets[10] & position.board.occupied;
        // The sums that capture anything, a piece above a pawn, and the king.
        let [mut any, mut piece, mut king] = [0; 3];
        for square in squares(victims) {
            let (role, sums) = (position.board.role_on(square), sums_onto(targets, square.bit()));
            self.add(base + PLACES + 16 * role as usize + (throws(sums) / 2).min(15));
            any |= sums;
            piece |= if role == Role::Pawn { 0 } else { sums };
            king |= if role == Role::King { sums } else { 0 };
        }
        let mut add_chance = |kind: usize, sums: usize| {
            self.add_if(sums != 0, base + PLACES + DANGERS + COUNTS + 37 * kind + throws(sums));
        };
        for (kind, sums) in [sums_onto(targets, !0), any, piece, king].into_iter().enumerate() {
            add_chance(kind, sums);
        }
        let arrivals = targets[10] & color.far_rank();
        if arrivals != 0 {
            let beside_king = around(position.bitboard(Role::King.of(color)));
            for (kind, goals) in (4..).zip([arrivals, arrivals & victims, arrivals & beside_king]) {
                if goals != 0 {
                    add_chance(kind, sums_onto(targets, goals));
                }
            }
        }
    }
}

/// A bit for each sum on which some piece can move onto one of `goals`.
#[inline(never)]
fn sums_onto(targets_by_sum: &[Bitboard; 11], goals: Bitboard) -> usize {
    targets_by_sum[..10].iter().rev().fold(0, |sums, it| 2 * sums + usize::from(it & goals != 0))
}

/// How many throws give these sums or the free move, which has no bit because it goes with any.
#[inline(always)]
fn throws(sums: usize) -> usize {
    static THROWS: [u8; 1024] = {
        let mut throws = [1; 1024];
        throws[0] = 0;
        const_for!(index in 1024 * 10 => {
            throws[index / 10] += ((index / 10) >> (index % 10)) as u8 % 2 * Sum::ALL[index % 10].throws();
        });
        throws
    };
    THROWS[sums % 1024].into()
}

/// The squares of a set and those next to them.
#[inline(always)]
fn around(set: Bitboard) -> Bitboard {
    const A_FILE: Bitboard = 0x0101_0101_0101_0101;
    let row = set | ((set << 1) & !A_FILE) | ((set & !A_FILE) >> 1);
    row | (row << 8) | (row >> 8)
}
