//! The start, the house rules and the first player that a game's tags and headings give.

use super::prose::names;
use super::word::{Word, words};
use crate::board::Color;
use crate::game::RollOff;
use crate::notation::notes::VARIANT;
use crate::notation::vocabulary::sheet::{
    CHESS_SET, GAME_COLUMNS, HOURS, KINDS, MONTHS, RULES, USUAL,
};
use crate::notation::vocabulary::{AND, is_among, is_letter, is_same_word, strip_word};
use crate::notation::{Cause, NotationError};
use crate::rules::{HouseRules, Position, Setup};

#[derive(Default)]
pub(super) struct Start {
    position: Option<Position>,
    rules: HouseRules,
    pub(super) first: Option<Color>,
    pub(super) roll_off: Option<RollOff>,
    /// Whether it was given square by square, as the middle of a game is.
    pub(super) has_board: bool,
}

impl Start {
    /// Takes the value of the tag `First`, `RollOff`, `Rules` or `Start`. An error's place is in the value.
    pub(super) fn add(&mut self, name: &str, value: &str) -> Result<Position, NotationError> {
        let fail = |cause| NotationError::at(value, (value, cause));
        // `pawns (free knight)`
        if let Some((start, rules)) = value.split_once(['(', ','])
            && name == "Start"
            && !start.contains('/')
            && names_rules(rules)
        {
            return self.add("Rules", rules).and_then(|_| self.add(name, start.trim_end()));
        }
        let first = match name {
            "First" => Some(value.parse()?),
            "RollOff" => Some(self.roll_off.insert(value.parse()?).winner()),
            // A `Variant` may name rules too.
            _ if house_rules(value).is_some() || name == "Rules" => {
                self.rules = self.rules | house_rules(value).ok_or(fail(Cause::NotAHouseRule))?;
                None
            }
            _ if value.len() > 1 && value.parse::<Color>().is_ok() => value.parse().ok(),
            _ => {
                let is_chess = CHESS_SET.iter().any(|it| is_same_word(it, value));
                let text = if is_chess { "chess" } else { value.trim_end_matches('.') };
                // In `chess without the queen` the mistake is no misspelt side.
                let position: Position =
                    text.parse().map_err(|it: NotationError| match it.cause() {
                        Cause::NotAColor if !text.contains('/') => fail(Cause::RankCount),
                        _ => it,
                    })?;
                let pieces = |it: Position| Setup {
                    turn: Color::White,
                    rules: HouseRules::NONE,
                    ..it.into()
                };
                if self.position.replace(position).is_some_and(|it| pieces(it) != pieces(position))
                {
                    return Err(fail(Cause::Repeated));
                }
                self.rules = self.rules | position.rules();
                self.has_board |= value.contains('/');
                // A name alone does not say who starts.
                let has_side = value.split([' ', '_']).any(|it| it.parse::<Color>().is_ok());
                (self.has_board || has_side).then_some(position.turn())
            }
        };
        if first.is_some_and(|it| *self.first.get_or_insert(it) != it) {
            return Err(fail(Cause::FirstContradicted));
        }
        let (turn, rules) = (self.first.unwrap_or(Color::White), self.rules);
        let setup = Setup { turn, rules, ..self.position.unwrap_or_default().into() };
        setup.validate().map_err(|it| fail(Cause::Setup(it)))
    }
}

/// Whether a text is the name of a house rule, or of several, and nothing else.
pub(super) fn names_rules(text: &str) -> bool {
    house_rules(text).is_some_and(|it| it != HouseRules::NONE)
}

/// Whether a label that may mean anything has a short game for its value: `Jogo: torres`. *Torres*
/// is a surname too, and *xadrez* may be only the sport.
pub(super) fn names_start(label: &str, value: &str) -> bool {
    names(label).any(|it| is_among(it, GAME_COLUMNS) || is_among(it, KINDS))
        && !is_among(value, "chess xadrez")
        && value.chars().all(is_letter)
        && value.parse::<Position>().is_ok()
}

/// The rules of a list such as `free-knight e promoção adiada`. Words for the usual game give none.
fn house_rules(text: &str) -> Option<HouseRules> {
    let is_usual = names(text).all(|it| is_among(it, USUAL)) || text.eq_ignore_ascii_case(VARIANT);
    let (mut rules, mut rest) = (HouseRules::NONE, if is_usual { "" } else { text });
    loop {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        if rest.is_empty() {
            return (!text.contains(char::is_numeric)).then_some(rules);
        }
        let after = |name: &'static str| {
            let mut parts = name.split([' ', '-']);
            parts.try_fold(rest, |rest, it| strip_word(rest.trim_start_matches(['-', '_']), it))
        };
        let mut known = HouseRules::NAMED.into_iter().chain(RULES);
        let link = || Some((HouseRules::NONE, strip_word(rest, AND)?));
        let (rule, more) = known.find_map(|it| Some((it.0, after(it.1)?))).or_else(link)?;
        (rules, rest) = (rules | rule, more);
    }
}

/// Whether what follows `Início` says when the game began: `14h30`, `às 2 da tarde`, `12/03`.
pub(super) fn is_moment(value: &str) -> bool {
    let is_hour = |name| is_among(name, HOURS) || is_among(name, MONTHS);
    value.matches('/').count() < 3
        && value.contains(char::is_numeric)
        && (names(value).all(is_hour)
            || matches!(words(value).next(), Some((Word::Time | Word::Date, _)))
                && names(value).all(|it| it.parse::<Position>().is_err()))
}
