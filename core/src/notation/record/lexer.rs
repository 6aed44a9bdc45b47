//! From lines to tags, comments, titles and words.

use std::io::Read;

use super::escape::{is_quote, unescape};
use super::word::{self, Word};
use crate::game::Game;
use crate::notation::decode::Lines;
use crate::notation::error::Token;
use crate::notation::{Cause, ReadError, is_blank};

#[derive(Debug)]
pub(super) struct Lexeme {
    pub(super) kind: Kind,
    pub(super) token: Token,
    pub(super) starts_line: bool,
    pub(super) after_blank_line: bool,
}

#[derive(Debug)]
pub(super) enum Kind {
    Tag(Tag),
    BadTag,
    Comment(String),
    UnclosedComment,
    /// A line that would be a title at the start of a game. Its token is its first strange word.
    Title(String),
    Word(Word),
}

#[derive(Debug)]
pub(super) struct Tag {
    pub(super) name: String,
    pub(super) value: String,
    pub(super) value_token: Token,
}

#[derive(Debug)]
pub(super) struct Lexer<R> {
    lines: Lines<R>,
    line: String,
    /// How far the line has been read, in bytes and in characters.
    at: usize,
    column: usize,
    starts_line: bool,
}

impl<R: Read> Lexer<R> {
    pub(super) fn new(source: R) -> Lexer<R> {
        Lexer {
            lines: Lines::new(source),
            line: String::new(),
            at: 0,
            column: 1,
            starts_line: true,
        }
    }

    /// About how many bytes have been read: exactly, at the end of a line.
    pub(super) fn offset(&self) -> u64 {
        self.lines.offset.saturating_sub(self.rest().len() as u64)
    }

    /// The next lexeme. Blank lines are refused once the offset passes `limit`.
    pub(super) fn next(&mut self, limit: u64) -> Result<Option<Lexeme>, ReadError> {
        let mut new_lines = 0;
        loop {
            self.advance(self.rest().len() - self.rest().trim_start_matches(is_blank).len());
            if !self.rest().is_empty() {
                break;
            }
            if self.offset() > limit {
                return Err(self.token(0).error(Cause::GameTooLarge).into());
            }
            if !self.next_line()? {
                return Ok(None);
            }
            new_lines += 1;
        }
        let starts_line = core::mem::take(&mut self.starts_line);
        let (kind, token) = match self.rest().as_bytes()[0] {
            b'[' => self.tag(),
            b'{' => self.comment()?,
            b';' => {
                let text = self.rest()[1..].trim_matches(is_blank).to_owned();
                (Kind::Comment(text), self.take(self.rest().len()))
            }
            _ => starts_line.then(|| self.title()).flatten().unwrap_or_else(|| {
                let token = self.take(word::length(self.rest()));
                (Kind::Word(Word::parse(token.text())), token)
            }),
        };
        Ok(Some(Lexeme { kind, token, starts_line, after_blank_line: new_lines > 1 }))
    }

    fn next_line(&mut self) -> Result<bool, ReadError> {
        (self.at, self.column, self.starts_line) = (0, 1, true);
        self.lines.read(&mut self.line)
    }

    fn rest(&self) -> &str {
        &self.line[self.at..]
    }

    fn advance(&mut self, bytes: usize) {
        self.column += self.rest()[..bytes].chars().count();
        self.at += bytes;
    }

    fn token(&self, bytes: usize) -> Token {
        Token::new(self.lines.number, self.column, &self.rest()[..bytes])
    }

    fn take(&mut self, bytes: usize) -> Token {
        let token = self.token(bytes);
        self.advance(bytes);
        token
    }

    fn tag(&mut self) -> (Kind, Token) {
        let Some(TagParts { name, value, length }) = tag_parts(self.rest()) else {
            return (Kind::BadTag, self.take(self.rest().trim_end_matches(is_blank).len()));
        };
        let (name, token) = (name.to_owned(), self.token(length));
        let text = unescape(&self.rest()[value.clone()], true);
        self.advance(value.start);
        let value_token = self.token(value.len());
        self.advance(length - value.start);
        (Kind::Tag(Tag { name, value: text, value_token }), token)
    }

    fn comment(&mut self) -> Result<(Kind, Token), ReadError> {
        let token = self.take(1);
        let mut text = String::new();
        loop {
            if let Some(end) = self.rest().find('}') {
                text.push_str(&self.rest()[..end]);
                self.advance(end + 1);
                self.starts_line = false;
                return Ok((Kind::Comment(unescape(&text, false)), token));
            }
            text.push_str(self.rest());
            text.push('\n');
            if text.len() > Game::MAX_BYTES {
                return Err(token.error(Cause::GameTooLarge).into());
            }
            if !self.next_line()? || tag_parts(self.rest().trim_start_matches(is_blank)).is_some() {
                return Ok((Kind::UnclosedComment, token));
            }
        }
    }

    fn title(&mut self) -> Option<(Kind, Token)> {
        let (mut rest, mut strange) = (self.rest(), None);
        while !rest.is_empty() && !rest.starts_with(['{', ';']) {
            let (text, after) = rest.split_at(word::length(rest));
            let word = Word::parse(text);
            if word.rules_out_a_title() || (text.starts_with('[') && starts_tag(rest)) {
                return None;
            }
            if matches!(word, Word::Unknown) && is_word_of_letters(text) {
                let start = self.rest().len() - rest.len();
                strange.get_or_insert((start, text.len()));
            }
            rest = after.trim_start_matches(is_blank);
        }
        let ((start, bytes), length) = (strange?, self.rest().len() - rest.len());
        let title = self.rest()[..length].trim_end_matches(is_blank).to_owned();
        self.advance(start);
        let token = self.token(bytes);
        self.advance(length - start);
        Some((Kind::Title(title), token))
    }
}

fn is_word_of_letters(text: &str) -> bool {
    let mut parts = text.split(|c: char| !c.is_alphanumeric());
    parts.any(|part| part.chars().nth(1).is_some() && part.chars().all(char::is_alphabetic))
}

struct TagParts<'a> {
    name: &'a str,
    value: core::ops::Range<usize>,
    length: usize,
}

/// A tag's name, and the text after its opening quote.
fn tag_opening(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(is_blank);
    let (name, rest) = inside.split_at(inside.find(|c| is_blank(c) || is_quote(c) || c == '[')?);
    Some((name, rest.trim_start_matches(is_blank).strip_prefix(is_quote)?))
}

fn starts_tag(text: &str) -> bool {
    tag_opening(text).is_some()
}

/// The value ends at the first quote before a `]`, so that a quote typed inside it is harmless.
fn tag_parts(text: &str) -> Option<TagParts<'_>> {
    let (name, quoted) = tag_opening(text)?;
    let start = text.len() - quoted.len();
    let mut chars = quoted.char_indices();
    while let Some((at, c)) = chars.next() {
        if c == '\\' {
            chars.next();
        } else if is_quote(c)
            && let Some(rest) = chars.as_str().trim_start_matches(is_blank).strip_prefix(']')
        {
            return Some(TagParts {
                name,
                value: start..start + at,
                length: text.len() - rest.len(),
            });
        }
    }
    None
}
