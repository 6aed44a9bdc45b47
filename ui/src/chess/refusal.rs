//! Why chess does not allow a move. Whether it does is for the library to say.

use cozy_chess::{BitBoard, Board, Piece, Rank, Square, get_pawn_quiets};
use xadrez_sorte::Localize;

use super::{attacks, piece_at};
use crate::{Sentence, both, sentence, speaking};

pub(super) fn stuck(board: &Board, from: Square) -> Sentence {
    match reach(board, from, board.occupied()).next_square() {
        None => sentence("That piece's way is blocked.", "O caminho dessa peça está fechado."),
        Some(_) if board.king(board.side_to_move()) == from => sentence(
            "Your king has no safe square to go to.",
            "O seu rei não tem casa segura para ir.",
        ),
        Some(to) => exposes_king(board, from, to),
    }
}

pub(super) fn illegal(board: &Board, from: Option<Square>, to: Square) -> Sentence {
    let Some((from, piece)) = from.and_then(|it| Some((it, board.piece_on(it)?))) else {
        return sentence("First tap one of your own pieces.", "Primeiro toque em uma peça sua.");
    };
    let home = [Square::E1, Square::C1, Square::G1].map(|it| it.relative_to(board.side_to_move()));
    let (english, portuguese) = match piece {
        _ if reach(board, from, board.occupied()).has(to) => return exposes_king(board, from, to),
        Piece::Pawn if to.file() == from.file() && board.occupied().has(to) => {
            ("A pawn captures only diagonally.", "O peão só captura na diagonal.")
        }
        _ if reach(board, from, BitBoard::EMPTY).has(to) => {
            ("Another piece is in the way.", "Há outra peça no caminho.")
        }
        Piece::King if from == home[0] && home.contains(&to) => (
            "You cannot castle: king and rook must not have moved, with nothing between them, and no check on the king's way.",
            "Não dá para fazer o roque: rei e torre não podem ter andado, nem ter peça entre eles, nem xeque no caminho do rei.",
        ),
        Piece::Pawn => (
            "A pawn goes one square forward, or two from its start. It goes diagonally only to capture.",
            "O peão avança uma casa, ou duas na saída. Só vai na diagonal para capturar.",
        ),
        Piece::Knight => ("The knight jumps in an L.", "O cavalo pula em L."),
        Piece::Bishop => ("The bishop goes only diagonally.", "O bispo só anda na diagonal."),
        Piece::Rook => ("The rook goes only straight.", "A torre só anda reto."),
        Piece::Queen => {
            ("The queen goes straight or diagonally.", "A rainha anda reto ou na diagonal.")
        }
        Piece::King => ("The king goes only one square.", "O rei anda só uma casa."),
    };
    sentence(english, portuguese)
}

/// Where a piece could go among these occupied squares, if its king did not matter.
fn reach(board: &Board, from: Square, occupied: BitBoard) -> BitBoard {
    let us = board.side_to_move();
    let attacked = attacks(board, from, occupied) - board.colors(us);
    let passed = board.en_passant().map(|it| Square::new(it, Rank::Sixth.relative_to(us)));
    match board.piece_on(from) {
        Some(Piece::Pawn) => {
            let prey = board.occupied() | BitBoard::from_iter(passed);
            get_pawn_quiets(from, us, occupied) | (attacked & prey)
        }
        _ => attacked,
    }
}

fn exposes_king(board: &Board, from: Square, to: Square) -> Sentence {
    let us = board.side_to_move();
    let king = if board.king(us) == from { to } else { board.king(us) };
    let occupied = (board.occupied() - from.bitboard()) | to.bitboard();
    let mut enemies = (board.colors(!us) - to.bitboard()).iter();
    let attacker = enemies.find(|&it| attacks(board, it, occupied).has(king));
    // Capturing en passant can open a line through the captured pawn, which this search misses.
    let Some((at, piece)) = attacker.and_then(|it| Some((it, piece_at(board, it)?))) else {
        return sentence("That would put your king in check.", "Assim o seu rei ficaria em xeque.");
    };
    both(|language| {
        let piece = piece.describe(language);
        speaking!(
            language,
            "That would leave your king in check, from the {piece} on {at}.",
            "Assim o seu rei fica em xeque: a peça em {at} o ataca."
        )
    })
}
