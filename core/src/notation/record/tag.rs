//! Where a tag's name and value are.

use super::escape::is_quote;
use super::start::is_moment;
use crate::notation::{is_blank, skip_blanks};

#[derive(Clone, Copy, Debug)]
pub(super) struct Tag<'a> {
    pub(super) name: &'a str,
    /// As it is written, with its escapes.
    pub(super) value: &'a str,
    pub(super) style: TagStyle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TagStyle {
    /// `[Round "3"]`
    Quoted,
    /// `[Round 3]`
    Unquoted,
    /// `Rodada: 3`
    Heading,
    /// `3`, in a column headed `Rodada`
    Cell,
}

impl<'a> Tag<'a> {
    /// The tag in brackets that a line starts with, and the rest.
    pub(super) fn scan(line: &'a str) -> Option<(Tag<'a>, &'a str)> {
        let inside = skip_blanks(line.strip_prefix('[')?);
        let name_end = inside.find(|c| is_blank(c) || is_quote(c) || c == '[' || c == ']')?;
        let (name, value) = (&inside[..name_end], skip_blanks(&inside[name_end..]));
        let (style, (value, rest)) = match value.strip_prefix(is_quote) {
            Some(value) => (TagStyle::Quoted, quoted(value)?),
            // `[14:05 Ana]`
            None if name.starts_with(char::is_numeric) => return None,
            None => (TagStyle::Unquoted, unquoted(value)?),
        };
        // A spreadsheet doubles the quotes in a cell.
        let in_cell = value.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        let value = in_cell.filter(|_| rest.starts_with('"')).unwrap_or(value);
        Some((Tag { name, value, style }, rest))
    }

    /// Whether a line starts with a quoted tag. The writer escapes the `[` of such a line in a comment.
    pub(super) fn starts(line: &str) -> bool {
        Tag::scan(skip_blanks(line)).is_some_and(|(tag, _)| tag.style == TagStyle::Quoted)
    }

    /// The tag of a heading or of a cell. A `Start` that is a time of day gets the name `Began`.
    pub(super) fn labelled(name: &'a str, value: &'a str, style: TagStyle) -> Tag<'a> {
        Tag { name: if name == "Start" && is_moment(value) { "Began" } else { name }, value, style }
    }

    /// Whether it is a heading for the start or the rules.
    pub(super) fn is_of_start(&self) -> bool {
        self.style == TagStyle::Heading && matches!(self.name, "Start" | "Rules")
    }

    pub(super) fn is_of_result(&self) -> bool {
        self.is("Result") || (self.style == TagStyle::Heading && self.name == "Winner")
    }

    pub(super) fn is_bracketed(&self) -> bool {
        matches!(self.style, TagStyle::Quoted | TagStyle::Unquoted)
    }

    pub(super) fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

/// Splits off a quoted value. It ends at the first quote that a `]` follows, so a quote typed
/// inside it is harmless. In `"D:\club\"]` the last quote looks escaped. Such a quote ends the
/// value only if the next unescaped `"`, if any, does not.
fn quoted(text: &str) -> Option<(&str, &str)> {
    let (mut chars, mut escaped, mut fallback) = (text.char_indices(), false, None);
    while let Some((at, c)) = chars.next() {
        if is_quote(c) {
            let end = skip_blanks(chars.as_str()).strip_prefix(']').map(|rest| (&text[..at], rest));
            match end {
                _ if escaped => fallback = fallback.or(end),
                Some(_) => return end,
                None if c == '"' && fallback.is_some() => break,
                None => {}
            }
        }
        escaped = c == '\\' && !escaped;
    }
    fallback
}

/// The value ends at its `]`. A position has brackets of its own.
fn unquoted(text: &str) -> Option<(&str, &str)> {
    let mut depth = 0_usize;
    for (at, c) in text.char_indices().take_while(|&(_, c)| !is_quote(c)) {
        match c {
            '[' => depth += 1,
            ']' if depth > 0 => depth -= 1,
            ']' => {
                return (at > 0).then(|| (text[..at].trim_end_matches(is_blank), &text[at + 1..]));
            }
            _ => {}
        }
    }
    None
}
