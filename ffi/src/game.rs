//! Playing a game.

use std::ffi::c_void;

use xadrez_sorte::{Action, Color, Ending, Game, GameError, Sum};
use xadrez_sorte_export::export;

use crate::action::XdsAction;
use crate::boundary::{given, offer};
use crate::dice::{XdsDieFn, XdsRoll, checked_dice, throw};
use crate::failure::{Result, failure};
use crate::position::XdsPosition;
use crate::values::XdsOutcome;

/// A game from its start: the roll-off, up to 1,000,000 steps, tags and comments.
#[derive(Debug)]
pub struct XdsGame(pub(crate) Game);

impl XdsGame {
    pub(crate) fn new(game: Game) -> Box<XdsGame> {
        Box::new(XdsGame(game))
    }
}

fn undone(was_there: bool) -> Result {
    was_there.then_some(()).ok_or_else(|| {
        failure!(NotFound, "nothing-to-undo",
            en: "There is nothing to take back.",
            pt: "Não há nada para desfazer.")
    })
}

/// Whether the game has ended, on the board or off it. NULL gives true, so that a loop
/// ends, and sets the last error.
#[unsafe(no_mangle)]
pub extern "C" fn xds_game_is_over(game: Option<&XdsGame>) -> bool {
    given(game, "game").map_or(true, |it| it.0.is_over())
}

/// Whether the next step is a throw. NULL gives false and sets the last error.
#[unsafe(no_mangle)]
pub extern "C" fn xds_game_needs_roll(game: Option<&XdsGame>) -> bool {
    given(game, "game").is_ok_and(|it| it.0.needs_roll())
}

/// The current position, from which to read the board, the turn, the reserves and the odds.
#[export]
fn xds_game_position(game: &Game) -> XdsPosition {
    XdsPosition::new(game.position())
}

/// How the game ended, if it has.
#[export]
fn xds_game_outcome(game: &Game) -> XdsOutcome {
    XdsOutcome::new(game.outcome())
}

/// The seed. A record never holds it, so store it beside the record if the loaded game is to get
/// the same dice.
#[export]
fn xds_game_seed(game: &Game) -> Result<u64> {
    Ok(game.seed().ok_or(GameError::NoSeed)?)
}

/// Throws the seed's dice. The throw depends only on the seed and on how many throws the history
/// holds, so undoing it and throwing again gives the same throw. `out` may be NULL.
#[export]
unsafe fn xds_game_roll(game: &mut Game, out: *mut XdsRoll) -> Result {
    unsafe { offer(out, XdsRoll::new(game.roll()?)) };
    Ok(())
}

/// Throws with your own die, which is called only if a throw is needed. `out` may be NULL.
#[export]
unsafe fn xds_game_roll_with(
    game: *mut XdsGame,
    die: XdsDieFn,
    user: *mut c_void,
    out: *mut XdsRoll,
) -> Result {
    // No reference is held while the callback runs, since it may use the game.
    unsafe {
        given(game.as_ref(), "game")?.0.check_roll()?;
        let roll = throw(die, user)?;
        (*game).0.enter_roll(roll)?;
        offer(out, XdsRoll::new(roll));
    }
    Ok(())
}

/// Records a throw of real dice, each from 1 to 6.
#[export]
fn xds_game_enter_roll(game: &mut Game, first: i32, second: i32) -> Result {
    Ok(game.enter_roll(checked_dice(first, second)?)?)
}

/// Records a throw of which only the sum is known, from 2 to 12.
#[export]
fn xds_game_enter_sum(game: &mut Game, sum: Sum) -> Result {
    Ok(game.enter_roll(sum.into())?)
}

/// Lists the legal actions, as xds_position_legal_actions() does; none after an ending off the board.
#[export]
fn xds_game_legal_actions(game: &Game) -> impl ExactSizeIterator<Item = XdsAction> {
    game.legal_actions().into_iter().map(Action::number)
}

/// Checks an action without playing it. If it is illegal, xds_last_error_in() says why in words
/// for a player, and xds_last_error_code() names the reason.
#[export]
fn xds_game_check(game: &Game, action: Action) -> Result {
    Ok(game.check(action)?)
}

/// Plays an action, or fails as xds_game_check() does.
#[export]
fn xds_game_play(game: &mut Game, action: Action) -> Result {
    Ok(game.play(action)?)
}

/// Ends the game with a loss for `color`, whoever's turn it is.
#[export]
fn xds_game_resign(game: &mut Game, color: Color) -> Result {
    Ok(game.resign(color)?)
}

/// Ends the game with a loss for `color`, by XDS_ENDING_TIME_FORFEIT or XDS_ENDING_ABANDONED. The
/// library keeps no clock, so you say when.
#[export]
fn xds_game_forfeit(game: &mut Game, color: Color, reason: Ending) -> Result {
    Ok(game.forfeit(color, reason)?)
}

/// Ends the game in a draw, once you have asked both players.
#[export]
fn xds_game_agree_draw(game: &mut Game) -> Result {
    Ok(game.agree_draw()?)
}

/// Takes back an ending off the board, or else the last step. XDS_ERROR_NOT_FOUND if there is neither.
#[export]
fn xds_game_undo(game: &mut Game) -> Result {
    undone(game.undo())
}

/// Goes back to just before `color` last chose among several actions, with that throw still on
/// the table. XDS_ERROR_NOT_FOUND if it has had no such choice.
#[export]
fn xds_game_undo_choice(game: &mut Game, color: Color) -> Result {
    undone(game.undo_choice(color))
}
