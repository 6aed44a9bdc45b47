//! What never changes, which the script gets with each greeting: figures, throws, starts and lessons.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use xadrez_sorte::board::{Piece, Role};
use xadrez_sorte::dice::{Direction, Sum};
use xadrez_sorte::{Color, Position};

use crate::lesson::{CHAPTERS, Chapter, Goal, Lesson};
use crate::{Sentence, said, start};

#[derive(Debug, Serialize, TS)]
pub(crate) struct Catalog {
    /// By a piece's letter, its drawing and its name.
    pieces: BTreeMap<char, (String, Sentence)>,
    throws: [Throw; 11],
    /// By name, the piece on each square.
    starts: BTreeMap<&'static str, BTreeMap<String, Piece>>,
    chapters: Vec<Contents>,
}

#[derive(Debug, Serialize, TS)]
struct Throw {
    sum: u8,
    sign: &'static str,
    way: Sentence,
    direction: Direction,
    distance: Option<u8>,
    brings: Role,
}

#[derive(Debug, Serialize, TS)]
struct Contents {
    figure: char,
    title: Sentence,
    /// Each lesson's id and kind.
    lessons: Vec<(&'static str, LessonKind)>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
enum LessonKind {
    Turn,
    Picture,
    Game,
    RealChess,
}

pub(crate) fn catalog() -> Catalog {
    let pieces = Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| role.of(color)));
    let figure = |piece: Piece| (piece.svg(), said(piece.role));
    let board = |it: Position| it.pieces().map(|(at, piece)| (at.to_string(), piece)).collect();
    Catalog {
        pieces: pieces.map(|it| (it.letter(), figure(it))).collect(),
        throws: Sum::ALL.map(|sum| Throw {
            sum: sum.get(),
            sign: sum.movement().code(),
            way: said(sum.movement()),
            direction: sum.movement().direction(),
            distance: sum.movement().distance(),
            brings: sum.promotion(),
        }),
        starts: start::all().map(|(name, position)| (name, board(position))).collect(),
        chapters: CHAPTERS.iter().map(contents).collect(),
    }
}

fn contents(Chapter { figure, title, lessons }: &'static Chapter) -> Contents {
    let listed = |Lesson { id, goal, chess, .. }: &'static Lesson| match goal {
        Goal::Game(_) if chess.is_some() => (&**id, LessonKind::RealChess),
        Goal::Game(_) => (&**id, LessonKind::Game),
        Goal::Look => (&**id, LessonKind::Picture),
        _ => (&**id, LessonKind::Turn),
    };
    Contents {
        figure: *figure,
        title: title.clone(),
        lessons: lessons.iter().map(listed).collect(),
    }
}
