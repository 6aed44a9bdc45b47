//! Why a throw cannot be used.

use super::geometry::can_use;
use super::{Action, Phase, Position};
use crate::board::{Role, Square};

/// Why a side can only pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum LostTurn {
    /// A promotion throw brought this piece, which is not in the reserve.
    NotInReserve(Role),
    /// The side has only pieces of this role, which never move on this throw.
    RoleCannotUseThrow(Role),
    /// The side has pieces of several roles, and none of them ever moves on this throw.
    NoPieceCanUseThrow,
    /// Every move would leave the board.
    OffTheBoard,
    /// Some pieces are blocked, and the others would leave the board.
    BlockedOrOffTheBoard,
    /// Only the side's own pawns are in its pawns' way, as on a 7 at the start.
    PawnsBlockEachOther,
    /// Every piece that could use the throw has another in its way.
    Blocked,
}

impl LostTurn {
    /// Its stable name, such as `off-the-board`.
    pub const fn code(self) -> &'static str {
        match self {
            LostTurn::NotInReserve(_) => "not-in-reserve",
            LostTurn::RoleCannotUseThrow(_) => "role-cannot-use-throw",
            LostTurn::NoPieceCanUseThrow => "no-piece-can-use-throw",
            LostTurn::OffTheBoard => "off-the-board",
            LostTurn::BlockedOrOffTheBoard => "blocked-or-off-the-board",
            LostTurn::PawnsBlockEachOther => "pawns-block-each-other",
            LostTurn::Blocked => "blocked",
        }
    }

    /// The role that it names, if any.
    pub const fn role(self) -> Option<Role> {
        match self {
            LostTurn::NotInReserve(role) | LostTurn::RoleCannotUseThrow(role) => Some(role),
            _ => None,
        }
    }
}

impl Position {
    /// Why the side to act can only pass, if that is so.
    pub(crate) fn lost_turn(&self) -> Option<LostTurn> {
        self.check(Action::PASS).ok()?;
        let movement = match self.phase {
            Phase::Move(movement) => movement,
            Phase::Promote(role) => return Some(LostTurn::NotInReserve(role)),
            _ => return None,
        };
        let mut own = self.pieces().filter(|(_, piece)| piece.color == self.turn);
        let able = own.clone().filter(|(_, piece)| can_use(piece.role, movement, self.rules));
        let able = able.map(|(from, _)| from);
        let blocked = able.clone().filter(|&from| self.obstacles(from).next().is_some()).count();
        let mut involved = able.clone().chain(able.clone().flat_map(|from| self.obstacles(from)));
        let is_own_pawn = |square: Square| self.piece_at(square) == Some(Role::Pawn.of(self.turn));
        let role = own.next()?.1.role;
        Some(match able.count() {
            0 if own.all(|(_, piece)| piece.role == role) => LostTurn::RoleCannotUseThrow(role),
            0 => LostTurn::NoPieceCanUseThrow,
            _ if blocked == 0 => LostTurn::OffTheBoard,
            able if blocked < able => LostTurn::BlockedOrOffTheBoard,
            _ if involved.all(is_own_pawn) => LostTurn::PawnsBlockEachOther,
            _ => LostTurn::Blocked,
        })
    }
}
