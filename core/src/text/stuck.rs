//! Why a throw cannot be used, by one piece or by a whole side.

use core::fmt::{self, Display, Formatter};

use super::names::a;
use super::{Language, Localize, phrase};
use crate::board::{Role, Square};
use crate::rules::geometry::can_use;
use crate::rules::{Phase, Position};

/// For a side that must pass: "the pawns block each other", "no rook is in reserve".
pub(crate) fn why_turn_is_lost(position: &Position, language: Language) -> impl Display {
    phrase(move |f| match position.phase() {
        Phase::Promote(role) => {
            let role = role.describe(language);
            say!(f, language, en: "no {role} is in reserve", pt: "não há {role} na reserva")
        }
        _ => why_nothing_moves(f, position, language),
    })
}

fn why_nothing_moves(
    f: &mut Formatter<'_>,
    position: &Position,
    language: Language,
) -> fmt::Result {
    let Phase::Move(movement) = position.phase() else { return Ok(()) };
    let own = position.pieces().filter(|(_, piece)| piece.color == position.turn());
    let able = own.clone().filter(|(_, piece)| can_use(piece.role, movement, position.rules()));
    let obstacles = able.clone().flat_map(|(from, _)| position.obstacles(from));
    let is_own_pawn =
        |square: Square| position.piece_at(square) == Some(Role::Pawn.of(position.turn()));
    let role = own.clone().next().map_or(Role::Pawn, |(_, piece)| piece.role);
    let meets_the_edge = |(from, _)| position.obstacles(from).next().is_none();
    let (able_count, at_the_edge) =
        (able.clone().count(), able.clone().filter(|&it| meets_the_edge(it)).count());
    f.write_str(if able_count == 0 && own.clone().all(|(_, piece)| piece.role == role) {
        let piece = a(role, language);
        return say!(f, language, en: "{piece} does not move that way", pt: "{piece} não anda assim");
    } else if able_count == 0 {
        language.pick("none of its pieces moves that way", "nenhuma das suas peças anda assim")
    } else if at_the_edge == able_count {
        language.pick("the move would leave the board", "a jogada sairia do tabuleiro")
    } else if at_the_edge > 0 {
        language.pick(
            "every move is blocked or would leave the board",
            "toda jogada esbarra em uma peça ou sai do tabuleiro",
        )
    } else if able.map(|(from, _)| from).chain(obstacles).all(is_own_pawn) {
        language.pick("the pawns block each other", "os peões bloqueiam uns aos outros")
    } else {
        language.pick("another piece is in the way", "há outra peça no caminho")
    })
}
