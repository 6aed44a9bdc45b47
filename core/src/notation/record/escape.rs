//! Users' text inside tags and comments.
//!
//! PGN's `\"` and `\\` cannot carry a line break or a `}`, so `\u` and four hex digits stand for
//! any character. No other backslash is special, which lets a hand-typed `C:\new` read as typed.

use std::fmt::Write;

use crate::notation::is_blank;
use crate::text::is_unsafe;

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„')
}

fn code_point(text: &str) -> Option<char> {
    let digits = text.strip_prefix("\\u")?.get(..4)?;
    let value = u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
    char::from_u32(value)
}

/// Adds a character, as its code if asked to or if it could drive a terminal.
pub(in crate::notation) fn push_escaped(out: &mut String, c: char, escaped: bool) {
    if escaped || is_unsafe(c) {
        let _ = write!(out, "\\u{:04x}", c as u32);
    } else {
        out.push(c);
    }
}

pub(super) fn write_tag_value(out: &mut String, value: &str) {
    let mut after_curly_quote = false;
    for c in value.chars() {
        if matches!(c, '"' | '\\') {
            out.push('\\');
        }
        push_escaped(out, c, c == ']' && after_curly_quote);
        after_curly_quote = (is_quote(c) && c != '"') || (after_curly_quote && is_blank(c));
    }
}

pub(super) fn write_comment(out: &mut String, text: &str) {
    let mut starts_line = false;
    for (at, c) in text.char_indices() {
        match c {
            '\n' => out.push(c),
            '\\' => push_escaped(out, c, code_point(&text[at..]).is_some()),
            // A `{`, or a tag at the start of a line, is how the reader notices a comment left open.
            _ => push_escaped(out, c, c == '}' || c == '{' || (c == '[' && starts_line)),
        }
        starts_line = c == '\n' || (starts_line && is_blank(c));
    }
}

pub(super) fn unescape(mut text: &str, in_tag: bool) -> String {
    let mut out = String::with_capacity(text.len());
    while let Some(at) = text.find('\\') {
        out.push_str(&text[..at]);
        text = &text[at..];
        let (c, length) = match (code_point(text), text[1..].chars().next()) {
            (Some(c), _) => (c, 6),
            (None, Some(c)) if in_tag && (c == '\\' || is_quote(c)) => (c, 1 + c.len_utf8()),
            _ => ('\\', 1),
        };
        out.push(c);
        text = &text[length..];
    }
    out + text
}
