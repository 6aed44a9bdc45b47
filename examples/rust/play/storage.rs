//! Saved games on disk: no play is lost, and nothing that another program wrote is erased.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use xadrez_sorte::{Cause, Game, Language, Localize, ReadError, Session, printable};
use xadrez_sorte_examples::read_games;

use crate::console::{Console, Flow, Stop};

/// How often the game is saved while only the computer acts.
const NOW_AND_THEN: Duration = Duration::from_secs(1);

pub(crate) struct Keeper<'a> {
    console: &'a Console,
    with_seed: bool,
    /// The file that was last read or saved.
    file: Option<Held>,
    /// The file of `--save`.
    kept: Option<Held>,
    last_kept: Instant,
    /// The game as some file has it.
    safe: Option<Game>,
}

/// A file and its bytes, which are ours to replace for as long as nobody changes them.
#[derive(Clone)]
struct Held {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Held {
    fn is_ours(&self) -> bool {
        fs::read(&self.path).map_or(true, |bytes| bytes == self.bytes)
    }
}

impl<'a> Keeper<'a> {
    pub(crate) fn new(console: &'a Console, with_seed: bool) -> Keeper<'a> {
        Keeper { console, with_seed, file: None, kept: None, last_kept: Instant::now(), safe: None }
    }

    pub(crate) fn resume(&mut self, path: &Path, session: &mut Session) -> Flow {
        let (path, language) = (resolved(path), self.console.language);
        let fail = |problem| Stop::Failed(format!("{}: {problem}", name(&path)));
        let game = load(&path, language).map_err(fail)?;
        self.with_seed |= game.tag("SessionSeed").is_some();
        session.load(game).map_err(|error| fail(error.describe(language).to_string()))?;
        self.safe = Some(session.game().clone());
        self.file = Some(Held { bytes: fs::read(&path).unwrap_or_default(), path });
        Ok(())
    }

    /// Saves the game in this file now, and again whenever [`Keeper::keep`] is called.
    pub(crate) fn keep_in(&mut self, path: &Path, session: &Session) -> Flow {
        if !self.save(&resolved(path), session)? {
            return Err(Stop::Failed(tr!(self.console.language,
                en: "Give --save another file.",
                pt: "Indique outro arquivo em --save.")));
        }
        self.kept = self.file.clone();
        Ok(())
    }

    pub(crate) fn keep_now_and_then(&mut self, session: &Session) -> Flow {
        if self.last_kept.elapsed() < NOW_AND_THEN { Ok(()) } else { self.keep(session) }
    }

    pub(crate) fn keep(&mut self, session: &Session) -> Flow {
        let Some(kept) = self.kept.clone() else { return Ok(()) };
        let path = if kept.is_ours() { kept.path.clone() } else { free_name_beside(&kept.path) };
        let is_saved = self.write(&path, session)?;
        self.last_kept = Instant::now();
        if is_saved && path != kept.path {
            self.kept = self.file.clone();
            let (old, new) = (name(&kept.path), name(&path));
            self.console.print(tr!(self.console.language,
                en: "Something else has changed {old}, so it is left alone. This game is now saved in {new}.",
                pt: "Outro programa mudou {old}, que fica como está. Este jogo agora é salvo em {new}."))?;
        }
        Ok(())
    }

    /// Saves in the file named, or else in the last one.
    pub(crate) fn save_as(&mut self, typed: &str, session: &Session) -> Flow {
        match self.file.as_ref().map(|file| file.path.clone()) {
            Some(path) if typed.is_empty() => self.save(&path, session).map(drop),
            None if typed.is_empty() => self.console.print(tr!(self.console.language,
                en: "Name the file: save sunday.xds",
                pt: "Diga o nome do arquivo: salvar domingo.xds")),
            _ => self.save(&resolved(Path::new(typed)), session).map(drop),
        }
    }

    /// The last save, or the offer of one.
    pub(crate) fn finish(&mut self, session: &Session, has_people: bool) -> Flow {
        let language = self.console.language;
        let is_safe = |keeper: &Keeper| keeper.safe.as_ref() == Some(session.game());
        let _ = self.keep(session);
        // A game that has no file is worth a question while it can still go on.
        let is_under_way = !session.game().history().is_empty() && !session.game().is_over();
        let matters = self.file.is_some() || (is_under_way && has_people);
        let mut offer = || -> Flow {
            while matters && !is_safe(self) && (has_people || self.console.is_attended()) {
                if !self.console.confirm(&tr!(language,
                    en: "The last moves are not saved. Save them?",
                    pt: "As últimas jogadas não foram salvas. Quer salvá-las?"))?
                {
                    break;
                }
                let is_named = self.file.is_some() && self.kept.is_none();
                let prompt = tr!(language, en: "file name", pt: "nome do arquivo");
                let typed = if is_named { String::new() } else { self.console.ask(&prompt)? };
                self.save_as(&typed, session)?;
                self.file.take_if(|_| self.safe.as_ref() != Some(session.game()));
            }
            Ok(())
        };
        let _ = offer();
        match self.kept.is_some() && !is_safe(self) {
            true => Err(Stop::Failed(tr!(language,
                en: "The last moves were not saved.",
                pt: "As últimas jogadas não foram salvas."))),
            false => Ok(()),
        }
    }

    /// Returns whether the game was saved.
    fn save(&mut self, path: &Path, session: &Session) -> Flow<bool> {
        let (language, shown) = (self.console.language, name(path));
        let is_ours = [&self.file, &self.kept]
            .into_iter()
            .flatten()
            .any(|it| it.path == path && it.is_ours());
        let question = tr!(language,
            en: "{shown} holds something else. Replace it?",
            pt: "{shown} já tem outro conteúdo. Substituir?");
        if path.is_file() && !is_ours && !self.console.confirm(&question)? {
            self.console.print(tr!(language, en: "Not saved.", pt: "O jogo não foi salvo."))?;
            return Ok(false);
        }
        let is_saved = self.write(path, session)?;
        if is_saved {
            self.console.print(tr!(language, en: "Saved in {shown}.", pt: "Salvo em {shown}."))?;
        }
        Ok(is_saved)
    }

    fn write(&mut self, path: &Path, session: &Session) -> Flow<bool> {
        let game = session.save(self.with_seed).unwrap_or_else(|_| session.game().clone());
        let is_json = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"));
        let bytes = if is_json { game.to_json() + "\n" } else { game.to_record() }.into_bytes();
        if let Err(error) = replace(path, &bytes) {
            let (shown, why) = (name(path), why(&error, self.console.language));
            self.console.print(tr!(self.console.language,
                en: "Could not save in {shown}: {why}. Any earlier file is as it was.",
                pt: "Não foi possível salvar em {shown}: {why}. Se havia um arquivo, ele continua igual."))?;
            return Ok(false);
        }
        (self.file, self.safe) =
            (Some(Held { path: path.into(), bytes }), Some(session.game().clone()));
        if self.kept.as_ref().is_some_and(|kept| kept.path == path) {
            self.kept = self.file.clone();
        }
        Ok(true)
    }
}

fn name(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    printable(&path.strip_prefix(here).unwrap_or(path).to_string_lossy()).to_string()
}

/// One path for each file, with `~` for the home folder as in a shell.
fn resolved(path: &Path) -> PathBuf {
    let at_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    let path = at_home.map_or(path.into(), |(rest, home)| home.join(rest));
    fs::canonicalize(&path).or_else(|_| std::path::absolute(&path)).unwrap_or(path)
}

/// `game-2.xds` for `game.xds`, or the next number that is free.
fn free_name_beside(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().map(|it| format!(".{}", it.display())).unwrap_or_default();
    let mut names = (2..).map(|number| path.with_file_name(format!("{stem}-{number}{extension}")));
    names.find(|name| !name.exists()).unwrap_or_default()
}

fn why(error: &io::Error, language: Language) -> String {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => {
            tr!(language, en: "there is no such file or folder", pt: "o arquivo ou a pasta não existe")
        }
        ErrorKind::PermissionDenied => {
            tr!(language, en: "it is not allowed", pt: "falta permissão")
        }
        ErrorKind::IsADirectory => tr!(language, en: "it is a folder", pt: "isto é uma pasta"),
        ErrorKind::StorageFull => tr!(language, en: "the disk is full", pt: "o disco está cheio"),
        other => other.to_string(),
    }
}

/// The file's one game, or the message that says why not.
fn load(path: &Path, language: Language) -> Result<Game, String> {
    let first_two = File::open(path).and_then(read_games).map(|mut it| [it.next(), it.next()]);
    Err(match first_two {
        Ok([Some(Ok(game)), None]) => return Ok(game),
        Ok([Some(Err((ReadError::Io(error), _))), _]) | Err(error) => why(&error, language),
        Ok([Some(Err((error, _))), _]) => error.describe(language).to_string(),
        Ok([None, _]) => Cause::NoGame.describe(language).to_string(),
        Ok(_) => {
            tr!(language, en: "The file has more than one game.", pt: "O arquivo tem mais de um jogo.")
        }
    })
}

/// Writes a new file beside the old and then swaps them, so that a failure leaves the old whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let earlier = fs::metadata(path).ok();
    match &earlier {
        Some(it) if it.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Some(it) if !it.is_file() || it.permissions().readonly() => {
            return Err(ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Some(earlier) = earlier {
        file.as_file().set_permissions(earlier.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
