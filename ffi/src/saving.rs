//! One game to and from a record or JSON.

use std::ffi::c_void;
use std::ptr::NonNull;

use xadrez_sorte::{Game, Language};
use xadrez_sorte_export::export;

use crate::boundary::given;
use crate::failure::Result;
use crate::game::XdsGame;

pub(crate) unsafe fn file<'a>(bytes: *const c_void, length: usize) -> Result<&'a [u8]> {
    // In C# and C++, an empty array has no address.
    let start =
        given(NonNull::new(bytes.cast_mut()).or((length == 0).then(NonNull::dangling)), "bytes")?;
    // One byte past the limit is enough for the core to refuse.
    Ok(unsafe {
        std::slice::from_raw_parts(start.as_ptr().cast(), length.min(Game::MAX_BYTES + 1))
    })
}

/// Writes the game's record (.xds). It holds the throws and never the seed, so it is safe to send
/// to an opponent. Records written one after another make a file of many games.
#[export]
fn xds_game_record(game: &Game) -> String {
    game.to_record()
}

/// xds_game_record() with a language's piece letters. Nothing else differs, and
/// xds_game_from_record() reads both kinds without being told the language.
#[export]
fn xds_game_record_in(game: &Game, language: Language) -> String {
    game.to_record_in(language)
}

/// Writes the game as JSON, with all that a record holds.
#[export]
fn xds_game_json(game: &Game) -> String {
    game.to_json()
}

/// Reads one game, in any form that an XdsReader takes: `length` bytes without a final NUL, at most
/// 64 MiB, in UTF-8, UTF-16 or Windows-1252. With a length of 0, `bytes` may be NULL. Its further dice
/// come from `seed`. To see how far a game with a mistake was read, use an XdsReader.
#[export]
unsafe fn xds_game_from_record(
    bytes: *const c_void,
    length: usize,
    seed: u64,
) -> Result<Box<XdsGame>> {
    Ok(XdsGame::new(Game::from_record(unsafe { file(bytes, length)? })?.with_seed(seed)))
}

/// Reads a JSON game, as xds_game_from_record() reads a record.
#[export]
unsafe fn xds_game_from_json(
    bytes: *const c_void,
    length: usize,
    seed: u64,
) -> Result<Box<XdsGame>> {
    Ok(XdsGame::new(Game::from_json(unsafe { file(bytes, length)? })?.with_seed(seed)))
}
