//! The spellings of the small values, from a square to a phase.

use super::{Cause, NotationError, is_dash};
use crate::board::{Color, Piece, Role, Square};
use crate::dice::Movement;
use crate::rules::{Ending, HouseRules, Phase};

/// The rules in `list`, a slice of `source` with commas between the names.
pub(super) fn house_rules(source: &str, list: &str) -> Result<HouseRules, NotationError> {
    list.split(',').filter(|name| !name.is_empty()).try_fold(HouseRules::NONE, |all, name| {
        let known = HouseRules::NAMED.iter().find(|rule| rule.1.eq_ignore_ascii_case(name));
        Ok(all | known.ok_or_else(|| NotationError::at(source, (name, Cause::NotAHouseRule)))?.0)
    })
}

pub(super) fn only_char(text: &str) -> Option<char> {
    let mut chars = text.chars();
    chars.next().filter(|_| chars.next().is_none())
}

fn is_any_of(text: &str, names: &[&str]) -> bool {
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
pub(super) fn movement(text: &str) -> Option<Movement> {
    let code = match *text.as_bytes() {
        [b'L', digit] => [b'H', digit],
        [letter @ b'A'..=b'Z', digit] => [letter, digit],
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

/// What phones add after a symbol to make it text or emoji.
pub(super) fn is_selector(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}
