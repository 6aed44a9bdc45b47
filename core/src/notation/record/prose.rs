//! Tells words from play.

use super::word::{SEPARATORS, Word, is_filler, leading_number, words};
use crate::notation::error::offset;
use crate::notation::is_dash;
use crate::notation::spelling::Spelling;
use crate::notation::throws::{Form, Throw, number};
use crate::notation::vocabulary::sheet::{LOSES, PASS_STEMS};
use crate::notation::vocabulary::{is_among, is_letter};

/// Whether a word is a date, or an unknown word of two or more letters: `boa`, but not `l.`.
pub(super) fn is_prose((word, text): (Word, &str)) -> bool {
    let is_word = |part: &str| part.chars().nth(1).is_some() && part.chars().all(is_letter);
    match word {
        Word::Unknown => text.split(|c: char| !is_letter(c) && !c.is_numeric()).any(is_word),
        word => matches!(word, Word::Date),
    }
}

/// The runs of letters in a text.
pub(super) fn names(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c| !is_letter(c)).filter(|name| !name.is_empty())
}

/// Whether a text holds enough of a turn to count as play, even with mistakes. `Room B1`,
/// `Game of 3/4` and `better was e1-e4` do not.
pub(super) fn holds_play(text: &str) -> bool {
    let (mut before, has_label) =
        (Word::Unknown, words(text).next().is_some_and(|it| is_prose(it) && it.1.ends_with(':')));
    let ends_in_dice = |dice: &str| dice.contains('+') && text.trim_end().ends_with(dice);
    words(text).enumerate().any(|(index, (word, text))| {
        let before = core::mem::replace(&mut before, word);
        match word {
            // `1. 7 oops`
            _ if index == 1 && matches!(before, Word::Number(_) | Word::Bare(1)) => {
                word.may_be_throw() || matches!(word, Word::Action(Spelling::Full(..)))
            }
            // `oops 3+4` and `Ana: 3+4`, but not `Class: 6-2`
            Word::Throw(throw)
                if throw.form == Form::Dice && (!has_label || ends_in_dice(text)) =>
            {
                throw.roll.is_ok() && !text.contains(|c: char| c.is_alphabetic() || c == '/')
            }
            // `oops 7 pass`, but not `--- Game 2 ---`
            Word::Action(pass) if pass.first_square().is_none() => {
                before.may_be_throw() && (index == 1 || !text.starts_with(is_dash))
            }
            // `e4 oops`, `oops 7 e4`
            Word::Action(_) | Word::ThrowOrSquare(..) => index == 0 || before.may_be_throw(),
            // `7 pasou`
            Word::Unknown => index == 1 && before.may_be_throw() && resembles_a_pass(text),
            _ => false,
        }
    })
}

fn resembles_a_pass(word: &str) -> bool {
    PASS_STEMS.iter().any(|stem| word.get(..stem.len()).is_some_and(|it| is_among(it, stem)))
}

/// Whether a text holds the start of the turn with this number: `3. 5+6` or `3;`, but not `3 pawns`.
pub(super) fn holds_turn(text: &str, turn: u32) -> bool {
    let digits = turn.to_string();
    text.match_indices(&digits).any(|(at, _)| {
        let (before, rest) = text.split_at(at);
        let next = || words(rest).skip(1).take(2).find(|it| !matches!(it.0, Word::Dash));
        before.ends_with(is_filler)
            && leading_number(rest) == Some(turn)
            && (rest[digits.len()..].starts_with(';')
                || next().is_some_and(|it| it.0.may_be_throw()))
    })
}

/// Whether a line of words may be a badly misspelt turn: `7 none`, `seven, passed`, `oops 3 x 4`,
/// `oops;3;4`. These are not: `Note: passed twice`, `Bia lost`, `Bia passou mal` and `Game 2`.
pub(super) fn resembles_a_turn(line: &str) -> bool {
    let is_step = |(word, text): (Word, &str)| match word {
        Word::Action(it) if !word.is_full_action() => {
            let ends_line = line[offset(line, text) + text.len()..].chars().all(is_filler);
            ends_line && (it.first_square().is_some() || !is_among(text, LOSES))
        }
        _ => matches!(word, Word::Action(_) | Word::Throw(Throw { roll: Ok(_), .. })),
    };
    let is_throw = |cell: &str| {
        !cell.starts_with(' ') && words(cell).next().is_some_and(|it| it.0.may_be_throw())
    };
    let has_label = line.split_once(':').is_some_and(|it| !it.0.contains(char::is_numeric));
    leading_number(line).is_some()
        || (!has_label && words(line).any(is_step))
        || line.split(SEPARATORS).any(is_throw)
}

/// Whether a text spells an action in full, as `from e1 to e4` does.
pub(super) fn names_a_move(text: &str) -> bool {
    words(text).any(|it| it.0.is_full_action())
}

/// Whether a line is what a spreadsheet makes of a throw or of `1-0`: a date with a month's name or
/// in the year 2000, or a time such as `01:00:00 AM`.
pub(super) fn was_converted(line: &str) -> bool {
    let mut words = words(line);
    match (words.next(), words.next()) {
        (Some((Word::Date, date)), None) => {
            date.contains(char::is_alphabetic) || date.contains("2000")
        }
        (Some((Word::Time, time)), None) => matches!(
            number(time.trim_end_matches(|c: char| c.is_whitespace() || "AMam".contains(c))),
            Some((1, ":00" | ":00:00") | (0, ":01" | ":01:00") | (12, ":01:00"))
        ),
        _ => false,
    }
}

/// Whether a line is drawn across the page: `-----`, `* * *`.
pub(super) fn is_rule(line: &str) -> bool {
    let mut strokes = line.chars().filter(|&c| !is_filler(c));
    strokes.clone().all(|c| is_dash(c) || "=_*~#+:─━═".contains(c)) && strokes.nth(2).is_some()
}
