//! A session's calls, made for one side.

use std::ffi::c_char;

use xadrez_sorte::{Seat, Square};

use crate::action::checked_action;
use crate::boundary::{answer, call, read, read_text};
use crate::error::Result;
use crate::full_view::checked_viewer;
use crate::session::change;
use crate::values::Numbered;
use crate::{XdsAction, XdsQuestion, XdsRoll, XdsSession, XdsSquare, XdsStatus, XdsViewer};

fn seat(session: Option<&mut XdsSession>, side: XdsViewer) -> Result<Seat<'_>> {
    Ok(change(session)?.seat(checked_viewer(side)?))
}

/// xds_session_roll() for one side. Each xds_seat_ call is refused if that side may not make it
/// now, and no other side's view shows the refusal. With XDS_TABLE it is the same as the
/// xds_session_ call, and with XDS_SPECTATOR it is always refused.
#[unsafe(no_mangle)]
pub extern "C" fn xds_seat_roll(session: Option<&mut XdsSession>, side: XdsViewer) -> XdsStatus {
    call(|| Ok(seat(session, side)?.roll()?))
}

/// xds_session_enter_roll() for this side's throw, or for the computer's. It is refused unless the
/// dice are real.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_seat_enter_roll(
    session: Option<&mut XdsSession>,
    side: XdsViewer,
    roll: *const XdsRoll,
) -> XdsStatus {
    call(|| Ok(seat(session, side)?.enter_roll(unsafe { read(roll, "roll")? }.checked()?)?))
}

/// xds_session_touch(), in this side's turn.
#[unsafe(no_mangle)]
pub extern "C" fn xds_seat_touch(
    session: Option<&mut XdsSession>,
    side: XdsViewer,
    square: XdsSquare,
) -> XdsStatus {
    call(|| {
        seat(session, side)?.touch(Square::checked(square)?);
        Ok(())
    })
}

/// xds_session_put_down() for one side. The other side's picked-up piece and hint stay.
#[unsafe(no_mangle)]
pub extern "C" fn xds_seat_put_down(
    session: Option<&mut XdsSession>,
    side: XdsViewer,
) -> XdsStatus {
    call(|| seat(session, side).map(|mut it| it.put_down()))
}

/// xds_session_play(), in this side's turn.
#[unsafe(no_mangle)]
pub extern "C" fn xds_seat_play(
    session: Option<&mut XdsSession>,
    side: XdsViewer,
    action: XdsAction,
) -> XdsStatus {
    call(|| Ok(seat(session, side)?.play(checked_action(action)?)?))
}

/// xds_session_play_text(), in this side's turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_seat_play_text(
    session: Option<&mut XdsSession>,
    side: XdsViewer,
    text: *const c_char,
) -> XdsStatus {
    call(|| Ok(seat(session, side)?.play_text(unsafe { read_text(text, "text")? })?))
}

/// xds_session_hint(), in this side's turn.
#[unsafe(no_mangle)]
pub extern "C" fn xds_seat_hint(session: Option<&mut XdsSession>, side: XdsViewer) -> XdsStatus {
    call(|| Ok(seat(session, side)?.hint()?))
}

/// Asks for a hint as a question, which xds_question_choose() can work out on any thread. Any piece
/// that is picked up is put down. xds_session_answer() then shows the hint and picks up its piece,
/// unless the person has picked up another meanwhile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_seat_ask_hint(
    session: Option<&mut XdsSession>,
    side: XdsViewer,
    out: *mut XdsQuestion,
) -> XdsStatus {
    unsafe { answer(out, || Ok(XdsQuestion::new(seat(session, side)?.ask_hint()?))) }
}

/// Ends the game with a loss for this side, at any time.
#[unsafe(no_mangle)]
pub extern "C" fn xds_seat_resign(session: Option<&mut XdsSession>, side: XdsViewer) -> XdsStatus {
    call(|| Ok(seat(session, side)?.resign()?))
}

/// xds_session_undo(), if the last decision was this side's.
#[unsafe(no_mangle)]
pub extern "C" fn xds_seat_undo(session: Option<&mut XdsSession>, side: XdsViewer) -> XdsStatus {
    call(|| Ok(seat(session, side)?.undo()?))
}

/// xds_session_redo(), if what was taken back was this side's.
#[unsafe(no_mangle)]
pub extern "C" fn xds_seat_redo(session: Option<&mut XdsSession>, side: XdsViewer) -> XdsStatus {
    call(|| Ok(seat(session, side)?.redo()?))
}
