//! Cuts a stream into the text of each game.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;

use super::lexer::{Kind, Lexer};
use super::numbers::Count;
use super::progress::Progress;
use super::tag::Tag;
use crate::game::Game;
use crate::notation::NotationError;
use crate::notation::decode::{Lines, in_one_encoding, is_line_end};
use crate::notation::error::{Fault, Token};
use crate::notation::throws::number;

/// The text of one game, and its place in the file.
pub(super) struct Sheet<'a> {
    pub(super) text: Cow<'a, str>,
    line: usize,
    column: usize,
    pub(super) count: Count,
    /// If so, the text is only its start.
    pub(super) is_too_large: bool,
}

impl Sheet<'_> {
    pub(super) fn token(&self, part: &str) -> Token {
        Token::within(&self.text, part).after(self.line, self.column)
    }

    pub(super) fn error(&self, (part, cause): Fault<'_>) -> NotationError {
        self.token(part).error(cause)
    }
}

#[derive(Debug)]
pub(super) struct Splitter<R> {
    lines: Lines<R>,
    /// From `start` on, the current game and the lines that were read to find its end.
    text: String,
    start: usize,
    /// The place of `start` in the file.
    line: usize,
    column: usize,
    /// What is known of the last line looked at, since one line may hold many games.
    known_line: Range<usize>,
    /// The rest of a game that was too large, which is skipped only if the reading goes on.
    unfinished: Option<Progress>,
}

impl<R: Read> Splitter<R> {
    pub(super) fn new(source: R) -> Splitter<R> {
        let (lines, text) = (Lines::new(source), String::new());
        Splitter { lines, text, start: 0, line: 1, column: 1, known_line: 0..0, unfinished: None }
    }

    pub(super) fn next(&mut self) -> io::Result<Option<Sheet<'_>>> {
        while let Some(progress) = self.unfinished.take() {
            self.take_game(progress)?;
        }
        let (line, column) = (self.line, self.column);
        let (range, count) = self.take_game(Progress::default())?;
        let (text, is_too_large) = (in_one_encoding(&self.text[range]), self.unfinished.is_some());
        Ok((!text.is_empty()).then_some(Sheet { text, line, column, count, is_too_large }))
    }

    /// Moves past a game. Returns where it is in the text, and how its numbers go.
    fn take_game(&mut self, mut progress: Progress) -> io::Result<(Range<usize>, Count)> {
        if self.start > self.text.len() / 2 {
            self.text.drain(..self.start);
            (self.start, self.known_line) = (0, 0..0);
        }
        let range = self.start..self.find_end(&mut progress)?;
        let game = &self.text[range.clone()];
        let last_line = game.rsplit(['\n', '\r']).next().unwrap_or_default();
        self.line += game.bytes().filter(|&byte| is_line_end(byte)).count();
        self.column =
            last_line.chars().count() + if last_line.len() < game.len() { 1 } else { self.column };
        self.start = range.end;
        Ok((range, progress.count))
    }

    fn find_end(&mut self, progress: &mut Progress) -> io::Result<usize> {
        let (mut at, mut starts_line) = (self.start, self.column == 1);
        while let Some(end) = self.line_end(at)? {
            let mut lexer = Lexer::of_line(&self.text[at..end], starts_line, progress.is_in_head());
            let mut is_in_comment = false;
            while let Some(item) = lexer.next() {
                let place = if item.starts_line { at } else { at + lexer.offset(&item) };
                if let Some(next) = progress.see(&item, place, &lexer).filter(|&it| it > self.start)
                {
                    return Ok(next);
                }
                is_in_comment = matches!(item.kind, Kind::OpenComment);
            }
            (at, starts_line) = (end + 1, true);
            if is_in_comment {
                match self.comment_end(at, progress)? {
                    Some(end) => (at, starts_line) = (end, false),
                    None => progress.comment_is_open(),
                }
            }
            if at - self.start > Game::MAX_BYTES + 1 {
                if progress.end().is_none_or(|end| end <= self.start) {
                    self.unfinished = Some(progress.without_places());
                    return Ok(at);
                }
                break;
            }
        }
        Ok(progress.end().filter(|&end| end > self.start).unwrap_or(at))
    }

    /// The place after the `}` of a comment that goes on at `at`. A tag shows that it has none, and
    /// so does another `{`, unless the library wrote both.
    fn comment_end(&mut self, mut at: usize, progress: &Progress) -> io::Result<Option<usize>> {
        let mut is_nested = false;
        while at - self.start <= Game::MAX_BYTES
            && let Some(end) = self.line_end(at)?
            && !Tag::starts(&self.text[at..end])
        {
            let line = &self.text[at..end];
            let (inside, rest) = line.split_once('}').map_or((line, None), |it| (it.0, Some(it.1)));
            is_nested |= inside.contains('{');
            if is_nested && !progress.may_be_written {
                break;
            }
            if let Some(rest) = rest {
                let after = end - rest.len();
                let is_closed =
                    !is_nested || rest.contains('{') || self.goes_on(end + 1, progress)?;
                return Ok(is_closed.then_some(after));
            }
            at = end + 1;
        }
        Ok(None)
    }

    /// Whether the library could have written the line at `at` next.
    fn goes_on(&mut self, at: usize, progress: &Progress) -> io::Result<bool> {
        let Some(end) = self.line_end(at)? else { return Ok(true) };
        let line = &self.text[at..end];
        let is_due = number(line).is_some_and(|it| progress.is_due(it.0) && it.1.starts_with(". "));
        Ok(is_due || line.is_empty() || line.starts_with(['[', '{']))
    }

    /// Where the line that `at` is in ends, reading it if need be.
    fn line_end(&mut self, at: usize) -> io::Result<Option<usize>> {
        if at == self.text.len() {
            if !self.lines.append_to(&mut self.text)? {
                return Ok(None);
            }
            self.known_line = at..self.text.len();
        } else if !self.known_line.contains(&at) {
            let length = self.text[at..].bytes().take_while(|&byte| !is_line_end(byte)).count();
            self.known_line = at..at + length + 1;
        }
        Ok(Some(self.known_line.end - 1))
    }
}
