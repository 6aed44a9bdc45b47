//! What the network is told about a position in which a side is about to throw.
//!
//! Each input is on or off. "Side 0" is the one to throw, and each side's squares are counted from
//! its own home rank, so the colours cannot matter.

use crate::board::bitboard::{Bitboard, squares};
use crate::{Color, Position, Role, Square, Sum};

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
const HOUSE_RULES: usize = 8;

/// With more opposing pairs than this, they cost more time than they add.
const MAX_PAIRS: u32 = 6;

/// How many inputs there are.
pub const INPUTS: usize = 2 * PER_SIDE + PAIRS + HOUSE_RULES;

/// Calls `on` with each input that is on.
#[inline(always)]
pub fn for_each_input(position: &Position, mut on: impl FnMut(usize)) {
    let mut sizes = [0; 2];
    for (side, color) in [position.turn, !position.turn].into_iter().enumerate() {
        sizes[side] = for_side(position, color, |input| on(side * PER_SIDE + input));
    }
    let board = &position.board;
    if sizes[0] * sizes[1] <= MAX_PAIRS {
        for own in squares(board.side(position.turn)) {
            for other in squares(board.side(!position.turn)) {
                let roles = 6 * board.role_on(own) as usize + board.role_on(other) as usize;
                let apart =
                    8 * own.rank().abs_diff(other.rank()) + own.file().abs_diff(other.file());
                on(2 * PER_SIDE + 64 * roles + usize::from(apart));
            }
        }
    }
    on(2 * PER_SIDE + PAIRS + usize::from(position.rules.bits()));
}

/// Returns how many pieces the side has on the board.
#[inline(always)]
fn for_side(position: &Position, color: Color, mut on: impl FnMut(usize)) -> u32 {
    let board = &position.board;
    let (mut counts, mut size) = ([0; 6], 0);
    for square in squares(board.side(color)) {
        let role = board.role_on(square) as usize;
        let rank = square.rank() ^ (7 * color as u8);
        on(32 * role + usize::from(4 * rank + square.file().min(7 - square.file())));
        counts[role] += 1;
        size += 1;
    }

    let targets = position.targets_by_sum(color);
    let victims = targets[10] & board.occupied;
    for square in squares(victims) {
        let throws = throws_onto(&targets, square.bit());
        on(PLACES + 16 * board.role_on(square) as usize + (throws / 2).min(15));
    }

    for role in Role::ALL {
        let held = usize::from(position.reserve(color).count(role));
        on(PLACES
            + DANGERS
            + match role {
                Role::Pawn => 9 * counts[0] + held,
                _ => 81 + 9 * (role as usize - 1) + 3 * counts[role as usize] + held,
            });
    }

    let mut chance = |kind: usize, throws| on(PLACES + DANGERS + COUNTS + 37 * kind + throws);
    chance(0, throws_onto(&targets, !0));
    if victims != 0 {
        chance(1, throws_onto(&targets, victims));
        chance(2, throws_onto(&targets, victims & !board.role(Role::Pawn)));
        chance(3, throws_onto(&targets, victims & board.role(Role::King)));
    }
    let far_targets = targets[10] & color.far_rank();
    if far_targets != 0 {
        chance(4, throws_onto(&targets, far_targets));
        chance(5, throws_onto(&targets, far_targets & victims));
        if let Some(king) = squares(position.bitboard(Role::King.of(color))).next() {
            chance(6, throws_onto(&targets, far_targets & neighbours(king)));
        }
    }

    let is_due = usize::from(position.promotion_due(color));
    on(PLACES + DANGERS + COUNTS + CHANCES + 17 * is_due + size as usize);
    size
}

/// On how many throws some piece can move onto one of `goals`.
#[inline(always)]
fn throws_onto(targets_by_sum: &[Bitboard; 11], goals: Bitboard) -> usize {
    let throws = |index: usize| {
        usize::from(targets_by_sum[index] & goals != 0) * usize::from(Sum::ALL[index].throws())
    };
    (0..11).map(throws).sum()
}

fn neighbours(square: Square) -> Bitboard {
    let around = (0..9).filter_map(|index| square.offset(index % 3 - 1, index / 3 - 1));
    around.fold(0, |set, square| set | square.bit())
}
