//! The same calls for one side, where each player has a screen.

use xadrez_sorte::{Action, Roll, Session, Square, Viewer};
use xadrez_sorte_export::export;

use crate::failure::Result;

/// xds_session_roll() for one side. Each xds_seat_ call is refused if that side may not make it
/// now, and no other side's view shows the refusal. With XDS_TABLE it is the same as the
/// xds_session_ call, and with XDS_SPECTATOR it is always refused.
#[export]
fn xds_seat_roll(session: &mut Session, side: Viewer) -> Result {
    Ok(session.seat(side).roll()?)
}

/// xds_session_enter_roll() for this side's throw, or for the computer's. It is refused unless the
/// dice are real.
#[export]
fn xds_seat_enter_roll(session: &mut Session, side: Viewer, roll: Roll) -> Result {
    Ok(session.seat(side).enter_roll(roll)?)
}

/// xds_session_touch(), in this side's turn.
#[export]
fn xds_seat_touch(session: &mut Session, side: Viewer, square: Square) {
    session.seat(side).touch(square);
}

/// xds_session_put_down() for one side. The other side's picked-up piece and hint stay.
#[export]
fn xds_seat_put_down(session: &mut Session, side: Viewer) {
    session.seat(side).put_down();
}

/// xds_session_play(), in this side's turn.
#[export]
fn xds_seat_play(session: &mut Session, side: Viewer, action: Action) -> Result {
    Ok(session.seat(side).play(action)?)
}

/// xds_session_play_text(), in this side's turn.
#[export]
fn xds_seat_play_text(session: &mut Session, side: Viewer, text: &str) -> Result {
    Ok(session.seat(side).play_text(text)?)
}

/// xds_session_hint(), in this side's turn.
#[export]
fn xds_seat_hint(session: &mut Session, side: Viewer) -> Result {
    Ok(session.seat(side).hint()?)
}

/// Ends the game with a loss for this side, at any time.
#[export]
fn xds_seat_resign(session: &mut Session, side: Viewer) -> Result {
    Ok(session.seat(side).resign()?)
}

/// xds_session_undo(), if the last decision was this side's.
#[export]
fn xds_seat_undo(session: &mut Session, side: Viewer) -> Result {
    Ok(session.seat(side).undo()?)
}

/// xds_session_redo(), if what was taken back was this side's.
#[export]
fn xds_seat_redo(session: &mut Session, side: Viewer) -> Result {
    Ok(session.seat(side).redo()?)
}
