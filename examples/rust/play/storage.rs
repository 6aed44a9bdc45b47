//! Saved games on disk: no play is lost, and nothing that another program wrote is erased.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use xadrez_sorte::{Cause, Game, Language, Localize, Session, Step, printable};

use crate::console::{Console, Flow, Stop};
use crate::disk;

/// How often the game is saved while only the computer acts.
const NOW_AND_THEN: Duration = Duration::from_secs(1);

pub(crate) struct Keeper<'a> {
    console: &'a Console,
    with_seed: bool,
    /// The file that was last saved, or that was resumed and is as this program would write it.
    file: Option<Held>,
    /// The file of `--save`.
    kept: Option<Held>,
    last_kept: Instant,
    /// The game as it was last saved or resumed.
    safe: Option<Game>,
}

/// A file and the bytes that it should hold. It may be replaced without asking while it holds them.
#[derive(Clone)]
struct Held {
    path: PathBuf,
    bytes: Vec<u8>,
}

#[derive(PartialEq)]
enum Written {
    Yes,
    /// The file holds something that was not expected, and is as it was.
    Refused,
    Failed,
}

impl<'a> Keeper<'a> {
    pub(crate) fn new(console: &'a Console, with_seed: bool) -> Keeper<'a> {
        Keeper { console, with_seed, file: None, kept: None, last_kept: Instant::now(), safe: None }
    }

    pub(crate) fn resume(&mut self, path: &Path, session: &mut Session) -> Flow {
        let (path, language) = (resolved(path), self.console.language);
        let fail = |problem| Stop::Failed(format!("{}: {problem}", name(&path)));
        let _ = disk::remove_draft(&path);
        let (game, bytes) = load(&path, language).map_err(fail)?;
        // Saving would lose the layout of a file that a person typed, so such a file is not
        // replaced without asking. An earlier release wrote no `%` lines.
        let print = |text: &[u8]| Vec::from_iter(text.iter().copied().filter(u8::is_ascii_graphic));
        let own = written(&game, &path);
        let lines = own.split(|&it| it == b'\n').filter(|line| !line.starts_with(b"%"));
        let is_ours = [print(&own), lines.flat_map(print).collect()].contains(&print(&bytes));
        self.with_seed |= game.tag("SessionSeed").is_some();
        session.load(game).map_err(|error| fail(error.describe(language).to_string()))?;
        self.safe = Some(session.game().clone());
        self.file = is_ours.then_some(Held { path, bytes });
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
        let mut path = kept.path.clone();
        let mut written = self.write(&path, Some(&kept.bytes), session)?;
        while written == Written::Refused {
            path = free_name_beside(&kept.path);
            written = self.write(&path, None, session)?;
        }
        self.last_kept = Instant::now();
        if written == Written::Yes && path != kept.path {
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

    /// Before the program ends, saves to the file of `--save`, and offers to save any play that is still unsaved.
    pub(crate) fn finish(&mut self, session: &Session, has_people: bool) -> Flow {
        let language = self.console.language;
        let is_safe = |keeper: &Keeper| keeper.safe.as_ref() == Some(session.game());
        let _ = self.keep(session);
        // Ask about a game that has a file, or about a person's game that can still go on.
        let is_under_way = !session.game().history().is_empty() && !session.game().is_over();
        let matters = (self.safe.is_some() || (is_under_way && has_people))
            && (self.kept.is_some() || !self.has_only_thrown(session));
        let mut offer = || -> Flow {
            while matters && !is_safe(self) && (has_people || self.console.is_attended()) {
                if !self.console.confirm(&tr!(language,
                    en: "The last moves are not saved. Save them?",
                    pt: "As últimas jogadas não foram salvas. Quer salvá-las?"))?
                {
                    break;
                }
                let mut is_named = self.file.is_some() && self.kept.is_none();
                let has_more = |saved: &Game| {
                    saved.is_over() || !session.game().history().starts_with(saved.history())
                };
                if is_named && self.safe.as_ref().is_some_and(has_more) {
                    is_named = false;
                    self.console.print(tr!(language,
                        en: "Its file has play that you took back. A new name keeps both games.",
                        pt: "O arquivo tem jogadas que você desfez. Com outro nome, os dois jogos ficam."))?;
                }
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

    /// Whether the program's own throw is the only step since the game was last saved or resumed.
    fn has_only_thrown(&self, session: &Session) -> bool {
        let mut before = session.game().clone();
        !session.real_dice()
            && !before.is_over()
            && matches!(before.history().last(), Some(Step::Roll(_)))
            && before.undo()
            && self.safe == Some(before)
    }

    /// Returns whether the game was saved.
    fn save(&mut self, path: &Path, session: &Session) -> Flow<bool> {
        let (language, shown) = (self.console.language, name(path));
        let held = [&self.file, &self.kept].into_iter().flatten().find(|it| it.path == path);
        let mut expected = held.map(|it| it.bytes.clone());
        loop {
            match self.write(path, expected.as_deref(), session)? {
                Written::Yes => break,
                Written::Failed => return Ok(false),
                Written::Refused => expected = fs::read(path).ok(),
            }
            if !self.console.confirm(&tr!(language,
                en: "{shown} holds something else. Replace it?",
                pt: "{shown} já tem outro conteúdo. Substituir?"))?
            {
                self.console.print(tr!(language, en: "Not saved.", pt: "O jogo não foi salvo."))?;
                return Ok(false);
            }
        }
        self.console.print(tr!(language, en: "Saved in {shown}.", pt: "Salvo em {shown}."))?;
        Ok(true)
    }

    fn write(&mut self, path: &Path, expected: Option<&[u8]>, session: &Session) -> Flow<Written> {
        let game = session.save(self.with_seed).unwrap_or_else(|_| session.game().clone());
        let bytes = written(&game, path);
        match disk::replace(path, expected, &bytes) {
            Ok(true) => {}
            Ok(false) => return Ok(Written::Refused),
            Err(error) => {
                let (shown, why) = (name(path), why(&error, self.console.language));
                self.console.print(tr!(self.console.language,
                    en: "Could not save in {shown}: {why}. Any earlier file is as it was.",
                    pt: "Não foi possível salvar em {shown}: {why}. Se havia um arquivo, ele continua igual."))?;
                return Ok(Written::Failed);
            }
        }
        (self.file, self.safe) =
            (Some(Held { path: path.into(), bytes }), Some(session.game().clone()));
        if self.kept.as_ref().is_some_and(|kept| kept.path == path) {
            self.kept = self.file.clone();
        }
        Ok(Written::Yes)
    }
}

fn name(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    printable(&path.strip_prefix(here).unwrap_or(path).to_string_lossy()).to_string()
}

/// The canonical path, so that two names of one file compare equal. `~` is the home folder, as in a shell.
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

/// The file's one game and its bytes, or the message that says why not.
fn load(path: &Path, language: Language) -> Result<(Game, Vec<u8>), String> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|it| it.take(Game::MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| why(&error, language))?;
    match Game::from_record(&bytes) {
        Ok(game) => Ok((game, bytes)),
        Err(error) if error.cause() == Cause::SeveralGames => {
            let line = error.line();
            Err(tr!(language,
                en: "The file has more than one game: another starts at line {line}. Copy one to a file of its own.",
                pt: "O arquivo tem mais de um jogo: outro começa na linha {line}. Copie um deles para um arquivo só dele."))
        }
        Err(error) => Err(error.describe(language).to_string()),
    }
}

/// A game as this program saves it under this name.
fn written(game: &Game, path: &Path) -> Vec<u8> {
    let is_json = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"));
    if is_json { game.to_json() + "\n" } else { game.to_record() }.into_bytes()
}
