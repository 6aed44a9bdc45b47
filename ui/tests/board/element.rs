//! The element's host: what it keeps, and what it tells its page.

use serde_json::{Value, json};
use xadrez_sorte_ui::element::serve;

use super::{BASE64_STANDARD, Engine};

/// The last call, with what it has stored.
struct Element(Value);

impl Element {
    fn new(attributes: Value) -> Element {
        Element(json!({"attributes": attributes, "stored": {}, "language": "en", "random": 7}))
    }

    fn send(&mut self, command: &str, value: Value) -> Value {
        self.0["message"] = json!({"command": command, "value": value});
        let mut served = json!(serve(serde_json::from_value(self.0.clone()).unwrap()).unwrap());
        self.0["stored"] = served["stored"].take();
        (self.0["earlier"], self.0["changed"]) = (Value::Null, Value::Null);
        served
    }

    fn open(&mut self, record: &str) -> Value {
        self.send("open", json!({"file": BASE64_STANDARD.encode(record), "keeps_players": true}))
    }

    fn record(&mut self) -> String {
        self.send("hello", Value::Null)["reply"]["game"]["record"].as_str().unwrap().into()
    }

    fn games(&mut self) -> usize {
        self.send("list_shelf", Value::Null)["reply"]["shelf"].as_array().unwrap().len()
    }
}

#[test]
fn every_start_is_played_to_its_end_and_each_step_is_told_once() {
    for start in xadrez_sorte::rules::STARTS {
        let attributes =
            json!({"white": "3", "black": "3", "start": start, "rules": "free-knight"});
        let mut element = Element::new(attributes);
        let (mut served, mut steps) = (element.send("hello", Value::Null), Vec::new());
        while served["end"].is_null() {
            served = element.send("advance", served["reply"]["scene"]["revision"].clone());
            steps.extend(served["steps"].as_array().unwrap().iter().map(|it| it["step"].clone()));
        }
        let game = xadrez_sorte::Game::from_record(element.record()).unwrap();
        assert_eq!((json!(steps), &served["end"]), (json!(game.history()), &json!(game.outcome())));
        assert!(game.start().to_string().ends_with("free-knight"));

        // A game that is opened has not just been played.
        let opened = Element::new(json!({})).open(&game.to_record());
        assert_eq!((&opened["steps"], &opened["end"]), (&json!([]), &Value::Null));
    }
}

#[test]
fn attributes_describe_a_new_game_and_lose_no_other() {
    let mut element = Element::new(json!({"start": "kings", "black": "2"}));
    element.record();
    assert!(element.0["stored"]["session"].is_null());
    element.open("1. 5+6");
    element.send("touch", json!("e4"));
    let played = element.record();
    assert!(played.contains("level 2"));

    element.0["attributes"] = json!({"start": "rooks", "black": "4"});
    assert_eq!(element.record(), played);
    element.0["changed"] = json!("players");
    assert_eq!(element.record(), played.replace("level 2", "level 4"));
    element.0["changed"] = json!("game");
    assert!(element.record().contains("R3K2R"));
    assert_eq!(element.games(), 1);
}

#[test]
fn a_bad_attribute_is_named_in_both_languages() {
    for (name, value) in [("black", "6"), ("start", "tower"), ("rules", "none"), ("seed", "-1")] {
        let mut call = Element::new(json!({name: value})).0;
        call["message"] = json!({"command": "hello"});
        let why = serve(serde_json::from_value(call).unwrap()).unwrap_err();
        assert!(
            why[0] != why[1] && why.iter().all(|it| it.starts_with(&format!("{name}=\"{value}")))
        );
    }
}

#[test]
fn nothing_that_cannot_be_read_is_overwritten() {
    let mut element = Element::new(json!({}));
    element.0["stored"] = json!({"damaged": "first", "record": "[second", "shelf": "{third"});
    element.open("1. 5+6");
    assert_eq!(element.0["stored"]["damaged"], "first\n\n[second\n\n{third");
}

#[test]
fn a_game_that_an_earlier_page_played_meanwhile_goes_on_the_shelf() {
    let [mut element, mut earlier] = ["e4", "a4"].map(|square| {
        let mut element = Element::new(json!({}));
        element.open("1. 5+6");
        element.send("touch", json!(square));
        element
    });
    let own = element.record();
    for _ in 0..2 {
        element.0["earlier"] = earlier.0["stored"].clone();
        assert_eq!((element.record(), element.games()), (own.clone(), 1));
    }
    element.send("resume", json!(0));
    assert_eq!(element.record(), earlier.record());
}
