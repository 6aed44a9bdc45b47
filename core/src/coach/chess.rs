//! What a move would be in chess. A fact that is told in a chess word must pass these tests too,
//! since a pawn here captures straight ahead and from three squares away.

use crate::board::bitboard::squares;
use crate::board::{Color, Role, Square};
use crate::rules::Position;

/// What a piece is worth in chess, in pawns. The king has no price.
pub(super) fn value(role: Role) -> Option<u8> {
    [1, 3, 3, 5, 9].get(role as usize).copied()
}

/// Whether a chess piece on `from` would attack `to`.
pub(super) fn attacks(position: &Position, from: Square, to: Square) -> bool {
    let Some(piece) = position.piece_at(from).filter(|_| from != to) else { return false };
    let (files, ranks) = offset(from, to);
    let (is_straight, is_diagonal) = (files == 0 || ranks == 0, files.abs() == ranks.abs());
    match piece.role {
        Role::Pawn => is_diagonal && ranks == piece.color.forward(),
        Role::Knight => (files * ranks).abs() == 2,
        Role::Bishop => is_diagonal && is_clear(position, from, to),
        Role::Rook => is_straight && is_clear(position, from, to),
        Role::Queen => (is_straight || is_diagonal) && is_clear(position, from, to),
        Role::King => files.abs().max(ranks.abs()) == 1,
    }
}

/// Whether chess would allow this move, and leave the same board after it.
pub(super) fn allows(position: &Position, from: Square, to: Square) -> bool {
    let Some(piece) = position.piece_at(from) else { return false };
    let (color, (files, ranks)) = (piece.color, offset(from, to));
    let is_on_second_rank =
        from.offset(0, -color.forward()).is_some_and(|it| color.home_rank() & it.bit() != 0);
    let goes = match piece.role {
        Role::Pawn if color.far_rank() & to.bit() != 0 => false,
        Role::Pawn if position.piece_at(to).is_none() => {
            let longest = if is_on_second_rank { 2 } else { 1 };
            files == 0
                && (1..=longest).contains(&(ranks * color.forward()))
                && is_clear(position, from, to)
        }
        _ => attacks(position, from, to),
    };
    let mut after = *position;
    after.board.relocate(from, to);
    goes && !is_in_check(position, !color) && !is_in_check(&after, color)
}

/// Whether in chess the piece on this square would be lost for nothing, or for a cheaper piece.
pub(super) fn hangs(position: &Position, square: Square) -> bool {
    let Some(piece) = position.piece_at(square) else { return false };
    let attackers =
        |color| squares(position.board.side(color)).filter(|&it| attacks(position, it, square));
    let is_cheaper =
        |by| value(position.board.role_on(by)).is_some_and(|it| Some(it) < value(piece.role));
    attackers(!piece.color).any(|by| attackers(piece.color).next().is_none() || is_cheaper(by))
}

pub(super) fn is_in_check(position: &Position, color: Color) -> bool {
    let mut king = squares(position.board.pieces(Role::King.of(color)));
    king.any(|king| squares(position.board.side(!color)).any(|it| attacks(position, it, king)))
}

fn offset(from: Square, to: Square) -> (i8, i8) {
    (to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8)
}

/// Whether nothing stands between two squares on one line.
fn is_clear(position: &Position, from: Square, to: Square) -> bool {
    let (files, ranks) = offset(from, to);
    (1..files.abs().max(ranks.abs()))
        .filter_map(|steps| from.offset(steps * files.signum(), steps * ranks.signum()))
        .all(|it| position.piece_at(it).is_none())
}
