//! The games of a stream, and the one game of a record.

use std::io::{self, Read};

use super::builder::{Built, build};
use super::line::{Kind, Line};
use super::sheet::Sheet;
use super::split::Splitter;
use super::whole::{cut_short, drop_last_number, is_cut_short};
use super::word::{is_filler, words};
use crate::game::{Game, GameError, NoteError};
use crate::notation::lines::check_size;
use crate::notation::{Cause, NotationError, ReadError};

/// Opens any file of games: records, score sheets or, with the feature `json`, a JSON game. It
/// reads a game at a time, in memory that does not grow with their number.
///
/// A bad game gives one error, and the reading goes on with the next. It ends after a failure of
/// the stream, so a source can stop a long read by failing. Between two reads of the source it
/// replays at most one game.
///
/// ```
/// use xadrez_sorte::GameReader;
///
/// let file = "1. 5+6 e1-e4\n2. 3+2 a8-a9\n\nBrancas: Turma A\n1;5;6;e1 para e4\n";
/// let mut games = GameReader::new(file.as_bytes());
/// assert!(games.next().unwrap().is_err());
/// assert_eq!(games.partial_game().unwrap().history().len(), 3);
/// assert_eq!(games.next().unwrap().unwrap().tag("White"), Some("Turma A"));
/// ```
#[derive(Debug)]
pub struct GameReader<R> {
    splitter: Splitter<R>,
    partial_game: Option<Game>,
    has_started: bool,
    has_ended: bool,
}

impl<R: Read> GameReader<R> {
    /// A reader of any source of bytes. It does its own buffering.
    pub fn new(source: R) -> GameReader<R> {
        GameReader {
            splitter: Splitter::new(source),
            partial_game: None,
            has_started: false,
            has_ended: false,
        }
    }

    /// After a [`ReadError::Notation`], the bad game as far as it was read: its tags, and its steps
    /// and comments before the mistake. `None` if the last call gave anything else, or found no game.
    pub fn partial_game(&self) -> Option<&Game> {
        self.partial_game.as_ref()
    }

    /// Reads a source that must hold exactly one game, as [`Game::from_record`] does. After
    /// [`Cause::SeveralGames`] the [partial game](GameReader::partial_game) is the first one.
    pub fn only_game(&mut self) -> Result<Game, ReadError> {
        let game = self.next().ok_or(NotationError::at("", ("", Cause::NoGame)))??;
        while !self.has_ended {
            self.has_ended = true;
            let (lines, _) = self.splitter.next().map_err(ReadError::Io)?;
            self.has_ended = lines.is_empty();
            if let Some(error) = one_too_many(lines) {
                self.partial_game = Some(game);
                return Err(error.into());
            }
        }
        Ok(game)
    }

    fn next_game(&mut self) -> io::Result<Option<Built>> {
        if !core::mem::replace(&mut self.has_started, true)
            && let Some(built) = self.whole_file()?
        {
            self.has_ended = true;
            return Ok(Some(built));
        }
        let (lines, is_too_large) = self.splitter.next()?;
        if lines.is_empty() {
            return Ok(None);
        }
        let is_cut = !is_too_large && is_cut_short(lines);
        if is_cut {
            drop_last_number(lines);
        }
        let sheet = Sheet::new(lines);
        let (game, mut verdict) = build(&sheet);
        // If another limit was reached before the size limit, report that one.
        let is_limit = |it: NotationError| match it.cause() {
            Cause::Note(NoteError::TooMuchText) => !game.comments().is_empty(),
            Cause::Note(NoteError::TooManyTags) | Cause::Game(GameError::TooManySteps) => true,
            cause => cause == Cause::NotText,
        };
        if is_too_large && !verdict.is_err_and(is_limit) {
            verdict = Err(sheet.error((&lines[0].text[..0], Cause::GameTooLarge)));
        }
        Ok(Some(if is_cut { cut_short(&sheet, (game, verdict)) } else { (game, verdict) }))
    }

    /// Handles the files that are not read line by line: a JSON game, or a workbook, which is an
    /// error. Returns `None` for any other file.
    fn whole_file(&mut self) -> io::Result<Option<Built>> {
        let source = &mut self.splitter.source.lines;
        // `.xlsx` and `.ods` have the first of these as their third byte, and `.xls` the second.
        if source.peek(0)?.is_some_and(|it| it.chars().take(3).any(|c| c == '\x03' || c == '\x11'))
        {
            let error = NotationError::at("", ("", Cause::Workbook));
            return Ok(Some((Game::from_position(Default::default()), Err(error))));
        }
        #[cfg(feature = "json")]
        {
            let (mut start, mut at) = (String::new(), 0);
            while matches!(start.as_str(), "" | "{" | "[" | "[{")
                && at < 4096
                && let Some(line) = source.peek(at)?
            {
                start.extend(line.chars().take(200).filter(|&c| !crate::notation::is_blank(c)));
                at += line.len();
            }
            if crate::notation::json::starts_game(&start) {
                let (game, read) = crate::notation::json::read(&source.all()?);
                return Ok(Some((game, read.map(|()| true))));
            }
        }
        Ok(None)
    }
}

/// The error for lines that follow the only game: `SeveralGames` if they are a game, and otherwise
/// their own mistake, if they have one.
fn one_too_many(lines: &[Line]) -> Option<NotationError> {
    let first =
        lines.iter().find(|it| !it.is_shared && !it.is_blank() && it.kind != Kind::Ignored)?;
    let is_game = |line: &Line| match line.kind {
        Kind::Tag | Kind::Heading => true,
        kind => kind == Kind::Turns && words(&line.text).any(|it| it.0.may_be_throw()),
    };
    let sheet = Sheet::new(lines);
    let text = first.text.trim_matches(is_filler);
    let token = words(text).next().filter(|_| first.is_play()).map_or(text, |it| it.1);
    match (!lines.iter().any(is_game)).then(|| build(&sheet).1) {
        Some(Ok(false)) => None,
        Some(Err(error)) => Some(error),
        _ => Some(sheet.error((token, Cause::SeveralGames))),
    }
}

impl<R: Read> Iterator for GameReader<R> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.partial_game = None;
        while !self.has_ended {
            match self.next_game().transpose()? {
                Ok((game, Ok(true))) => return Some(Ok(game)),
                Ok((_, Ok(false))) => {}
                Ok((game, Err(error))) => {
                    self.partial_game = Some(game);
                    return Some(Err(error.into()));
                }
                Err(error) => {
                    self.has_ended = true;
                    return Some(Err(ReadError::Io(error)));
                }
            }
        }
        None
    }
}

impl Game {
    /// Reads the one game of a text or of a file's bytes, in any form that a [`GameReader`] takes,
    /// replaying each step. [`GameReader::only_game`] also tells how far a bad one was read.
    pub fn from_record(record: impl AsRef<[u8]>) -> Result<Game, NotationError> {
        check_size(record.as_ref())?;
        GameReader::new(record.as_ref()).only_game().map_err(|error| match error {
            ReadError::Notation(error) => error,
            // Memory has no stream to fail.
            ReadError::Io(_) => NotationError::at("", ("", Cause::NotText)),
        })
    }
}
