//! What a person does, at a screen that both sides share.

use xadrez_sorte::{Action, Roll, Session, Square};
use xadrez_sorte_export::export;

use crate::failure::Result;

/// Throws for a person, with the seed's dice or the host's. With real dice it is refused.
#[export]
fn xds_session_roll(session: &mut Session) -> Result {
    Ok(session.roll()?)
}

/// Takes a throw of real dice, for the roll-off too. With the seed's or the host's dice it is taken
/// as well, and replaces their next throw. So give a throw that a player sends to
/// xds_seat_enter_roll(), which refuses it then.
#[export]
fn xds_session_enter_roll(session: &mut Session, roll: Roll) -> Result {
    Ok(session.enter_roll(roll)?)
}

/// Takes a click: it picks up a piece that can move, puts it down, moves it, or places the piece
/// that a promotion brings. While no piece is picked up, a click on a square that only one piece
/// can reach moves that piece. A click that does nothing still returns XDS_OK, and the view says
/// why.
#[export]
fn xds_session_touch(session: &mut Session, square: Square) {
    session.touch(square);
}

/// Puts down the piece that is picked up, and drops the hint and the refusal.
#[export]
fn xds_session_put_down(session: &mut Session) {
    session.put_down();
}

/// Plays a person's action, XDS_PASS too.
#[export]
fn xds_session_play(session: &mut Session, action: Action) -> Result {
    Ok(session.play(action)?)
}

/// Takes what a person typed: an action in any spelling or, when real dice are awaited, a throw.
#[export]
fn xds_session_play_text(session: &mut Session, text: &str) -> Result {
    Ok(session.play_text(text)?)
}

/// Puts what level 5 would play into the view, with its reason, and picks its piece up. It may think
/// for a few milliseconds, so a frame loop calls xds_seat_ask_hint() instead.
#[export]
fn xds_session_hint(session: &mut Session) -> Result {
    Ok(session.hint()?)
}

/// Ends the game with a loss for the only person or, if two people play, for the one whose turn it
/// is. To say which of the two resigns, use xds_seat_resign().
#[export]
fn xds_session_resign(session: &mut Session) -> Result {
    Ok(session.resign()?)
}

/// Takes back a person's last move, placement or throw of real dice, with all that followed it, or
/// an ending off the board. XDS_ERROR_NOT_FOUND if there is none.
#[export]
fn xds_session_undo(session: &mut Session) -> Result {
    Ok(session.undo()?)
}

/// Restores all that the last undo took. XDS_ERROR_NOT_FOUND if the game has changed since.
#[export]
fn xds_session_redo(session: &mut Session) -> Result {
    Ok(session.redo()?)
}

/// Shows the game as it stood after `steps` steps, without changing it. Meanwhile nothing can be
/// played, and the computer waits. The game's own number of steps, or more, comes back to the
/// present.
#[export]
fn xds_session_look_at(session: &mut Session, steps: usize) {
    session.look_at(steps);
}

/// Puts the other side at the bottom.
#[export]
fn xds_session_flip(session: &mut Session) {
    session.flip();
}

/// Shows or hides the danger. A side's view shows the danger to that side. Any other view shows it
/// for the only person or, failing that, for the side to act.
#[export]
fn xds_session_show_danger(session: &mut Session, shown: bool) {
    session.show_danger(shown);
}
