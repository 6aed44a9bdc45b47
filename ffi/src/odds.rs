//! Exact odds, each a number of throws out of 36, and perft.

use xadrez_sorte::{Action, Color, Position, Role, Square, Sum};
use xadrez_sorte_export::export;

use crate::cancel::{XdsCancel, cancelled, is_requested};
use crate::failure::{Result, out_of_range};
use crate::numbered::{Numbered, XDS_NONE};
use crate::values::XdsRole;

/// How many of the 36 throws give this sum: its weight at a chance node.
#[export]
fn xds_sum_throws(sum: Sum) -> i32 {
    sum.throws().into()
}

/// The piece that this sum brings in a promotion throw.
#[export]
fn xds_sum_promotion(sum: Sum) -> XdsRole {
    sum.promotion().number()
}

/// On how many of the 36 throws a promotion brings this piece.
#[export]
fn xds_role_promotion_throws(role: Role) -> i32 {
    role.promotion_throws().into()
}

/// How many of the 36 throws this piece can use, given room to move.
#[export]
fn xds_role_usable_throws(role: Role) -> i32 {
    role.usable_throws().into()
}

/// On how many of the 36 throws `color` could move a piece onto `square`, were it about to throw.
/// On an enemy piece this is the game's measure of danger. It is 0 while that side has a
/// promotion due, and once the game is over.
#[export]
fn xds_position_reach(position: Position, color: Color, square: Square) -> i32 {
    position.reach(color, square).into()
}

/// xds_position_reach() for every square. `out` has room for 64.
#[export]
fn xds_position_reach_map(position: Position, color: Color) -> [i32; 64] {
    position.reach_map(color).map(i32::from)
}

/// The sums with which `color` could move a piece onto `square`, as a set with bit n for the sum n.
/// Their throws add up to xds_position_reach().
#[export]
fn xds_position_reach_sums(position: Position, color: Color, square: Square) -> u32 {
    position.reach_sums(color, square).map(|sum| 1 << sum.get()).sum()
}

/// On how many of the 36 throws the opponent could capture the piece that a legal action moves or
/// places: its reach on that square after the action. It is 0 for the pass.
#[export]
fn xds_position_risk(position: Position, action: Action) -> Result<i32> {
    Ok(position.risk(action)?.into())
}

/// On how many of the 36 throws the side about to throw would lose its turn; XDS_NONE if no throw
/// comes next.
#[export]
fn xds_position_lost_turn_throws(position: Position) -> i32 {
    position.lost_turn_throws().map_or(XDS_NONE, i32::from)
}

/// Counts the ways to play `depth` more actions, with each of the 11 sums as one branch. The time
/// grows about a hundredfold with each step of depth. `cancel` may be NULL.
#[export]
fn xds_position_perft(position: Position, depth: i32, cancel: Option<&XdsCancel>) -> Result<u64> {
    let depth = u8::try_from(depth).map_err(|_| out_of_range("depth", depth))?;
    position.perft_until(depth, || is_requested(cancel)).ok_or_else(cancelled)
}
