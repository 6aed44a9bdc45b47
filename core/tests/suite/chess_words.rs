//! A chess word is used only where cozy-chess agrees that the move is that thing.

use std::collections::BTreeMap;

use cozy_chess as chess;
use cozy_chess::{BitBoard, Board, BoardBuilder, Move};
use proptest::prelude::*;
use xadrez_sorte::{Action, Color, Fact, Language, Localize, Piece, Position, Role, Square};

use crate::coach::{LANGUAGES, choices, hinted, starts};
use crate::strategies::{self, config, with_each_roll};
use crate::support::position;

/// Each chess word's fact, and how the word shows in English and in Portuguese.
const WORDS: [(&str, [&str; 2]); 5] = [
    ("checks", ["check", "xeque"]),
    ("forks", ["fork", "garfo"]),
    ("opens-line", ["discovered", "descoberto"]),
    ("guards", ["guard", "defend"]),
    ("trades", ["trade", "troca"]),
];

fn square(square: Square) -> chess::Square {
    chess::Square::index(square.index())
}

fn color(color: Color) -> chess::Color {
    chess::Color::index(color as usize)
}

fn attacks(position: &Position, from: Square, to: Square) -> bool {
    let (Piece { color: side, role }, from) = (position.piece_at(from).unwrap(), square(from));
    let all = BitBoard::from_iter(position.pieces().map(|it| square(it.0)));
    let (straight, diagonal) =
        (chess::get_rook_moves(from, all), chess::get_bishop_moves(from, all));
    let attacked = match role {
        Role::Pawn => chess::get_pawn_attacks(from, color(side)),
        Role::Knight => chess::get_knight_moves(from),
        Role::Bishop => diagonal,
        Role::Rook => straight,
        Role::Queen => straight | diagonal,
        Role::King => chess::get_king_moves(from),
    };
    attacked.has(square(to))
}

fn attackers(position: &Position, side: Color, to: Square) -> Vec<Square> {
    let own = position.pieces().filter(|it| it.1.color == side).map(|it| it.0);
    own.filter(|&from| attacks(position, from, to)).collect()
}

pub(crate) fn is_in_check(position: &Position, side: Color) -> bool {
    let mut king = position.pieces().filter(|it| it.1 == Role::King.of(side));
    king.any(|it| !attackers(position, !side, it.0).is_empty())
}

/// The chess board with these pieces, if chess can have it.
fn board(position: &Position) -> Option<Board> {
    let mut board = BoardBuilder::empty();
    for (at, piece) in position.pieces() {
        let role = chess::Piece::index(piece.role as usize);
        *board.square_mut(square(at)) = Some((role, color(piece.color)));
    }
    board.side_to_move = color(position.turn());
    board.build().ok()
}

/// Checks the action's chess words, and returns them with whether the board is one of chess.
fn check_words(before: &Position, action: Action) -> Vec<(&'static str, bool)> {
    let explanation = before.explain(action).unwrap();
    let is_word = |it: &&Fact| WORDS.iter().any(|word| word.0 == it.code());
    let words = Vec::from_iter(explanation.facts().iter().filter(is_word));
    let (side, after) = (before.turn(), before.after(action).unwrap());
    let mut whole = board(before);
    if words.is_empty() {
        return Vec::new();
    }
    let (from, to) = (action.origin().unwrap(), action.target().unwrap());
    let (piece, captured) = (before.piece_at(from).unwrap(), before.piece_at(to));
    let all = BitBoard::from_iter(before.pieces().map(|it| square(it.0)));
    let goes = match (piece.role, captured) {
        (Role::Pawn, None) => {
            chess::get_pawn_quiets(square(from), color(side), all).has(square(to))
        }
        _ => attacks(before, from, to),
    };
    assert!(goes && !is_in_check(&after, side) && !is_in_check(before, !side), "{before} {action}");
    // On a board that chess can have, the library's own rules have the last word.
    if let Some(board) = &mut whole {
        board.try_play(Move { from: square(from), to: square(to), promotion: None }).unwrap();
    }
    let worth = |it: Piece| [1, 3, 3, 5, 9, 100][it.role as usize];
    let can_be_won = |at| {
        let own = after.piece_at(at).unwrap();
        let is_guarded = !attackers(&after, own.color, at).is_empty();
        let mut enemies = attackers(&after, !own.color, at).into_iter();
        enemies.any(|by| !is_guarded || worth(after.piece_at(by).unwrap()) < worth(own))
    };
    let is_new = |by, was_on, at| attacks(&after, by, at) && !attacks(before, was_on, at);
    for &&fact in &words {
        let is_true = match fact {
            Fact::Checks(king, at, _) => {
                king == Role::King.of(!side)
                    && attacks(&after, to, at)
                    && whole.as_ref().is_none_or(|it| it.checkers().has(square(to)))
            }
            Fact::Forks(_, at, _) => {
                let enemies = after.pieces().filter(|it| it.1.color != side);
                let is_prize = after.piece_at(at).unwrap().role == Role::King || can_be_won(at);
                is_new(to, from, at)
                    && is_prize
                    && !can_be_won(to)
                    && enemies.filter(|it| is_new(to, from, it.0)).count() > 1
            }
            Fact::OpensLine(_, at, _) => {
                attackers(&after, side, at).into_iter().any(|by| by != to && is_new(by, by, at))
            }
            Fact::Guards(_, at, _) if at == to => !attackers(&after, side, at).is_empty(),
            Fact::Guards(_, at, _) => is_new(to, from, at),
            Fact::Trades(won) => {
                let takes_back = |it: &Board| it.generate_moves(|moves| moves.to.has(square(to)));
                captured == Some(won)
                    && worth(won) == worth(piece)
                    && !attackers(&after, !side, to).is_empty()
                    && whole.as_ref().is_none_or(takes_back)
            }
            _ => unreachable!(),
        };
        assert!(is_true, "{fact:?} of {action} in {before}");
    }
    words.iter().map(|it| (it.code(), whole.is_some())).collect()
}

/// A text has a chess word only if the facts have it.
pub(crate) fn check_text(texts: &[String; 2], facts: &[Fact]) {
    for (code, words) in WORDS {
        for (text, word) in texts.iter().zip(words) {
            assert!(!text.contains(word) || facts.iter().any(|it| it.code() == code), "{text}");
        }
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn chess_words_are_true_on_any_board(position in strategies::position()) {
        for before in with_each_roll(position) {
            for action in before.legal_actions() {
                check_words(&before, action);
                let explanation = before.explain(action).unwrap();
                check_text(&LANGUAGES.map(|it| explanation.describe(it).to_string()), explanation.facts());
            }
        }
    }
}

#[test]
fn each_chess_word_comes_up_in_games_and_is_true() {
    let mut counts = BTreeMap::new();
    for before in starts().flat_map(|start| choices(start).take(1500)) {
        for word in before.legal_actions().into_iter().flat_map(|it| check_words(&before, it)) {
            *counts.entry(word).or_insert(0) += 1;
        }
    }
    assert!(counts.len() == 2 * WORDS.len() && counts.values().all(|&it| it > 5), "{counts:?}");
}

#[test]
fn each_chess_word_is_given_to_its_move_and_not_to_its_likeness() {
    for (code, text, action, expected) in [
        ("checks", "8/8/4k3/8/3P4/8/8/7P[] w V1", "d4d5", true),
        // A pawn that attacks from three squares away, and one that moves sideways.
        ("checks", "p1npkppp/8/1p6/8/8/5K2/8/PP1P1PPP[QRRBBNNqrrbbnp] b D2", "a8c6", false),
        ("checks", "8/8/4k3/2P5/8/8/8/7P[] w H1", "c5d5", false),
        ("forks", "8/8/2R3n1/2bB4/8/2b5/2B5/8[] b H2", "g6e7", true),
        ("forks", "8/3p4/8/p7/3P4/8/8/7P[] w V1", "d4d5", false),
        // In chess the rook would take the queen.
        ("forks", "rn2k2r/R7/1P6/2b5/7R/3B1q2/4Nn2/2B2K2[] b D2", "f3h1", false),
        // Both pawns are guarded.
        ("forks", "r1bqkbnr/pppppppp/n7/8/8/2N5/PPPPPPPP/R1BQKBNR[] b H1", "a6b4", false),
        ("opens-line", "8/8/8/r7/8/B7/R7/8[] w D1", "a3b4", true),
        ("opens-line", "8/8/8/r7/8/B7/P7/8[] w D1", "a3b4", false),
        ("guards", "8/8/8/3r4/3N4/8/2P5/8[] w V1", "c2c3", true),
        ("guards", "8/8/8/3r4/3N4/8/8/3P4[] w V1", "d1d2", false),
        ("trades", "8/8/3r4/3n4/8/1B6/8/7P[] w D2", "b3d5", true),
        ("trades", "8/8/3r4/3p4/8/1B6/8/7P[] w D2", "b3d5", false),
        // Only a pawn that goes straight could capture back.
        ("trades", "8/8/3p4/3n4/8/1B6/8/7P[] w D2", "b3d5", false),
    ] {
        let explanation = position(text).explain(action.parse().unwrap()).unwrap();
        let facts = explanation.facts();
        assert_eq!(facts.iter().any(|it| it.code() == code), expected, "{text}: {facts:?}");
    }
}

#[test]
fn no_square_that_can_be_captured_is_called_safe_beside_one_that_cannot() {
    let start = position("1P6/4pP2/2B5/2p5/6p1/5P2/2p1p3/8[KQRRBNNkqrrbbnn] w =B");
    let view = hinted(start, Language::English);
    assert!(!view.advice.contains("safe") || start.risk(view.hint.unwrap()) == Ok(0));
    assert!(!view.advice.contains("safest"), "{}", view.advice);
}
