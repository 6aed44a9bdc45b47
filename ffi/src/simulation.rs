//! Many games between two levels.

use std::ffi::{c_char, c_void};
use std::ptr::NonNull;

use xadrez_sorte::{Color, Game, Level, Position, Simulation, StartError};
use xadrez_sorte_export::export;

use crate::boundary::{given, read_options, read_text, write_list};
use crate::cancel::{XdsCancel, cancelled, is_requested};
use crate::failure::{Result, out_of_range};
use crate::game::XdsGame;
use crate::numbered::Checked;
use crate::setup::start;
use crate::summary::{XdsEstimate, XdsRow, estimate};
use crate::values::{XdsColor, XdsHouseRules};

/// The most games in one run.
pub const XDS_MAX_GAMES: usize = 100_000_000;

const _: () = assert!(XDS_MAX_GAMES as u64 == Simulation::MAX_GAMES);

/// A numbered series of games. Game i depends only on these settings and on i, so a run in several
/// parts gives the same rows as one whole run. Set at most one of `position` and `first`; with
/// neither, each game rolls off. `start` cannot go with `position`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsSimulation {
    /// sizeof(XdsSimulation).
    pub size: usize,
    /// The seed of all the dice and all the players.
    pub seed: u64,
    /// White's level.
    pub white: i32,
    /// Black's level.
    pub black: i32,
    /// The house rules, as in XdsGameOptions.
    pub rules: XdsHouseRules,
    /// A game is left unfinished after this many actions: at most 500,000, or 0 for 10,000.
    pub max_actions: u32,
    /// Position text to start from, or NULL.
    pub position: *const c_char,
    /// The side that starts, or NULL.
    pub first: *const XdsColor,
    /// The most threads to use, or 0 for one on each core. It does not change the results.
    pub threads: usize,
    /// Other pieces, as for xds_game_set_start(), or NULL. The roll-off or `first` says who begins.
    pub start: *const c_char,
}

/// Told how many games are done, about 20 times a second, with your `user` pointer.
pub type XdsProgressFn = Option<unsafe extern "C" fn(user: *mut c_void, done: u64)>;

unsafe fn read_simulation(simulation: *const XdsSimulation) -> Result<Simulation> {
    let given = unsafe { read_options(simulation)? };
    let options = unsafe { start(given.position, given.first, given.rules)? };
    let usual = Position::start(Color::White, options.rules.unwrap_or_default());
    let mut model = options.game()?.unwrap_or(Game::from_position(usual));
    match (given.start.is_null(), given.position.is_null()) {
        (true, _) => {}
        (false, true) => model.set_start(unsafe { read_text(given.start, "start")? }.parse()?)?,
        (false, false) => return Err(StartError::SeveralStarts.into()),
    }
    let simulation =
        Simulation::new(Level::checked(given.white)?, Level::checked(given.black)?, given.seed)
            .threads(given.threads);
    let simulation = match given.position.is_null() && given.first.is_null() {
        true => simulation.roll_off_from(*model.start())?,
        false => simulation.start(*model.start()),
    };
    Ok(if given.max_actions == 0 {
        simulation
    } else {
        simulation.max_actions(given.max_actions)?
    })
}

unsafe fn reporting(
    progress: XdsProgressFn,
    user: *mut c_void,
    cancel: Option<&XdsCancel>,
) -> impl FnMut(u64) -> bool {
    move |done| {
        progress.inspect(|progress| unsafe { progress(user, done) });
        is_requested(cancel)
    }
}

/// Plays `games` games, at most XDS_MAX_GAMES, numbered from `first_game`, and fills that many
/// `rows` in order. `progress` and `cancel` may be NULL. No thread outlives the call.
#[export]
unsafe fn xds_simulation_run(
    simulation: *const XdsSimulation,
    first_game: u64,
    games: usize,
    progress: XdsProgressFn,
    user: *mut c_void,
    cancel: Option<&XdsCancel>,
    rows: *mut XdsRow,
) -> Result {
    let simulation = unsafe { read_simulation(simulation)? };
    if games > 0 {
        given(NonNull::new(rows), "rows")?;
    }
    let end = first_game
        .checked_add(games as u64)
        .ok_or_else(|| out_of_range("first_game", first_game))?;
    let stop = unsafe { reporting(progress, user, cancel) };
    let played = simulation.run_until(first_game..end, stop)?.filter(|_| !is_requested(cancel));
    let played = played.ok_or_else(cancelled)?.into_iter().map(XdsRow::new);
    unsafe { write_list(rows, games, &mut 0, played) }
}

/// The points per game that the level in `white` scores against the level in `black`, with the luck
/// of the dice subtracted. It is the better player if the whole interval is above 0.5. The games
/// come in pairs on the same dice, with the colours swapped, so an odd `games` is rounded up.
/// `progress` and `cancel` may be NULL.
#[export]
unsafe fn xds_simulation_duel(
    simulation: *const XdsSimulation,
    games: usize,
    progress: XdsProgressFn,
    user: *mut c_void,
    cancel: Option<&XdsCancel>,
) -> Result<XdsEstimate> {
    let stop = unsafe { reporting(progress, user, cancel) };
    let score = unsafe { read_simulation(simulation)? }.duel_until(games as u64, stop)?;
    Ok(estimate(Some(score.filter(|_| !is_requested(cancel)).ok_or_else(cancelled)?)))
}

/// Plays one game of the series again, in full.
#[export]
unsafe fn xds_simulation_game(
    simulation: *const XdsSimulation,
    number: u64,
) -> Result<Box<XdsGame>> {
    Ok(XdsGame::new(unsafe { read_simulation(simulation)? }.game(number)))
}
