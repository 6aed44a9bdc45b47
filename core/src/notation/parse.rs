//! `FromStr` for the small values, from a square to a step.

use core::str::FromStr;

use super::spelling::Spelling;
use super::throws::Throw;
use super::values::{color, house_rules, only_char, phase, piece, square};
use super::{Cause, NotationError, is_blank};
use crate::board::{Color, Piece, Role, Square};
use crate::dice::Roll;
use crate::rules::{Action, HouseRules, Phase, Step};
use crate::text::Language;

/// Implements `FromStr` by a function of the trimmed text.
macro_rules! from_str {
    ($($type:ty => $parse:expr;)*) => {$(
        impl FromStr for $type {
            type Err = NotationError;

            fn from_str(source: &str) -> Result<Self, NotationError> {
                let parse: fn(&str) -> Result<Self, Cause> = $parse;
                let text = source.trim_matches(is_blank);
                parse(text).map_err(|cause| NotationError::at(source, (text, cause)))
            }
        }
    )*};
}

from_str! {
    Square => |text| square(text).ok_or(Cause::NotASquare);
    Color => |text| color(text).ok_or(Cause::NotAColor);
    Role => |text| only_char(text).and_then(piece).map(|it| it.role).ok_or(Cause::NotAPiece);
    Piece => |text| only_char(text).and_then(piece).ok_or(Cause::NotAPiece);
    Phase => |text| phase(text).ok_or(Cause::NotAPhase);
    Roll => |text| Throw::parse(text).unwrap_or(Err(Cause::NotARoll));
    Action => |text| action(text).ok_or(Cause::NotAnAction);
    Step => |text| match Throw::parse(text) {
        Some(roll) => roll.map(Step::Roll),
        None => action(text).map(Step::Action).ok_or(Cause::NotAStep),
    };
    Language => |text| Language::from_locale(text).ok_or(Cause::NotALanguage);
}

impl FromStr for HouseRules {
    type Err = NotationError;

    fn from_str(source: &str) -> Result<HouseRules, NotationError> {
        source
            .split(is_blank)
            .try_fold(HouseRules::NONE, |all, word| Ok(all | house_rules(source, word)?))
    }
}

fn action(text: &str) -> Option<Action> {
    Spelling::parse(text)?.without_position()
}

#[cfg(feature = "std")]
impl FromStr for crate::game::RollOff {
    type Err = NotationError;

    fn from_str(source: &str) -> Result<Self, NotationError> {
        let parts = |c| is_blank(c) || c == ',';
        let mut rest = source.trim_start_matches(is_blank);
        let mut rolls = Vec::new();
        while !rest.is_empty() && rolls.len() <= 2 * Self::MAX_PAIRS {
            let (roll, after) = match Throw::scan(rest, super::throws::Among::Throws) {
                Some((throw, after)) if !after.starts_with(char::is_alphanumeric) => {
                    (throw.roll, after)
                }
                _ => (Err(Cause::NotARoll), rest.trim_start_matches(|c| !is_blank(c))),
            };
            let word = &rest[..rest.len() - after.len()];
            rolls.push(roll.map_err(|cause| NotationError::at(source, (word, cause)))?);
            rest = after.trim_start_matches(parts);
        }
        Self::new(rolls).map_err(|error| NotationError::at(source, (source, Cause::RollOff(error))))
    }
}
