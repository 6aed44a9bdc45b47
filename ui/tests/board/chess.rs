//! Real chess. `python/tests_extras/test_chess.py` checks whole games against another library.

use serde_json::{Value, json};

use crate::{Board, choices, list};

impl Board {
    /// Two people, from this position.
    fn of_chess(fen: &str) -> Board {
        let mut board = Board::at("1. 5+6");
        board.send("start", choices("real_chess", json!([null, null])));
        let mut home = json!(board.1);
        home["chess"]["start"] = json!(fen);
        Board(board.0, serde_json::from_value(home).unwrap(), 0)
    }

    /// Plays what the hint says, and the computer's replies, to the end.
    pub(crate) fn play_by_hints(&mut self) -> Value {
        loop {
            let scene = self.scene("hello", Value::Null);
            match scene["task"].as_str().unwrap() {
                "over" => return scene,
                "wait" => self.send("advance", scene["revision"].clone()),
                task @ ("roll" | "pass") => self.send(task, Value::Null),
                "choose" => self.send("promote", json!("Q")),
                _ => {
                    let hinted = self.scene("hint", Value::Null)["marks"]["hinted"].take();
                    self.send("touch", json!(list(&hinted).last()))
                }
            };
        }
    }
}

#[test]
fn what_chess_forbids_is_refused_with_its_reason() {
    let pinned = "4k3/4r3/8/8/8/8/4B2P/RN2K2R w KQ - 0 1";
    for (fen, squares, reason) in [
        (pinned, "e4", "First tap one of your own"),
        (pinned, "e2", "in check, from the black rook on e7"),
        (pinned, "e2 d3", "in check, from the black rook on e7"),
        (pinned, "e2 e3", "only diagonally"),
        (pinned, "h2 g3", "diagonally only to capture"),
        (pinned, "h2 h5", "A pawn goes one square"),
        (pinned, "a1 d1", "in the way"),
        (pinned, "b1 b3", "in an L"),
        (pinned, "e1 c1", "cannot castle"),
        (pinned, "e1 e3", "only one square"),
        ("4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "e1 g1", "cannot castle"),
        ("4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "e1 f1", "from the black rook on f8"),
        ("4k3/8/8/8/8/8/8/r3K2R w K - 0 1", "e1 f1", "from the black rook on a1"),
        ("4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 1", "e5 d6", "put your king in check"),
        ("4k3/8/8/8/8/p7/P7/4K3 w - - 0 1", "a2", "blocked"),
        ("4k3/8/8/8/8/p7/P7/4K3 w - - 0 1", "a2 a3", "captures only diagonally"),
        (pinned, "b1 b3 b1 b4", "in an L"),
    ] {
        let scene = Board::of_chess(fen).touch(squares);
        assert!(scene["refusal"].as_str().is_some_and(|it| it.contains(reason)), "{scene}");
        assert_eq!(scene["steps"], 0);
    }
}

#[test]
fn each_special_move_and_each_ending_is_told() {
    let shuffle = "a1 a2 e8 e7 a2 a1 e7 e8";
    for (fen, squares, told) in [
        ("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "e1 c1", "rook moves from a1 to d1. That is castling."),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", "e5 d6", "on d5 is captured. That is en passant."),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "a1 a8", "Check! Black to move."),
        ("4k3/8/4K3/8/8/8/8/R7 w - - 0 1", "a1 a8", "Checkmate! White wins."),
        ("7k/8/8/8/8/2K5/8/6Q1 w - - 0 1", "g1 g6", "stalemate"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 99 1", "a1 a2", "fifty moves"),
        ("4k3/8/8/8/8/8/r7/B3K3 w - - 0 1", "e1 d1 a2 d2 d1 d2", "too few pieces"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", &format!("{shuffle} {shuffle}"), "three times"),
    ] {
        let scene = Board::of_chess(fen).touch(squares);
        assert!(format!("{} {}", scene["log"][0], scene["status"]).contains(told), "{told}");
    }
    let mut board = Board::of_chess("4k3/P7/8/8/8/8/8/4K3 w - - 0 1");
    assert_eq!(board.touch("a7 a8")["task"], "choose");
    assert_eq!(board.scene("promote", json!("K"))["steps"], 0);
    assert_eq!(board.scene("promote", json!("R"))["squares"]["a8"]["piece"], "white rook");
}

#[test]
fn attacked_pieces_are_shown_on_request_alone() {
    let mut board = Board::of_chess("4k3/4r3/8/1b6/8/3N4/8/4K3 w - - 0 1");
    assert_eq!(board.scene("hello", Value::Null)["drawn"], "");
    let scene = board.scene("show_danger", json!(true));
    assert_eq!(scene["advice"], "Under attack: king e1, knight d3.");
    assert_eq!(scene["drawn"], "A red arrow from b5 to d3. A red arrow from e7 to e1. ");
}

#[test]
fn chess_leaves_the_dice_game_alone_and_neither_is_lost() {
    let mut board = Board::at("1. 5+6 e1e4");
    let record = board.game()["record"].take();
    board.send("start", choices("real_chess", json!([null, 1])));
    let revision = board.touch("e2 e4")["revision"].take();
    // Two views both ask for the computer's move.
    let steps = [0; 2].map(|_| board.scene("advance", revision.clone())["steps"].take());
    assert_eq!(steps, [2, 2]);
    assert_eq!(board.scene("resign", json!("white"))["status"], "White resigns. Black wins.");
    assert_eq!([0; 2].map(|_| board.scene("undo", Value::Null)["steps"].take()), [2, 0]);
    board.touch("d2 d4");
    for command in ["roll", "pass", "redo"] {
        board.send(command, Value::Null);
    }
    let game = board.game();
    assert_eq!((&game["record"], &board.shelf()[0]["place"]), (&record, &Value::Null));

    assert!(board.send("resume", Value::Null)["game"]["pgn"].is_null());
    board.open("1. 4+4", None);
    assert_eq!(
        Vec::from_iter(board.shelf().iter().map(|it| it["start"]["name"].clone())),
        ["original", "real_chess"]
    );
    assert_eq!(board.send("resume", json!(1))["game"]["pgn"], game["pgn"]);
}

#[test]
fn the_hints_mate_a_lone_king_and_only_a_mate_earns_the_star() {
    for id in ["two-rooks-game", "queen-game"] {
        let mut board = Board::at("1. 5+6");
        board.send("lesson", json!(id));
        board.send("lesson_game", json!({"date": ""}));
        board.send("resign", json!("white"));
        assert_eq!(board.child()["done"], json!([]));
        board.send("play_again", json!({"date": ""}));
        assert_eq!(board.play_by_hints()["status"], "Checkmate! You win!");
        assert_eq!(board.child()["done"], json!([id]));
    }
}
