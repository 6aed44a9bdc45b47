//! Cuts a row into cells, as slices of it, so that an error can point into one.

use std::borrow::Cow;

use super::word::{SEPARATORS, is_cell_quote, is_filler};
use crate::notation::{is_blank, is_dash};

/// The cells of a row, with their quotes and without the blanks around them.
///
/// `1, "a, b", (3, 4) e1-e3 {c, d}` has three: quotes hold separators as in RFC 4180, and so do
/// the brackets and braces of a row that was typed by hand.
pub(super) fn cells(row: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(row);
    core::iter::from_fn(move || {
        let text = rest?.trim_start_matches(|c| c != separator && is_blank(c));
        let mut at = after_quotes(text).map_or(0, |rest| text.len() - rest.len());
        while let Some(found) = text[at..].find([separator, '(', '{']) {
            at += found + 1;
            let pair = match text.as_bytes()[at - 1] {
                b'(' if separator == ',' => ['(', ')'],
                b'(' => continue,
                b'{' => ['{', '}'],
                _ => {
                    rest = Some(&text[at..]);
                    return Some(text[..at - 1].trim_end_matches(is_blank));
                }
            };
            at += text[at..]
                .find(pair)
                .filter(|it| text[at + it..].starts_with(pair[1]))
                .unwrap_or(0);
        }
        rest = None;
        Some(text.trim_end_matches(is_blank))
    })
}

/// The text after the quoted cell that it starts with. `"a" b` is not one.
pub(super) fn after_quotes(text: &str) -> Option<&str> {
    let mut rest = text.strip_prefix('"')?.split_once('"')?.1;
    while let Some(after_pair) = rest.strip_prefix('"') {
        rest = after_pair.split_once('"')?.1;
    }
    let next = rest.chars().find(|&c| c != ' ');
    next.is_none_or(|c| SEPARATORS.contains(&c) || c == '\n' || c == '\r').then_some(rest)
}

/// What a cell says: `"a ""b"""` is `a "b"`.
pub(super) fn unquote(cell: &str) -> Cow<'_, str> {
    match after_quotes(cell) {
        Some("") => cell[1..cell.len() - 1].replace("\"\"", "\"").into(),
        _ => cell.into(),
    }
}

/// A row of words as a person would have typed it: `"Club ""A""",3,,` is `Club "A",3`.
pub(super) fn as_typed(row: &str) -> Cow<'_, str> {
    let is_quoted = |it: &char| cells(row, *it).any(|cell| after_quotes(cell) == Some(""));
    let Some(separator) = SEPARATORS.into_iter().find(is_quoted) else {
        return trimmed(row).into();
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
