//! A game of real chess, without dice. The rules are cozy-chess's.

mod game;
mod opponent;
mod pgn;
mod play;
mod refusal;
mod scene;

use cozy_chess::util::display_uci_move;
use cozy_chess::{BitBoard, Board, Move};
use xadrez_sorte::board::{Piece, Role};
use xadrez_sorte::{Color, Square};

pub(crate) use game::Chess;

// Both libraries number the squares, the sides and the pieces alike.

fn ours(square: cozy_chess::Square) -> Square {
    Square::from_index(square as u8).expect("a board has 64 squares")
}

fn theirs(square: Square) -> cozy_chess::Square {
    cozy_chess::Square::index(square.index())
}

fn turn(board: &Board) -> Color {
    Color::ALL[board.side_to_move() as usize]
}

fn piece_at(board: &Board, square: cozy_chess::Square) -> Option<Piece> {
    let color = Color::ALL[board.color_on(square)? as usize];
    Some(Role::ALL[board.piece_on(square)? as usize].of(color))
}

fn legal_moves(board: &Board) -> Vec<Move> {
    let mut all = Vec::new();
    board.generate_moves(|moves| {
        all.extend(moves);
        false
    });
    all
}

fn after(board: &Board, step: Move) -> Board {
    let mut next = board.clone();
    next.play_unchecked(step);
    next
}

/// Where the piece lands. The library writes castling as the king's move onto its own rook.
fn landing(board: &Board, step: Move) -> cozy_chess::Square {
    display_uci_move(board, step).to_string().parse().map_or(step.to, |it: Move| it.to)
}

/// The squares that the piece on `from` attacks, if these squares are occupied.
fn attacks(board: &Board, from: cozy_chess::Square, occupied: BitBoard) -> BitBoard {
    let Some(piece) = piece_at(board, from) else { return BitBoard::EMPTY };
    let straight = cozy_chess::get_rook_moves(from, occupied);
    let diagonal = cozy_chess::get_bishop_moves(from, occupied);
    match piece.role {
        Role::Pawn => {
            cozy_chess::get_pawn_attacks(from, cozy_chess::Color::index(piece.color as usize))
        }
        Role::Knight => cozy_chess::get_knight_moves(from),
        Role::Bishop => diagonal,
        Role::Rook => straight,
        Role::Queen => straight | diagonal,
        Role::King => cozy_chess::get_king_moves(from),
    }
}
