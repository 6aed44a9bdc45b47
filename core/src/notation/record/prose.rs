//! The lines of a sheet that are not play: titles, headings, header rows and rules.

use std::ops::Range;

use super::escape::is_quote;
use super::tag::{Tag, TagStyle};
use super::word::{Word, claim, is_cell_quote, is_filler, is_separator, leading_number, words};
use crate::game::NAME_TAGS;
use crate::notation::spelling::Spelling;
use crate::notation::throws::{Form, number};
use crate::notation::vocabulary::sheet::{COLUMNS, ENDINGS, HEADINGS, NOTE_COLUMNS, PASS_STEMS};
use crate::notation::vocabulary::{is_among, look_up, strip_word};
use crate::notation::{is_blank, is_dash, skip_blanks};

/// Whether it is a word of some language that is no part of a step.
pub(super) fn is_prose((word, text): (Word, &str)) -> bool {
    let mut parts = text.split(|c: char| !c.is_alphanumeric());
    matches!(word, Word::Unknown)
        && parts.any(|part| part.chars().nth(1).is_some() && part.chars().all(char::is_alphabetic))
}

/// Whether a text holds more of a turn than a title does by chance, as `Rodada 2` and `Sala B1` do.
pub(super) fn holds_play(text: &str) -> bool {
    let (mut before, mut has_throw) = (Word::Unknown, false);
    words(text).enumerate().any(|(index, (word, text))| {
        let opens_turn = index == 1 && matches!(before, Word::Number(_) | Word::Bare(1));
        let after_throw = core::mem::replace(&mut before, word).may_be_throw();
        let is_play = match word {
            _ if opens_turn && word.may_be_throw() => true,
            Word::Throw(throw) if throw.form == Form::Dice => {
                throw.roll.is_ok() && !text.contains(|c: char| c.is_alphabetic() || c == '/')
            }
            Word::Action(pass) if pass.first_square().is_none() => {
                after_throw && (index == 1 || !text.starts_with(is_dash))
            }
            Word::Action(Spelling::Full(..)) => true,
            Word::Action(_) | Word::ThrowOrSquare(..) => index == 0 || has_throw,
            Word::Unknown => index == 1 && after_throw && resembles_a_pass(text),
            _ => false,
        };
        has_throw |= word.may_be_throw();
        is_play
    })
}

/// Whether a text holds the start of the turn with this number: a throw or a cell follows it.
pub(super) fn holds_turn(text: &str, number: u32) -> bool {
    let digits = number.to_string();
    text.match_indices(&digits).any(|(at, _)| {
        let (before, turn) = text.split_at(at);
        let next = || words(turn).skip(1).take(2).find(|it| !matches!(it.0, Word::Dash));
        before.ends_with(is_filler)
            && leading_number(turn) == Some(number)
            && (turn[digits.len()..].starts_with(';')
                || next().is_some_and(|it| it.0.may_be_throw()))
    })
}

/// Whether a line of words may be a turn that is badly misspelt. One with a label is a note.
pub(super) fn resembles_a_turn(line: &str) -> bool {
    leading_number(line).is_some()
        || (!line.contains(':') && words(line).any(|it| matches!(it.0, Word::Action(_))))
}

/// Whether a line of words holds a score or, below the turns, says how the game ended.
pub(super) fn tells_result(line: &str, is_below: bool) -> bool {
    words(line).any(|it| matches!(it.0, Word::Result(_)) && it.1.contains(char::is_numeric))
        || (is_below && names(line).any(|name| is_among(name, ENDINGS)))
}

fn names(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphabetic()).filter(|name| !name.is_empty())
}

fn cells(row: &str) -> impl Iterator<Item = &str> + Clone {
    row.split(|c| c == ';' || is_separator(c)).map(|cell| cell.trim_matches(is_filler))
}

/// `12/03/26`, `12.03.2026`, `2026-03-12`. Without a long year, dashes may join sums.
pub(super) fn is_date(line: &str) -> bool {
    let date = line.trim_end_matches(is_filler);
    let parts = date.split(['/', '-', '.']);
    number(date).is_some()
        && parts.clone().all(|part| matches!(number(part), Some((_, ""))))
        && parts.clone().count() == 3
        && (date.contains('/') || parts.clone().any(|part| part.len() == 4))
}

fn resembles_a_pass(word: &str) -> bool {
    PASS_STEMS.iter().any(|stem| word.get(..stem.len()).is_some_and(|it| is_among(it, stem)))
}

/// The length of the title that a line starts with: words, up to a comment, that hold no play.
pub(super) fn title_length(line: &str) -> Option<usize> {
    if holds_play(line) || !words(line).any(is_prose) {
        return None;
    }
    let title = &line[..line.find(['{', ';']).unwrap_or(line.len())];
    let is_row = number(line)
        .is_some_and(|it| it.1.trim_start_matches(is_cell_quote).starts_with(is_separator));
    let holds_tag = || title.match_indices('[').take(8).any(|(at, _)| Tag::starts(&line[at..]));
    let closes_variation = title.matches(')').count() > title.matches('(').count()
        && !matches!(words(title).next(), Some((Word::Number(_), _)));
    (!is_row && !holds_tag() && !closes_variation).then_some(title.len())
}

/// Whether a line that does not start as a tag ends as one, having lost its start.
pub(super) fn is_torn_tag(line: &str) -> bool {
    let inside = line.trim_end_matches(is_blank).strip_suffix(']');
    inside.is_some_and(|it| it.ends_with(is_quote))
        && words(line).next().is_some_and(|(word, _)| matches!(word, Word::Unknown))
        && !line.starts_with(['[', '{'])
}

/// The heading that a line starts with, as in `Brancas: Turma A`, and the rest: more of them.
pub(super) fn heading(line: &str) -> Option<(Tag<'_>, &str)> {
    let (name, rest) = label(line)?;
    let in_next_cell = || {
        let cell = rest.trim_start_matches(is_cell_quote);
        cell.strip_prefix(|c| c == ';' || is_separator(c)).filter(|_| !cell.starts_with(", "))
    };
    let result = || Some(rest).filter(|it| name == "Result" && claim(skip_blanks(it)).is_some());
    let text = after_colon(rest).or_else(in_next_cell).or_else(result)?;
    let starts = text.match_indices(is_filler).map(|(at, filler)| at + filler.len());
    let ends_value = |rest: &str| {
        rest.starts_with('{') || label(rest).and_then(|it| after_colon(it.1)).is_some()
    };
    let mut ends = starts.filter(|&at| ends_value(&text[at..]));
    let (value, rest) = text.split_at(ends.next().unwrap_or(text.len()));
    let player = Some(value.trim_matches(is_filler)).filter(|_| NAME_TAGS.contains(&name));
    // `A2` is a class.
    let is_turn = player
        .is_some_and(|it| holds_play(it) && (it.len() > 2 || it.starts_with(char::is_lowercase)));
    // A blank to fill in is printed as a line.
    let value = as_in_a_cell(value).trim_matches(|c| c == '_' || is_blank(c));
    (!is_turn).then_some((Tag { name, value, style: TagStyle::Heading }, rest))
}

/// Whether a heading's value is really more of them, as in `Brancas;Pretas;Data`.
pub(super) fn holds_labels(value: &str) -> bool {
    cells(value).nth(1).is_some() && cells(value).any(|it| matches!(label(it), Some((_, ""))))
}

/// `Brancas`, `Resultado final`, or in both languages `Brancas / White`.
fn label(text: &str) -> Option<(&'static str, &str)> {
    let (name, rest) = look_up(text, &HEADINGS)?;
    let rest = strip_word(rest, "final").filter(|_| name == "Result").unwrap_or(rest);
    let other =
        skip_blanks(rest).strip_prefix('/').and_then(|it| look_up(skip_blanks(it), &HEADINGS));
    Some(other.filter(|other| other.0 == name).unwrap_or((name, rest)))
}

fn after_colon(text: &str) -> Option<&str> {
    skip_blanks(text).strip_prefix(':')
}

/// A text without the empty cells and the quotes that a spreadsheet leaves around it.
pub(super) fn as_in_a_cell(text: &str) -> &str {
    let bare = text.trim_matches(is_filler);
    let quoted = text.trim_matches(|c| is_filler(c) && !is_cell_quote(c));
    // In `Turma "A"` the quotes are the writer's own.
    if bare.contains(is_cell_quote) { quoted } else { bare }
}

/// Whether a row only names its columns.
pub(super) fn is_header(line: &str) -> bool {
    let is_die = |number: &str| matches!(number, "" | "1" | "2");
    line.starts_with(|c: char| c.is_alphabetic() || c == '#')
        && names(line).all(|name| is_among(name, COLUMNS) || is_among(name, NOTE_COLUMNS))
        && names(line).filter(|name| name.len() > 2).count() > 1
        && line.split(|c: char| !c.is_ascii_digit()).all(is_die)
        && line.trim_matches(is_filler).contains(|c| c == ';' || is_separator(c))
        && !line.contains([':', '{', '['])
}

/// The columns that a header row names after the last one of play, counting from 0.
pub(super) fn extra_columns(row: &str) -> Option<Range<usize>> {
    let is_play = |cell| names(cell).next().is_some_and(|name| is_among(name, COLUMNS));
    let of_play = cells(row).enumerate().filter(|it| is_play(it.1));
    Some(of_play.skip(1).last()?.0 + 1..cells(row.trim_end_matches(is_filler)).count())
}

/// Whether a line is drawn across the page: `-----`, `* * *`.
pub(super) fn is_rule(line: &str) -> bool {
    let mut strokes = line.chars().filter(|&c| !is_filler(c));
    strokes.clone().all(|c| is_dash(c) || "=_*~#+:─━═".contains(c)) && strokes.nth(2).is_some()
}
