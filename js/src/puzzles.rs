use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;
use xadrez_sorte::{Action, Grade, Language, Localize, Position, Puzzles, Theme};

use crate::arguments::{Count, Seed, Side, options, or_default, read};
use crate::error::Result;
use crate::game::Game;
use crate::results::json;

options!(Options from PuzzleOptions = "PuzzleOptions" {
    theme: Theme = "theme": "'win' | 'capture' | 'escape' | 'promote' | 'fork'",
    grade: Grade = "grade": "'easy' | 'hard'",
    /// A seed's puzzles then come from games with this start, such as "rooks".
    start: Position = "start": "Position | string",
    language: Language = "language": "string",
});

/// A position with its throw made, in which one move is clearly best, or a few are equally good.
#[derive(Debug, Serialize, TS)]
pub struct Puzzle {
    position: Position,
    answers: Vec<Action>,
    theme: &'static str,
    grade: &'static str,
    question: String,
    solution: String,
    svg: String,
}

impl Options {
    fn source(&self) -> Result<Puzzles> {
        let source = Puzzles::new().theme(self.theme).grade(self.grade);
        Ok(self.start.map_or(Ok(source), |it| source.start(it))?)
    }

    fn told(&self, puzzle: xadrez_sorte::Puzzle) -> Puzzle {
        let language = self.language.unwrap_or_default();
        Puzzle {
            position: puzzle.position,
            theme: puzzle.theme.code(),
            grade: puzzle.grade.code(),
            question: puzzle.describe(language).to_string(),
            solution: puzzle.solution(language),
            svg: puzzle.picture(language).svg(),
            answers: puzzle.answers.clone(),
        }
    }
}

/// One of a seed's endless puzzles, numbered from 0. Null if the start offers none that is wanted.
#[wasm_bindgen(unchecked_return_type = "Puzzle | null")]
pub fn puzzle(seed: Seed, number: Count, options: Option<PuzzleOptions>) -> Result<JsValue> {
    let options: Options = or_default(options)?;
    Ok(json(options.source()?.numbered(read(&seed)?, read(&number)?).map(|it| options.told(it))))
}

/// The chances that a side missed in a game.
#[wasm_bindgen(js_name = missedPuzzles, unchecked_return_type = "Puzzle[]")]
pub fn missed_puzzles(game: &Game, side: Side, options: Option<PuzzleOptions>) -> Result<JsValue> {
    let options: Options = or_default(options)?;
    let missed = options.source()?.missed(&game.0, read(&side)?);
    Ok(json(Vec::from_iter(missed.map(|it| options.told(it)))))
}
