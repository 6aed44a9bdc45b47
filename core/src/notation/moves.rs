//! Actions as people write them, which takes a position to understand.

use core::fmt::{self, Display, Formatter};

use arrayvec::ArrayVec;

use super::error::Token;
use super::values::{self, is_any_of, is_selector};
use super::{Cause, NotationError, is_blank, is_dash};
use crate::board::{Piece, Role, Square};
use crate::rules::{Action, ActionKind, Phase, Position};

/// The roles that a letter may mean. Only `R` has two: rook, and *rei*.
#[derive(Clone, Copy, Debug)]
pub(super) struct Letter([Role; 2]);

#[derive(Clone, Copy, Debug)]
pub(super) enum Spelling {
    /// The action is spelt in full, so a letter can only confirm it.
    Full(Option<Letter>, Action),
    /// Short algebraic.
    Short { letter: Option<Letter>, file: Option<u8>, rank: Option<u8>, to: Square },
}

impl Letter {
    fn parse(letter: char) -> Option<Letter> {
        let role = match letter.to_ascii_uppercase() {
            'R' => return Some(Letter([Role::Rook, Role::King])),
            'D' => Role::Queen,
            'T' => Role::Rook,
            'C' => Role::Knight,
            other => values::piece(other)?.role,
        };
        Some(Letter([role; 2]))
    }

    fn fits(self, role: Role) -> bool {
        self.0.contains(&role)
    }
}

fn square(file: char, rank: char) -> Option<Square> {
    values::square(str::from_utf8(&[file.try_into().ok()?, rank.try_into().ok()?]).ok()?)
}

impl Spelling {
    pub(super) fn parse(text: &str) -> Option<Spelling> {
        let is_long_dash = text.chars().all(is_dash) && (2..=6).contains(&text.len());
        if is_long_dash || is_any_of(text, &["pass", "passa", "passo"]) {
            return Some(Spelling::Full(None, Action::PASS));
        }
        let mut chars = ArrayVec::<char, 6>::new();
        for c in text.trim_end_matches(['+', '#', '!', '?']).chars() {
            if !is_blank(c) && !is_selector(c) {
                chars.try_push(c).ok()?;
            }
        }
        let [ref before @ .., file, rank] = chars[..] else { return None };
        let to = square(file, rank)?;
        let before = match *before {
            ['@'] => return Some(Spelling::Full(None, Action::placing(to))),
            [letter, '@'] => {
                return Some(Spelling::Full(Some(Letter::parse(letter)?), Action::placing(to)));
            }
            [ref rest @ .., link] if is_dash(link) && rest.is_empty() => return None,
            [ref rest @ .., link] if is_dash(link) || "xX×".contains(link) => rest,
            _ => before,
        };
        if let [ref letter @ .., file, rank] = *before
            && let Some(from) = square(file, rank)
        {
            let letter = match *letter {
                [] => None,
                [letter] => Some(Letter::parse(letter)?),
                _ => return None,
            };
            return Some(Spelling::Full(letter, Action::moving(from, to)));
        }
        let letter = before.first().filter(|c| !c.is_lowercase()).and_then(|&c| Letter::parse(c));
        let (file, rank) = match before[usize::from(letter.is_some())..] {
            [] => (None, None),
            [rank @ '1'..='8'] => (None, Some(square('a', rank)?.rank())),
            [file] => (Some(square(file, '1')?.file()), None),
            _ => return None,
        };
        Some(Spelling::Short { letter, file, rank, to })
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

    /// The one legal action that it means.
    pub(super) fn resolve(self, position: &Position) -> Result<Action, Cause> {
        match self {
            Spelling::Full(letter, action) => {
                position.check(action).map_err(Cause::Illegal)?;
                match (letter, acting_piece(position, action)) {
                    (Some(letter), Some(piece)) if !letter.fits(piece.role) => {
                        Err(Cause::WrongLetter(piece))
                    }
                    _ => Ok(action),
                }
            }
            Spelling::Short { letter, file: None, rank: None, to }
                if position.piece_to_place().is_some() =>
            {
                Spelling::Full(letter, Action::placing(to)).resolve(position)
            }
            Spelling::Short { letter, file, rank, to } => {
                let letter = letter.unwrap_or(Letter([Role::Pawn; 2]));
                let candidates = position.pieces().filter_map(|(from, piece)| {
                    let fits = piece.color == position.turn()
                        && letter.fits(piece.role)
                        && file.is_none_or(|file| file == from.file())
                        && rank.is_none_or(|rank| rank == from.rank());
                    fits.then_some((piece.role, Action::moving(from, to)))
                });
                let mut legal = candidates.clone().filter(|it| position.check(it.1).is_ok());
                if let Some(first) = legal.next() {
                    let ambiguous = |second| Err(Cause::Ambiguous([first, second]));
                    return legal.next().map_or(Ok(first.1), ambiguous);
                }
                // With one candidate, or in the wrong phase, the rules can say exactly why not.
                let is_clear =
                    candidates.clone().count() == 1 || !matches!(position.phase(), Phase::Move(_));
                let meant = candidates.map(|it| it.1).next().unwrap_or(Action::moving(to, to));
                match position.check(meant) {
                    Err(illegal) if is_clear => Err(Cause::Illegal(illegal)),
                    _ => Err(Cause::NoSuchMove(letter.0[0], to)),
                }
            }
        }
    }
}

fn acting_piece(position: &Position, action: Action) -> Option<Piece> {
    match action.kind() {
        ActionKind::Move { from, .. } => position.piece_at(from),
        ActionKind::Place(_) => position.piece_to_place(),
        ActionKind::Pass => None,
    }
}

impl Position {
    /// Reads a legal action in any spelling that records take: `e1e3`, `e1-e3`, `Nf3`, `Cxd8`,
    /// `♘f3`, `N@b1`, `passa`. An illegal one gives [`Cause::Illegal`] with the reason.
    pub fn parse_action(&self, text: &str) -> Result<Action, NotationError> {
        let trimmed = text.trim_matches(is_blank);
        let spelling = Spelling::parse(trimmed).ok_or(Cause::NotAnAction);
        let action = spelling.and_then(|spelling| spelling.resolve(self));
        action.map_err(|cause| Token::within(text, trimmed).error(cause))
    }

    /// An action of this position as records write it: `e1-e4`, `Ne1xf3`, `N@e1`, `--`.
    pub fn spell(&self, action: Action) -> impl Display + use<> {
        let captures = action.target().is_some_and(|to| self.piece_at(to).is_some());
        let role = acting_piece(self, action).map(|piece| piece.role);
        Spelt { action, role: role.filter(|&role| role != Role::Pawn), captures }
    }
}

struct Spelt {
    action: Action,
    role: Option<Role>,
    captures: bool,
}

impl Display for Spelt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.role.map_or(Ok(()), |role| write!(f, "{role}"))?;
        match self.action.kind() {
            ActionKind::Move { from, to } => {
                write!(f, "{from}{}{to}", if self.captures { 'x' } else { '-' })
            }
            _ => write!(f, "{}", self.action),
        }
    }
}
