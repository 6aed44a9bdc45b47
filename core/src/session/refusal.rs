//! Why a call did nothing, and who is told.

use core::fmt::{self, Formatter};

use super::{SessionError, Viewer};
use crate::board::{Piece, Square};
use crate::game::GameError;
use crate::notation::Cause;
use crate::rules::{Position, Reason};
use crate::text::{Language, Localize};

/// Why a session refused, kept for its view. Describe it in either language, or go by its
/// [code](Refusal::code) and what it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
pub struct Refusal {
    pub(super) code: String,
    pub(super) english: String,
    pub(super) portuguese: String,
    pub(super) square: Option<Square>,
    pub(super) piece: Option<Piece>,
    pub(super) origin: Option<Square>,
}

impl Refusal {
    pub(super) fn new(error: &SessionError, position: &Position) -> Refusal {
        let (piece, origin) = match *error {
            SessionError::Stuck(piece, origin, _) => (Some(piece), Some(origin)),
            SessionError::Game(GameError::Illegal(illegal)) => {
                let origin = illegal.action.origin();
                let piece = match illegal.reason {
                    Reason::MustPlace(piece)
                    | Reason::NotInReserve(piece)
                    | Reason::OwnPiece(piece, _) => Some(piece),
                    _ => origin.map_or(position.piece_to_place(), |it| position.piece_at(it)),
                };
                (piece, origin)
            }
            SessionError::Typed(error) => match error.cause() {
                Cause::NoSuchMove(role, _) => (Some(role.of(position.turn())), None),
                Cause::WrongLetter(piece) => (Some(piece), None),
                _ => (None, None),
            },
            _ => (None, None),
        };
        Refusal {
            code: error.code().into(),
            english: error.to_string(),
            portuguese: error.describe(Language::Portuguese).to_string(),
            square: error.square(),
            piece,
            origin,
        }
    }

    /// The [stable name](SessionError::code) of the error.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The [square](SessionError::square) that it is about.
    pub fn square(&self) -> Option<Square> {
        self.square
    }

    /// The piece that it is about: the one that was to move or be placed or, for `own-piece`, the
    /// one on the target.
    pub fn piece(&self) -> Option<Piece> {
        self.piece
    }

    /// The square from which a move was tried.
    pub fn origin(&self) -> Option<Square> {
        self.origin
    }
}

impl Localize for Refusal {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        f.write_str(language.pick(&self.english, &self.portuguese))
    }
}

/// The refusal, if any, of the last call by anyone (`table`), and of each side's last call.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Refusals {
    pub(super) table: Option<Refusal>,
    pub(super) sides: [Option<Refusal>; 2],
}

impl Refusals {
    pub(super) fn seen_by(&self, viewer: Viewer) -> Option<&Refusal> {
        match viewer {
            Viewer::Table => self.table.as_ref(),
            Viewer::Side(side) => self.sides[side as usize].as_ref(),
            Viewer::Spectator => None,
        }
    }
}
