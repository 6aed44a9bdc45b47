//! Splits a stream into games.

use std::collections::VecDeque;
use std::io::Read;

use super::builder::Builder;
use super::lexer::{Kind, Lexeme, Lexer};
use super::word::Word;
use crate::game::Game;
use crate::notation::decode::{check_size, from_memory};
use crate::notation::error::Token;
use crate::notation::{Cause, NotationError, ReadError};

/// How many comments after a result are held back to see whether another game follows them.
const MAX_LOOKAHEAD: usize = 100;

/// Reads a file of records a game at a time, in memory that does not grow with their number.
///
/// After a bad game it goes on at the next block of tags. It ends after a failure of the stream,
/// bytes that are not text, or a line or comment larger than a game may be.
///
/// ```
/// use xadrez_sorte::GameReader;
///
/// let file = "1. 5+6 e1-e9\n[White \"Brancas\"]\n1. 5+6 e1-e4\n";
/// let games: Vec<_> = GameReader::new(file.as_bytes()).collect();
/// assert!(games[0].is_err());
/// assert_eq!(games[1].as_ref().unwrap().tag("White"), Some("Brancas"));
/// ```
#[derive(Debug)]
pub struct GameReader<R> {
    lexer: Lexer<R>,
    ahead: VecDeque<Lexeme>,
    progress: Progress,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    BetweenGames,
    InBadGame,
    Ended,
}

/// As much about the current game as it takes to tell where it ends.
#[derive(Debug, Default)]
struct Progress {
    /// The offset that it must not pass.
    limit: u64,
    first_tag: Option<String>,
    has_tags: bool,
    has_turns: bool,
}

impl Progress {
    fn has_game(&self) -> bool {
        self.has_tags || self.has_turns
    }

    /// Notes a lexeme, unless it is a tag that belongs to the next game.
    fn accept(&mut self, lexeme: &Lexeme) -> bool {
        match &lexeme.kind {
            Kind::Tag(_) | Kind::BadTag if self.has_turns => return false,
            Kind::Tag(tag) => {
                // Games without turns are told apart by their first tag coming again.
                let first = self.first_tag.as_ref();
                if lexeme.after_blank_line
                    && first.is_some_and(|it| it.eq_ignore_ascii_case(&tag.name))
                {
                    return false;
                }
                self.first_tag.get_or_insert_with(|| tag.name.clone());
                self.has_tags = true;
            }
            Kind::BadTag => self.has_tags = true,
            Kind::Word(_) | Kind::UnclosedComment => self.has_turns = true,
            Kind::Comment(_) | Kind::Title(_) => {}
        }
        true
    }
}

impl<R: Read> GameReader<R> {
    /// A reader of any source of bytes. It does its own buffering.
    pub fn new(source: R) -> GameReader<R> {
        let (lexer, progress) = (Lexer::new(source), Progress::default());
        GameReader { lexer, ahead: VecDeque::new(), progress, state: State::BetweenGames }
    }

    fn peek(&mut self, index: usize) -> Result<Option<&Lexeme>, ReadError> {
        if index == self.ahead.len() {
            let lexeme = self.lexer.next(self.progress.limit);
            self.ahead.extend(lexeme.inspect_err(|_| self.state = State::Ended)?);
        }
        Ok(self.ahead.get(index))
    }

    /// The next lexeme of the current game.
    fn take(&mut self) -> Result<Option<Lexeme>, ReadError> {
        let is_title = self.peek(0)?.is_some_and(|it| matches!(it.kind, Kind::Title(_)));
        if is_title
            && self.progress.has_turns
            && self.peek(1)?.is_some_and(|it| matches!(it.kind, Kind::Tag(_)))
        {
            return Ok(None);
        }
        let belongs = self.ahead.front().is_some_and(|lexeme| self.progress.accept(lexeme));
        Ok(if belongs { self.ahead.pop_front() } else { None })
    }

    fn read_game(&mut self) -> Result<Option<Game>, ReadError> {
        if self.state == State::InBadGame {
            self.progress.limit = u64::MAX;
            while self.take()?.is_some() {}
        }
        let limit = self.lexer.offset() + Game::MAX_BYTES as u64;
        (self.progress, self.state) = (Progress { limit, ..Progress::default() }, State::InBadGame);
        let mut builder = Builder::new();
        let mut title = None;
        while let Some(Lexeme { kind, token, .. }) = self.take()? {
            if self.lexer.offset() > limit {
                return Err(token.error(Cause::GameTooLarge).into());
            }
            match kind {
                Kind::Tag(tag) => builder.tag(tag, token)?,
                Kind::BadTag => Err(token.error(Cause::BadTag))?,
                Kind::Comment(text) => builder.comment(&text, token)?,
                Kind::UnclosedComment => Err(token.error(Cause::UnclosedComment))?,
                Kind::Title(text) if title.is_none() && !self.progress.has_game() => {
                    builder.comment(&text, *title.insert(token))?;
                }
                Kind::Title(_) => {
                    self.progress.has_turns = true;
                    Err(token.error(Cause::NotAStep))?;
                }
                Kind::Word(word) => {
                    builder.word(word, token)?;
                    if matches!(word, Word::Result(_)) {
                        self.read_closing_comments(&mut builder)?;
                        break;
                    }
                }
            }
        }
        self.state = State::BetweenGames;
        match title {
            _ if self.progress.has_game() => Ok(Some(builder.finish()?)),
            Some(title) => Err(title.error(Cause::NotAStep).into()),
            None => Ok(None),
        }
    }

    /// Comments after a result are this game's if they share its line or no game follows them.
    fn read_closing_comments(&mut self, builder: &mut Builder) -> Result<(), ReadError> {
        let is_comment = |lexeme: &Lexeme| matches!(lexeme.kind, Kind::Comment(_));
        let mut count = 0;
        while count < MAX_LOOKAHEAD && self.peek(count)?.is_some_and(is_comment) {
            count += 1;
        }
        if self.ahead.len() > count {
            count = self.ahead.iter().take_while(|it| is_comment(it) && !it.starts_line).count();
        }
        for lexeme in self.ahead.drain(..count) {
            if let Kind::Comment(text) = lexeme.kind {
                builder.comment(&text, lexeme.token)?;
            }
        }
        Ok(())
    }
}

impl<R: Read> Iterator for GameReader<R> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.state == State::Ended { None } else { self.read_game().transpose() }
    }
}

impl Game {
    /// Reads a record of one game, from text or from the bytes of a file, replaying each step.
    pub fn from_record(record: impl AsRef<[u8]>) -> Result<Game, NotationError> {
        only_game(record.as_ref()).map_err(from_memory)
    }
}

fn only_game(bytes: &[u8]) -> Result<Game, ReadError> {
    check_size(bytes)?;
    let mut reader = GameReader::new(bytes);
    let game = reader.read_game()?.ok_or(Token::new(1, 1, "").error(Cause::NoGame))?;
    match reader.peek(0)? {
        Some(lexeme) => Err(lexeme.token.error(Cause::SeveralGames).into()),
        None => Ok(game),
    }
}
