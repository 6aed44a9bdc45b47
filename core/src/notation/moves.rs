//! What a spelling means in a position, and how a position spells an action.

use core::fmt::{Display, Write};

use super::spelling::{Letter, Spelling};
use super::vocabulary::PORTUGUESE_LETTERS;
use super::{Cause, NotationError, is_blank};
use crate::board::{Piece, Role};
use crate::rules::{Action, ActionKind, Phase, Position};
use crate::text::{Language, phrase};

impl Spelling {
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
                // If only one piece can be meant, or no move is due, give the rules' own reason.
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

pub(super) fn acting_piece(position: &Position, action: Action) -> Option<Piece> {
    match action.kind() {
        ActionKind::Move { from, .. } => position.piece_at(from),
        ActionKind::Place(_) => position.piece_to_place(),
        ActionKind::Pass => None,
    }
}

impl Position {
    /// Reads a legal action in any spelling that records take: `e1e3`, `e1 para e3`, `Nf3`,
    /// `Cxd8`, `♘f3`, `N@b1`, `bispo e1`, `passa`. An illegal one gives [`Cause::Illegal`] with the
    /// reason.
    pub fn parse_action(&self, text: &str) -> Result<Action, NotationError> {
        let trimmed = text.trim_matches(is_blank);
        let spelling = Spelling::parse(trimmed).ok_or(Cause::NotAnAction);
        let action = spelling.and_then(|spelling| spelling.resolve(self));
        action.map_err(|cause| NotationError::at(text, (trimmed, cause)))
    }

    /// An action of this position as records write it: `e1-e4`, `Ne1xf3`, `N@e1`, `--`.
    pub fn spell(&self, action: Action) -> impl Display + use<> {
        self.spell_in(action, Language::English)
    }

    /// [`Position::spell`] with a language's piece letters: in Portuguese `Ce1xf3`, and `R` for the
    /// king. [`Position::parse_action`] reads either.
    pub fn spell_in(&self, action: Action, language: Language) -> impl Display + use<> {
        let captures = action.target().is_some_and(|to| self.piece_at(to).is_some());
        let role = acting_piece(self, action).map(|piece| piece.role);
        let letter = |role: Role| language.pick(role.letter(), PORTUGUESE_LETTERS[role as usize]);
        let letter = role.filter(|&role| role != Role::Pawn).map(letter);
        phrase(move |f| {
            letter.map_or(Ok(()), |letter| f.write_char(letter))?;
            match action.kind() {
                ActionKind::Move { from, to } => {
                    write!(f, "{from}{}{to}", if captures { 'x' } else { '-' })
                }
                _ => write!(f, "{action}"),
            }
        })
    }
}
