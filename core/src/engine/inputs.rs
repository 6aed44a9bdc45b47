//! What the network is told about a position in which a side is about to throw.
//!
//! Each input is on or off. "Side 0" is the one to throw, and each side's squares are counted from
//! its own home rank, so the colours cannot matter.

use crate::board::bitboard::{Bitboard, squares};
use crate::board::{Color, Role};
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

/// The inputs that are on.
#[derive(Debug)]
pub struct Inputs {
    /// Each side turns on at most 46, and the rest at most 15.
    list: [u16; 128],
    len: usize,
}

impl Inputs {
    /// The inputs of a position in which a side is about to throw.
    #[inline(always)]
    pub fn new(position: &Position) -> Inputs {
        let mut inputs = Inputs { list: [0; 128], len: 0 };
        let own = inputs.add_side(position, position.turn, 0);
        let other = inputs.add_side(position, !position.turn, PER_SIDE);
        if own * other <= MAX_PAIRS {
            inputs.add_pairs(position);
        }
        inputs.add(RULES);
        for bit in 0..HouseRules::NAMED.len() {
            inputs.add_if(position.rules.bits() >> bit & 1 != 0, RULES + 1 + bit);
        }
        inputs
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

    /// Returns how many pieces the side has on the board.
    #[inline(always)]
    fn add_side(&mut self, position: &Position, color: Color, mut base: usize) -> u32 {
        let board = &position.board;
        // A byte for each role keeps the counts in a register.
        let (mut counts, mut size) = (0_u64, 0);
        for square in squares(board.side(color)) {
            let role = board.role_on(square) as usize;
            let rank = square.rank() ^ (7 * color as u8);
            self.add(
                base + 32 * role + usize::from(4 * rank + square.file().min(7 - square.file())),
            );
            counts += 1 << (8 * role);
            size += 1;
        }
        base += PLACES;

        let targets = position.targets_by_sum(color);
        let victims = targets[10] & board.occupied;
        // The sums that capture anything, a piece above a pawn, and the king.
        let mut captures = [0; 3];
        for square in squares(victims) {
            let (role, sums) = (board.role_on(square), sums_onto(&targets, square.bit()));
            self.add(base + 16 * role as usize + (throws(sums) / 2).min(15));
            captures[0] |= sums;
            captures[1] |= if role == Role::Pawn { 0 } else { sums };
            captures[2] |= if role == Role::King { sums } else { 0 };
        }
        base += DANGERS;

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
        base += COUNTS;

        let far = color.far_rank();
        let beside_king = around(position.bitboard(Role::King.of(color)));
        let rare =
            |goals: Bitboard| if targets[10] & goals == 0 { 0 } else { sums_onto(&targets, goals) };
        let [any, piece, king] = captures;
        let (moves, arrives) = (sums_onto(&targets, !0), sums_onto(&targets, far));
        let chances =
            [moves, any, piece, king, arrives, rare(far & victims), rare(far & beside_king)];
        for (kind, sums) in chances.into_iter().enumerate() {
            self.add_if(sums != 0, base + 37 * kind + throws(sums));
        }
        base += CHANCES;

        self.add(base + 17 * usize::from(position.promotion_due(color)) + size as usize);
        size
    }
}

/// A bit for each sum on which some piece can move onto one of `goals`.
#[inline(always)]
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
