//! Actions: their numbers, parts and text.

use std::ffi::c_char;

use xadrez_sorte::{Action, LegalActions, Square};

use crate::boundary::{answer, call, read_text, write_list, write_text};
use crate::error::{Result, out_of_range, typed};
use crate::values::{Numbered, or_none};
use crate::{XdsSquare, XdsStatus};

/// An action's number: 64 * from + to for a move, 4096 + the square for a placement, or XDS_PASS.
pub type XdsAction = u16;
/// The pass, which is legal only when nothing else is. It is the highest action.
pub const XDS_PASS: XdsAction = 4160;
/// Room for the legal actions of any position.
pub const XDS_MAX_ACTIONS: usize = 256;

const _: () = assert!(XDS_PASS == Action::PASS.number() && XDS_MAX_ACTIONS >= LegalActions::MAX);

/// An action taken apart. A move has both squares, a placement only `to`, and the pass neither.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsActionParts {
    /// The square that a move leaves, or XDS_NONE.
    pub from: XdsSquare,
    /// The square that a move or a placement ends on, or XDS_NONE.
    pub to: XdsSquare,
}

#[inline(always)]
pub(crate) fn checked_action(number: XdsAction) -> Result<Action> {
    Action::from_number(number).ok_or_else(|| out_of_range("action", number))
}

#[inline(always)]
pub(crate) unsafe fn write_actions(
    buffer: *mut XdsAction,
    capacity: usize,
    count: *mut usize,
    actions: LegalActions,
) -> Result {
    unsafe { write_list(buffer, capacity, count, actions.iter().map(Action::number)) }
}

/// The move between two squares. It need not be legal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_action_moving(
    from: XdsSquare,
    to: XdsSquare,
    out: *mut XdsAction,
) -> XdsStatus {
    let make = || Ok(Action::moving(Square::checked(from)?, Square::checked(to)?).number());
    unsafe { answer(out, make) }
}

/// The placement on a square. It need not be legal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_action_placing(square: XdsSquare, out: *mut XdsAction) -> XdsStatus {
    unsafe { answer(out, || Ok(Action::placing(Square::checked(square)?).number())) }
}

/// An action's squares.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_action_parts(
    action: XdsAction,
    out: *mut XdsActionParts,
) -> XdsStatus {
    let parts =
        |it: Action| XdsActionParts { from: or_none(it.origin()), to: or_none(it.target()) };
    unsafe { answer(out, || checked_action(action).map(parts)) }
}

/// Reads "e1e3", "@b1" or "--". xds_position_parse_action() takes more spellings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_action_parse(text: *const c_char, out: *mut XdsAction) -> XdsStatus {
    unsafe {
        answer(out, || Ok(read_text(text, "text")?.parse::<Action>().map_err(typed)?.number()))
    }
}

/// Writes "e1e3", "@b1" or "--".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_action_text(
    action: XdsAction,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe { write_text(buffer, capacity, needed, &checked_action(action)?) })
}

/// Reads a square such as "e4".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_square_parse(text: *const c_char, out: *mut XdsSquare) -> XdsStatus {
    unsafe {
        answer(out, || Ok(read_text(text, "text")?.parse::<Square>().map_err(typed)?.number()))
    }
}

/// Writes a square's name, such as "e4".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_square_name(
    square: XdsSquare,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe { write_text(buffer, capacity, needed, &Square::checked(square)?) })
}
