use core::fmt::{self, Formatter};

use arrayvec::ArrayString;

use super::Cause;
use crate::rules::Action;
use crate::text::{Language, Localize, in_english, printable, say};

in_english!(NotationError);
#[cfg(feature = "std")]
in_english!(ReadError);

/// Text that could not be read: where, which token, and why.
// It is packed so that a `SessionError` stays under 128 bytes, where Clippy warns whoever returns one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotationError {
    line: u32,
    column: u32,
    /// The token, followed by the heading of its column in a table.
    texts: ArrayString<64>,
    token_length: u8,
    cause: Cause,
    /// 0 if the error is in no turn.
    turn: u32,
    /// Unused places hold a pass.
    nearest: [Action; 3],
}

/// The slice of a text that is wrong, and why. Finding its line and column is left for the end.
pub(super) type Fault<'a> = (&'a str, Cause);

/// Where a slice of a text starts in it.
pub(super) fn offset(text: &str, part: &str) -> usize {
    (part.as_ptr() as usize).wrapping_sub(text.as_ptr() as usize)
}

/// Adds a text, or as much of it as fits before a `…`.
fn push_cut<const N: usize>(into: &mut ArrayString<N>, whole: &str) {
    if into.try_push_str(whole).is_err() {
        let room = into.remaining_capacity() - '…'.len_utf8();
        into.push_str(&whole[..(0..=room).rfind(|&end| whole.is_char_boundary(end)).unwrap_or(0)]);
        into.push('…');
    }
}

impl NotationError {
    /// An error at `part`, which is a slice of `source`.
    pub(super) fn at(source: &str, (part, cause): Fault<'_>) -> NotationError {
        let before = source.get(..offset(source, part)).unwrap_or("");
        let line = 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let column = 1 + before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count();
        let [line, column] = [line, column].map(|it| it.try_into().unwrap_or(u32::MAX));
        let (mut token, mut texts) = (ArrayString::<48>::new(), ArrayString::new());
        push_cut(&mut token, part);
        texts.push_str(&token);
        let (token_length, nearest) = (token.len() as u8, [Action::PASS; 3]);
        NotationError { line, column, texts, token_length, cause, turn: 0, nearest }
    }

    /// Moves an error from a text that starts at this line and column to its place in the file.
    #[cfg(feature = "std")]
    pub(super) fn after(self, (line, column): (u32, u32)) -> NotationError {
        let column = self.column.saturating_add(if self.line == 1 { column - 1 } else { 0 });
        NotationError { line: self.line.saturating_add(line - 1), column, ..self }
    }

    /// Moves an error in the token of `outer` to its place in the file.
    #[cfg(feature = "std")]
    pub(super) fn inside(self, outer: NotationError) -> NotationError {
        NotationError { line: 1, ..self }.after((outer.line, outer.column))
    }

    /// The line, counting from 1.
    pub fn line(&self) -> usize {
        self.line as usize
    }

    /// The column in characters, counting from 1.
    pub fn column(&self) -> usize {
        self.column as usize
    }

    /// The text at fault. One of more than 48 bytes is cut short and ends in `…`.
    pub fn token(&self) -> &str {
        &self.texts[..self.token_length.into()]
    }

    /// What is wrong.
    pub const fn cause(&self) -> Cause {
        self.cause
    }

    /// In a record or a score sheet, the turn at fault: its number as written, or else counted.
    pub fn turn(&self) -> Option<u32> {
        (self.turn > 0).then_some(self.turn)
    }

    /// In a table, the heading of the column at fault. A long one is cut short.
    pub fn heading(&self) -> Option<&str> {
        Some(&self.texts[self.token_length.into()..]).filter(|it| !it.is_empty())
    }

    /// For a sheet's move or placement that cannot be played, up to three legal ones that are
    /// nearest to what was written, the nearest first.
    pub fn nearest(&self) -> &[Action] {
        &self.nearest[..self.nearest.iter().take_while(|&&it| it != Action::PASS).count()]
    }

    #[cfg(feature = "std")]
    pub(super) fn in_turn(mut self, turn: u32, heading: &str, nearest: &[Action]) -> NotationError {
        self.turn = turn;
        push_cut(&mut self.texts, heading);
        self.nearest.iter_mut().zip(nearest).for_each(|(place, &action)| *place = action);
        self
    }
}

/// `line 3, column 8, "e4-e5": `, the cause and, in a sheet, the turn and the nearest legal actions.
impl Localize for NotationError {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let (line, column) = (self.line(), self.column());
        say!(f, language, en: "line {line}, column {column}", pt: "linha {line}, coluna {column}")?;
        if !self.token().is_empty() {
            write!(f, ", \"{}\"", printable(self.token()))?;
        }
        f.write_str(": ")?;
        self.cause().write_in(f, language)?;
        match (self.turn(), self.heading().map(printable)) {
            (Some(turn), Some(heading)) => say!(f, language,
                en: " See turn {turn}, under \"{heading}\".",
                pt: " Veja o lance {turn}, em \"{heading}\".")?,
            (Some(turn), None) => {
                say!(f, language, en: " See turn {turn}.", pt: " Veja o lance {turn}.")?
            }
            (None, _) => {}
        }
        // The first moves of a short game whose sheet does not name it go wrong in these ways.
        let codes = ["empty-square", "wrong-letter", "no-such-move"];
        if matches!(self.turn(), Some(1..=4)) && codes.contains(&self.cause().code()) {
            say!(f, language,
                en: " Check the start too, as in Start: rooks.",
                pt: " Confira também o começo, como em Início: torres.")?;
        }
        match self.nearest() {
            [] => Ok(()),
            [a] => say!(f, language, en: " Was it {a}?", pt: " Seria {a}?"),
            [a, b] => say!(f, language, en: " Was it {a} or {b}?", pt: " Seria {a} ou {b}?"),
            [a, b, c, ..] => {
                say!(f, language, en: " Was it {a}, {b} or {c}?", pt: " Seria {a}, {b} ou {c}?")
            }
        }
    }
}

/// A game that could not be read from a stream.
#[cfg(feature = "std")]
#[derive(Debug)]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum ReadError {
    /// The stream failed.
    Io(std::io::Error),
    /// The text is wrong.
    Notation(NotationError),
}

#[cfg(feature = "std")]
impl From<NotationError> for ReadError {
    fn from(error: NotationError) -> ReadError {
        ReadError::Notation(error)
    }
}

#[cfg(feature = "std")]
impl Localize for ReadError {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        match self {
            Self::Notation(error) => error.write_in(f, language),
            Self::Io(error) => say!(f, language,
                en: "The file cannot be read: {error}",
                pt: "Não foi possível ler o arquivo: {error}"),
        }
    }
}
