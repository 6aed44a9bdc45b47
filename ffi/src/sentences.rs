//! Sentences and pictures, for a player to read.

use std::ffi::c_char;

use xadrez_sorte::{Color, Language, Localize, Picture, Role, TextStyle};

use crate::boundary::{call, read, write_text};
use crate::dice::checked_sum;
use crate::error::Result;
use crate::game::view;
use crate::position::read_position;
use crate::values::Numbered;
use crate::{
    XDS_NONE, XdsColor, XdsEvent, XdsGame, XdsLanguage, XdsOutcome, XdsPiece, XdsPosition, XdsRole,
    XdsStatus,
};

pub(crate) fn described(
    value: &impl Localize,
    language: XdsLanguage,
) -> Result<impl std::fmt::Display> {
    Ok(value.describe(Language::checked(language)?))
}

unsafe fn picture(
    position: *const XdsPosition,
    bottom: XdsColor,
    language: XdsLanguage,
) -> Result<Picture> {
    let picture = Picture::new(&unsafe { read_position(position)? });
    Ok(picture.bottom(Color::checked(bottom)?).language(Language::checked(language)?))
}

/// Writes what the side to act must do: "White to move with H2: two squares sideways."
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_describe(
    position: *const XdsPosition,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_text(buffer, capacity, needed, &described(&read_position(position)?, language)?)
    })
}

/// Writes an event as one sentence: "The white rook moves from a1 to a4."
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_event_describe(
    event: *const XdsEvent,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_text(
            buffer,
            capacity,
            needed,
            &described(&read(event, "event")?.checked()?, language)?,
        )
    })
}

/// Writes how a game ended: "White wins: the king was captured."
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_outcome_describe(
    outcome: *const XdsOutcome,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_text(
            buffer,
            capacity,
            needed,
            &described(&read(outcome, "outcome")?.checked()?, language)?,
        )
    })
}

/// Writes "White throws 6+3 and Black throws 2+2. White starts.", or "" if there was no roll-off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_describe_roll_off(
    game: Option<&XdsGame>,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| {
        let language = Language::checked(language)?;
        let text = view(game)?.roll_off().map(|roll_off| roll_off.describe(language).to_string());
        unsafe { write_text(buffer, capacity, needed, &text.unwrap_or_default()) }
    })
}

/// Writes "white rook", or "rook" if `color` is XDS_NONE, or "White" if `role` is XDS_NONE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_piece_describe(
    color: XdsColor,
    role: XdsRole,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    let write =
        |text: &dyn std::fmt::Display| unsafe { write_text(buffer, capacity, needed, text) };
    call(|| match (color, role) {
        (XDS_NONE, _) => write(&described(&Role::checked(role)?, language)?),
        (_, XDS_NONE) => write(&described(&Color::checked(color)?, language)?),
        _ => write(&described(&XdsPiece { color, role }.checked()?, language)?),
    })
}

/// Writes what a sum allows in a throw to move: "two squares sideways".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_sum_describe(
    sum: i32,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_text(buffer, capacity, needed, &described(&checked_sum(sum)?.movement(), language)?)
    })
}

/// Writes the code of a sum in a throw to move, from "R1" to "JL".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_sum_code(
    sum: i32,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe { write_text(buffer, capacity, needed, &checked_sum(sum)?.movement()) })
}

/// Draws the board in letters, for a terminal, with the side `bottom` nearest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_text(
    position: *const XdsPosition,
    bottom: XdsColor,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_text(
            buffer,
            capacity,
            needed,
            &picture(position, bottom, language)?.text(TextStyle::Ascii),
        )
    })
}

/// Draws the board as SVG, with the side `bottom` nearest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_svg(
    position: *const XdsPosition,
    bottom: XdsColor,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_text(buffer, capacity, needed, &picture(position, bottom, language)?.svg())
    })
}
