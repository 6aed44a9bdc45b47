//! Making and freeing games.

use std::ffi::{CString, c_char, c_void};
use std::sync::LazyLock;

use xadrez_sorte::{Color, Game, HouseRules, RollOff, STARTS, Start, StartError};
use xadrez_sorte_export::export;

use crate::boundary::{free, read, read_options, read_text};
use crate::dice::{XdsDieFn, XdsRoll, throw};
use crate::failure::Result;
use crate::game::XdsGame;
use crate::numbered::Checked;
use crate::values::{XdsColor, XdsHouseRules, house_rules};

/// How a game starts. Set at most one of `position`, `first`, `roll_off` and `die`; with none,
/// the seed's dice roll off.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsGameOptions {
    /// sizeof(XdsGameOptions).
    pub size: usize,
    /// The seed of xds_game_roll().
    pub seed: u64,
    /// The house rules. A `position` whose text names none gets these, and one that names others
    /// is refused, unless this is 0.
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
        let mut start = unsafe { start(self.position, self.first, self.rules)? };
        if !self.roll_off.is_null() || self.roll_off_count > 0 {
            start.roll_off = Some(unsafe { self.real_roll_off()? });
        }
        let rules = start.rules.unwrap_or_default();
        let game = match (start.game()?, self.die) {
            (Some(game), None) => game,
            (Some(_), Some(_)) => return Err(StartError::SeveralStarts.into()),
            (None, None) => Game::from_roll_off(RollOff::from_seed(self.seed), rules),
            (None, die) => {
                Game::from_roll_off(RollOff::from_fn(|_| unsafe { throw(die, self.user) })?, rules)
            }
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

/// The options that games and simulations share.
pub(crate) unsafe fn start(
    text: *const c_char,
    first: *const XdsColor,
    rules: XdsHouseRules,
) -> Result<Start> {
    let mut start = Start::default();
    if !first.is_null() {
        start.first = Some(Color::checked(unsafe { read(first, "first")? })?);
    }
    if !text.is_null() {
        start.position = Some(unsafe { read_text(text, "position")? }.parse()?);
    }
    start.rules = Some(house_rules(rules)?).filter(|&rules| rules != HouseRules::NONE);
    Ok(start)
}

/// A game whose dice come from a seed. With NULL for `position` it is a standard game, and has
/// already rolled off; otherwise it starts from that position text.
#[export]
unsafe fn xds_game_new(position: *const c_char, seed: u64) -> Result<Box<XdsGame>> {
    let game = unsafe { start(position, std::ptr::null(), 0)? }.game()?;
    Ok(XdsGame::new(game.map_or_else(|| Game::new(seed), |game| game.with_seed(seed))))
}

/// A game with house rules, a chosen first player, or your own dice for the roll-off.
#[export]
unsafe fn xds_game_new_with(options: *const XdsGameOptions) -> Result<Box<XdsGame>> {
    unsafe { read_options(options)?.game().map(XdsGame::new) }
}

/// The name of a start for short games, such as "rooks", from index 0 on; NULL past the last. Any
/// call that takes position text takes these names too. The text is never freed.
#[unsafe(no_mangle)]
pub extern "C" fn xds_start_name(index: usize) -> *const c_char {
    static NAMES: LazyLock<Vec<CString>> =
        LazyLock::new(|| STARTS.iter().flat_map(|&name| CString::new(name)).collect());
    NAMES.get(index).map_or(std::ptr::null(), |name| name.as_ptr())
}

/// Sets up other pieces before the first throw: the name of a start, or any position text. The
/// roll-off stands, so whoever was to move first still does.
#[export]
fn xds_game_set_start(game: &mut Game, start: &str) -> Result {
    Ok(game.set_start(start.parse()?)?)
}

/// A copy that shares nothing with the game, and has the same seed.
#[export]
fn xds_game_clone(game: &Game) -> Box<XdsGame> {
    XdsGame::new(game.clone())
}

/// Frees a game. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_free(game: *mut XdsGame) {
    unsafe { free(game) }
}
