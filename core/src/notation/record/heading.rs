//! Headings such as `Brancas: Turma A`, which stand for tags.

use super::cells::trimmed;
use super::prose::{holds_play, names_a_move};
use super::tag::{Tag, TagStyle};
use super::word::{SEPARATORS, claim, is_filler, words};
use crate::game::NAME_TAGS;
use crate::notation::error::offset;
use crate::notation::vocabulary::sheet::HEADINGS;
use crate::notation::vocabulary::{look_up, strip_word};
use crate::notation::{is_blank, skip_blanks};

/// The headings of a line, each with its text. `White: A, Black: B` and `White;A;Black;B` have two.
pub(super) fn headings(mut line: &str) -> impl Iterator<Item = (Tag<'_>, &str)> {
    core::iter::from_fn(move || {
        let start = line.trim_start_matches(is_filler);
        let (name, text) = label(start)?;
        let starts = text.match_indices(is_filler).map(|(at, filler)| &text[at + filler.len()..]);
        let mut next = starts.filter(|next| {
            let starts_cell =
                || text[..offset(text, next)].trim_end_matches(' ').ends_with(SEPARATORS);
            label(next).is_some_and(|it| next[..offset(next, it.1)].contains(':') || starts_cell())
        });
        line = next.next().unwrap_or(&text[text.len()..]);
        // A printed form leaves `____` where the value goes.
        let value = trimmed(&text[..offset(text, line)]).trim_matches(|c| c == '_' || is_blank(c));
        // `White: Ann vs Black: Ben`
        let versus = [" x", " X", " vs", " vs."].iter().find_map(|it| value.strip_suffix(it));
        let value = versus.filter(|_| !line.is_empty()).unwrap_or(value);
        let tag = Tag { name, value, style: TagStyle::Heading };
        Some((tag, start[..offset(start, line)].trim_end_matches(is_blank)))
    })
}

/// Whether a line consists of headings. `White: 5+6 e1-e4` and `White;7` are turns, but in
/// `White: A2` the value is the name of a school class.
pub(super) fn is_heading(line: &str) -> bool {
    let is_turn = |name: &str| {
        names_a_move(name)
            || (!line.contains(':') && words(name).next().is_some_and(|it| it.0.may_be_throw()))
            || (holds_play(name) && (name.len() > 2 || name.starts_with(char::is_lowercase)))
    };
    headings(line).next().is_some()
        && !headings(line).any(|(tag, _)| NAME_TAGS.contains(&tag.name) && is_turn(tag.value))
}

/// Whether a heading's value is itself a label, as in `White;Black;Date` with the values below.
pub(super) fn is_label(value: &str) -> bool {
    let first = value.split(SEPARATORS).next().unwrap_or(value).trim_matches(is_blank);
    first.len() < value.len() && matches!(look_up(first, &HEADINGS), Some((_, "")))
}

/// The tag that a label fills, and the text after its colon or its cell: `White: `, `Data;`,
/// `Brancas / White:`, `Resultado final:`. `White, of course` has none.
fn label(text: &str) -> Option<(&'static str, &str)> {
    let (name, rest) = look_up(text, &HEADINGS)?;
    let rest = strip_word(rest, "final").filter(|_| name == "Result").unwrap_or(rest);
    let again =
        skip_blanks(rest).strip_prefix('/').and_then(|it| look_up(skip_blanks(it), &HEADINGS));
    let rest = again.filter(|again| again.0 == name).map_or(rest, |again| again.1);
    let in_next_cell = || {
        rest.trim_start_matches(' ').strip_prefix(SEPARATORS).filter(|_| !rest.starts_with(", "))
    };
    let is_result = || name == "Result" && claim(skip_blanks(rest)).is_some();
    let value = skip_blanks(rest).strip_prefix(':').or_else(in_next_cell);
    Some((name, value.or_else(|| is_result().then_some(rest))?))
}
