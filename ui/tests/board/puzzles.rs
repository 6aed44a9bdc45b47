//! Practice, and another try at a review's mistake.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use xadrez_sorte::coach::Puzzle;
use xadrez_sorte::{Action, Grade, Position, Theme};

use crate::Board;

/// White could have captured the king.
const MISSED: &str = "[FEN \"pp6/8/3k4/8/3R4/8/8/7P[] w -\"] 4+4 Rd2";

impl Board {
    /// The core's own word on the puzzle that is shown.
    fn puzzle(&self) -> Puzzle {
        let text = json!(self.1)["lesson"]["puzzle"]["position"].take();
        Puzzle::new(&text.as_str().unwrap().parse::<Position>().unwrap()).unwrap()
    }

    fn answer(&mut self, action: Action) -> Value {
        self.touch(&format!("{} {}", action.origin().unwrap(), action.target().unwrap()))
    }
}

#[test]
fn a_missed_chance_comes_first_and_once_and_its_answer_only_after_a_try() {
    let mut board = Board::at(MISSED);
    board.open("1. 5+6", None);
    assert_eq!(board.scene("puzzle", Value::Null)["lesson"]["id"], "own_puzzle");
    assert_eq!(board.scene("puzzle", Value::Null)["lesson"]["id"], "own_puzzle");
    assert_eq!(board.clone().scene("next_puzzle", Value::Null)["lesson"]["id"], "new_puzzle");
    board.send("lesson", Value::Null);
    assert_eq!(board.scene("puzzle", Value::Null)["lesson"]["id"], "own_puzzle");
    let scene = board.scene("hint", Value::Null);
    assert_eq!((&scene["advice"], &scene["drawn"]), (&json!("Try a move first."), &json!("")));
    assert!(!scene["svg"].as_str().unwrap().contains("stroke-dasharray"), "a capture is ringed");
    assert!(scene["svg"].as_str().unwrap().contains("Black (opponent):"));
    let said = board.touch("h1 h3")["lesson"]["say"].take();
    assert!(said.as_str().unwrap().ends_with("That move does not win yet."), "{said}");
    assert_eq!(board.clone().scene("again", Value::Null)["marks"]["hinted"], json!([]));
    assert_eq!(board.scene("hint", Value::Null)["marks"]["hinted"], json!(["d4", "d6"]));
    assert_eq!(board.touch("d6")["lesson"]["is_solved"], true);
    board.touch("d6");
    assert_eq!((&board.child()["puzzles"], &board.child()["done"]), (&json!(1), &json!([])));
    board.send("lesson", Value::Null);
    assert_eq!(board.scene("puzzle", Value::Null)["lesson"]["id"], "new_puzzle");
}

#[test]
fn new_puzzles_go_by_theme_and_get_harder_and_every_wrong_answer_has_a_reason() {
    let (mut board, mut met, mut seen) = (Board::at("1. 5+6"), Vec::new(), BTreeSet::new());
    for _ in 0..19 {
        board.send("puzzle", Value::Null);
        let puzzle = board.puzzle();
        met.push((puzzle.grade, puzzle.theme));
        assert!(seen.insert(puzzle.position.to_string()));
        for wrong in
            puzzle.position.legal_actions().iter().filter(|it| !puzzle.answers.contains(it))
        {
            let mut board = board.clone();
            let scene = board.answer(wrong);
            let said = scene["lesson"]["say"].as_str().unwrap();
            assert!(
                scene["task"] == "again"
                    && (said.starts_with("That move ") || said.starts_with("It ")),
                "{said}"
            );
            assert!(!said.contains("It ."), "{said}");
            board.send("again", Value::Null);
            board.answer(puzzle.answers[0]);
            assert_eq!(board.child()["rung"], met.len() - 1);
        }
        assert_eq!(board.answer(puzzle.answers[0])["task"], "go_further");
    }
    met.dedup();
    let easy = Theme::ALL.iter().map(|&it| (Grade::Easy, it));
    let hard = [(Grade::Hard, Theme::Win), (Grade::Hard, Theme::Capture)];
    assert_eq!(met, Vec::from_iter(easy.chain(hard)));
}

#[test]
fn a_mistake_of_a_review_has_a_board_without_its_answer_and_no_hint_before_a_try() {
    let mut board = Board::at(MISSED);
    let moment = board.send("review", Value::Null)["review"]["players"][0]["moments"][0].take();
    let shows_answer = |svg: &Value| svg.as_str().unwrap().contains("d4-d6");
    assert!(shows_answer(&moment["svg"]) && !shows_answer(&moment["riddle"]));
    board.send("try_again", moment["steps"].clone());
    assert_eq!(board.send("hint", Value::Null)["failure"], "Try a move first.");
    board.touch("h1 h3");
    assert!(shows_answer(&board.scene("hint", Value::Null)["svg"]));
}
