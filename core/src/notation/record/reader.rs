//! The games of a stream, and the one game of a record.

use std::io::Read;

use super::builder::build;
use super::lexer::{Kind, Lexer};
use super::split::{Sheet, Splitter};
use crate::game::Game;
use crate::notation::decode::check_size;
use crate::notation::error::Token;
use crate::notation::{Cause, NotationError, ReadError};

/// Reads a file of records or score sheets a game at a time, in memory that does not grow with
/// their number.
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
    has_failed: bool,
}

impl<R: Read> GameReader<R> {
    /// A reader of any source of bytes. It does its own buffering.
    pub fn new(source: R) -> GameReader<R> {
        GameReader { splitter: Splitter::new(source), partial_game: None, has_failed: false }
    }

    /// After a [`ReadError::Notation`], the bad game as far as it was read: its tags, and its steps
    /// and comments before the mistake. `None` if the last call gave anything else, or found no game.
    pub fn partial_game(&self) -> Option<&Game> {
        self.partial_game.as_ref()
    }

    /// Reads a source that must hold exactly one game, as [`Game::from_record`] does. After
    /// [`Cause::SeveralGames`] the [partial game](GameReader::partial_game) is the first one.
    pub fn only_game(&mut self) -> Result<Game, ReadError> {
        let game = self.next().ok_or(Token::new(1, 1, "").error(Cause::NoGame))??;
        while let Some(sheet) = self.next_sheet()? {
            if let Some(error) = one_too_many(&sheet) {
                self.partial_game = Some(game);
                return Err(error.into());
            }
        }
        Ok(game)
    }

    fn next_sheet(&mut self) -> Result<Option<Sheet<'_>>, ReadError> {
        if self.has_failed {
            return Ok(None);
        }
        self.splitter.next().inspect_err(|_| self.has_failed = true).map_err(ReadError::Io)
    }
}

/// What is wrong with text after the only game. If it is no game either, that is its own mistake.
fn one_too_many(sheet: &Sheet<'_>) -> Option<NotationError> {
    let mut items =
        Lexer::new(&sheet.text).filter(|it| !matches!(it.kind, Kind::Blank | Kind::Rule));
    let first = items.clone().next()?;
    let is_game = items
        .any(|it| matches!(it.kind, Kind::Tag(_)) || it.word().is_some_and(|it| it.may_be_throw()));
    match (!is_game).then(|| build(sheet).1) {
        Some(Ok(false)) => None,
        Some(Err(error)) => Some(error),
        _ => Some(sheet.error((first.text, Cause::SeveralGames))),
    }
}

impl<R: Read> Iterator for GameReader<R> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.partial_game = None;
        loop {
            match self.next_sheet().transpose()?.map(|sheet| build(&sheet)) {
                Ok((game, Ok(true))) => return Some(Ok(game)),
                Ok((_, Ok(false))) => {}
                Ok((game, Err(error))) => {
                    self.partial_game = Some(game);
                    return Some(Err(error.into()));
                }
                Err(error) => return Some(Err(error)),
            }
        }
    }
}

impl Game {
    /// Reads a record or a score sheet of one game, from text or from the bytes of a file,
    /// replaying each step. [`GameReader::only_game`] also tells how far a bad one was read.
    pub fn from_record(record: impl AsRef<[u8]>) -> Result<Game, NotationError> {
        check_size(record.as_ref())?;
        GameReader::new(record.as_ref()).only_game().map_err(|error| match error {
            ReadError::Notation(error) => error,
            // Memory has no stream to fail.
            ReadError::Io(_) => Token::new(1, 1, "").error(Cause::NotText),
        })
    }
}
