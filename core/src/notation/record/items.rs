//! A line or a cell as items: its words, its comments and its tags.

use super::prose::{holds_play, is_prose};
use super::remarks::reason;
use super::tag::{Tag, TagStyle};
use super::word::{Word, is_filler, leaves_the_board, words};
use crate::notation::error::offset;
use crate::notation::is_blank;

#[derive(Clone, Copy, Debug)]
pub(super) struct Item<'a> {
    pub(super) word: Word,
    pub(super) text: &'a str,
    /// Its cell, counting from 0. Outside a table a line is one cell.
    pub(super) column: usize,
}

impl<'a> Item<'a> {
    /// Whether a later item of its line is in the same cell or in the next one.
    pub(super) fn touches(&self, later: &Item<'_>) -> bool {
        later.column.wrapping_sub(self.column) <= 1
    }

    /// What is between its braces or its brackets.
    pub(super) fn inside(&self) -> &'a str {
        &self.text[1..self.text.len() - 1]
    }
}

/// The part of a line from one of its items through a later one.
pub(super) fn span<'a>(line: &'a str, first: &Item<'_>, last: &Item<'_>) -> &'a str {
    &line[offset(line, first.text)..offset(line, last.text) + last.text.len()]
}

pub(super) struct Items<'a> {
    rest: &'a str,
    has_started: bool,
    after_result: bool,
    after_semicolon: bool,
}

pub(super) fn items(text: &str) -> Items<'_> {
    Items { rest: text, has_started: false, after_result: false, after_semicolon: false }
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    #[inline]
    fn next(&mut self) -> Option<Item<'a>> {
        loop {
            let text =
                self.rest.trim_ascii_start().trim_start_matches(|c| c != ';' && is_filler(c));
            let (word, rest) = match text.as_bytes().first()? {
                b';' if self.parts_steps(&text[1..]) => {
                    (self.rest, self.after_semicolon) = (&text[1..], true);
                    continue;
                }
                b';' => {
                    self.rest = "";
                    let text = text[1..].trim_matches(is_blank);
                    return Some(Item { word: Word::Note, text, column: 0 });
                }
                b'{' => text.split_once('}').map_or((Word::Open, ""), |it| (Word::Comment, it.1)),
                _ => self.scan(text),
            };
            (self.rest, self.has_started) = (rest, true);
            return Some(Item { word, text: &text[..text.len() - rest.len()], column: 0 });
        }
    }
}

impl<'a> Items<'a> {
    /// Whether a `;` separates steps, as in `5+6 e1-e4; 3+4 --`, rather than starting a comment, as
    /// in `e1-e4; good` and `e1-e4; e1-e3; safer`. A turn between two `;` counts as steps even if
    /// it is misspelt, as `7 pasa` is.
    fn parts_steps(&self, rest: &str) -> bool {
        let is_spelt = |part: &str| part.chars().all(is_filler) || is_steps(part);
        let (part, has_more) = rest.split_once(';').map_or((rest, false), |it| (it.0, true));
        let is_turn =
            || words(part).next().is_some_and(|it| it.0.is_number_or_throw()) && holds_play(part);
        match self.after_semicolon {
            true => is_spelt(part) || is_turn(),
            false => {
                (has_more && self.has_started && is_turn()) || rest.split(';').take(8).all(is_spelt)
            }
        }
    }

    #[inline]
    fn scan(&mut self, text: &'a str) -> (Word, &'a str) {
        if text.starts_with('[') {
            match Tag::scan(text) {
                // `[good move]` among the steps is no tag.
                Some((tag, rest)) if tag.style == TagStyle::Quoted || tag.is("Result") => {
                    return (Word::Tag, rest);
                }
                _ if self.after_result => {}
                _ => return (Word::BadTag, &text[text.trim_end_matches(is_blank).len()..]),
            }
        }
        let (word, rest) = Word::scan(text);
        if matches!(word, Word::Unknown) && text.starts_with('(') {
            return after_brackets(text).map_or((Word::Open, ""), |rest| (Word::Brackets, rest));
        }
        if self.after_result && starts_remark(word, rest) {
            let remark = text.split('{').next().unwrap_or(text).trim_end_matches(is_filler);
            return (Word::Note, &text[remark.len()..]);
        }
        if matches!(word, Word::Unknown)
            && let Some(rest) = after_name(text)
        {
            return (Word::Name { is_cell: false }, rest);
        }
        if !matches!(word, Word::Mark) {
            self.after_result = matches!(word, Word::Result(_));
        }
        (word, rest)
    }
}

/// The text after a name, if a throw follows that: `Turma 5: 3+4`, `Ana 3+4`, `Ana Lima - 7`.
fn after_name(text: &str) -> Option<&str> {
    let stop = text.bytes().take(64).position(|it| b":;,{(\t".contains(&it));
    let after_colon =
        stop.and_then(|at| text[at..].strip_prefix(':').filter(|_| !holds_play(&text[..at])));
    let after_words = || {
        let name = words(text).take(5).take_while(|it| matches!(it.0, Word::Unknown | Word::Dash));
        name.last().map(|(_, last)| &text[offset(text, last) + last.len()..])
    };
    let is_throw = |rest: &&str| words(rest).next().is_some_and(|it| it.0.may_be_throw());
    after_colon
        .filter(|it| it.starts_with(is_blank))
        .filter(is_throw)
        .or_else(|| after_words().filter(is_throw))
}

/// Whether a text is spelt wholly as steps, legal or not: `2. 3+4 --`, `7 e1-e9`, `1-0 (time)`,
/// `1-0 Black resigns`. These are not: `3+4 would be bad`, `1-0 would be early`, `2026`, `!?`.
pub(super) fn is_steps(text: &str) -> bool {
    let mut has_step = false;
    let is_spelt = items(text).all(|item| {
        has_step |= match item.word {
            Word::Bare(_) => item.word.may_be_throw(),
            Word::Unknown => true,
            word => word.is_step() || matches!(word, Word::Result(_)),
        };
        match item.word {
            Word::Unknown => leaves_the_board(item.text),
            Word::Note => reason(item.text).is_some(),
            word => !matches!(word, Word::Date | Word::BadTag | Word::Name { .. }),
        }
    });
    is_spelt && has_step
}

/// Whether a word after a result starts a remark, as in `1-0 12 turns`, and not more play, as in
/// `1-0 12 e1-e4`.
fn starts_remark(word: Word, rest: &str) -> bool {
    match word {
        Word::Result(_) | Word::Mark => false,
        _ if word.is_full_action() => false,
        _ if word.is_number_or_throw() => words(rest).next().is_some_and(is_prose),
        _ => true,
    }
}

/// The text after the brackets that it starts with. They nest, and may hold comments.
pub(super) fn after_brackets(text: &str) -> Option<&str> {
    text.strip_prefix('(')?;
    let (mut depth, mut in_comment) = (0_usize, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'{' | b'}' => in_comment = byte == b'{',
            b'(' if !in_comment => depth += 1,
            b')' if !in_comment && depth == 1 => return Some(&text[at + 1..]),
            b')' if !in_comment => depth -= 1,
            _ => {}
        }
    }
    None
}
