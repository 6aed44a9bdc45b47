//! Playing a game.

use std::ffi::c_void;

use xadrez_sorte::{Color, Game, GameError};

use crate::action::{checked_action, write_actions};
use crate::boundary::{answer, call, given, offer};
use crate::dice::{checked_dice, checked_sum, throw};
use crate::error::{Result, failure};
use crate::values::Numbered;
use crate::{XdsAction, XdsColor, XdsDieFn, XdsOutcome, XdsPosition, XdsRoll, XdsStatus};

/// A game from its start: the roll-off, up to 1,000,000 steps, tags and comments.
#[derive(Debug)]
pub struct XdsGame(pub(crate) Game);

#[inline(always)]
pub(crate) fn view(game: Option<&XdsGame>) -> Result<&Game> {
    Ok(&given(game, "game")?.0)
}

#[inline(always)]
pub(crate) fn edit(game: Option<&mut XdsGame>) -> Result<&mut Game> {
    Ok(&mut given(game, "game")?.0)
}

fn undone(was_there: bool) -> Result {
    was_there.then_some(()).ok_or_else(|| {
        failure!(XDS_ERROR_NOT_FOUND, "nothing-to-undo",
            en: "There is nothing to take back.",
            pt: "Não há nada para desfazer.")
    })
}

/// Whether the game has ended, on the board or by resignation. NULL gives true, so that a loop
/// ends, and sets the last error.
#[unsafe(no_mangle)]
pub extern "C" fn xds_game_is_over(game: Option<&XdsGame>) -> bool {
    view(game).map_or(true, Game::is_over)
}

/// Whether the next step is a throw. NULL gives false and sets the last error.
#[unsafe(no_mangle)]
pub extern "C" fn xds_game_needs_roll(game: Option<&XdsGame>) -> bool {
    view(game).is_ok_and(Game::needs_roll)
}

/// The current position, from which to read the board, the turn, the reserves and the odds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_position(
    game: Option<&XdsGame>,
    out: *mut XdsPosition,
) -> XdsStatus {
    unsafe { answer(out, || Ok(XdsPosition::new(view(game)?.position()))) }
}

/// How the game ended, if it has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_outcome(
    game: Option<&XdsGame>,
    out: *mut XdsOutcome,
) -> XdsStatus {
    unsafe { answer(out, || Ok(XdsOutcome::new(view(game)?.outcome()))) }
}

/// The seed. A record never holds it, so store it beside the record if the loaded game is to get
/// the same dice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_seed(game: Option<&XdsGame>, out: *mut u64) -> XdsStatus {
    unsafe { answer(out, || Ok(view(game)?.seed().ok_or(GameError::NoSeed)?)) }
}

/// Throws the seed's dice. The throw depends only on the seed and on how many throws the history
/// holds, so undoing it and throwing again gives the same throw. `out` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_roll(game: Option<&mut XdsGame>, out: *mut XdsRoll) -> XdsStatus {
    call(|| {
        let roll = edit(game)?.roll()?;
        unsafe { offer(out, XdsRoll::new(roll)) };
        Ok(())
    })
}

/// Throws with your own die, which is called only if a throw is needed. `out` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_roll_with(
    game: *mut XdsGame,
    die: XdsDieFn,
    user: *mut c_void,
    out: *mut XdsRoll,
) -> XdsStatus {
    // No reference is held while the callback runs, since it may use the game.
    call(|| unsafe {
        view(game.as_ref())?.check_roll()?;
        let roll = throw(die, user)?;
        edit(game.as_mut())?.enter_roll(roll)?;
        offer(out, XdsRoll::new(roll));
        Ok(())
    })
}

/// Records a throw of real dice, each from 1 to 6.
#[unsafe(no_mangle)]
pub extern "C" fn xds_game_enter_roll(
    game: Option<&mut XdsGame>,
    first: i32,
    second: i32,
) -> XdsStatus {
    call(|| Ok(edit(game)?.enter_roll(checked_dice(first, second)?)?))
}

/// Records a throw of which only the sum is known, from 2 to 12.
#[unsafe(no_mangle)]
pub extern "C" fn xds_game_enter_sum(game: Option<&mut XdsGame>, sum: i32) -> XdsStatus {
    call(|| Ok(edit(game)?.enter_roll(checked_sum(sum)?.into())?))
}

/// Lists the legal actions, as xds_position_legal_actions() does; none after a resignation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_legal_actions(
    game: Option<&XdsGame>,
    buffer: *mut XdsAction,
    capacity: usize,
    count: *mut usize,
) -> XdsStatus {
    call(|| unsafe { write_actions(buffer, capacity, count, view(game)?.legal_actions()) })
}

/// Checks an action without playing it. If it is illegal, xds_last_error_in() says why in words
/// for a player, and xds_last_error_code() names the reason.
#[unsafe(no_mangle)]
pub extern "C" fn xds_game_check(game: Option<&XdsGame>, action: XdsAction) -> XdsStatus {
    call(|| Ok(view(game)?.check(checked_action(action)?)?))
}

/// Plays an action, or fails as xds_game_check() does.
#[unsafe(no_mangle)]
pub extern "C" fn xds_game_play(game: Option<&mut XdsGame>, action: XdsAction) -> XdsStatus {
    call(|| Ok(edit(game)?.play(checked_action(action)?)?))
}

/// Ends the game with a loss for `color`, whoever's turn it is.
#[unsafe(no_mangle)]
pub extern "C" fn xds_game_resign(game: Option<&mut XdsGame>, color: XdsColor) -> XdsStatus {
    call(|| Ok(edit(game)?.resign(Color::checked(color)?)?))
}

/// Takes back a resignation or else the last step. XDS_ERROR_NOT_FOUND if there is neither.
#[unsafe(no_mangle)]
pub extern "C" fn xds_game_undo(game: Option<&mut XdsGame>) -> XdsStatus {
    call(|| undone(edit(game)?.undo()))
}

/// Goes back to just before `color` last chose among several actions, with that throw still on
/// the table. XDS_ERROR_NOT_FOUND if it has had no such choice.
#[unsafe(no_mangle)]
pub extern "C" fn xds_game_undo_choice(game: Option<&mut XdsGame>, color: XdsColor) -> XdsStatus {
    call(|| undone(edit(game)?.undo_choice(Color::checked(color)?)))
}
