//! One child at a time, what earlier pages stored, and the family's file.

use serde_json::{Value, json};
use xadrez_sorte::{Game, HouseRules, Level, Session};
use xadrez_sorte_ui::answer;

use crate::{Board, choices, list};

const NAMES: [&str; 3] = ["Turma A", "Turma B", "Turma C"];

impl Board {
    fn of_family() -> Board {
        let mut board = Board(
            Session::new(None, Level::new(1).ok(), HouseRules::NONE, 7),
            Default::default(),
            0,
        );
        NAMES.iter().for_each(|name| _ = board.send("add_child", json!(name)));
        board
    }

    fn children(&mut self) -> Vec<Value> {
        list(&self.send("hello", Value::Null)["family"]["children"]).to_vec()
    }

    fn stars(&mut self) -> Value {
        self.children().iter().map(|it| json!([it["name"], it["done"]])).collect()
    }

    fn family_file(&mut self) -> String {
        self.send("save_family", Value::Null)["family_file"].as_str().unwrap().into()
    }

    /// Saves the family's file, opens it there, and returns it.
    fn carry_to(&mut self, other: &mut Board) -> String {
        let file = self.family_file();
        assert_eq!(other.open(&file, None)["is_family_opened"], true);
        file
    }

    fn choose(&mut self, name: &str) -> Value {
        let child = self.children().into_iter().find(|it| it["name"] == name).unwrap();
        self.send("child", child["id"].clone())
    }

    /// All that a child would find.
    fn things_of(&self, name: &str) -> Value {
        let mut board = self.clone();
        let mut reply = board.choose(name);
        let mut child = board.child();
        child["id"].take();
        json!([child, reply["scene"].take(), reply["game"].take(), board.shelf()])
    }

    /// As the next visit finds it, with this family in the browser.
    fn reloaded(&self, family: &str) -> Board {
        let mut board = self.clone();
        let mut home = serde_json::from_value(json!(self.1)).unwrap();
        let Ok(_) = answer(&mut board, &mut home, json!({"command": "hello", "family": family}));
        Board(board.0, home, board.2)
    }

    fn play_lesson(&mut self, id: &str) -> Value {
        self.send("lesson", json!(id));
        self.send("lesson_game", json!({"date": "2027-01-04"}))
    }

    /// Does one of the things that a child can do. Mostly that is what the board waits for.
    fn act(&mut self, random: &mut impl FnMut(usize) -> usize) {
        let scene = self.scene("hello", Value::Null);
        let mut one_of =
            |all: &[Value]| all.get(random(all.len().max(1))).cloned().unwrap_or_default();
        let lessons = json!(["forward", "mate", "castling", "kings-game", "queen-game", null]);
        let starts = json!(["kings", "original", "real_chess"]);
        let other = [
            json!(["lesson", one_of(list(&lessons))]),
            json!(["start", choices(one_of(list(&starts)).as_str().unwrap(), json!([null, 2]))]),
            json!(["play_again", {"date": ""}]),
            json!(["choices", {"pace": one_of(&[json!("quick"), json!("calm")]), "is_muted": true}]),
            json!(["resume", 0]),
            json!(["resign", "white"]),
            json!(["undo", null]),
            json!(["flip", null]),
            json!(["show_danger", true]),
        ];
        let awaited = match scene["task"].as_str().unwrap() {
            "wait" => json!(["advance", scene["revision"]]),
            "move" | "pick" => json!(["touch", one_of(list(&scene["marks"]["movable"]))]),
            "aim" | "place" => json!(["touch", one_of(list(&scene["marks"]["target"]))]),
            "play" => json!(["lesson_game", {"date": ""}]),
            "go_further" => json!(["next_puzzle", null]),
            task @ ("roll" | "pass" | "again") => json!([task, null]),
            _ => one_of(&other),
        };
        let other = one_of(&other);
        let message = if random(4) == 0 { other } else { awaited };
        let reply = self.send(message[0].as_str().unwrap(), message[1].clone());
        assert!(reply["failure"].is_null(), "{message}: {}", reply["failure"]);
    }
}

fn generator(mut state: u64) -> impl FnMut(usize) -> usize {
    move |below| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % below
    }
}

#[test]
fn nothing_that_one_child_does_changes_anothers_and_a_file_carries_it_all() {
    for seed in 0..4 {
        let (mut board, mut random) = (Board::of_family(), generator(seed));
        for _ in 0..12 {
            let (before, playing) = (NAMES.map(|it| board.things_of(it)), random(NAMES.len()));
            assert_eq!(board.choose(NAMES[playing])["scene"], before[playing][1]);
            (0..random(30)).for_each(|_| board.act(&mut random));
            match random(4) {
                0 => {
                    let family = board.send("hello", Value::Null)["family"].to_string();
                    board = board.reloaded(&family);
                }
                1 => {
                    board.send("add_child", json!("Turma D"));
                    (0..9).for_each(|_| board.act(&mut random));
                    board.send("rename_child", json!("Turma E"));
                    board.send("remove_child", Value::Null);
                }
                _ => {}
            }
            for other in (0..NAMES.len()).filter(|&it| it != playing) {
                assert_eq!(board.things_of(NAMES[other]), before[other], "seed {seed}");
            }
        }
        let file = board.family_file();
        let mut elsewhere = Board::at("[First \"white\"]");
        for _ in 0..2 {
            elsewhere.open(&file, None);
            assert_eq!(
                NAMES.map(|it| elsewhere.things_of(it)),
                NAMES.map(|it| board.things_of(it))
            );
            assert_eq!(elsewhere.children().len(), NAMES.len());
        }
    }
}

#[test]
fn a_game_and_its_star_are_the_playing_childs() {
    let mut board = Board::of_family();
    for name in &NAMES[..2] {
        assert!(board.choose(name)["game"]["lesson"].is_null());
        board.send("lesson", json!("mate"));
        assert_eq!(board.play_lesson("kings-game")["scene"]["turn"], 0);
        assert_eq!(board.play_by_hints()["heading"]["white"]["name"], *name);
        assert_eq!(board.child()["done"], json!(["mate", "kings-game"]));
    }
    let scene = board.scene("start", choices("rooks", json!([null, 4])));
    assert_eq!(scene["heading"]["white"]["name"], "Turma B");
    let players =
        json!({"names": ["", ""], "side": "black", "levels": [3, null], "real_dice": false});
    let heading = board.scene("players", players)["heading"].take();
    assert_eq!(
        json!([heading["white"]["name"], heading["black"]["name"]]),
        json!([null, "Turma B"])
    );
    let levels = Vec::from_iter(board.children().iter().map(|it| it["choices"]["level"].clone()));
    assert_eq!(json!(levels), json!([null, 3, null]));
}

#[test]
fn an_unfinished_game_of_a_lesson_goes_on_and_leaves_with_its_child() {
    for (id, squares) in [("kings-game", None), ("queen-game", Some("d1 d2"))] {
        let mut board = Board::of_family();
        board.play_lesson(id);
        squares.map(|it| board.touch(it));
        while board.game()["is_under_way"] == false {
            _ = board.0.advance() || board.0.roll().is_ok();
        }
        let game = board.game();
        board.open("1. 5+6", None);
        let resumed = board.play_lesson(id)["game"].take();
        let text = if squares.is_some() { "pgn" } else { "record" };
        assert_eq!(resumed[text], game[text]);
        board.send("remove_child", Value::Null);
        assert_eq!((board.shelf().len(), &board.play_lesson(id)["scene"]["steps"]), (0, &json!(0)));
    }
}

#[test]
fn a_new_name_takes_over_nothing_and_a_changed_one_reaches_the_games() {
    let mut board = Board::at("1. 5+6");
    board.send("lesson", json!("mate"));
    board.send("add_child", json!(" Turma B\n"));
    assert_eq!(json!([board.child()["name"], board.child()["done"]]), json!(["Turma B", []]));
    assert!(board.send("add_child", json!("turma b"))["failure"].is_string());
    assert!(board.send("add_child", json!(" "))["failure"].is_string());
    board.choose("");
    board.send("start", choices("real_chess", json!([null, 1])));
    board.touch("e2 e4");
    board.send("start", choices("kings", json!([null, 1])));
    assert_eq!(board.send("rename_child", json!("Turma B"))["namesake"], "Turma B");
    let present = board.scene("rename_child", json!("Turma A"));
    let games = [board.shelf(), vec![present]].concat();
    assert_eq!(
        Vec::from_iter(games.iter().map(|it| &it["heading"]["white"]["name"])),
        ["Turma A"; 3]
    );
}

#[test]
fn a_new_name_reaches_a_game_of_two_people_and_never_the_opponents_seat() {
    for start in ["kings", "real_chess"] {
        let (mut board, mut choices) = (Board::at("1. 5+6"), choices(start, json!([null, null])));
        choices["players"]["names"] = json!(["Turma B", ""]);
        choices["players"]["side"] = json!("black");
        board.send("start", choices);
        board.send("rename_child", json!("Turma A"));
        assert_eq!(board.send("rename_child", json!("turma b"))["failure"], "That name is taken.");
        let heading = board.scene("rename_child", json!("Turma C"))["heading"].take();
        assert_eq!([&heading["white"]["name"], &heading["black"]["name"]], ["Turma B", "Turma C"]);
    }
}

#[test]
fn a_game_that_went_on_elsewhere_comes_back_once_and_an_old_file_does_not_undo_it() {
    let steps = |board: &mut Board, count| {
        for _ in 0..count {
            let scene = board.scene("hint", Value::Null);
            match (scene["task"].as_str().unwrap(), list(&scene["marks"]["hinted"]).last()) {
                (_, Some(square)) => board.send("touch", square.clone()),
                ("wait", _) => board.send("advance", scene["revision"].clone()),
                (task, _) => board.send(task, Value::Null),
            };
        }
    };
    for start in ["original", "real_chess"] {
        let (mut here, mut there) = (Board::of_family(), Board::of_family());
        here.send("start", choices(start, json!([null, 1])));
        steps(&mut here, 6);
        let old = here.family_file();
        there.open(&old, None);
        steps(&mut there, 4);
        let later = there.game();
        assert_ne!(here.game(), later);
        for file in [there.family_file(), old] {
            here.open(file, None);
            assert_eq!((here.game(), here.shelf().len()), (later.clone(), 0));
        }
        // Where the two have parted, both are kept.
        here.send("resign", json!("white"));
        steps(&mut there, 2);
        here.open(there.family_file(), None);
        assert_eq!((&here.game()["is_under_way"], here.shelf().len()), (&json!(false), 1));
    }
}

#[test]
fn children_who_were_only_named_on_a_device_get_everything_from_the_file() {
    let (mut board, mut random) = (Board::of_family(), generator(5));
    for name in NAMES {
        board.choose(name);
        board.send("start", choices("kings", json!([null, 2])));
        (0..20).for_each(|_| board.act(&mut random));
    }
    let file = board.family_file();
    let mut elsewhere = Board::of_family();
    elsewhere.open(file, None);
    assert_eq!(NAMES.map(|it| elsewhere.things_of(it)), NAMES.map(|it| board.things_of(it)));
}

#[test]
fn what_a_family_shared_goes_to_each_child() {
    let family = include_str!("../../../tests/data/fixtures/page-family-v1.json");
    let game = |tags: &str| {
        let mut session = Board::at("7").0;
        session.set_game(Game::from_record(format!("{tags} 1. 5+6")).unwrap());
        session
    };
    let tags = [
        "[Lesson \"kings-game 0\"]",
        "[White \"turma b\"]",
        "[Lesson \"kings-game 5\"]",
        "[Round \"1\"]",
    ];
    let shelf = json!({"games": tags.map(|it| json!(game(it)).to_string())});
    let present = game("[Lesson \"rooks-game 0\"]");
    let mut board = Board(present, serde_json::from_value(shelf).unwrap(), 0).reloaded(family);
    let stored: Value = serde_json::from_str(family).unwrap();
    for (child, stored) in board.children().iter().zip(list(&stored["children"])) {
        assert_eq!([&child["name"], &child["done"]], [&stored["name"], &stored["done"]]);
        assert_eq!(
            json!([child["choices"]["pace"], child["choices"]["is_muted"]]),
            json!(["quick", true])
        );
    }
    assert_eq!((&board.child()["name"], board.shelf().len()), (&json!("Turma A"), 3));
    assert_eq!(board.play_lesson("kings-game")["scene"]["steps"], 1);
    // The removed child's game is kept, but is no lesson's.
    board.send("resign", json!("white"));
    assert_eq!(board.play_lesson("kings-game")["scene"]["steps"], 0);
    board.choose("Turma B");
    assert_eq!(board.shelf().len(), 1);
}

#[test]
fn a_lesson_that_was_open_stays_the_learners_and_the_game_under_it_its_owners() {
    let family = include_str!("../../../tests/data/fixtures/page-family-v1.json");
    let shelf = serde_json::from_value(json!({"lesson": {"id": "capture"}})).unwrap();
    let game = Board::at("[Lesson \"rooks-game 0\"] 1. 5+6").0;
    let mut board = Board(game, shelf, 0).reloaded(family);
    assert_eq!(board.scene("hello", Value::Null)["lesson"]["id"], "capture");
    assert_eq!(json!([board.child()["name"], board.game()["lesson"]]), json!(["Turma B", null]));
    let reply = board.choose("Turma A");
    assert_eq!(
        json!([reply["scene"]["lesson"], reply["game"]["lesson"]]),
        json!([null, "rooks-game"])
    );
}

#[test]
fn a_child_who_is_removed_on_another_board_leaves_this_one_too() {
    let mut board = Board::of_family();
    board.open("1. 5+6", None);
    let family = board.clone().send("remove_child", Value::Null)["family"].to_string();
    let mut board = board.reloaded(&family);
    assert_eq!((board.children().len(), board.0.game().history().len()), (2, 0));
}

#[test]
fn a_child_who_was_carried_is_known_again_under_any_name_or_none() {
    let [mut phone, mut tablet] = [1000, 2000].map(|last_id| {
        let mut board = Board(Board::at("1. 5+6").0, Default::default(), last_id);
        board.send("lesson", json!("mate"));
        board
    });
    let first = tablet.carry_to(&mut phone);
    assert_eq!(phone.stars(), json!([["", ["mate"]], ["", ["mate"]]]));

    tablet.send("lesson", json!("check"));
    for name in ["Turma B", "Turma C"] {
        tablet.send("rename_child", json!(name));
        tablet.carry_to(&mut phone);
        phone.open(&first, None);
        assert_eq!(phone.stars(), json!([["", ["mate"]], [name, ["mate", "check"]]]));
        assert_eq!(phone.things_of(name)[2]["record"], tablet.game()["record"]);
        assert_eq!(phone.things_of(name)[3], json!([]));
    }
    phone.carry_to(&mut tablet);
    assert_eq!(tablet.stars(), json!([["Turma C", ["mate", "check"]], ["", ["mate"]]]));
}

#[test]
fn a_child_who_began_on_two_devices_is_joined_by_name_and_her_next_name_travels() {
    let (mut phone, mut tablet) = (Board::of_family(), Board::at("[First \"white\"]"));
    tablet.send("lesson", json!("mate"));
    tablet.carry_to(&mut phone);
    tablet.send("rename_child", json!("Turma C"));
    tablet.carry_to(&mut phone);
    assert_eq!(phone.stars()[2], json!(["Turma C", ["mate"]]));
    phone.send("rename_child", json!("Turma D"));
    phone.carry_to(&mut tablet);
    assert_eq!(tablet.stars(), json!([["Turma D", ["mate"]], ["Turma A", []], ["Turma B", []]]));
}

#[test]
fn no_renaming_and_no_order_of_files_mixes_or_doubles_the_children() {
    let lessons = ["mate", "check", "setting-up"];
    for seed in 0..8 {
        let (mut first, mut random) = (Board::of_family(), generator(seed));
        for (name, lesson) in NAMES.iter().zip(lessons) {
            first.choose(name);
            first.send("lesson", json!(lesson));
        }
        let mut devices = [(); 3].map(|_| Board::at("[First \"white\"]"));
        let mut files = Vec::from_iter(devices.iter_mut().map(|it| first.carry_to(it)));
        for _ in 0..40 {
            let board = &mut devices[random(3)];
            let child = board.children()[random(3)]["id"].take();
            board.send("child", child);
            board.send("rename_child", json!(format!("Turma {}", ["A", "B", "C", "D"][random(4)])));
            files.push(board.carry_to(&mut board.clone()));
            board.open(&files[random(files.len())], None);
            let stars = Vec::from_iter(board.children().iter().map(|it| it["done"].clone()));
            assert_eq!(stars, lessons.map(|it| json!([it])), "seed {seed}");
        }
    }
}

#[test]
fn two_children_of_one_file_stay_two() {
    let [mut phone, mut tablet, mut spare] = [(); 3].map(|_| Board::at("[First \"white\"]"));
    phone.send("lesson", json!("mate"));
    phone.carry_to(&mut tablet);
    phone.carry_to(&mut spare);
    phone.send("rename_child", json!("Turma A"));
    tablet.send("rename_child", json!("Turma B"));
    tablet.send("lesson", json!("check"));
    tablet.carry_to(&mut phone);
    phone.carry_to(&mut spare);
    let stars = json!([["Turma A", ["mate"]], ["Turma B", ["mate", "check"]]]);
    assert_eq!([phone.stars(), spare.stars()], [stars.clone(), stars]);

    let mut phone = Board::of_family();
    phone.send("lesson", json!("mate"));
    let file = phone.carry_to(&mut Board::at("7"));
    phone.send("remove_child", Value::Null);
    phone.send("rename_child", json!("Turma C"));
    phone.open(file, None);
    assert_eq!(phone.stars(), json!([["Turma C", []], ["Turma B", []], ["Turma C 2", ["mate"]]]));
}

#[test]
fn a_child_who_is_listed_twice_is_joined_only_on_request_and_stays_joined() {
    let (mut phone, mut tablet) = (Board::of_family(), Board::at("1. 4+4"));
    phone.open("1. 5+6", None);
    phone.touch("e4");
    phone.send("lesson", json!("mate"));
    tablet.send("lesson", json!("check"));
    phone.carry_to(&mut tablet);
    let (stars, doubled) = (tablet.stars(), tablet.carry_to(&mut phone));
    assert_eq!(tablet.send("rename_child", json!("turma c"))["namesake"], "Turma C");
    assert_eq!(tablet.stars(), stars);
    tablet.send("join_child", json!("Turma C"));
    for _ in 0..2 {
        let stars = json!([["Turma A", []], ["Turma B", []], ["Turma C", ["mate", "check"]]]);
        assert_eq!((tablet.stars(), tablet.shelf().len()), (stars, 1));
        assert_eq!(tablet.game()["record"], phone.game()["record"]);
        tablet.open(&doubled, None);
    }
}

#[test]
fn a_name_that_passes_to_another_child_takes_nothing_along() {
    let (mut phone, mut tablet) = (Board::of_family(), Board::at("[First \"white\"]"));
    phone.send("lesson", json!("mate"));
    let old = phone.carry_to(&mut tablet);
    phone.send("rename_child", json!("Turma D"));
    phone.send("add_child", json!("Turma C"));
    phone.carry_to(&mut tablet);
    phone.open(old, None);
    let stars = json!([["Turma A", []], ["Turma B", []], ["Turma D", ["mate"]], ["Turma C", []]]);
    assert_eq!([phone.stars(), tablet.stars()], [stars.clone(), stars]);
}

#[test]
fn a_damaged_family_is_kept_and_costs_no_game() {
    let mut board = Board::of_family();
    board.open("1. 5+6", None);
    board.touch("e4");
    let (record, id) = (board.game()["record"].take(), board.child()["id"].take());
    board.choose("Turma A");
    let mut board = board.reloaded("{\"children\": [{\"id");
    let reply = board.send("child", id);
    assert_eq!(
        json!([reply["game"]["record"], reply["family"]["damaged"]]),
        json!([record, "{\"children\": [{\"id"])
    );
}

#[test]
fn a_familys_file_is_added_to_a_family_and_a_damaged_one_changes_nothing() {
    let file = include_str!("../../../tests/data/fixtures/family-file-v1.json");
    let mut board = Board::at("1. 4+4");
    board.send("rename_child", json!("TURMA B"));
    board.send("lesson", json!("check"));
    let before = board.family_file();
    for damaged in [&file[..file.len() / 2], &file.replace("family\":1", "family\":2")] {
        assert!(
            board.open(damaged, None)["unopened"][0].as_str().unwrap().contains("family's file")
        );
        assert_eq!(board.family_file(), before);
    }
    let resaved = format!("\u{feff}{file}\r\n");
    board.open(Vec::from_iter(resaved.encode_utf16().flat_map(u16::to_le_bytes)), None);
    assert_eq!(board.child()["done"], json!(["check", "mate"]));
    assert_eq!((board.0.game().history().len(), board.shelf().len()), (1, 1));
    let reply = board.choose("Turma A");
    assert_eq!(
        json!([reply["scene"]["lesson"]["id"], reply["game"]["is_under_way"]]),
        json!(["new_puzzle", true])
    );
    assert!(reply["game"]["pgn"].as_str().unwrap().contains("1. e4"));
}
