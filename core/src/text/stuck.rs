//! Why a turn is lost, in words.

use core::fmt::Display;

use super::names::a;
use super::{Localize, Person, phrase};
use crate::rules::{LostTurn, Position};

/// For a side that must pass: "the pawns are blocking each other", "no rook is in reserve".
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
            en: "each piece that moves that way is blocked or would leave the board",
            pt: "as peças que andam assim estão bloqueadas ou sairiam do tabuleiro"),
        Some(LostTurn::PawnsBlockEachOther) => say!(f, language,
            en: "the pawns are blocking each other",
            pt: "os peões estão bloqueando uns aos outros"),
        Some(LostTurn::Blocked) => say!(f, language,
            en: "each piece that moves that way is blocked",
            pt: "as peças que andam assim estão bloqueadas"),
    })
}
