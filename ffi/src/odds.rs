//! Exact odds, each a number of throws out of 36; perft; and a position as input for a learner.

use xadrez_sorte::{Color, Role, Square};

use crate::action::checked_action;
use crate::boundary::answer;
use crate::cancel::{cancelled, is_requested};
use crate::dice::checked_sum;
use crate::error::out_of_range;
use crate::position::ask;
use crate::values::Numbered;
use crate::{XDS_NONE, XdsAction, XdsCancel, XdsColor, XdsPosition, XdsRole, XdsSquare, XdsStatus};

/// How many of the 36 throws give this sum: its weight at a chance node.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_sum_throws(sum: i32, out: *mut i32) -> XdsStatus {
    unsafe { answer(out, || Ok(checked_sum(sum)?.throws().into())) }
}

/// The piece that this sum brings in a promotion throw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_sum_promotion(sum: i32, out: *mut XdsRole) -> XdsStatus {
    unsafe { answer(out, || Ok(checked_sum(sum)?.promotion().number())) }
}

/// On how many of the 36 throws a promotion brings this piece.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_role_promotion_throws(role: XdsRole, out: *mut i32) -> XdsStatus {
    unsafe { answer(out, || Ok(Role::checked(role)?.promotion_throws().into())) }
}

/// How many of the 36 throws this piece can use, given room to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_role_usable_throws(role: XdsRole, out: *mut i32) -> XdsStatus {
    unsafe { answer(out, || Ok(Role::checked(role)?.usable_throws().into())) }
}

/// On how many of the 36 throws `color` could move a piece onto `square`, were it about to throw.
/// On an enemy piece this is the game's measure of danger. It is 0 while that side has a
/// promotion due, and once the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_reach(
    position: *const XdsPosition,
    color: XdsColor,
    square: XdsSquare,
    out: *mut i32,
) -> XdsStatus {
    unsafe {
        ask(position, out, |it| {
            Ok(it.reach(Color::checked(color)?, Square::checked(square)?).into())
        })
    }
}

/// xds_position_reach() for every square. `out` has room for 64.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_reach_map(
    position: *const XdsPosition,
    color: XdsColor,
    out: *mut i32,
) -> XdsStatus {
    unsafe {
        ask(position, out.cast(), |it| Ok(it.reach_map(Color::checked(color)?).map(i32::from)))
    }
}

/// The position as input for a learner: 48 planes of 64 numbers from 0 to 1, as docs/research.md
/// lists them. `out` has room for 3072.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_observation(
    position: *const XdsPosition,
    out: *mut f32,
) -> XdsStatus {
    unsafe { ask(position, out.cast::<[[f32; 64]; 48]>(), |it| Ok(it.observation())) }
}

/// All that xds_position_observation() holds, as bytes. `out` has room for 209.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_compact_observation(
    position: *const XdsPosition,
    out: *mut u8,
) -> XdsStatus {
    unsafe { ask(position, out.cast::<[u8; 209]>(), |it| Ok(it.compact_observation())) }
}

/// The sums with which `color` could move a piece onto `square`, as a set with bit n for the sum n.
/// Their throws add up to xds_position_reach().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_reach_sums(
    position: *const XdsPosition,
    color: XdsColor,
    square: XdsSquare,
    out: *mut u32,
) -> XdsStatus {
    unsafe {
        ask(position, out, |it| {
            let sums = it.reach_sums(Color::checked(color)?, Square::checked(square)?);
            Ok(sums.map(|sum| 1 << sum.get()).sum())
        })
    }
}

/// On how many of the 36 throws the opponent could capture the piece that a legal action moves or
/// places: its reach on that square after the action. It is 0 for the pass.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_risk(
    position: *const XdsPosition,
    action: XdsAction,
    out: *mut i32,
) -> XdsStatus {
    unsafe { ask(position, out, |it| Ok(it.risk(checked_action(action)?)?.into())) }
}

/// On how many of the 36 throws the side about to throw would lose its turn; XDS_NONE if no throw
/// comes next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_lost_turn_throws(
    position: *const XdsPosition,
    out: *mut i32,
) -> XdsStatus {
    unsafe { ask(position, out, |it| Ok(it.lost_turn_throws().map_or(XDS_NONE, i32::from))) }
}

/// Counts the ways to play `depth` more actions, with each of the 11 sums as one branch. The time
/// grows about a hundredfold with each step of depth. `cancel` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_perft(
    position: *const XdsPosition,
    depth: i32,
    cancel: Option<&XdsCancel>,
    out: *mut u64,
) -> XdsStatus {
    unsafe {
        ask(position, out, |position| {
            let depth = u8::try_from(depth).map_err(|_| out_of_range("depth", depth))?;
            position.perft_until(depth, || is_requested(cancel)).ok_or_else(cancelled)
        })
    }
}
