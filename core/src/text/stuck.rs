//! Why a turn is lost, in words.

use core::fmt::Display;

use super::names::a;
use super::{Localize, Person, phrase};
use crate::rules::{LostTurn, Position};

/// For a side that must pass: "the pawns block each other", "no rook is in reserve".
pub(crate) fn why_turn_is_lost(position: &Position, loser: Person<'_>) -> impl Display {
    let (why, language) = (position.lost_turn(), loser.language);
    phrase(move |f| match why {
        None => Ok(()),
        Some(LostTurn::NotInReserve(role)) => {
            let role = role.describe(language);
            say!(f, language, en: "no {role} is in reserve", pt: "não há {role} na reserva")
        }
        Some(LostTurn::RoleCannotUseThrow(role)) => {
            let piece = a(role, language);
            say!(f, language, en: "{piece} does not move that way", pt: "{piece} não anda assim")
        }
        Some(LostTurn::NoPieceCanUseThrow) => {
            let pieces = loser.pieces();
            say!(f, language,
                en: "none of {pieces} moves that way",
                pt: "nenhuma das {pieces} anda assim")
        }
        Some(LostTurn::OffTheBoard) => say!(f, language,
            en: "the move would leave the board",
            pt: "a jogada sairia do tabuleiro"),
        Some(LostTurn::BlockedOrOffTheBoard) => say!(f, language,
            en: "every move needs a square that is taken or off the board",
            pt: "toda jogada precisa de uma casa ocupada ou fora do tabuleiro"),
        Some(LostTurn::PawnsBlockEachOther) => say!(f, language,
            en: "the pawns block each other",
            pt: "os peões bloqueiam uns aos outros"),
        // The sentence does not say "in the way", because a knight can be stuck too, and it jumps
        // over pieces.
        Some(LostTurn::Blocked) => say!(f, language,
            en: "the move needs a square that is taken",
            pt: "a jogada precisa de uma casa que está ocupada"),
    })
}
