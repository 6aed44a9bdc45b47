//! A game's players and moves, and how it has ended.

use cozy_chess::util::parse_san_move;
use cozy_chess::{Board, GameStatus, Move, Piece};
use serde::{Deserialize, Serialize};
use xadrez_sorte::{Color, Level, Square};

use super::{after, legal_moves, turn};
use crate::Sentence;
use crate::family::Child;

/// The page stores it, so it only ever gains fields.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Chess {
    /// In FEN, with White to move. It is `None` for the usual start.
    pub(crate) start: Option<String>,
    /// In algebraic notation.
    pub(crate) moves: Vec<String>,
    pub(super) resigned: Option<Color>,
    pub(crate) names: [String; 2],
    /// None for a person.
    pub(crate) levels: [Option<Level>; 2],
    pub(super) date: String,
    /// The id of the lesson whose game it is.
    pub(crate) lesson: Option<String>,
    /// For the computer's choices.
    pub(super) seed: u64,
    pub(super) revision: u64,
    pub(super) shows_danger: bool,
    pub(super) is_flipped: bool,
    pub(super) hand: Hand,
}

/// What lasts only until the next move.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct Hand {
    pub(super) selected: Option<Square>,
    /// Where the selected pawn goes, once its new piece is chosen.
    pub(super) promotes_on: Option<Square>,
    pub(super) hint: Option<(Square, Square)>,
    pub(super) refusal: Option<Sentence>,
    /// Whether a move or a resignation led here, and not an undo.
    pub(super) is_step_on: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    /// Each of these two has its winner.
    Mate(Color),
    Resignation(Color),
    Stalemate,
    FiftyMoves,
    Repetition,
    TooFewPieces,
}

impl End {
    pub(super) fn winner(self) -> Option<Color> {
        match self {
            End::Mate(winner) | End::Resignation(winner) => Some(winner),
            _ => None,
        }
    }
}

impl Chess {
    pub(crate) fn new(start: Option<String>, levels: [Option<Level>; 2]) -> Chess {
        let start = start.filter(|it| *it != Board::default().to_string());
        Chess { start, levels, ..Chess::default() }
    }

    /// A new game with the same start, players and lesson.
    pub(crate) fn anew(&self, date: String, seed: u64) -> Chess {
        let Chess { start, names, levels, lesson, revision, .. } = self.clone();
        Chess { names, lesson, date, seed, revision: revision + 1, ..Chess::new(start, levels) }
    }

    /// Each move with the board before it, and then the board as it is now.
    pub(super) fn replay(&self) -> (Vec<(Board, Move)>, Board) {
        let mut board: Board =
            self.start.as_ref().and_then(|it| it.parse().ok()).unwrap_or_default();
        let steps = self.moves.iter().map_while(|text| {
            let step = parse_san_move(&board, text).ok()?;
            let next = after(&board, step);
            Some((std::mem::replace(&mut board, next), step))
        });
        (steps.collect(), board)
    }

    /// A draw that a player could claim is one at once, since a child would not know to claim it.
    pub(super) fn end(&self) -> Option<End> {
        let (steps, board) = self.replay();
        let is_minor = |it| matches!(board.piece_on(it), Some(Piece::Knight | Piece::Bishop));
        let others = board.occupied() - board.pieces(Piece::King);
        match (self.resigned, board.status()) {
            (Some(loser), _) => Some(End::Resignation(!loser)),
            (_, GameStatus::Won) => Some(End::Mate(!turn(&board))),
            (_, GameStatus::Drawn) if legal_moves(&board).is_empty() => Some(End::Stalemate),
            (_, GameStatus::Drawn) => Some(End::FiftyMoves),
            _ if others.len() <= 1 && others.iter().all(is_minor) => Some(End::TooFewPieces),
            _ => (steps.iter().filter(|it| it.0.same_position(&board)).count() >= 2)
                .then_some(End::Repetition),
        }
    }

    pub(crate) fn is_under_way(&self) -> bool {
        !self.moves.is_empty() && self.end().is_none()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.end().is_some()
    }

    /// A whole game must be played to its end. From a lesson's own start, the child must give mate.
    pub(crate) fn earns_star(&self) -> bool {
        match self.start {
            Some(_) => self.end() == Some(End::Mate(Color::White)),
            None => self.is_over() && self.resigned.is_none(),
        }
    }

    /// Any later state of this game begins with this text.
    pub(crate) fn course(&self) -> String {
        let moves = String::from_iter(self.moves.iter().map(|it| format!("{it};")));
        let end = self.resigned.map(|it| it.to_string()).unwrap_or_default();
        format!("{};{:?};{moves}{end}", self.seed, self.start)
    }

    pub(crate) fn sign(&mut self, child: &Child, old: &Child) {
        let people = Color::ALL.map(|it| self.is_person(it).then_some(&*self.names[it as usize]));
        if let Some(side) = child.side_to_sign(old, people) {
            self.names[side as usize] = child.name.clone();
        }
    }

    pub(super) fn is_person(&self, color: Color) -> bool {
        self.levels[color as usize].is_none()
    }

    pub(super) fn only_person(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&it| self.is_person(it) && !self.is_person(!it))
    }
}
