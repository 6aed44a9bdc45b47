//! The board without a browser: it is sent the script's messages, and its replies are read.

mod chess;
mod element;
mod family;
mod lessons;
mod puzzles;

use std::convert::Infallible;
use std::path::Path;
use std::{fs, iter};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use xadrez_sorte::{Color, Game, GameReader, HouseRules, Language, Level, Player, Session};
use xadrez_sorte_ui::{Home, Host, answer};

/// With the id of its last message.
#[derive(Clone)]
struct Board(Session, Home, u64);

impl Host for Board {
    type Error = Infallible;

    fn with<T>(&mut self, work: impl FnOnce(&mut Session) -> T + Send) -> T {
        work(&mut self.0)
    }

    fn language(&self) -> Language {
        Language::English
    }

    fn set_language(&mut self, _: Language) {}

    fn first_game(&self, seed: u64) -> Session {
        Session::new(None, Level::new(1).ok(), HouseRules::NONE, seed)
    }
}

impl Board {
    /// Against the computer, after these steps.
    fn at(record: &str) -> Board {
        let mut session = Session::new(None, Some(Level::MAX), HouseRules::NONE, 7);
        session.set_game(Game::from_record(record).unwrap());
        Board(session, Home::default(), 0)
    }

    fn send(&mut self, command: &str, value: Value) -> Value {
        self.2 += 1;
        let (mut home, id) = (self.1.clone(), self.2);
        let message = json!({"id": id, "command": command, "value": value});
        let Ok(reply) = answer(self, &mut home, message);
        self.1 = home;
        json!(reply)
    }

    fn scene(&mut self, command: &str, value: Value) -> Value {
        self.send(command, value)["scene"].take()
    }

    fn game(&mut self) -> Value {
        self.send("hello", Value::Null)["game"].take()
    }

    fn child(&mut self) -> Value {
        let reply = self.send("hello", Value::Null);
        reply["family"]["children"][reply["playing"].as_u64().unwrap() as usize].clone()
    }

    /// The scene after taps on these squares.
    fn touch(&mut self, squares: &str) -> Value {
        squares.split(' ').map(|it| self.scene("touch", json!(it))).reduce(|_, it| it).unwrap()
    }

    fn open(&mut self, bytes: impl AsRef<[u8]>, game: Option<usize>) -> Value {
        self.send("open", json!({"file": BASE64_STANDARD.encode(bytes), "game": game}))
    }

    fn shelf(&mut self) -> Vec<Value> {
        self.send("list_shelf", Value::Null)["shelf"].as_array().unwrap().clone()
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The value of the command `start`, for a child who has White.
fn choices(start: &str, levels: Value) -> Value {
    let players = json!({"names": ["", ""], "side": "white", "levels": levels, "real_dice": false});
    let start = json!({"name": start, "without": []});
    json!({"players": players, "rules": "", "start": start, "date": "2027-01-04", "is_sure": true})
}

fn files(folder: &str) -> Vec<Vec<u8>> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut paths: Vec<_> = folder.map(|it| it.unwrap().path()).collect();
    paths.retain(|it| it.extension().is_some_and(|it| it != "jsonl"));
    paths.sort();
    paths.iter().map(|it| fs::read(it).unwrap()).collect()
}

#[test]
fn every_sample_opens_as_the_reader_reads_it_and_the_game_in_progress_is_kept() {
    let mut board = Board::at("1. 5+6 e1e4 2. 5+6 a8a5");
    let own = board.0.game().clone();
    let samples = [files("../tests/data/records"), files("../tests/data/sheets")].concat();
    assert!(samples.len() > 50);
    for bytes in samples {
        let games: Vec<_> = GameReader::new(&bytes[..]).collect();
        let listed = board.open(&bytes, None)["games"].as_array().map(Vec::len);
        assert_eq!(listed, Some(games.len()).filter(|&it| it > 1));
        for (place, game) in games.into_iter().enumerate() {
            let reply = board.open(&bytes, Some(place));
            match game {
                Ok(game) => {
                    assert_eq!(
                        (board.0.game(), board.0.player(Color::Black)),
                        (&game, Player::Person)
                    )
                }
                Err(error) => {
                    let said = Some(&reply["unopened"]).filter(|it| !it.is_null());
                    let said = said.unwrap_or(&reply["scene"]["mistake"]);
                    assert_eq!(said[0], error.to_string());
                }
            }
        }
    }
    assert_eq!(board.shelf().len(), 1);
    board.send("resume", json!(0));
    assert_eq!((board.0.game(), board.0.player(Color::Black)), (&own, Level::MAX.into()));
}

#[test]
fn a_mistake_in_the_first_throw_shows_the_start_but_a_letter_is_refused() {
    let mut board = Board::at("1. 5+6");
    for text in ["", "Dear parents,\nthe club meets on Friday.", "{\"version\": 2}"] {
        assert!(board.open(text, None)["unopened"][1].is_string(), "{text}");
    }
    assert_eq!((board.0.game().history().len(), board.shelf().len()), (1, 0));
    let scene = &board.open("Brancas: Turma A\n1. 5+7 e1-e4", None)["scene"];
    assert!(scene["mistake"].is_array() && scene["steps"] == 0);
}

#[test]
fn a_full_shelf_drops_a_finished_game_before_one_in_progress() {
    let mut board = Board::at("1. 5+6");
    for round in 0..105 {
        board.open(format!("[Round \"{round}\"] 1. 5+6"), None);
        board.send("resign", json!("white"));
    }
    let is_over = board.shelf().into_iter().map(|it| it["result"].is_array());
    assert!(is_over.eq(iter::repeat_n(true, 99).chain([false])));
}

#[test]
fn the_same_correction_made_twice_is_kept_once() {
    let mut board = Board::at("1. 5+6");
    for _ in 0..3 {
        board.open("1. 5+6 e1-e5", None);
        board.send("touch", json!("e4"));
    }
    assert_eq!(board.shelf().len(), 2);
}

#[test]
fn a_stored_shelf_opens() {
    let stored = include_str!("../../../tests/data/fixtures/page-shelf-v1.json");
    let mut board = Board(Board::at("1. 5+6").0, serde_json::from_str(stored).unwrap(), 0);
    board.send("resume", json!(0));
    assert_eq!(board.0.game().name(Color::White), Some("Turma A"));
}

#[test]
fn a_message_that_makes_no_sense_is_named_and_changes_nothing() {
    let mut board = Board::at("1. 5+6");
    let before = board.send("hello", Value::Null);
    for (command, value) in [("fly", json!(null)), ("touch", json!("z9")), ("roll", json!("7+7"))] {
        let reply = board.send(command, value);
        assert!(reply["failure"].is_string() && reply["scene"] == before["scene"], "{command}");
    }
}

#[test]
fn a_handicap_is_known_to_the_scene_and_must_leave_each_side_a_piece() {
    let mut board = Board::at("1. 5+6");
    let mut start = |start: &Value| {
        let mut choices = choices("", json!([null, 1]));
        (choices["rules"], choices["start"]) = (json!("free-knight"), start.clone());
        board.send("start", choices)
    };
    let handicap = json!({"name": "chess", "without": ["a8", "d8"]});
    let started = start(&handicap);
    let scene = started["scene"].clone();
    assert_eq!((&scene["start"], &scene["turn"]), (&handicap, &json!(0)));
    assert!(started["game"]["record"].as_str().unwrap().contains("\"1nb1kbnr/pppppppp/"));
    let all = Vec::from_iter(('a'..='h').map(|file| format!("{file}1")));
    let refused = start(&json!({"name": "original", "without": all}));
    assert_eq!(
        (&refused["failure"], &refused["scene"]),
        (&json!("Leave each side a piece."), &scene)
    );
}

#[test]
fn only_a_step_without_a_choice_is_made_for_a_person() {
    for (record, forced) in [
        ("", json!("roll")),
        ("1. 3+4", json!("pass")),
        ("[FEN \"p7/8/8/8/8/8/8/P7 w -\"] 1. 4+4", json!("move")),
        ("1. 5+6", Value::Null),
        ("1. 5+6 e1e4", Value::Null),
        ("[FEN \"p7/4P3/8/8/8/8/8/8 w -\"] 1. 2+3 e7e8", Value::Null),
    ] {
        let mut board = Board::at(&format!("[First \"white\"] {record}"));
        let scene = board.send("hello", Value::Null)["scene"].take();
        assert_eq!(scene["forced"], forced, "{record}");
        if forced.is_string() {
            // Two views both ask, and only one step is made.
            let twice = [0; 2].map(|_| board.send("forced", scene["revision"].clone()));
            assert_eq!(twice[1]["scene"]["steps"], scene["steps"].as_u64().unwrap() + 1);
        }
        if forced == "move" {
            assert!(board.send("undo", Value::Null)["scene"]["forced"].is_null());
        }
    }
}

#[test]
fn no_game_gets_the_dice_of_another() {
    let (mut board, mut seeds) = (Board::at("1. 5+6 e1e4"), Vec::new());
    for command in ["play_again", "open", "resume", "play_again", "resume", "open"] {
        seeds.push(board.0.game().seed());
        match command {
            "open" => board.open("1. 3+4 --", None),
            "resume" => board.send(command, json!(0)),
            _ => board.send(command, json!({"date": ""})),
        };
        assert_eq!(seeds.contains(&board.0.game().seed()), command == "resume", "{command}");
        board.0.set_real_dice(true);
        while board.0.play_text("7").is_ok() && board.0.play_text("2").is_ok() {}
    }
}

#[test]
fn a_servers_game_opens_with_the_boards_own_dice_and_undo() {
    let mut board = Board::at("7");
    board.open("[SessionDice \"host\"] [SessionUndo \"off\"] 1. 5+6 e1e4", None);
    let scene = board.send("roll", Value::Null)["scene"].take();
    assert_eq!((&scene["steps"], &scene["can_undo"]), (&json!(3), &json!(true)));
}

#[test]
fn a_game_that_was_undone_to_its_start_is_kept_and_an_opened_one_is_not_played_on() {
    let mut board = Board::at("1. 5+6 e1e4");
    board.send("real_dice", json!(true));
    while board.send("undo", Value::Null)["scene"]["steps"] != 0 {}
    assert!(board.open("1. 3+4", None)["scene"]["forced"].is_null());
    board.send("resume", json!(0));
    assert_eq!(board.send("redo", Value::Null)["scene"]["steps"], 1);
}

#[test]
fn an_opened_game_is_kept_once_it_is_the_players_own() {
    let players = |name| json!({"names": [name, ""], "side": "white", "levels": [null, null], "real_dice": false});
    let new_game = json!({
        "players": players(""), "rules": "", "date": "", "is_sure": false,
        "start": {"name": "original", "without": []},
    });
    let mut board = Board::at("1. 5+6 e1e4");
    board.open("1. 5+6 e1e4", None);
    assert_eq!(board.clone().send("start", new_game.clone())["is_in_progress"], false);

    let mut resumed = board.clone();
    resumed.send("resume", json!(0));
    assert_eq!(resumed.send("start", new_game.clone())["is_in_progress"], true);

    board.open("Brancas: Truma A\n1. 5+6 e1-e4\n2. 3+2 a8-a6", None);
    assert!(board.send("players", players("Turma A"))["scene"]["mistake"].is_array());
    assert_eq!(board.send("start", new_game)["is_in_progress"], true);
    board.open("1. 4+4", None);
    assert_eq!(board.shelf()[0]["heading"]["white"]["name"], "Turma A");
}
