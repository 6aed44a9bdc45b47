//! A gentle opponent. It counts the pieces a few moves ahead, and misjudges its choices on purpose.

use cozy_chess::{Board, Color, GameStatus, Move, Piece, Square};
use xadrez_sorte::Level;

use super::{after, legal_moves};
use crate::hash;

/// In hundredths of a pawn, from the pawn to the king.
const VALUES: [i32; 6] = [100, 300, 300, 500, 900, 0];
const MATE: i32 = 100_000;

/// By level: how many replies it sees, how many captures after those, and the most by which it
/// misjudges a move. Levels 0 to 2 see no reply, so they leave pieces to be taken.
const STYLES: [(i32, i32, u64); 6] =
    [(0, 0, 4000), (0, 0, 1200), (0, 0, 200), (1, 0, 1000), (1, 2, 150), (2, 6, 4)];

/// With so few pieces it looks two moves further, which it needs to mate a lone king.
const FEW_PIECES: u32 = 5;

/// `earlier` has the game's boards so far. The same seed and board give the same move.
pub(super) fn choose(board: &Board, earlier: &[&Board], level: Level, seed: u64) -> Option<Move> {
    let (replies, captures, error) = STYLES[usize::from(level.get())];
    let depth = if board.occupied().len() <= FEW_PIECES { 2 * replies } else { replies };
    legal_moves(board).into_iter().max_by_key(|&step| {
        let next = after(board, step);
        let score = match earlier.iter().any(|it| it.same_position(&next)) {
            true => 0,
            false => -search(&next, depth, -captures, -2 * MATE, 2 * MATE),
        };
        score + (hash((seed, next.hash())) % error) as i32
    })
}

/// The score of the side to move, by alpha-beta. From depth 0 down to `last`, only captures count.
fn search(board: &Board, depth: i32, last: i32, mut alpha: i32, beta: i32) -> i32 {
    match board.status() {
        // A nearer mate outweighs any misjudgement.
        GameStatus::Won => return -MATE - 5000 * depth,
        GameStatus::Drawn => return 0,
        GameStatus::Ongoing => {}
    }
    let us = board.side_to_move();
    if depth <= 0 {
        alpha = alpha.max(worth(board, us) - worth(board, !us));
    }
    if depth <= last || alpha >= beta {
        return alpha;
    }
    let mut moves = legal_moves(board);
    let prey = |it: &Move| board.piece_on(it.to).map_or(0, |it| VALUES[it as usize]);
    moves.retain(|it| depth > 0 || board.colors(!us).has(it.to));
    moves.sort_by_key(|it| (-prey(it), board.piece_on(it.from)));
    for step in moves {
        alpha = alpha.max(-search(&after(board, step), depth - 1, last, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// A side's pieces, with a little more for those that stand well.
fn worth(board: &Board, color: Color) -> i32 {
    let is_ending = (board.occupied() - board.pieces(Piece::Pawn)).len() <= 6;
    let is_hunting = board.colors(!color).len() == 1;
    let piece_worth = |square: Square| {
        let piece = board.piece_on(square).unwrap_or(Piece::King);
        let rank = square.rank().relative_to(color) as i32;
        let place = match piece {
            Piece::King if is_hunting => -12 * distance(square, board.king(!color)),
            Piece::King if is_ending => 20 * centrality(square),
            Piece::King => -20 * rank,
            Piece::Pawn if is_ending => 4 * rank * rank,
            Piece::Pawn => 4 * inwards(square.file() as i32) * rank.min(3),
            Piece::Knight | Piece::Bishop => 8 * centrality(square),
            Piece::Rook | Piece::Queen => 0,
        };
        VALUES[piece as usize] + place
    };
    board.colors(color).iter().map(piece_worth).sum()
}

/// From 0 in a corner to 6 in the centre.
fn centrality(square: Square) -> i32 {
    inwards(square.file() as i32) + inwards(square.rank() as i32)
}

fn inwards(line: i32) -> i32 {
    line.min(7 - line)
}

fn distance(one: Square, other: Square) -> i32 {
    (one.file() as i32 - other.file() as i32).abs()
        + (one.rank() as i32 - other.rank() as i32).abs()
}
