//! Reading and writing: position text, steps, records and JSON.
//!
//! Small values are read with `parse` and written with `to_string`. A game has `from_record`,
//! `to_record`, `from_json` and `to_json`, and a `GameReader` streams a file of many. Whatever
//! cannot be read gives a [`NotationError`], with its line, its column and its [`Cause`].

mod causes;
mod error;
#[cfg(feature = "json")]
mod json;
#[cfg(feature = "std")]
mod lines;
mod moves;
#[cfg(feature = "std")]
mod notes;
mod parse;
mod position;
#[cfg(feature = "std")]
mod record;
#[cfg(feature = "serde")]
mod serde;
mod spelling;
mod throws;
#[cfg(feature = "std")]
mod turns;
mod values;
pub(crate) mod vocabulary;

pub use {causes::Cause, error::NotationError};
#[cfg(feature = "std")]
pub use {error::ReadError, record::GameReader, turns::Turn};

/// Whitespace, and the invisible marks that editors leave in text.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

#[inline]
fn skip_blanks(text: &str) -> &str {
    // Most texts start with no blank, and the readers ask at every step.
    match text.as_bytes().first() {
        Some(b'!'..=b'~') => text,
        _ => text.trim_start_matches(is_blank),
    }
}

/// The hyphen, and what word processors turn it into.
fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}
