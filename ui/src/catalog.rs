//! What never changes, which the script gets with each greeting: figures, throws, starts and lessons.

use serde_json::{Value, json};
use xadrez_sorte::board::Role;
use xadrez_sorte::dice::Sum;
use xadrez_sorte::{Color, Localize};

use crate::lesson::{CHAPTERS, Chapter, Goal, Lesson};
use crate::{both, start};

pub(crate) fn catalog() -> Value {
    let pieces = Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| role.of(color)));
    let pieces = pieces.map(|piece| {
        let name = both(|it| piece.role.describe(it).to_string());
        (piece.letter(), json!({"svg": piece.svg(), "name": name}))
    });
    let throws = Sum::ALL.map(|sum| {
        json!({
            "sum": sum.get(),
            "sign": sum.movement().to_string(),
            "way": both(|it| sum.movement().describe(it).to_string()),
            "brings": sum.promotion().letter(),
        })
    });
    let starts = start::all().map(|(name, position)| {
        let board =
            position.pieces().map(|(square, piece)| (square.to_string(), piece.to_string()));
        (name, Value::from_iter(board))
    });
    json!({
        "pieces": Value::from_iter(pieces),
        "throws": throws,
        "starts": Value::from_iter(starts),
        "chapters": Value::from_iter(CHAPTERS.iter().map(chapter)),
    })
}

fn chapter(Chapter { figure, title, lessons }: &Chapter) -> Value {
    let lesson = |Lesson { id, goal, .. }: &Lesson| {
        let kind = match goal {
            Goal::Game(_) => "game",
            Goal::Look(..) => "picture",
            _ => "turn",
        };
        json!({"id": id, "kind": kind})
    };
    json!({"figure": figure, "title": title, "lessons": Value::from_iter(lessons.iter().map(lesson))})
}
