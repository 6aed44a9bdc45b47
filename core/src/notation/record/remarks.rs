//! The score and the ending that a remark names.

use super::prose::names;
use super::word::{Word, words};
use crate::notation::error::offset;
use crate::notation::vocabulary::sheet::{BARE_REASONS, BECAUSE, MISSED, NOT, REASONS};
use crate::notation::vocabulary::{Words, is_among, is_same_word};
use crate::rules::Ending;

/// The ending that the words of a result name: `time`, `por tempo`, `W.O.`, `king captured`. These
/// name none: `this time`, `para o time A`, `Time: 25` and `not on time`.
pub(super) fn reason(text: &str) -> Option<Ending> {
    let rest = score(text).map_or(text, |it| &text[offset(text, it) + it.len()..]);
    let is_bare = |words| {
        let all = names(rest).skip_while(|it| is_among(it, BECAUSE));
        all.map(|it| is_among(it, words)).eq([true]) && !rest.contains(char::is_numeric)
    };
    let has = |phrases: &[Words]| phrases.iter().any(|it| affirms(text, it));
    let is_missed = names(text).last().is_some_and(|it| is_among(it, MISSED) && affirms(text, it));
    let bare = BARE_REASONS.iter().find(|it| is_bare(it.0)).map(|it| it.1);
    let named = bare.or_else(|| REASONS.iter().find(|it| has(it.0)).map(|it| it.1));
    named.or(is_missed.then_some(Ending::Abandoned))
}

/// Whether a text has this phrase, with no `not` before it.
fn affirms(text: &str, phrase: &str) -> bool {
    let starts_phrase = |first: &str| {
        let mut rest = names(&text[offset(text, first)..]);
        phrase.split(' ').all(|known| rest.next().is_some_and(|it| is_same_word(it, known)))
    };
    names(text).find(|it| starts_phrase(it) || is_among(it, NOT)).is_some_and(starts_phrase)
}

/// The first score in a text, even in brackets.
pub(super) fn score(text: &str) -> Option<&str> {
    let is_score =
        |it: &(Word, &str)| matches!(it.0, Word::Result(_)) && it.1.contains(char::is_numeric);
    text.split(['(', ')']).flat_map(words).find(is_score).map(|it| it.1)
}
