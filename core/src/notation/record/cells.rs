//! The cells of a row, as slices of it, so that an error can point into one.

use std::borrow::Cow;
use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::word::{SEPARATORS, is_cell_quote, is_filler};
use crate::notation::throws::number;
use crate::notation::{is_blank, is_dash};

thread_local! {
    /// One for each separator, since they are slow to build. They get a row at a time, so their
    /// terminator is a byte that no text has.
    static READERS: RefCell<[Reader; 4]> = RefCell::new(SEPARATORS.map(|it| {
        ReaderBuilder::new().delimiter(it as u8).terminator(Terminator::Any(0xFF)).build()
    }));
}

/// Where the first cell of a text ends, if a separator follows it. `keep` gets what the cell says.
fn cut(text: &str, separator: char, mut keep: impl FnMut(&[u8])) -> Option<usize> {
    READERS.with_borrow_mut(|readers| {
        let reader = &mut readers[SEPARATORS.iter().position(|&it| it == separator)?];
        let (mut at, mut said) = (0, [0; 64]);
        reader.reset();
        while at < text.len() {
            let (result, read, written) = reader.read_field(&text.as_bytes()[at..], &mut said);
            keep(&said[..written]);
            at += read;
            if matches!(result, ReadFieldResult::Field { .. }) {
                return Some(at - 1);
            }
        }
        None
    })
}

/// The cells of a row, with their quotes and without the blanks around them. A quote that is never
/// closed is an ordinary character, or it would hide the rest of the row.
pub(super) fn cells(row: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(row);
    core::iter::from_fn(move || {
        let text = rest?.trim_start_matches(|c| c != separator && is_blank(c));
        let end =
            cut(text, separator, |_| ()).or_else(|| text.find(separator).filter(|_| is_open(text)));
        rest = end.map(|at| &text[at + 1..]);
        Some(text[..end.unwrap_or(text.len())].trim_end_matches(is_blank))
    })
}

/// Whether a cell starts with a quote and lacks the closing one.
pub(super) fn is_open(cell: &str) -> bool {
    cell.starts_with('"') && cell.matches('"').count() % 2 == 1
}

pub(super) fn is_quoted(cell: &str) -> bool {
    cell.starts_with('"') && cell.ends_with('"') && !is_open(cell)
}

/// What a cell says: `"a ""b"""` is `a "b"`.
pub(super) fn unquote(cell: &str) -> Cow<'_, str> {
    let mut said = Vec::new();
    match is_quoted(cell) && cut(cell, '\t', |part| said.extend(part)).is_none() {
        true => String::from_utf8_lossy(&said).into_owned().into(),
        false => cell.into(),
    }
}

/// A row of words as a person would have typed it: `"Club ""A""",3,,` is `Club "A",3`.
pub(super) fn as_typed(row: &str) -> Cow<'_, str> {
    let has_quotes = |it: &char| row.contains(*it) && cells(row, *it).any(is_quoted);
    let Some(separator) = SEPARATORS.into_iter().find(has_quotes) else {
        return trimmed(&unquote(row.trim())).to_owned().into();
    };
    let row: Vec<_> = cells(row, separator).map(unquote).collect();
    trimmed(&row.join(&separator.to_string())).to_owned().into()
}

/// A text without the empty cells and the quotes around it. In `Class "A"` the quotes stay.
pub(super) fn trimmed(text: &str) -> &str {
    let bare = text.trim_matches(is_filler);
    let quoted = text.trim_matches(|c| is_filler(c) && !is_cell_quote(c));
    if bare.contains(is_cell_quote) { quoted } else { bare }
}

/// Whether a cell is empty, or has only the dashes that mark it so.
pub(super) fn is_unused(cell: &str) -> bool {
    cell.chars().all(|c| is_filler(c) || is_dash(c))
}

/// A cell without its quotes, and a whole number without the `,0` of `5,0`.
pub(super) fn without_decimals(cell: &str) -> &str {
    let cell = cell.trim_matches(|c| c != ';' && is_filler(c));
    match number(cell) {
        Some((_, rest @ (",0" | ",00" | ".0"))) => &cell[..cell.len() - rest.len()],
        _ => cell,
    }
}
