//! Whether an action is legal, and why not.

use super::geometry::can_use;
use super::routes::Route;
use super::{Action, ActionKind, HouseRules, Phase, Position, Setup};
use crate::board::bitboard::squares;
use crate::board::{Piece, Role, Square};
use crate::dice::Movement;

/// An action that was refused, with the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IllegalAction {
    /// What was tried.
    pub action: Action,
    /// Why it cannot be done.
    pub reason: Reason,
}

/// Why an action is illegal. When several reasons hold, the first one listed here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reason {
    /// The game is over.
    GameOver,
    /// The dice have not been thrown.
    MustRoll,
    /// A move, while a promotion must be settled.
    PromotionWaiting,
    /// A pass, while this piece can be placed.
    MustPlace(Piece),
    /// A pass, while a piece can move.
    MustMove,
    /// A placement, on a throw to move.
    NothingToPlace,
    /// A placement, while the piece thrown is not in the reserve.
    NotInReserve(Piece),
    /// A placement on this square, which is not on the home rank.
    NotHomeRank(Square),
    /// A placement on this square, which is not free.
    Occupied(Square),
    /// A move from this square, which is empty.
    EmptySquare(Square),
    /// A move of this piece of the opponent's, on this square.
    NotYourPiece(Piece, Square),
    /// This piece never moves on this throw.
    CannotUseThrow(Piece, Movement),
    /// A pawn would go back, other than on a throw of R1.
    PawnCannotGoBack,
    /// This piece can use this throw, but not to go there.
    WrongDistanceOrDirection(Piece, Movement),
    /// This square is the first on the way that holds a piece.
    Blocked(Square),
    /// This piece of the mover's stands on this square, the target.
    OwnPiece(Piece, Square),
}

impl Reason {
    /// The square that it is about, such as the one that blocks the way, if it names one.
    pub const fn square(&self) -> Option<Square> {
        match *self {
            Reason::NotHomeRank(square)
            | Reason::Occupied(square)
            | Reason::EmptySquare(square)
            | Reason::NotYourPiece(_, square)
            | Reason::Blocked(square)
            | Reason::OwnPiece(_, square) => Some(square),
            _ => None,
        }
    }
}

impl Setup {
    /// Whether a throw would let the piece on `from` go to `to`. It does not matter whose turn it
    /// is, or whether the setup is a valid position.
    #[cfg(feature = "std")]
    pub(crate) fn allows(&self, from: Square, to: Square, movement: Movement) -> bool {
        self.piece_at(from).is_some_and(|piece| {
            let unchecked =
                Position { board: self.board, ..Position::start(piece.color, self.rules) };
            unchecked.check_move(from, to, movement).is_ok()
        })
    }
}

impl Position {
    /// Checks an action without playing it. It fails exactly when the action is not among the
    /// [legal ones](Position::legal_actions).
    #[inline(always)]
    pub fn check(&self, action: Action) -> Result<(), IllegalAction> {
        let verdict = match (action.kind(), self.phase) {
            (ActionKind::Move { from, to }, Phase::Move(movement)) => {
                self.check_move(from, to, movement)
            }
            (ActionKind::Pass, Phase::Move(movement)) => {
                if self.can_move(movement) {
                    Err(Reason::MustMove)
                } else {
                    Ok(())
                }
            }
            (ActionKind::Place(_), Phase::Move(_)) => Err(Reason::NothingToPlace),
            (kind, Phase::Promote(role)) => self.check_promotion(kind, role),
            (kind, Phase::PlacePawn) => self.check_promotion(kind, Role::Pawn),
            (_, Phase::Roll) => Err(Reason::MustRoll),
            (_, Phase::Over(_)) => Err(Reason::GameOver),
        };
        verdict.map_err(|reason| IllegalAction { action, reason })
    }

    /// The squares of the pieces that keep the one on `from` from going where the throw says.
    pub(crate) fn obstacles(&self, from: Square) -> impl Iterator<Item = Square> + Clone {
        let piece = self.piece_at(from);
        let suits = move |&to: &Square| match (piece, self.phase) {
            (Some(it), Phase::Move(by)) => Route::between(from, to).suits(it, by, self.rules),
            _ => false,
        };
        Square::all().filter(suits).filter_map(move |to| {
            match self.check(Action::moving(from, to)) {
                Err(IllegalAction {
                    reason: Reason::Blocked(at) | Reason::OwnPiece(_, at),
                    ..
                }) => Some(at),
                _ => None,
            }
        })
    }

    #[inline(always)]
    fn check_promotion(&self, kind: ActionKind, role: Role) -> Result<(), Reason> {
        match (kind, self.piece_to_place()) {
            (ActionKind::Move { .. }, _) => Err(Reason::PromotionWaiting),
            (ActionKind::Pass, Some(piece)) => Err(Reason::MustPlace(piece)),
            (ActionKind::Pass, None) => Ok(()),
            (ActionKind::Place(_), None) => Err(Reason::NotInReserve(role.of(self.turn))),
            (ActionKind::Place(square), Some(_)) => {
                if self.turn.home_rank() & square.bit() == 0 {
                    Err(Reason::NotHomeRank(square))
                } else if self.board.occupied & square.bit() != 0 {
                    Err(Reason::Occupied(square))
                } else {
                    Ok(())
                }
            }
        }
    }

    #[inline(always)]
    fn check_move(&self, from: Square, to: Square, movement: Movement) -> Result<(), Reason> {
        let own = self.board.side(self.turn);
        if own & from.bit() == 0 {
            let piece = self.piece_at(from).ok_or(Reason::EmptySquare(from))?;
            return Err(Reason::NotYourPiece(piece, from));
        }
        let piece = self.board.role_on(from).of(self.turn);
        let route = Route::between(from, to);
        if !route.suits(piece, movement, self.rules) {
            return Err(why_unsuited(piece, from, to, movement, self.rules));
        }
        let blockers = route.path(from, to) & self.board.occupied;
        if blockers != 0 {
            return Err(Reason::Blocked(nearest(blockers, from)));
        }
        if own & to.bit() != 0 {
            return Err(Reason::OwnPiece(self.board.role_on(to).of(self.turn), to));
        }
        Ok(())
    }
}

#[cold]
fn why_unsuited(
    piece: Piece,
    from: Square,
    to: Square,
    movement: Movement,
    rules: HouseRules,
) -> Reason {
    let advance = (to.rank() as i8 - from.rank() as i8) * piece.color.forward();
    if !can_use(piece.role, movement, rules) {
        Reason::CannotUseThrow(piece, movement)
    } else if piece.role == Role::Pawn && advance < 0 && movement != Movement::R1 {
        Reason::PawnCannotGoBack
    } else {
        Reason::WrongDistanceOrDirection(piece, movement)
    }
}

#[cold]
fn nearest(on_a_line: u64, from: Square) -> Square {
    squares(on_a_line).min_by_key(|square| square.index().abs_diff(from.index())).unwrap_or(from)
}
