//! Every lesson, played in every way that the board offers.

use std::collections::BTreeSet;

use cozy_chess::GameStatus;
use serde_json::{Value, json};
use xadrez_sorte::{Action, Color, Position, STARTS};

use crate::Board;

fn lessons() -> Vec<Value> {
    let chapters: Vec<Value> = serde_json::from_str(include_str!("../../lessons.json")).unwrap();
    chapters.iter().flat_map(|it| it["lessons"].as_array().unwrap().clone()).collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

impl Board {
    fn scene(&mut self, command: &str, value: Value) -> Value {
        self.send(command, value)["scene"].take()
    }

    fn game(&mut self) -> Value {
        self.send("hello", Value::Null)["game"].take()
    }

    /// The last scene of each way to play on from this one.
    fn endings(&self, scene: Value) -> Vec<Value> {
        let (command, values) = match scene["task"].as_str().unwrap() {
            "go_further" | "again" => return vec![scene],
            task @ ("roll" | "pass") => (task, &[Value::Null][..]),
            "move" => ("touch", list(&scene["marks"]["movable"])),
            _ => ("touch", list(&scene["marks"]["target"])),
        };
        let after = |value: &Value| {
            let mut board = self.clone();
            let next = board.scene(command, value.clone());
            assert_ne!(next, scene, "stuck in {}", scene["lesson"]);
            board.endings(next)
        };
        values.iter().flat_map(after).collect()
    }
}

#[test]
fn every_lesson_is_solved_by_its_hint_and_can_be_failed_with_a_reason() {
    let mut board = Board::at("1. 5+6");
    let (game, record) = (board.scene("hello", Value::Null), board.game()["record"].take());
    for lesson in lessons() {
        let (id, mut scene) = (&lesson["id"], board.scene("lesson", lesson["id"].clone()));
        assert_eq!((&scene["lesson"]["id"], &board.game()["record"]), (id, &record));
        if lesson["goal"].get("look").or(lesson["goal"].get("game")).is_some() {
            continue;
        }
        let endings = board.endings(scene.clone());
        let mut reasons = Vec::from_iter(
            endings.iter().filter(|it| it["task"] == "again").map(|it| it["lesson"]["say"].clone()),
        );
        while scene["task"] != "go_further" {
            scene = board.scene("hint", Value::Null);
            scene = match scene["task"].as_str().unwrap() {
                "roll" => board.scene("roll", Value::Null),
                "pass" => {
                    // Here the mistake is to try a move.
                    reasons.push(board.scene("touch", json!("d4"))["refusal"].take());
                    board.scene("pass", Value::Null)
                }
                "aim" | "place" => {
                    board.scene("touch", json!(list(&scene["marks"]["hinted"]).last()))
                }
                task => panic!("the hint of {id} leads to {task}"),
            };
        }
        let is_sentence = |it: &Value| it.as_str().is_some_and(|it| it.ends_with('.'));
        assert!(!reasons.is_empty() && reasons.iter().all(is_sentence), "{id}: {reasons:?}");
    }
    assert_eq!(board.scene("lesson", Value::Null), game);
}

#[test]
fn each_named_start_is_a_lessons_game_and_the_game_in_progress_is_kept() {
    let (mut board, mut played) = (Board::at("1. 5+6"), Vec::new());
    for lesson in lessons().iter().filter(|it| it["goal"].get("game").is_some()) {
        board.send("lesson", lesson["id"].clone());
        board.send("lesson_game", json!({"child": "0", "name": "Turma A", "date": "2026-12-30"}));
        let scene = board.scene("play_again", json!({"date": "2026-12-30"}));
        assert!(scene["lesson"].is_null() && board.game()["lesson"] == lesson["id"]);
        assert_eq!(
            (&scene["turn"], &scene["heading"]["white"]["name"]),
            (&json!(0), &json!("Turma A"))
        );
        played.push(scene["start"]["name"].clone());
    }
    played.retain(|it| it != "original");
    assert_eq!((played.as_slice(), board.shelf().len()), (list(&json!(STARTS)), 1));
}

#[test]
fn progress_that_was_stored_still_names_lessons() {
    let ids = BTreeSet::from_iter(lessons().iter().map(|it| it["id"].to_string()));
    assert_eq!(ids.len(), lessons().len());
    let family: Value =
        serde_json::from_str(include_str!("../../../tests/data/fixtures/page-family-v1.json"))
            .unwrap();
    assert!(list(&family["children"][0]["done"]).iter().all(|it| ids.contains(&it.to_string())));
}

#[test]
fn a_stored_lesson_goes_on_and_one_that_is_gone_or_damaged_costs_no_game() {
    let stored = include_str!("../../../tests/data/fixtures/page-shelf-lesson-v1.json");
    for (old, new, task) in [("", "", "aim"), ("sideways", "gone", "move"), ("3P4", "3?4", "roll")]
    {
        let shelf = serde_json::from_str(&stored.replace(old, new)).unwrap();
        let mut board = Board(Board::at("1. 5+6").0, shelf);
        assert_eq!(
            (&board.scene("hello", Value::Null)["task"], board.shelf().len()),
            (&json!(task), 1)
        );
    }
}

/// The position in a library of real chess.
fn chess(position: Position, turn: Color) -> cozy_chess::Board {
    let text = position.to_string();
    let fen = format!("{} {} - - 0 1", &text[..text.find('[').unwrap()], &turn.to_string()[..1]);
    fen.parse().expect(&fen)
}

fn chess_move(action: impl ToString) -> cozy_chess::Move {
    action.to_string().trim_matches('"').parse().unwrap()
}

#[test]
fn what_the_lessons_say_of_chess_is_so() {
    let mut checked = 0;
    for lesson in lessons() {
        let position: Position = lesson["position"].as_str().unwrap().parse().unwrap();
        let (id, goal) = (lesson["id"].as_str().unwrap(), &lesson["goal"]);
        if let Some(at) = ["check", "mate", "stalemate"].iter().position(|&it| it == id) {
            let board = chess(position, Color::Black);
            assert_eq!(
                board.status(),
                [GameStatus::Ongoing, GameStatus::Won, GameStatus::Drawn][at]
            );
            assert!(
                board
                    .checkers()
                    .into_iter()
                    .eq(lesson["arrows"].get(0).map(|it| chess_move(it).from))
            );
        } else if let Some([allowed, forbidden]) = goal.get("look").map(list) {
            let is_legal = |it: &Value| chess(position, Color::White).is_legal(chess_move(it));
            assert!(
                list(allowed).iter().all(is_legal) && !list(forbidden).iter().any(is_legal),
                "{id}"
            );
        } else if let Some(answers) = goal.get("one_of") {
            let (board, mut right) = (chess(position, Color::White), BTreeSet::new());
            board.generate_moves(|moves| {
                for it in moves {
                    let mut after = board.clone();
                    after.play(it);
                    // No move of chess may be refused for the dice's sake.
                    position.check(it.to_string().parse::<Action>().unwrap()).unwrap();
                    let is_right = match id {
                        "give-check" => !after.checkers().is_empty(),
                        "give-mate" => after.status() == GameStatus::Won,
                        "pawn-captures-in-chess" => board.piece_on(it.to).is_some(),
                        _ => !board.checkers().is_empty(),
                    };
                    right.extend(is_right.then(|| it.to_string()));
                }
                false
            });
            assert_eq!(answers, &json!(right), "{id}");
        } else {
            continue;
        }
        checked += 1;
    }
    assert_eq!(checked, 17);
}

#[test]
fn a_lessons_game_points_out_a_king_in_danger_and_is_still_the_lessons_after_the_shelf() {
    let mut board =
        Board::at("[Lesson \"kings-game 0\"] [FEN \"8/8/4p3/8/4K3/8/8/8[] w -\"] 1. 1+3");
    board.open("1. 5+6", None);
    let scene = board.scene("resume", json!(0));
    assert_eq!(
        [&board.game()["lesson"], &scene["status"], &scene["advice"]],
        ["kings-game", "Your move: one square sideways.", "Your king is in danger!"]
    );
}

#[test]
fn a_tap_on_the_star_counts_after_one_on_a_black_piece() {
    let mut board = Board::at("1. 5+6");
    board.send("lesson", json!("forward"));
    board.send("roll", Value::Null);
    assert!(board.scene("touch", json!("e8"))["refusal"].is_string());
    assert_eq!(board.scene("touch", json!("e3"))["lesson"]["is_solved"], true);
}

#[test]
fn a_lesson_of_chess_gives_no_reason_from_the_dice_game() {
    let mut board = Board::at("1. 5+6");
    board.send("lesson", json!("stop-check"));
    board.send("touch", json!("f4"));
    assert_eq!(
        board.scene("touch", json!("b8"))["refusal"],
        "Tap one of your pieces, and then a square that chess allows."
    );
}

#[test]
fn each_child_goes_on_with_their_own_unfinished_game_of_a_lesson() {
    let mut board = Board::at("1. 5+6");
    let mut play = |child: &str| {
        board.send("lesson", json!("kings-game"));
        let found = board.send("lesson_game", json!({"child": child, "name": "", "date": ""}));
        assert!(found["scene"]["lesson"].is_null());
        while board.0.game().history().is_empty() {
            _ = board.0.advance() || board.0.roll().is_ok();
        }
        [found, board.send("hello", Value::Null)].map(|mut it| it["game"]["record"].take())
    };
    let ([_, first], [fresh, second]) = (play("0"), play("1"));
    assert_ne!(fresh, second);
    assert_eq!([&play("1")[0], &play("0")[0]], [&second, &first]);
}
