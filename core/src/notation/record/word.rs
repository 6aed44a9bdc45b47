//! The words of a record's turns: where each one ends, and what it may mean.

use crate::board::Color;
use crate::dice::Roll;
use crate::notation::moves::Spelling;
use crate::notation::values::{self, die_face, is_selector};
use crate::notation::{Cause, is_blank, is_dash};

/// No throw or move is spelt in more bytes, so no search for the end of one goes further.
const LONGEST: usize = 32;

/// What a result claims.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Claim {
    Nothing,
    Win(Color),
    Dead,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Word {
    TurnNumber,
    Result(Claim),
    Roll(Result<Roll, Cause>),
    Action(Spelling),
    /// `D2` or `H1`, which only the position can settle.
    RollOrAction(Roll, Spelling),
    Unknown,
}

pub(super) fn claim(text: &str) -> Option<Claim> {
    match text.split_once(is_dash) {
        None if text == "*" => Some(Claim::Nothing),
        Some(("1", "0")) => Some(Claim::Win(Color::White)),
        Some(("0", "1")) => Some(Claim::Win(Color::Black)),
        Some(("1/2", "1/2") | ("½", "½")) => Some(Claim::Dead),
        _ => None,
    }
}

impl Word {
    pub(super) fn parse(text: &str) -> Word {
        if turn_number_length(text) == Some(text.len()) {
            return Word::TurnNumber;
        }
        let text = text.strip_suffix(',').unwrap_or(text);
        if let Some(claim) = claim(text) {
            return Word::Result(claim);
        }
        match (values::roll(text), Spelling::parse(text)) {
            (Some(Ok(roll)), Some(spelling)) => Word::RollOrAction(roll, spelling),
            (Some(roll), _) => Word::Roll(roll),
            (None, Some(spelling)) => Word::Action(spelling),
            (None, None) => Word::Unknown,
        }
    }

    /// Whether it is a pair of dice or names a square, which a title never does.
    pub(super) fn rules_out_a_title(self) -> bool {
        match self {
            Word::Roll(roll) => roll.is_ok_and(|roll| roll.dice().is_some()),
            Word::Action(spelling) | Word::RollOrAction(_, spelling) => {
                spelling.first_square().is_some()
            }
            _ => false,
        }
    }
}

fn turn_number_length(text: &str) -> Option<usize> {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_digits.trim_start_matches(['.', '…', ')']);
    let has_digits = after_digits.len() < text.len();
    let is_ellipsis = after_digits.starts_with("..") || after_digits.starts_with('…');
    (rest.len() < after_digits.len() && (has_digits || is_ellipsis))
        .then(|| text.len() - rest.len())
}

/// Up to a blank, a comment or a tag, or through a colon. At least one character.
fn plain_length(text: &str) -> usize {
    let mut chars = text.char_indices().skip(1);
    let end = chars.find(|&(_, c)| is_blank(c) || matches!(c, '{' | ';' | '[' | ':'));
    end.map_or(text.len(), |(at, c)| at + usize::from(c == ':'))
}

/// The bytes of the word that `text` starts with. It spans blanks in `(3, 2)`, `3 + 2`, `⚂ ⚁`,
/// `e1 - e2` and `5 :`.
pub(in crate::notation) fn length(text: &str) -> usize {
    if let Some(length) = turn_number_length(text) {
        return length;
    }
    let extend = |end: usize| {
        let rest = text[end..].trim_start_matches(is_blank);
        (text.len() - rest.len(), text.len() - rest.len() + plain_length(rest))
    };
    let mut end = plain_length(text);
    if text.starts_with('(') {
        let close = text.bytes().take(LONGEST).position(|byte| byte == b')');
        end = close.map_or(end, |at| at + 1);
    } else if text[..end].trim_end_matches(is_selector).parse().ok().and_then(die_face).is_some() {
        end = extend(end).1;
    } else {
        let (link_start, link_end) = extend(end);
        let (first, link) = (&text[..end], &text[link_start..link_end]);
        let is_link = link == "+" || link == "x" || link.parse().is_ok_and(is_dash);
        if is_link {
            let joined_end = extend(link_end).1;
            let joined = text[..joined_end].trim_end_matches(',');
            // Between two sums a long dash is a pass.
            let joins_dice = link.is_ascii() && values::roll(joined).is_some();
            let joins_squares = Spelling::parse(first)
                .is_some_and(|it| it.first_square().is_some())
                && Spelling::parse(joined).is_some()
                && values::roll(first).is_none();
            if joins_dice || joins_squares {
                end = joined_end;
            }
        }
    }
    let rest = text[end..].trim_start_matches(is_blank);
    if rest.starts_with(':') { text.len() - rest.len() + 1 } else { end }
}
