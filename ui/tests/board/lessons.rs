//! Every lesson, played in every way that the board offers.

use std::collections::BTreeSet;

use cozy_chess::util::display_san_move;
use cozy_chess::{GameStatus, Piece};
use serde_json::{Value, json};
use xadrez_sorte::STARTS;

use crate::{Board, list};

fn lessons() -> Vec<Value> {
    let chapters: Vec<Value> = serde_json::from_str(include_str!("../../lessons.json")).unwrap();
    chapters.iter().flat_map(|it| it["lessons"].as_array().unwrap().clone()).collect()
}

impl Board {
    /// The last scene of each way to play on from this one.
    fn endings(&self, scene: Value) -> Vec<Value> {
        let (command, values) = match scene["task"].as_str().unwrap() {
            "go_further" | "again" => return vec![scene],
            task @ ("roll" | "pass") => (task, &[Value::Null][..]),
            "move" | "pick" => ("touch", list(&scene["marks"]["movable"])),
            "choose" => ("promote", &[json!("Q"), json!("N")][..]),
            _ => ("touch", list(&scene["marks"]["target"])),
        };
        let after = |value: &Value| {
            let mut board = self.clone();
            let next = board.scene(command, value.clone());
            assert_ne!(next, scene, "stuck in {}", scene["lesson"]);
            board.endings(next)
        };
        let mut values = values.to_vec();
        values.dedup();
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
        if lesson["goal"] == "look" || lesson["goal"].get("game").is_some() {
            continue;
        }
        let endings = board.endings(scene.clone());
        let mut reasons = Vec::from_iter(
            endings.iter().filter(|it| it["task"] == "again").map(|it| it["lesson"]["say"].clone()),
        );
        if lesson["chess"].is_string() {
            let mut refused = board.clone();
            refused.send("touch", scene["marks"]["movable"][0].clone());
            reasons.push(refused.touch("a5")["refusal"].take());
        }
        while scene["task"] != "go_further" {
            if scene["task"] != "choose" {
                scene = board.scene("hint", Value::Null);
            }
            scene = match scene["task"].as_str().unwrap() {
                "roll" => board.scene("roll", Value::Null),
                "choose" => board.scene("promote", json!("Q")),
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
        assert_eq!(list(&board.child()["done"]).last(), Some(id));
    }
    assert_eq!(board.scene("lesson", Value::Null), game);
}

#[test]
fn each_named_start_is_a_lessons_game_and_the_game_in_progress_is_kept() {
    let (mut board, mut played) = (Board::at("1. 5+6"), Vec::new());
    board.send("rename_child", json!("Turma A"));
    let is_dice_game = |it: &&Value| it["goal"].get("game").is_some() && it["chess"].is_null();
    for lesson in lessons().iter().filter(is_dice_game) {
        board.send("lesson", lesson["id"].clone());
        board.send("lesson_game", json!({"date": "2026-12-30"}));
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
        let mut board = Board(Board::at("1. 5+6").0, shelf, 0);
        assert_eq!(
            (&board.scene("hello", Value::Null)["task"], board.shelf().len()),
            (&json!(task), 1)
        );
    }
}

#[test]
fn what_the_lessons_say_of_chess_is_so() {
    let mut checked = 0;
    for lesson in lessons().iter().filter(|it| it["chess"].is_string()) {
        let board: cozy_chess::Board = lesson["chess"].as_str().unwrap().parse().unwrap();
        let id = lesson["id"].as_str().unwrap();
        let moves = |name| {
            let arrows = lesson[name].as_array().into_iter().flatten();
            Vec::from_iter(
                arrows.map(|it| it.as_str().unwrap().parse::<cozy_chess::Move>().unwrap()),
            )
        };
        assert!(!moves("forbidden").into_iter().any(|it| board.is_legal(it)), "{id}");
        for checker in board.checkers() {
            let [arrow] = moves("arrows")[..] else { panic!("{id}") };
            assert_eq!((arrow.from, arrow.to), (checker, board.king(board.side_to_move())));
        }
        assert_eq!(board.status() == GameStatus::Won, id == "mate");
        let Some(answers) = lesson["goal"].get("one_of") else { continue };
        let mut right = BTreeSet::new();
        board.generate_moves(|moves| {
            for it in moves {
                let mut after = board.clone();
                after.play(it);
                let is_right = match id {
                    "pawn-in-chess" => after.en_passant().is_some(),
                    "castling" => board.piece_on(it.to) == Some(Piece::Rook),
                    "promotion-in-chess" => it.promotion.is_some(),
                    "give-check" => !after.checkers().is_empty(),
                    "leave-check" | "stop-check" => !board.checkers().is_empty(),
                    "stalemate" => after.status() == GameStatus::Drawn,
                    _ if id.ends_with("-mate") => after.status() == GameStatus::Won,
                    _ => after.occupied().len() < board.occupied().len(),
                };
                right.extend(is_right.then(|| display_san_move(&board, it).to_string()));
            }
            false
        });
        assert_eq!(answers, &json!(right), "{id}");
        checked += 1;
    }
    assert_eq!(checked, 17);
}

#[test]
fn a_lessons_arrows_and_star_are_in_words() {
    let mut board = Board::at("1. 5+6");
    let mut drawn = |id| {
        board.send("lesson", json!(id));
        board.scene("roll", Value::Null)["drawn"].take()
    };
    assert_eq!(drawn("diagonal"), "A blue arrow from d3 to b5. The star is on b5.");
    assert_eq!(drawn("danger"), "A red arrow from d6 to d4. ");
}

#[test]
fn a_lessons_game_points_out_a_king_in_danger_and_is_still_the_lessons_after_the_shelf() {
    let mut board =
        Board::at("[Lesson \"kings-game 0\"] [FEN \"8/8/4p3/8/4K3/8/8/8[] w -\"] 1. 1+3");
    board.open("1. 5+6", None);
    let scene = board.scene("resume", json!(0));
    assert_eq!(
        [&board.game()["lesson"], &scene["status"], &scene["advice"]],
        ["kings-game", "Your move, with 4: one square sideways.", "Your king is in danger!"]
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
