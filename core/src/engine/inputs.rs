//! What the network is told about a position in which a side is about to throw.
//!
//! Each input is on or off. The inputs of the side to throw come first, and each side's squares are
//! counted from its own home rank, so the colours cannot matter.

use crate::board::bitboard::{Bitboard, squares};
use crate::board::{Board, Color, Piece, Role, Square};
use crate::dice::Sum;
use crate::rules::geometry::const_for;
use crate::rules::{HouseRules, Position};

/// An input for each role on each square, with the e- to h-files mirrored onto the d- to a-files.
const PLACES: usize = 6 * 32;
/// An input for each enemy role that the side can capture, by half the number of throws that capture it.
const DANGERS: usize = 6 * 16;
/// An input for each role, by how many of it are on the board and how many in reserve.
const COUNTS: usize = 9 * 9 + 5 * 3 * 3;
/// An input for each of seven opportunities, by how many throws offer it: any move; capturing any
/// piece, a piece above a pawn, or the king; and moving to the far rank anywhere, with a capture,
/// or next to the side's king.
const CHANCES: usize = 7 * 37;
/// The side's number of pieces, and whether it has a promotion due.
const STATES: usize = 2 * 17;
const PER_SIDE: usize = PLACES + DANGERS + COUNTS + CHANCES + STATES;
/// An input for each pair of opposing roles, by how many files and ranks apart they are. Endings
/// depend on this.
const PAIRS: usize = 6 * 6 * 64;
/// The number of the input that is always on. An input for each house rule follows it. New inputs
/// go last.
const RULES: usize = 2 * PER_SIDE + PAIRS;

/// The inputs for pairs are used only up to this many opposing pairs. With more, they are not worth
/// their time.
const MAX_PAIRS: u32 = 6;

/// How many inputs there are.
pub const INPUTS: usize = RULES + 1 + HouseRules::NAMED.len();

#[inline(always)]
fn first_input(position: &Position, color: Color) -> usize {
    PER_SIDE * usize::from(color != position.turn)
}

/// The input for a piece on a square.
#[inline(always)]
fn place(position: &Position, piece: Piece, square: Square) -> usize {
    static FOLDED: [[u8; 64]; 2] = {
        let mut folded = [[0; 64]; 2];
        const_for!(at in 64 => {
            let file = if at % 8 < 4 { at % 8 } else { 7 - at % 8 };
            folded[0][at] = (at / 8 * 4 + file) as u8;
            folded[1][at] = ((7 - at / 8) * 4 + file) as u8;
        });
        folded
    };
    let folded = usize::from(FOLDED[piece.color as usize][square.index()]);
    first_input(position, piece.color) + 32 * piece.role as usize + folded
}

/// The input for having `on_board` of this piece on the board, and as many in reserve as the
/// position has.
#[inline(always)]
fn count(position: &Position, piece: Piece, on_board: u8) -> usize {
    let held = position.reserve(piece.color).count(piece.role);
    let among_counts = match piece.role {
        Role::Pawn => 9 * on_board + held,
        role => 81 + 9 * (role as u8 - 1) + 3 * on_board + held,
    };
    first_input(position, piece.color) + PLACES + DANGERS + usize::from(among_counts)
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
        inputs.add_pieces(position).add_relations(position);
        inputs
    }

    /// Adds the rules, and where the pieces stand and how many there are. A move changes few of these.
    #[inline(always)]
    pub(super) fn add_pieces(&mut self, position: &Position) -> &mut Inputs {
        for color in Color::ALL {
            // A byte for each role keeps the counts in a register.
            let mut counts = 0_u64;
            for square in squares(position.board.side(color)) {
                let role = position.board.role_on(square);
                self.add(place(position, role.of(color), square));
                counts += 1 << (8 * role as usize);
            }
            for role in Role::ALL {
                self.add(count(position, role.of(color), counts.to_le_bytes()[role as usize]));
            }
        }
        self.add(RULES);
        for bit in 0..HouseRules::NAMED.len() {
            self.add_if(position.rules.bits() >> bit & 1 != 0, RULES + 1 + bit);
        }
        self
    }

    /// Of the inputs that `add_pieces` covers, adds to `self` those that a move turned on, and to
    /// `off` those that it turned off. The move was made on `board`, led to `position`, and ended
    /// the mover's turn.
    #[inline(always)]
    pub(super) fn add_move(
        &mut self,
        board: &Board,
        [from, to]: [Square; 2],
        position: &Position,
        off: &mut Inputs,
    ) -> &mut Inputs {
        let piece = board.role_on(from).of(!position.turn);
        off.add(place(position, piece, from));
        self.add(place(position, piece, to));
        if let Some(captured) = board.piece_at(to) {
            let left = position.bitboard(captured).count_ones() as u8;
            off.add(place(position, captured, to));
            off.add(count(position, captured, left + 1));
            self.add(count(position, captured, left));
        }
        self
    }

    /// Adds the other inputs, which any move may change: what the pieces can do.
    #[inline(always)]
    pub(super) fn add_relations(&mut self, position: &Position) -> &mut Inputs {
        let white = self.add_side(position, Color::White);
        if white * self.add_side(position, Color::Black) <= MAX_PAIRS {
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

    #[inline(never)]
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

    /// Adds what a side could do with a throw, and returns how many pieces it has on the board.
    #[inline(always)]
    fn add_side(&mut self, position: &Position, color: Color) -> u32 {
        let (base, targets) = (first_input(position, color), &position.targets_by_sum(color));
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
        let size = position.board.side(color).count_ones();
        self.add(
            base + PER_SIDE - STATES
                + 17 * usize::from(position.promotion_due(color))
                + size as usize,
        );
        size
    }
}

/// A bit for each sum on which some piece can move onto one of `goals`.
#[inline(never)]
fn sums_onto(targets_by_sum: &[Bitboard; 11], goals: Bitboard) -> usize {
    targets_by_sum[..10].iter().rev().fold(0, |sums, it| 2 * sums + usize::from(it & goals != 0))
}

/// How many throws give one of these sums, counting JL too unless there are none. JL has no bit of
/// its own, because it allows whatever any other sum does.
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
