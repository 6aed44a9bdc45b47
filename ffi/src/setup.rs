//! Making and freeing games.

use std::ffi::{c_char, c_void};

use xadrez_sorte::{Color, Game, HouseRules, Position, RollOff};

use crate::boundary::{create, free, read, read_options, read_text};
use crate::dice::throw;
use crate::error::{Failure, Result, failure};
use crate::game::view;
use crate::values::{Numbered, house_rules};
use crate::{XdsColor, XdsDieFn, XdsGame, XdsHouseRules, XdsRoll, XdsStatus};

/// How a game starts. Set at most one of `position`, `first`, `roll_off` and `die`; with none,
/// the seed's dice roll off.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsGameOptions {
    /// sizeof(XdsGameOptions).
    pub size: usize,
    /// The seed of xds_game_roll().
    pub seed: u64,
    /// The house rules. With `position`, whose text has its own, they must be 0 or the same.
    pub rules: XdsHouseRules,
    /// Position text to start from, or NULL.
    pub position: *const c_char,
    /// The side that starts, or NULL.
    pub first: *const XdsColor,
    /// The throws of a roll-off with real dice, or NULL: pairs, White's and then Black's.
    pub roll_off: *const XdsRoll,
    /// How many throws `roll_off` has. Each pair but the last is a tie; 1,000 ties are an error.
    pub roll_off_count: usize,
    /// Your own die for the roll-off, or NULL. It is not kept.
    pub die: XdsDieFn,
    /// What `die` is called with.
    pub user: *mut c_void,
}

impl XdsGameOptions {
    unsafe fn game(&self) -> Result<Game> {
        let rules = house_rules(self.rules)?;
        let has_roll_off = !self.roll_off.is_null() || self.roll_off_count > 0;
        let rolled_off = |roll_off| Game::from_roll_off(roll_off, rules);
        let game =
            match (unsafe { start(self.position, self.first, rules)? }, has_roll_off, self.die) {
                (Some(start), false, None) => Game::from_position(start),
                (None, false, None) => rolled_off(RollOff::from_seed(self.seed)),
                (None, true, None) => rolled_off(unsafe { self.real_roll_off()? }),
                (None, false, die) => {
                    rolled_off(RollOff::from_fn(|_| unsafe { throw(die, self.user) })?)
                }
                _ => return Err(several_starts()),
            };
        Ok(game.with_seed(self.seed))
    }

    unsafe fn real_roll_off(&self) -> Result<RollOff> {
        // One throw past the limit is enough for the core to refuse.
        let count = self.roll_off_count.min(2 * RollOff::MAX_PAIRS + 1);
        let roll = |index| unsafe { read(self.roll_off.add(index), "roll_off")?.checked() };
        Ok(RollOff::new((0..count).map(roll).collect::<Result<Vec<_>>>()?)?)
    }
}

fn several_starts() -> Failure {
    failure!(XDS_ERROR_INVALID_ARGUMENT, "several-starts",
        en: "The options give more than one way to start.",
        pt: "As opções dão mais de uma maneira de começar.")
}

/// The start that options fix by position text or by a first player, if they do.
pub(crate) unsafe fn start(
    text: *const c_char,
    first: *const XdsColor,
    rules: HouseRules,
) -> Result<Option<Position>> {
    let position = match (text.is_null(), first.is_null()) {
        (true, true) => return Ok(None),
        (true, false) => Position::start(Color::checked(unsafe { read(first, "first")? })?, rules),
        (false, true) => unsafe { read_text(text, "position")? }.parse()?,
        (false, false) => return Err(several_starts()),
    };
    if rules != HouseRules::NONE && rules != position.rules() {
        return Err(failure!(XDS_ERROR_INVALID_ARGUMENT, "rules-contradicted",
            en: "`rules` differs from the house rules in the position text.",
            pt: "`rules` difere das regras da casa no texto da posição."));
    }
    Ok(Some(position))
}

/// A game whose dice come from a seed. With NULL for `position` it is a standard game, and has
/// already rolled off; otherwise it starts from that position text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_new(
    position: *const c_char,
    seed: u64,
    out: *mut *mut XdsGame,
) -> XdsStatus {
    let make = || {
        let start = unsafe { start(position, std::ptr::null(), HouseRules::NONE)? };
        Ok(start.map_or_else(|| Game::new(seed), |it| Game::from_position(it).with_seed(seed)))
    };
    unsafe { create(out, || make().map(XdsGame)) }
}

/// A game with house rules, a chosen first player, or your own dice for the roll-off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_new_with(
    options: *const XdsGameOptions,
    out: *mut *mut XdsGame,
) -> XdsStatus {
    unsafe { create(out, || read_options(options)?.game().map(XdsGame)) }
}

/// A copy that shares nothing with the game, and has the same seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_clone(
    game: Option<&XdsGame>,
    out: *mut *mut XdsGame,
) -> XdsStatus {
    unsafe { create(out, || view(game).cloned().map(XdsGame)) }
}

/// Frees a game. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_free(game: *mut XdsGame) {
    unsafe { free(game) }
}
