//! Headings such as `Brancas: Turma A`, which stand for tags.

use super::cells::trimmed;
use super::prose::{holds_play, names_a_move};
use super::start::Start;
use super::tag::{Tag, TagStyle};
use super::word::{SEPARATORS, claim, is_filler, words};
use crate::game::NAME_TAGS;
use crate::notation::error::offset;
use crate::notation::vocabulary::sheet::{HEADINGS, LABEL_WORDS};
use crate::notation::vocabulary::{look_up, skip_words};
use crate::notation::{is_blank, is_dash, skip_blanks};

/// The headings of a line, each with its text. `White: A, Black: B` and `White;A;Black;B` have two.
pub(super) fn headings(mut line: &str) -> impl Iterator<Item = (Tag<'_>, &str)> {
    core::iter::from_fn(move || {
        let start = line.trim_start_matches(is_filler);
        let (name, text) = label(start)?;
        // After a colon, `Branca` is a name.
        let has_colon = |from: &str, to| from[..offset(from, to)].contains(':');
        let value = text.trim_start_matches(is_filler);
        let is_name =
            has_colon(start, text) && label(value).is_some_and(|it| !has_colon(value, it.1));
        line = next_heading(if is_name { value } else { text });
        // A printed form leaves `____` where the value goes.
        let value = trimmed(&text[..offset(text, line)]).trim_matches(|c| c == '_' || is_blank(c));
        // `White: Ann vs Black: Ben`
        let versus = [" x", " X", " vs", " vs."].iter().find_map(|it| value.strip_suffix(it));
        let value = versus.filter(|_| !line.is_empty()).unwrap_or(value);
        let tag = Tag::labelled(name, value, TagStyle::Heading);
        Some((tag, start[..offset(start, line)].trim_end_matches(is_blank)))
    })
}

/// A text from the first label after its start. It is empty if there is none.
pub(super) fn next_heading(text: &str) -> &str {
    let mut starts = text.match_indices(is_filler).map(|(at, filler)| &text[at + filler.len()..]);
    let next = starts.find(|next| {
        let starts_cell = || text[..offset(text, next)].trim_end_matches(' ').ends_with(SEPARATORS);
        label(next).is_some_and(|it| next[..offset(next, it.1)].contains(':') || starts_cell())
    });
    next.unwrap_or(&text[text.len()..])
}

/// Whether a line consists of headings. `White: 5+6 e1-e4` and `White;7` are turns.
pub(super) fn is_heading(line: &str) -> bool {
    let is_throw = |name: &str| {
        !line.contains(':') && words(name).next().is_some_and(|it| it.0.may_be_throw())
    };
    let is_play =
        |tag: Tag<'_>| NAME_TAGS.contains(&tag.name) && (is_turn(tag.value) || is_throw(tag.value));
    let mut all = headings(line).peekable();
    all.peek().is_some() && !all.any(|it| is_play(it.0))
}

/// Whether play stands where a name could. `A2` is the name of a school class.
pub(super) fn is_turn(name: &str) -> bool {
    let is_play = || holds_play(name) && (name.len() > 2 || name.starts_with(char::is_lowercase));
    !name.chars().all(|c| c.is_alphabetic() || c == ' ') && (names_a_move(name) || is_play())
}

/// Whether a heading's value is itself a label, as in `White;Black;Date` with the values below.
pub(super) fn is_label(value: &str) -> bool {
    let first = value.split(SEPARATORS).next().unwrap_or(value).trim_matches(is_blank);
    first.len() < value.len() && matches!(look_up(first, &HEADINGS), Some((_, "")))
}

/// The tag that a label fills, and the text after its colon or its cell: `White: `, `Data;`,
/// `Brancas / White:`, `Regras da casa:`. `White, of course` has none.
fn label(text: &str) -> Option<(&'static str, &str)> {
    let one = |text| {
        let (name, rest) = look_up(skip_blanks(skip_words(text, LABEL_WORDS, 1)), &HEADINGS)?;
        Some((name, skip_words(rest, LABEL_WORDS, 2)))
    };
    let (name, rest) = one(text).filter(|_| !text.starts_with(is_blank))?;
    let again = skip_blanks(rest).strip_prefix('/').and_then(one);
    let rest = again.filter(|again| again.0 == name).map_or(rest, |again| again.1);
    let in_next_cell = || {
        rest.trim_start_matches(' ').strip_prefix(SEPARATORS).filter(|_| !rest.starts_with(", "))
    };
    // These need no colon if their value is plain: `Result 1-0`, `Início - peões`, `Brancas - Ana`.
    let bare = rest.trim_start_matches(|c| is_blank(c) || is_dash(c) || c == '=');
    let is_plain = || match name {
        "Result" => claim(bare).is_some(),
        "Start" | "Rules" => {
            bare.starts_with(char::is_alphabetic)
                && Start::default().add(name, bare.trim_end()).is_ok()
        }
        "White" | "Black" => {
            skip_blanks(rest).starts_with(is_dash) && bare.starts_with(char::is_uppercase)
        }
        _ => false,
    };
    let value = skip_blanks(rest).strip_prefix(':').or_else(in_next_cell);
    Some((name, value.or_else(|| is_plain().then_some(bare))?))
}
