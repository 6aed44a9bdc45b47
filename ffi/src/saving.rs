//! One game to and from a record or JSON.

use std::ffi::{c_char, c_void};

use xadrez_sorte::{Game, Language};

use crate::boundary::{call, create, given, write_text};
use crate::error::Result;
use crate::game::view;
use crate::values::Numbered;
use crate::{XdsGame, XdsLanguage, XdsStatus};

pub(crate) unsafe fn file<'a>(bytes: *const c_void, length: usize) -> Result<&'a [u8]> {
    let start = given((!bytes.is_null()).then_some(bytes), "bytes")?;
    // One byte past the limit is enough for the core to refuse.
    Ok(unsafe { std::slice::from_raw_parts(start.cast(), length.min(Game::MAX_BYTES + 1)) })
}

/// Writes the game's record (.xds). It holds the throws and never the seed, so it is safe to send
/// to an opponent. Records written one after another make a file of many games.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_record(
    game: Option<&XdsGame>,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe { write_text(buffer, capacity, needed, &view(game)?.to_record()) })
}

/// xds_game_record() with a language's piece letters. Nothing else differs, and
/// xds_game_from_record() reads both kinds without being told the language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_record_in(
    game: Option<&XdsGame>,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| {
        let record = view(game)?.to_record_in(Language::checked(language)?);
        unsafe { write_text(buffer, capacity, needed, &record) }
    })
}

/// Writes the game as JSON, with all that a record holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_json(
    game: Option<&XdsGame>,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe { write_text(buffer, capacity, needed, &view(game)?.to_json()) })
}

/// Reads one game, in any form that an XdsReader takes: `length` bytes without a final NUL, at most
/// 64 MiB, in UTF-8, UTF-16 or Windows-1252. Its further dice come from `seed`. To see how far a
/// game with a mistake was read, use an XdsReader.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_from_record(
    bytes: *const c_void,
    length: usize,
    seed: u64,
    out: *mut *mut XdsGame,
) -> XdsStatus {
    unsafe { create(out, || Ok(XdsGame(Game::from_record(file(bytes, length)?)?.with_seed(seed)))) }
}

/// Reads a JSON game, as xds_game_from_record() reads a record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_from_json(
    bytes: *const c_void,
    length: usize,
    seed: u64,
    out: *mut *mut XdsGame,
) -> XdsStatus {
    unsafe { create(out, || Ok(XdsGame(Game::from_json(file(bytes, length)?)?.with_seed(seed)))) }
}
