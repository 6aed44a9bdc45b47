//! Actions: their numbers, parts and text.

use std::fmt::Display;

use xadrez_sorte::{Action, LegalActions, Square};
use xadrez_sorte_export::export;

use crate::failure::{Result, out_of_range, typed};
use crate::numbered::{Numbered, or_none};
use crate::values::XdsSquare;

/// An action's number: 64 * from + to for a move, 4096 + the square for a placement, or XDS_PASS.
pub type XdsAction = u16;
/// An XdsAction, or XDS_NONE.
pub type XdsMaybeAction = i32;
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

#[cfg(feature = "engine")]
pub(crate) fn maybe_action(action: Option<Action>) -> XdsMaybeAction {
    action.map_or(crate::numbered::XDS_NONE, |it| it.number().into())
}

#[inline(always)]
pub(crate) fn checked_action(number: XdsAction) -> Result<Action> {
    Action::from_number(number).ok_or_else(|| out_of_range("action", number))
}

/// The move between two squares. It need not be legal.
#[export]
fn xds_action_moving(from: Square, to: Square) -> XdsAction {
    Action::moving(from, to).number()
}

/// The placement on a square. It need not be legal.
#[export]
fn xds_action_placing(square: Square) -> XdsAction {
    Action::placing(square).number()
}

/// An action's squares.
#[export]
fn xds_action_parts(action: Action) -> XdsActionParts {
    XdsActionParts { from: or_none(action.origin()), to: or_none(action.target()) }
}

/// Reads "e1e3", "@b1" or "--". xds_position_parse_action() takes more spellings.
#[export]
fn xds_action_parse(text: &str) -> Result<XdsAction> {
    text.parse().map(Action::number).map_err(typed)
}

/// Writes "e1e3", "@b1" or "--".
#[export]
fn xds_action_text(action: Action) -> impl Display {
    action
}

/// Reads a square such as "e4".
#[export]
fn xds_square_parse(text: &str) -> Result<XdsSquare> {
    text.parse().map(Square::number).map_err(typed)
}

/// Writes a square's name, such as "e4".
#[export]
fn xds_square_name(square: Square) -> impl Display {
    square
}
