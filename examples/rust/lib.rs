//! What the terminal game and `replay` share: the locale, and reading files of either format.

use std::io::{self, Cursor, Read};
use std::iter;

use xadrez_sorte::{Game, GameReader, Language, ReadError};

/// The first of the user's languages that the library speaks, or else English.
pub fn locale_language() -> Language {
    sys_locale::get_locales().find_map(|it| Language::from_locale(&it)).unwrap_or_default()
}

/// Why a game could not be read, and the game as far as it was.
pub type BadGame = (ReadError, Option<Box<Game>>);

/// The games of a file, whatever its name. A file with none yields an error that says so.
pub fn read_games(
    mut file: impl Read + 'static,
) -> io::Result<Box<dyn Iterator<Item = Result<Game, BadGame>>>> {
    let mut start = Vec::new();
    file.by_ref().take(4096).read_to_end(&mut start)?;
    if is_json(&start) {
        file.take(Game::MAX_BYTES as u64).read_to_end(&mut start)?;
        return Ok(Box::new(iter::once(Game::from_json(start).map_err(|it| (it.into(), None)))));
    }
    let mut reader = GameReader::new(Cursor::new(start).chain(file));
    let mut games = iter::from_fn(move || {
        Some(reader.next()?.map_err(|error| (error, reader.partial_game().cloned().map(Box::new))))
    });
    let first =
        games.next().unwrap_or_else(|| Game::from_record("").map_err(|it| (it.into(), None)));
    Ok(Box::new(iter::once(first).chain(games)))
}

/// A record can have a `{` too, but its comment does not go on with a JSON game's key.
fn is_json(start: &[u8]) -> bool {
    // Keeping only ASCII drops byte-order marks and the zero bytes of UTF-16.
    let text: String =
        start.iter().filter(|it| it.is_ascii_graphic()).map(|&it| it as char).collect();
    let keys = ["version", "tags", "start", "roll_off", "steps", "comments", "resigned"];
    let first_key = text.split_once('{').and_then(|it| it.1.split_once(':')).map(|it| it.0);
    first_key.is_some_and(|key| keys.contains(&key.trim_matches(['"', '\''])))
}

/// Runs the Rust programs of both READMEs as doctests.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../README.pt-BR.md")]
struct Readmes;
