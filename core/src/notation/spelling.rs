//! Actions as people write them, before any position is known.

use arrayvec::ArrayString;

use super::values::{self, is_selector};
use super::vocabulary::{
    AT, FROM, LOST, PASS, PIECES, PORTUGUESE_LETTERS, TAKES, TO, TURN, WHOSE, look_up, skip_words,
    strip_word,
};
use super::{is_blank, is_dash, skip_blanks};
use crate::board::{Role, Square};
use crate::rules::Action;

/// The roles that a letter or a name may mean. Only `R` has two: rook, and *rei*.
#[derive(Clone, Copy, Debug)]
pub(super) struct Letter(pub(super) [Role; 2]);

#[derive(Clone, Copy, Debug)]
pub(super) enum Spelling {
    /// The action is spelt in full, so a letter can only confirm it.
    Full(Option<Letter>, Action),
    /// Short algebraic.
    Short { letter: Option<Letter>, file: Option<u8>, rank: Option<u8>, to: Square },
}

const CAPTURES: [char; 3] = ['x', 'X', '×'];
const ARROWS: [char; 9] = ['>', '→', '⇒', '⟶', '➔', '➜', '➝', '➞', '➡'];

impl Letter {
    fn parse(letter: char) -> Option<Letter> {
        let letter = letter.to_ascii_uppercase();
        let english = values::piece(letter).map(|piece| piece.role);
        let portuguese =
            Role::ALL.into_iter().find(|&it| PORTUGUESE_LETTERS[it as usize] == letter);
        Some(Letter([english.or(portuguese)?, portuguese.or(english)?]))
    }

    /// A piece's name or letter, alone.
    #[cfg(feature = "std")]
    pub(super) fn named(text: &str) -> Option<Letter> {
        let name = look_up(text, &PIECES).filter(|it| it.1.is_empty());
        name.map(|it| Letter([it.0; 2])).or_else(|| Letter::parse(values::only_char(text)?))
    }

    pub(super) fn fits(self, role: Role) -> bool {
        self.0.contains(&role)
    }
}

impl Spelling {
    pub(super) const PASS: Spelling = Spelling::Full(None, Action::PASS);

    /// The action that a text starts with, with its `+#!?`, and the rest.
    pub(super) fn scan(text: &str) -> Option<(Spelling, &str)> {
        let (spelling, rest) = full(None, text)
            .or_else(|| with_letter(text))
            .or_else(|| short(None, text))
            .or_else(|| with_name(text))
            .or_else(|| full(None, skip_blanks(strip_word(text, FROM)?)))
            .or_else(|| Some((Spelling::PASS, after_pass(text)?)))?;
        Some((spelling, rest.trim_start_matches(['+', '#', '!', '?'])))
    }

    /// Reads a text that holds one action and nothing else, so blanks may stand anywhere in it.
    pub(super) fn parse(text: &str) -> Option<Spelling> {
        if text == "--" {
            return Some(Spelling::PASS);
        }
        let text = text.strip_suffix('.').unwrap_or(text);
        let whole = |text: &str| Spelling::scan(text).filter(|it| it.1.is_empty()).map(|it| it.0);
        let two_squares = || {
            let (first, rest) = Spelling::scan(text)?;
            first.joined_to(whole(rest.trim_start_matches(|c| is_blank(c) || c == ','))?)
        };
        whole(text).or_else(two_squares).or_else(|| {
            let mut tight = ArrayString::<32>::new();
            text.chars().filter(|&c| !is_blank(c)).try_for_each(|c| tight.try_push(c)).ok()?;
            whole(&tight)
        })
    }

    /// The move from this square to `second`, if both are plain squares. The first may have a piece's letter.
    pub(super) fn joined_to(self, second: Spelling) -> Option<Spelling> {
        match (self, second) {
            (
                Spelling::Short { letter, file: None, rank: None, to: from },
                Spelling::Short { letter: None, file: None, rank: None, to },
            ) => Some(Spelling::Full(letter, Action::moving(from, to))),
            _ => None,
        }
    }

    pub(super) fn without_position(self) -> Option<Action> {
        match self {
            Spelling::Full(_, action) => Some(action),
            Spelling::Short { .. } => None,
        }
    }

    /// The first square that it names, if it names one.
    #[cfg(feature = "std")]
    pub(super) fn first_square(self) -> Option<Square> {
        match self {
            Spelling::Full(_, action) => action.origin().or(action.target()),
            Spelling::Short { to, .. } => Some(to),
        }
    }
}

fn square(text: &str) -> Option<(Square, &str)> {
    let (name, rest) = text.split_at_checked(2)?;
    Some((values::square(name)?, rest))
}

/// An action that starts with a piece's letter: `Ne1-f3`, `♘f3`, `N@e1`. In short algebraic the
/// letter must be a capital: `Bc3` moves a bishop, and `bc3` a pawn of the b-file.
fn with_letter(text: &str) -> Option<(Spelling, &str)> {
    let first = text.chars().next()?;
    let rest = text[first.len_utf8()..].trim_start_matches(is_selector);
    let letter = Some(Letter::parse(first)?);
    if first.is_lowercase() {
        return full(letter, rest);
    }
    full(letter, skip_blanks(rest)).or_else(|| short(letter, skip_blanks(rest)))
}

/// `bispo e1`, `knight from e1 to f3`.
fn with_name(text: &str) -> Option<(Spelling, &str)> {
    let (role, rest) = look_up(text, &PIECES)?;
    let letter = Some(Letter([role; 2]));
    let rest = after_capture(rest).or_else(|| strip_word(rest, AT)).unwrap_or(rest);
    full(letter, skip_blanks(rest)).or_else(|| short(letter, skip_blanks(rest)))
}

/// `e1-e4`, `@e1`.
fn full(letter: Option<Letter>, text: &str) -> Option<(Spelling, &str)> {
    if let Some(rest) = text.strip_prefix('@') {
        let (to, rest) = square(skip_blanks(rest))?;
        return Some((Spelling::Full(letter, Action::placing(to)), rest));
    }
    let (from, rest) = square(text)?;
    let (to, after) = square(rest).or_else(|| square(after_link(rest)?))?;
    // In `D2 xe4` and `H2 - D1` the first square may be a throw, which only the game can tell.
    let may_be_a_throw = letter.is_none() && values::movement(&text[..2]).is_some() && {
        let link = &rest[..rest.len() - after.len() - 2];
        let is_dashes = link.chars().all(|c| is_dash(c) || is_blank(c));
        link.starts_with(is_blank) && (is_dashes || link.ends_with(CAPTURES))
    };
    (!may_be_a_throw).then_some((Spelling::Full(letter, Action::moving(from, to)), after))
}

/// The text after what joins two squares: a dash, `x`, an arrow or a word.
fn after_link(text: &str) -> Option<&str> {
    let link = skip_blanks(text);
    let tip = link.trim_start_matches(|c| is_dash(c) || c == '=');
    let rest = (tip.strip_prefix(ARROWS).map(|it| it.trim_start_matches(is_selector)))
        .or_else(|| link.strip_prefix(|c| is_dash(c) || CAPTURES.contains(&c)))
        .or_else(|| strip_word(link, TO))
        .or_else(|| after_capture(link))?;
    Some(skip_blanks(rest))
}

/// The text after `takes` or `captura em`.
fn after_capture(text: &str) -> Option<&str> {
    strip_word(text, TAKES).map(|rest| strip_word(rest, AT).unwrap_or(rest))
}

/// `e2`, `xd8`, `cxd8`, `1c3`.
fn short(letter: Option<Letter>, text: &str) -> Option<(Spelling, &str)> {
    let target = |text, file, rank| {
        let rest = str::strip_prefix(text, CAPTURES).unwrap_or(text);
        let is_first = letter.is_none() && (file, rank) == (None, None);
        let (to, rest) = square(text.strip_prefix(is_dash).filter(|_| !is_first).unwrap_or(rest))?;
        Some((Spelling::Short { letter, file, rank, to }, rest))
    };
    target(text, None, None).or_else(|| match text.bytes().next()?.to_ascii_lowercase() {
        file @ b'a'..=b'h' => target(&text[1..], Some(file - b'a'), None),
        rank @ b'1'..=b'8' => target(&text[1..], None, Some(rank - b'1')),
        _ => None,
    })
}

/// The text after `--`, `passa` or `perdeu a vez`.
fn after_pass(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(is_dash);
    if rest.len() < text.len() {
        return (text.chars().take(7).take_while(|&c| is_dash(c)).count() <= 6).then_some(rest);
    }
    let rest = strip_word(text, PASS).or_else(|| strip_word(strip_word(text, TURN)?, LOST))?;
    Some(strip_word(skip_words(rest, WHOSE, 2), TURN).unwrap_or(rest))
}
