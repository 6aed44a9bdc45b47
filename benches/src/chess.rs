//! Chess in cozy-chess, as fast as its API allows.

use cozy_chess::{BitBoard, Board, Move, Piece, PieceMoves, Rank, Square};
use xadrez_sorte::rand_core::Rng;

use crate::pick;

/// Plays random games to mate, stalemate or the fifty-move rule, and returns how many moves they
/// took. `choose` picks a move, which is played unchecked.
fn playouts(games: u32, mut choose: impl FnMut(&Board) -> Option<Move>) -> u64 {
    let (start, mut moves) = (Board::default(), 0);
    for _ in 0..games {
        let mut board = start.clone();
        while board.halfmove_clock() < 100
            && let Some(chosen) = choose(&board)
        {
            board.play_unchecked(chosen);
            moves += 1;
        }
    }
    moves
}

/// Lists every move, then picks one.
pub fn playouts_by_list(games: u32, rng: &mut impl Rng) -> u64 {
    let mut list = Vec::with_capacity(256);
    playouts(games, |board| {
        list.clear();
        board.generate_moves(|moves| {
            list.extend(moves);
            false
        });
        list.get(pick(rng, list.len())).copied()
    })
}

/// Counts each piece's moves and takes only the chosen one out of its bitboard.
pub fn playouts_by_count(games: u32, rng: &mut impl Rng) -> u64 {
    let none = PieceMoves { piece: Piece::Pawn, from: Square::A1, to: BitBoard::EMPTY };
    let mut groups = [(none, 0); 18];
    playouts(games, |board| {
        let (mut count, mut total) = (0, 0);
        board.generate_moves(|moves| {
            groups[count] = (moves, total);
            count += 1;
            total += moves.len();
            false
        });
        let n = pick(rng, total);
        let &(moves, before) = groups[..count].iter().rfind(|group| group.1 <= n)?;
        let promotes = moves.piece == Piece::Pawn
            && !(moves.to & (Rank::First.bitboard() | Rank::Eighth.bitboard())).is_empty();
        if promotes {
            return moves.into_iter().nth(n - before);
        }
        Some(Move { from: moves.from, to: moves.to.into_iter().nth(n - before)?, promotion: None })
    })
}

/// The leaves six moves from the start, counted in bulk.
pub fn perft() -> u64 {
    leaves(&std::hint::black_box(Board::default()), 6)
}

fn leaves(board: &Board, depth: u8) -> u64 {
    let mut count = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            count += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for chosen in moves {
                let mut child = board.clone();
                child.play_unchecked(chosen);
                count += leaves(&child, depth - 1);
            }
            false
        });
    }
    count
}
