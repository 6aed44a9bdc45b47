//! Saved games on disk.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use xadrez_sorte::{Cause, Game, Language, Localize, ReadError, printable};
use xadrez_sorte_examples::read_games;

/// The file's one game, or the message that says why not.
pub(crate) fn load(path: &Path, language: Language) -> Result<Game, String> {
    let first_two = File::open(path).and_then(read_games).map(|mut it| [it.next(), it.next()]);
    let problem = match first_two {
        Ok([Some(Ok(game)), None]) => return Ok(game),
        Ok([Some(Err(error)), _]) => error.describe(language).to_string(),
        Ok([None, _]) => Cause::NoGame.describe(language).to_string(),
        Ok(_) => {
            tr!(language, en: "The file has more than one game.", pt: "O arquivo tem mais de um jogo.")
        }
        Err(error) => ReadError::Io(error).describe(language).to_string(),
    };
    Err(format!("{}: {problem}", printable(&path.to_string_lossy())))
}

/// Writes a new file beside the old and then swaps them, so that a failure leaves the old whole.
pub(crate) fn save(game: &Game, path: &Path) -> io::Result<()> {
    let is_json = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"));
    let text = if is_json { game.to_json() + "\n" } else { game.to_record() };
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let earlier = fs::metadata(&path).ok();
    if earlier.as_ref().is_some_and(|it| !it.is_file() || it.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Some(earlier) = earlier {
        file.as_file().set_permissions(earlier.permissions())?;
    }
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
