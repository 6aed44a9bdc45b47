//! Positions, which C holds by value. Nothing here allocates.

use std::ffi::c_char;

use xadrez_sorte::{Color, Phase, Position, Role, Square, Tray};

use crate::action::{checked_action, write_actions};
use crate::boundary::{answer, call, read, read_text, write_text};
use crate::dice::checked_sum;
use crate::error::{Result, failure, typed};
use crate::values::{Numbered, house_rules};
use crate::{
    XDS_NONE, XdsAction, XdsColor, XdsHouseRules, XdsOutcome, XdsPiece, XdsRole, XdsSquare,
    XdsStatus,
};

/// The board, both reserves, whose turn it is, what they must do, and the house rules.
///
/// Copy it freely; there is nothing to free. Equal positions have equal bytes, so memcmp() and
/// hashing work, but the bytes are no save format: use xds_position_fen(). Each call checks them.
/// No xds_position_ function allocates, except xds_position_text(), _svg(), _facts() and
/// _explain(). `out` may be the position that is passed in.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct XdsPosition {
    /// Private.
    pub opaque: [u64; 12],
}

/// What the side to act must do: one of the XDS_PHASE_ values.
pub type XdsPhaseKind = i32;
/// Throw the dice.
pub const XDS_PHASE_ROLL: XdsPhaseKind = 0;
/// Move as the throw says, or pass if no piece can.
pub const XDS_PHASE_MOVE: XdsPhaseKind = 1;
/// Place the piece thrown for a promotion, or pass if it is not in the reserve.
pub const XDS_PHASE_PROMOTE: XdsPhaseKind = 2;
/// Place a pawn after a class promotion.
pub const XDS_PHASE_PLACE_PAWN: XdsPhaseKind = 3;
/// Nothing: the game is over.
pub const XDS_PHASE_OVER: XdsPhaseKind = 4;

/// What the side to act must do, and with what.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsPhase {
    /// One of the XDS_PHASE_ values.
    pub kind: XdsPhaseKind,
    /// The sum thrown in XDS_PHASE_MOVE; otherwise XDS_NONE.
    pub sum: i32,
    /// The piece in XDS_PHASE_PROMOTE and XDS_PHASE_PLACE_PAWN; otherwise XDS_NONE.
    pub role: XdsRole,
}

/// Pieces of one colour that lie beside the board: a reserve, or those captured.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsTray {
    /// How many there are of each XdsRole.
    pub counts: [i32; 6],
}

impl XdsPosition {
    #[inline]
    pub(crate) fn new(position: &Position) -> XdsPosition {
        let mut opaque = [0; 12];
        opaque[..8].copy_from_slice(&position.to_raw());
        XdsPosition { opaque }
    }
}

pub(crate) unsafe fn read_position(position: *const XdsPosition) -> Result<Position> {
    let given = unsafe { read(position, "position")? };
    let position = given.opaque.first_chunk().copied().and_then(Position::from_raw);
    position.filter(|position| XdsPosition::new(position) == given).ok_or_else(|| {
        failure!(XDS_ERROR_INVALID_ARGUMENT, "invalid-position",
            en: "`position` does not hold a position that the library made.",
            pt: "`position` não contém uma posição feita pela biblioteca.")
    })
}

/// Writes to `out` what `question` finds in a position.
pub(crate) unsafe fn ask<T>(
    position: *const XdsPosition,
    out: *mut T,
    question: impl FnOnce(Position) -> Result<T>,
) -> XdsStatus {
    unsafe { answer(out, || question(read_position(position)?)) }
}

fn tray(tray: Tray) -> XdsTray {
    XdsTray { counts: Role::ALL.map(|role| tray.count(role).into()) }
}

/// The start of a game: eight pawns each, and `first` to throw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_start(
    first: XdsColor,
    rules: XdsHouseRules,
    out: *mut XdsPosition,
) -> XdsStatus {
    let start = || Ok(Position::start(Color::checked(first)?, house_rules(rules)?));
    unsafe { answer(out, || start().map(|it| XdsPosition::new(&it))) }
}

/// Reads position text of at most 1,024 bytes, such as "p7/8/8/8/3P4/8/8/8[] w -".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_parse(
    text: *const c_char,
    out: *mut XdsPosition,
) -> XdsStatus {
    unsafe { answer(out, || Ok(XdsPosition::new(&read_text(text, "text")?.parse()?))) }
}

/// Writes the position text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_fen(
    position: *const XdsPosition,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe { write_text(buffer, capacity, needed, &read_position(position)?) })
}

/// The side to act or, when the game is over, the side that acted last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_turn(
    position: *const XdsPosition,
    out: *mut XdsColor,
) -> XdsStatus {
    unsafe { ask(position, out, |it| Ok(it.turn().number())) }
}

/// What the side to act must do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_phase(
    position: *const XdsPosition,
    out: *mut XdsPhase,
) -> XdsStatus {
    let translate = |position: Position| {
        let (kind, sum, role) = match position.phase() {
            Phase::Roll => (XDS_PHASE_ROLL, XDS_NONE, XDS_NONE),
            Phase::Move(movement) => (XDS_PHASE_MOVE, movement.sum().get().into(), XDS_NONE),
            Phase::Promote(role) => (XDS_PHASE_PROMOTE, XDS_NONE, role.number()),
            Phase::PlacePawn => (XDS_PHASE_PLACE_PAWN, XDS_NONE, Role::Pawn.number()),
            Phase::Over(_) => (XDS_PHASE_OVER, XDS_NONE, XDS_NONE),
        };
        Ok(XdsPhase { kind, sum, role })
    };
    unsafe { ask(position, out, translate) }
}

/// The house rules in force.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_rules(
    position: *const XdsPosition,
    out: *mut XdsHouseRules,
) -> XdsStatus {
    unsafe { ask(position, out, |it| Ok(it.rules().bits().into())) }
}

/// How the game ended, if it has. A position knows nothing of a resignation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_outcome(
    position: *const XdsPosition,
    out: *mut XdsOutcome,
) -> XdsStatus {
    unsafe { ask(position, out, |it| Ok(XdsOutcome::new(it.outcome()))) }
}

/// The piece on a square.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_piece_at(
    position: *const XdsPosition,
    square: XdsSquare,
    out: *mut XdsPiece,
) -> XdsStatus {
    unsafe { ask(position, out, |it| Ok(XdsPiece::new(it.piece_at(Square::checked(square)?)))) }
}

/// The squares that hold such a piece, as bits: a1 is the lowest and h8 the highest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_bitboard(
    position: *const XdsPosition,
    color: XdsColor,
    role: XdsRole,
    out: *mut u64,
) -> XdsStatus {
    unsafe { ask(position, out, |it| Ok(it.bitboard(XdsPiece { color, role }.checked()?))) }
}

/// The pieces of this colour that a promotion can bring in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_reserve(
    position: *const XdsPosition,
    color: XdsColor,
    out: *mut XdsTray,
) -> XdsStatus {
    unsafe { ask(position, out, |it| Ok(tray(it.reserve(Color::checked(color)?)))) }
}

/// The pieces of this colour that are neither on the board nor in the reserve. These include any
/// that the game started without, as in a short game; `captured` in XdsFullView leaves those out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_captured(
    position: *const XdsPosition,
    color: XdsColor,
    out: *mut XdsTray,
) -> XdsStatus {
    unsafe { ask(position, out, |it| Ok(tray(it.captured(Color::checked(color)?)))) }
}

/// Whether this side's next throw, on this board, is a promotion throw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_promotion_due(
    position: *const XdsPosition,
    color: XdsColor,
    out: *mut bool,
) -> XdsStatus {
    unsafe { ask(position, out, |it| Ok(it.promotion_due(Color::checked(color)?))) }
}

/// Lists the legal actions, in the same order in every language and release. There are none
/// before a throw or after the end, and at least one otherwise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_legal_actions(
    position: *const XdsPosition,
    buffer: *mut XdsAction,
    capacity: usize,
    count: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_actions(buffer, capacity, count, read_position(position)?.legal_actions())
    })
}

/// The position after the side to act throws a sum from 2 to 12.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_after_roll(
    position: *const XdsPosition,
    sum: i32,
    out: *mut XdsPosition,
) -> XdsStatus {
    unsafe { ask(position, out, |it| Ok(XdsPosition::new(&it.after_roll(checked_sum(sum)?)?))) }
}

/// The position after an action. If that is illegal, the last error says why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_after(
    position: *const XdsPosition,
    action: XdsAction,
    out: *mut XdsPosition,
) -> XdsStatus {
    unsafe { ask(position, out, |it| Ok(XdsPosition::new(&it.after(checked_action(action)?)?))) }
}

/// Reads a legal action in any spelling that records take: "e1-e3", "Nf3", "Cxd8", "passa".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_parse_action(
    position: *const XdsPosition,
    text: *const c_char,
    out: *mut XdsAction,
) -> XdsStatus {
    unsafe {
        ask(position, out, |it| {
            Ok(it.parse_action(read_text(text, "text")?).map_err(typed)?.number())
        })
    }
}

/// Writes an action of this position as records do: "e1-e4", "Ne1xf3", "N@e1".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_spell(
    position: *const XdsPosition,
    action: XdsAction,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_text(
            buffer,
            capacity,
            needed,
            &read_position(position)?.spell(checked_action(action)?),
        )
    })
}

/// Checks an action without playing it, as xds_game_check() does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_check(
    position: *const XdsPosition,
    action: XdsAction,
) -> XdsStatus {
    call(|| Ok(unsafe { read_position(position)? }.check(checked_action(action)?)?))
}

/// The piece that a placement would put on the board now, if one is owed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_piece_to_place(
    position: *const XdsPosition,
    out: *mut XdsPiece,
) -> XdsStatus {
    unsafe { ask(position, out, |it| Ok(XdsPiece::new(it.piece_to_place()))) }
}
