//! Throws as people write them.

use super::values::{is_selector, movement};
use super::vocabulary::{AND, strip_word};
use super::{Cause, is_blank, is_dash, skip_blanks};
use crate::dice::{DiceError, Roll, Sum};

#[derive(Clone, Copy, Debug)]
pub(super) struct Throw {
    pub(super) roll: Result<Roll, Cause>,
    pub(super) form: Form,
    #[cfg_attr(not(feature = "std"), expect(dead_code, reason = "only records ask"))]
    pub(super) in_brackets: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    Dice,
    /// One number as it was written, even if no two dice add up to it.
    Sum(u32),
    Code,
}

/// What else the text around a throw may hold. The less it may hold, the more ways of joining two
/// dice are accepted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Among {
    /// Turn numbers, cells and passes may be near, so only `3+2`, `3-2`, `3x2`, `3/2` and `3 e 2` are dice.
    #[cfg(feature = "std")]
    Steps,
    /// Only other throws may be near, so `3,2` and `3 - 2` are dice too.
    #[cfg(feature = "std")]
    Throws,
    /// The throw stands alone, so `3 2` and `3, 2` are dice too.
    Nothing,
}

impl Throw {
    pub(super) fn of_dice(numbers: [u32; 2]) -> Throw {
        let roll = match numbers.map(u8::try_from) {
            [Ok(first), Ok(second)] => Roll::new(first, second),
            _ => Err(DiceError::NoSuchDie(numbers[0].max(numbers[1]).into())),
        };
        Throw { roll: roll.map_err(Cause::Dice), form: Form::Dice, in_brackets: false }
    }

    pub(super) fn of_sum(number: u32) -> Throw {
        let sum = u8::try_from(number).map_or(Err(DiceError::NoSuchSum(number.into())), Sum::new);
        let roll = sum.map(Roll::from).map_err(Cause::Dice);
        Throw { roll, form: Form::Sum(number), in_brackets: false }
    }

    /// The throw that a text starts with, with its brackets and its `:`, and the rest.
    pub(super) fn scan(text: &str, among: Among) -> Option<(Throw, &str)> {
        let (throw, rest) = match text.strip_prefix('(') {
            Some(inside) => {
                let (throw, rest) = equation(skip_blanks(inside), Among::Nothing)?;
                (Throw { in_brackets: true, ..throw }, skip_blanks(rest).strip_prefix(')')?)
            }
            None => equation(text, among)?,
        };
        Some((throw, skip_blanks(rest).strip_prefix(':').unwrap_or(rest)))
    }

    /// Reads a text that is one throw, perhaps repeated in other forms, as in `3+2 (5) V1`. Returns
    /// `None` if the text does not look like a throw.
    pub(super) fn parse(text: &str) -> Option<Result<Roll, Cause>> {
        let (mut throw, mut rest) =
            Throw::scan(text.strip_suffix('.').unwrap_or(text), Among::Nothing)?;
        while !rest.is_empty() {
            let (again, after) = Throw::scan(skip_blanks(rest), Among::Nothing)?;
            (throw, rest) = (throw.is_unlike(again).then(|| throw.and(again))?, after);
        }
        Some(throw.roll)
    }

    /// Whether two throws are in different forms, as they are when one is said twice.
    pub(super) fn is_unlike(self, other: Throw) -> bool {
        core::mem::discriminant(&self.form) != core::mem::discriminant(&other.form)
    }

    /// Merges two ways of writing the same throw, keeping the dice if either has them. The roll is
    /// an error if the sums differ.
    pub(super) fn and(self, again: Throw) -> Throw {
        let fuller = if self.form == Form::Dice { self } else { again };
        let roll = match (self.roll, again.roll) {
            (Ok(one), Ok(other)) if one.sum() == other.sum() => fuller.roll,
            (Ok(_), Ok(_)) => Err(Cause::ThrowContradicted),
            (Err(cause), _) | (_, Err(cause)) => Err(cause),
        };
        Throw { roll, ..fuller }
    }
}

/// `3+2`, or `3+2=5`.
fn equation(text: &str, among: Among) -> Option<(Throw, &str)> {
    let (mut throw, mut rest) = single(text, among)?;
    while let Some(after) = skip_blanks(rest).strip_prefix('=')
        && let Some((again, after)) = single(skip_blanks(after), among)
    {
        (throw, rest) = (throw.and(again), after);
    }
    Some((throw, rest))
}

fn single(text: &str, among: Among) -> Option<(Throw, &str)> {
    if let Some((first, rest)) = number(text) {
        return Some(match after_link(rest, among).and_then(number) {
            Some((second, rest)) => (Throw::of_dice([first, second]), rest),
            None => (Throw::of_sum(first), rest),
        });
    }
    if let Some((first, rest)) = face(text) {
        let (second, rest) =
            face(rest.trim_start_matches(|c| is_blank(c) || "+,;|\"".contains(c)))?;
        return Some((Throw::of_dice([first, second]), rest));
    }
    let (code, rest) = text.split_at_checked(2)?;
    let roll = Ok(movement(code)?.sum().into());
    Some((Throw { roll, form: Form::Code, in_brackets: false }, rest))
}

/// The text after what joins two dice.
fn after_link(text: &str, among: Among) -> Option<&str> {
    let link = skip_blanks(text);
    let is_spaced = link.len() < text.len();
    if let Some(rest) = link.strip_prefix(['+', 'x', 'X', '×', '/']) {
        return Some(skip_blanks(rest));
    }
    // The word needs a blank on each side: in `3 e2` the `e` is the file of a square.
    if is_spaced && let Some(rest) = strip_word(link, AND).filter(|it| it.starts_with(is_blank)) {
        return Some(skip_blanks(rest));
    }
    match among {
        #[cfg(feature = "std")]
        Among::Steps => text.strip_prefix(is_dash),
        #[cfg(feature = "std")]
        Among::Throws => text.strip_prefix(',').or(link.strip_prefix(is_dash).map(skip_blanks)),
        Among::Nothing => Some(
            link.strip_prefix(|c| is_dash(c) || c == ',' || c == ';').map_or(link, skip_blanks),
        ),
    }
}

/// The number that a text starts with, and the rest.
pub(super) fn number(text: &str) -> Option<(u32, &str)> {
    let (mut value, mut length) = (0_u32, 0);
    for digit in text.bytes().take_while(u8::is_ascii_digit) {
        value = value.checked_mul(10)?.checked_add((digit - b'0').into())?;
        length += 1;
    }
    (length > 0).then(|| (value, &text[length..]))
}

pub(super) fn face(text: &str) -> Option<(u32, &str)> {
    let face = text.chars().next().filter(|c| ('⚀'..='⚅').contains(c))?;
    Some((face as u32 - '⚀' as u32 + 1, text[face.len_utf8()..].trim_start_matches(is_selector)))
}
