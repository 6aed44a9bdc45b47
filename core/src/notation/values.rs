//! The text of the small values, from a square to a step.

use core::fmt::{self, Debug, Display, Formatter, Write};
use core::str::FromStr;

use super::error::Token;
use super::moves::Spelling;
use super::{is_blank, is_dash, words};
use crate::{
    Action, ActionKind, Cause, Color, DiceError, Ending, HouseRules, Movement, NotationError,
    Outcome, Phase, Piece, Position, Role, Roll, Square, Step, Sum,
};

/// Implements `FromStr` by a function of the trimmed text.
macro_rules! from_str {
    ($($type:ty => $parse:expr;)*) => {$(
        impl FromStr for $type {
            type Err = NotationError;

            fn from_str(source: &str) -> Result<Self, NotationError> {
                let parse: fn(&str) -> Result<Self, Cause> = $parse;
                let text = source.trim_matches(is_blank);
                parse(text).map_err(|cause| Token::within(source, text).error(cause))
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
    Roll => |text| roll(text).unwrap_or(Err(Cause::NotARoll));
    Action => |text| action(text).ok_or(Cause::NotAnAction);
    Step => |text| match roll(text) {
        Some(roll) => roll.map(Step::Roll),
        None => action(text).map(Step::Action).ok_or(Cause::NotAStep),
    };
    crate::Language => |text| crate::Language::from_locale(text).ok_or(Cause::NotALanguage);
}

impl FromStr for HouseRules {
    type Err = NotationError;

    fn from_str(source: &str) -> Result<HouseRules, NotationError> {
        words(source).try_fold(HouseRules::NONE, |all, word| Ok(all | house_rules(source, word)?))
    }
}

/// The rules in `list`, a slice of `source` with commas between the names.
pub(super) fn house_rules(source: &str, list: &str) -> Result<HouseRules, NotationError> {
    list.split(',').filter(|name| !name.is_empty()).try_fold(HouseRules::NONE, |all, name| {
        let known = HouseRules::NAMED.iter().find(|rule| rule.1.eq_ignore_ascii_case(name));
        Ok(all | known.ok_or_else(|| Token::within(source, name).error(Cause::NotAHouseRule))?.0)
    })
}

fn only_char(text: &str) -> Option<char> {
    let mut chars = text.chars();
    chars.next().filter(|_| chars.next().is_none())
}

pub(super) fn is_any_of(text: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(text))
}

pub(super) fn square(text: &str) -> Option<Square> {
    let &[file, rank] = text.as_bytes() else { return None };
    Square::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
}

pub(super) fn color(text: &str) -> Option<Color> {
    if is_any_of(text, &["w", "white", "brancas"]) {
        Some(Color::White)
    } else {
        is_any_of(text, &["b", "black", "pretas"]).then_some(Color::Black)
    }
}

pub(super) fn piece(letter: char) -> Option<Piece> {
    let mut pieces = Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| role.of(color)));
    pieces.find(|piece| piece.letter() == letter || piece.figurine() == letter)
}

/// A code in upper case, with the inventor's `L2` for `H2`.
fn movement(text: &str) -> Option<Movement> {
    let code = match *text.as_bytes() {
        [b'L', digit] => [b'H', digit],
        [letter, digit] => [letter, digit],
        _ => return None,
    };
    Movement::ALL.into_iter().find(|movement| movement.code().as_bytes() == code)
}

pub(super) fn phase(text: &str) -> Option<Phase> {
    if let Some(letter) = text.strip_prefix('=') {
        return Some(Phase::Promote(piece(only_char(letter)?)?.role));
    }
    let ending = Ending::ON_BOARD.into_iter().find(|it| it.code().eq_ignore_ascii_case(text));
    match text {
        "+P" | "+p" => Some(Phase::PlacePawn),
        _ if only_char(text).is_some_and(is_dash) => Some(Phase::Roll),
        _ => movement(text).map(Phase::Move).or(ending.map(Phase::Over)),
    }
}

/// A throw in any spelling. `None` if the text does not even look like one.
pub(super) fn roll(text: &str) -> Option<Result<Roll, Cause>> {
    let number = |text: &str| {
        let text = text.trim_matches(is_blank);
        text.parse::<u32>().ok().filter(|_| !text.starts_with('+'))
    };
    let dice = |numbers: [u32; 2]| match numbers.map(u8::try_from) {
        [Ok(first), Ok(second)] => Roll::new(first, second),
        _ => Err(DiceError::NoSuchDie(numbers[0].max(numbers[1]).into())),
    };
    let text = text.strip_suffix(':').unwrap_or(text);
    let text = text.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(text);
    let roll = if let Some((a, b)) = text.split_once(|c| c == '+' || c == ',' || is_dash(c)) {
        dice([number(a)?, number(b)?])
    } else if let Some(sum) = number(text) {
        u8::try_from(sum).map_or(Err(DiceError::NoSuchSum(sum.into())), Sum::new).map(Roll::from)
    } else if let Some(movement) = movement(text) {
        Ok(movement.sum().into())
    } else {
        let mut faces = text.chars().filter(|&c| !is_blank(c) && !is_selector(c)).map(die_face);
        let numbers = [faces.next()??, faces.next()??];
        faces.next().is_none().then(|| dice(numbers))?
    };
    Some(roll.map_err(Cause::Dice))
}

pub(super) fn die_face(c: char) -> Option<u32> {
    ('⚀'..='⚅').contains(&c).then(|| c as u32 - '⚀' as u32 + 1)
}

/// What phones add after a symbol to make it text or emoji.
pub(super) fn is_selector(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

fn action(text: &str) -> Option<Action> {
    Spelling::parse(text)?.without_position()
}

impl Movement {
    /// Its code, from `R1` to `JL`.
    pub const fn code(self) -> &'static str {
        ["R1", "D1", "H1", "V1", "D2", "H2", "V2", "D3", "H3", "V3", "JL"][self as usize]
    }
}

/// Implements `Display` by a closure, with the width and alignment that the caller asks for.
macro_rules! display {
    ($($type:ty => $write:expr;)*) => {$(
        impl Display for $type {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                let write: fn(&Self, &mut dyn Write) -> fmt::Result = $write;
                if f.width().is_none() {
                    return write(self, f);
                }
                let mut text = arrayvec::ArrayString::<64>::new();
                write(self, &mut text)?;
                f.pad(&text)
            }
        }
    )*};
}

display! {
    Square => |it, f| [b'a' + it.file(), b'1' + it.rank()].iter().try_for_each(|&c| f.write_char(c.into()));
    Color => |it, f| f.write_str(["white", "black"][*it as usize]);
    Role => |it, f| f.write_char(it.letter());
    Piece => |it, f| f.write_char(it.letter());
    Sum => |it, f| write!(f, "{}", it.get());
    Movement => |it, f| f.write_str(it.code());
    Ending => |it, f| f.write_str(it.code());
    crate::Language => |it, f| f.write_str(it.code());
    Outcome => |it, f| f.write_str(it.winner().map_or("1/2-1/2", |it| ["1-0", "0-1"][it as usize]));
    Roll => |it, f| match it.dice() {
        Some([first, second]) => write!(f, "{first}+{second}"),
        None => write!(f, "{}", it.sum()),
    };
    Action => |it, f| match it.kind() {
        ActionKind::Move { from, to } => write!(f, "{from}{to}"),
        ActionKind::Place(square) => write!(f, "@{square}"),
        ActionKind::Pass => f.write_str("--"),
    };
    Step => |it, f| match it {
        Step::Roll(roll) => write!(f, "{roll}"),
        Step::Action(action) => write!(f, "{action}"),
    };
    Phase => |it, f| match it {
        Phase::Roll => f.write_str("-"),
        Phase::Move(movement) => f.write_str(movement.code()),
        Phase::Promote(role) => write!(f, "={role}"),
        Phase::PlacePawn => f.write_str("+P"),
        Phase::Over(ending) => f.write_str(ending.code()),
    };
    HouseRules => |it, f| it.names().enumerate().try_for_each(|(index, name)| {
        write!(f, "{}{name}", if index == 0 { "" } else { "," })
    });
}

/// These are packed into bits, so their text says more than their fields would.
macro_rules! debug_as_text {
    ($($type:ident)*) => {$(
        impl Debug for $type {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                write!(f, "{}({self})", stringify!($type))
            }
        }
    )*};
}

debug_as_text!(Square Roll Action HouseRules Position);

#[cfg(feature = "std")]
impl Display for crate::RollOff {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut rolls = self.pairs().as_flattened().iter().enumerate();
        rolls.try_for_each(|(index, roll)| write!(f, "{}{roll}", if index == 0 { "" } else { " " }))
    }
}

#[cfg(feature = "std")]
impl FromStr for crate::RollOff {
    type Err = NotationError;

    fn from_str(source: &str) -> Result<Self, NotationError> {
        let mut rest = source.trim_start_matches(is_blank);
        let mut rolls = Vec::new();
        while !rest.is_empty() && rolls.len() <= 2 * Self::MAX_PAIRS {
            let (word, after) = rest.split_at(super::record::word_length(rest));
            let roll = roll(word).unwrap_or(Err(Cause::NotARoll));
            rolls.push(roll.map_err(|cause| Token::within(source, word).error(cause))?);
            rest = after.trim_start_matches(|c| is_blank(c) || c == ',');
        }
        Self::new(rolls).map_err(|error| Token::within(source, source).error(Cause::RollOff(error)))
    }
}
