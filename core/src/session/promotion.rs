//! What a move to the far rank leads to.

use crate::board::Role;
use crate::rules::play::arrives_on_far_rank;
use crate::rules::{Action, Phase, Position};
use crate::text::{Person, sentence};

/// The promotion that a move has made due, or the reason why reaching the far rank brought none.
///
/// The throw for a promotion comes at once if the mover is still the side to act, and otherwise,
/// under `late-promotion`, in its next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum Promotion {
    /// A pawn has reached the far rank, and a throw will say which piece comes in.
    Due,
    /// The move has freed a home square, so a pawn that was waiting gets its throw.
    RoomMade,
    /// Another piece has reached the far rank, and a pawn comes back from the reserve.
    PawnReturns,
    /// Nothing comes in, because the home rank is full.
    HomeRankFull,
    /// Nothing comes in for a pawn, because the reserve is empty.
    ReserveEmpty,
    /// Nothing comes in for another piece, because the reserve has no pawn.
    NoPawnInReserve,
}

impl Promotion {
    /// Its stable name, such as `due` or `home-rank-full`.
    pub const fn code(self) -> &'static str {
        match self {
            Promotion::Due => "due",
            Promotion::RoomMade => "room-made",
            Promotion::PawnReturns => "pawn-returns",
            Promotion::HomeRankFull => "home-rank-full",
            Promotion::ReserveEmpty => "reserve-empty",
            Promotion::NoPawnInReserve => "no-pawn-in-reserve",
        }
    }

    /// What a legal action leads to, if anything.
    pub(super) fn after(before: &Position, action: Action) -> Option<Promotion> {
        let (color, after) = (before.turn(), before.played(action));
        let (from, to) = action.origin().zip(action.target()).filter(|_| !after.is_over())?;
        if !arrives_on_far_rank(color, from, to) {
            let had_no_room = before.free_home_squares(color) == 0;
            return (had_no_room && after.promotion_due(color)).then_some(Promotion::RoomMade);
        }
        let is_pawn = before.piece_at(from)?.role == Role::Pawn;
        Some(if after.phase() == Phase::PlacePawn {
            Promotion::PawnReturns
        } else if is_pawn && after.promotion_due(color) {
            Promotion::Due
        } else if after.free_home_squares(color) == 0 {
            Promotion::HomeRankFull
        } else if is_pawn {
            Promotion::ReserveEmpty
        } else {
            Promotion::NoPawnInReserve
        })
    }

    /// The sentence, about the mover's piece of this role.
    pub(super) fn tell(self, mover: Person<'_>, role: Role, is_at_once: bool) -> String {
        let (language, (who, s), piece) = (mover.language, mover.within(), mover.piece_first(role));
        let when = match is_at_once {
            true => language.pick("again", "de novo"),
            false => language.pick("next turn", "na próxima vez"),
        };
        let throws =
            sentence!(language, en: "{who} throw{s} {when}", pt: "{who} joga{s} os dados {when}");
        let result = match self {
            Promotion::RoomMade => {
                return sentence!(language,
                    en: "Now the first row has a free square, so {throws} to promote the waiting pawn.",
                    pt: "Agora há casa livre na primeira fileira, então {throws} para promover o peão que esperava.");
            }
            Promotion::Due => sentence!(language,
                en: "so {throws} to see which piece comes in",
                pt: "então {throws} para ver qual peça entra"),
            Promotion::PawnReturns => sentence!(language,
                en: "so a pawn comes back from the reserve",
                pt: "então um peão volta da reserva"),
            Promotion::HomeRankFull => sentence!(language,
                en: "but nothing comes in: the first row is full",
                pt: "mas nada entra: a primeira fileira está cheia"),
            Promotion::ReserveEmpty => sentence!(language,
                en: "but nothing comes in: the reserve is empty",
                pt: "mas nada entra: a reserva está vazia"),
            Promotion::NoPawnInReserve => sentence!(language,
                en: "but no pawn comes back: there is none in reserve",
                pt: "mas nenhum peão volta: não há peão na reserva"),
        };
        sentence!(language,
            en: "{piece} has reached the other end, {result}.",
            pt: "{piece} chegou à última fileira, {result}.")
    }
}
