//! Values as a server sends them: in JSON, in MessagePack, and in a format with no names.

use std::fmt::Debug;

use proptest::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use xadrez_sorte::{
    Action, Answer, Band, Color, Ending, Event, Fact, Game, Language, Level, Localize, Moment,
    Outcome, Reason, Review, ReviewedStep, Simulation, Totals, Verdict,
};

use crate::strategies::{annotated_game, config, position, with_each_roll};
use crate::support::{data, game};

#[track_caller]
fn round_trips_in_message_pack<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    for bytes in [rmp_serde::to_vec(value), rmp_serde::to_vec_named(value)] {
        assert_eq!(&rmp_serde::from_slice::<T>(&bytes.unwrap()).unwrap(), value);
    }
}

/// Gives its JSON, which need not keep a number's last bit.
#[track_caller]
fn round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> Value {
    round_trips_in_message_pack(&value);
    assert_eq!(postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(), value);
    serde_json::from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap();
    json!(value)
}

#[track_caller]
fn is_named<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, code: &str) {
    let json = round_trips(value);
    assert!(json == code || json.get(code).is_some(), "{json} is not {code}");
}

fn is_refused<T: DeserializeOwned>(json: Value) -> bool {
    serde_json::from_value::<T>(json).is_err()
}

fn reviewed() -> (Game, Review) {
    let game = Simulation::new(Level::RANDOM, Level::new(2).unwrap(), 1).game(0);
    let review = Review::new(&game);
    (game, review)
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Table {
    game: Game,
    seat: u8,
}

proptest! {
    #![proptest_config(config(50))]

    #[test]
    fn a_game_round_trips_inside_any_enum(game in annotated_game()) {
        macro_rules! inside {
            ($($tagging:tt)*) => {{
                #[derive(Debug, PartialEq, Serialize, Deserialize)]
                #[serde($($tagging)*)]
                enum Message {
                    Field(Table),
                    Whole(Game),
                }
                for message in [Message::Field(Table { game: game.clone(), seat: 1 }), Message::Whole(game.clone())] {
                    round_trips_in_message_pack(&message);
                    let json = serde_json::to_string(&message).unwrap();
                    prop_assert_eq!(serde_json::from_str::<Message>(&json).unwrap(), message);
                }
            }};
        }
        inside!();
        inside!(tag = "type");
        inside!(tag = "type", content = "value");
        inside!(untagged);
    }

    #[test]
    fn facts_and_reasons_go_by_their_codes(position in position()) {
        for position in with_each_roll(position) {
            for action in position.legal_actions() {
                position.explain(action).unwrap().facts().iter().for_each(|it| is_named(*it, it.code()));
            }
            let actions = (0..=Action::PASS.number()).rev().step_by(61).filter_map(Action::from_number);
            for refused in actions.filter_map(|action| position.check(action).err()) {
                is_named(refused.reason, refused.reason.code());
            }
        }
    }
}

#[test]
fn a_binary_game_is_still_its_json_text() {
    let json = std::fs::read_to_string(data("fixtures/game-v1.json")).unwrap();
    let game = Game::from_json(&json).unwrap();
    assert_eq!(rmp_serde::from_slice::<Game>(&rmp_serde::to_vec(&json).unwrap()).unwrap(), game);
    assert_eq!(postcard::from_bytes::<Game>(&postcard::to_allocvec(&json).unwrap()).unwrap(), game);
}

#[test]
fn a_flattened_game_takes_the_keys_that_its_neighbours_leave() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Place {
        table: u8,
    }
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Row {
        #[serde(flatten)]
        place: Place,
        #[serde(flatten)]
        game: Game,
        round: u8,
    }
    let row = Row { place: Place { table: 3 }, game: game("5+6 e1e4"), round: 2 };
    assert_eq!(serde_json::from_value::<Row>(json!(row)).unwrap(), row);
    assert!(is_refused::<Game>(json!(row)));
}

#[test]
fn the_values_of_a_game_and_its_review_round_trip() {
    let (game, review) = reviewed();
    for step in review.steps() {
        game.events(step.index).unwrap().into_iter().for_each(|it| is_named(it, it.code()));
        round_trips(*step);
    }
    let mut stored = json!(review);
    assert_eq!(serde_json::from_value::<Review>(stored.clone()).unwrap(), review);
    stored["steps"].as_array_mut().unwrap().pop();
    assert!(is_refused::<Review>(stored));
    assert!(!review.moments().is_empty());
    for moment in review.moments() {
        assert_eq!(round_trips(moment)["kind"], moment.kind.code());
    }
    round_trips(Color::ALL.map(|color| review.totals(color)));
    is_named(Answer::TooShort, Answer::TooShort.code());
    is_named(Band::VeryGood, Band::VeryGood.code());
    is_named(Ending::KingPromoted, Ending::KingPromoted.code());
}

#[test]
fn the_shapes_are_as_documented() {
    let game = game("[FEN \"8/8/3k4/8/3R4/8/8/8[] w -\"] 1. 4+4 d4d6");
    let events = json!([
        {"captured": {"piece": "k", "square": "d6"}},
        {"moved": {"piece": "R", "from": "d4", "to": "d6"}},
        {"game-over": {"winner": "white", "reason": "king-captured"}},
    ]);
    assert_eq!(round_trips(game.events(1).unwrap()), events);
    let dead = Outcome::new(Color::Black, Ending::Dead);
    assert_eq!(round_trips(dead), json!({"winner": null, "reason": "dead"}));
    assert_eq!(round_trips(Level::MAX), json!(5));
    let reason = json!({"cannot-use-throw": ["B", "V2"]});
    assert_eq!(round_trips(serde_json::from_value::<Reason>(reason.clone()).unwrap()), reason);
}

#[test]
fn what_no_game_has_is_refused() {
    assert!(is_refused::<Level>(json!(6)));
    assert!(is_refused::<Outcome>(json!({"winner": "white", "reason": "dead"})));
    assert!(is_refused::<Outcome>(json!({"winner": null, "reason": "resigned"})));
    assert!(is_refused::<Event>(json!({"placed": {"piece": "P", "square": "i9"}})));
    assert!(is_refused::<Fact>(json!({"wins": "dead"})));
    assert!(is_refused::<Fact>(json!({"saves": ["P", "e2", 3, 4]})));
    assert!(is_refused::<Fact>(json!({"leaves": ["P", "e2", 37]})));
    assert!(is_refused::<Verdict>(json!({"choice": {"best": "e1e2", "loss": -0.1}})));
    assert!(is_refused::<Verdict>(json!({"luck": 2})));
    assert!(is_refused::<Totals>(json!({"throws": 1, "luck": 0, "choices": 0, "loss": 0.5})));
    assert!(is_refused::<Totals>(json!({"throws": 0, "luck": 0.5, "choices": 0, "loss": 0})));
    assert!(
        postcard::from_bytes::<Verdict>(&postcard::to_allocvec(&Verdict::Luck(f64::NAN)).unwrap())
            .is_err()
    );

    let mut moment = json!(reviewed().1.moments().pop().unwrap());
    moment["kind"] = json!("lesson");
    assert!(is_refused::<Moment>(moment.clone()));
    for (key, value) in
        [("index", json!(u64::MAX)), ("white_score", json!(1.5)), ("lead", json!(2))]
    {
        let mut step = moment["step"].clone();
        step[key] = value;
        assert!(is_refused::<ReviewedStep>(step), "{key}");
    }
}

#[test]
fn a_step_with_a_field_of_another_is_refused_or_can_be_described() {
    let steps: Vec<_> = reviewed().1.steps().iter().take(30).map(|step| json!(step)).collect();
    for key in ["color", "step", "verdict", "before", "sequel"] {
        let mut refused = 0;
        for (step, other) in steps.iter().flat_map(|it| steps.iter().map(move |other| (it, other)))
        {
            let mut mixed = step.clone();
            mixed[key] = other[key].clone();
            match serde_json::from_value::<ReviewedStep>(mixed) {
                Ok(step) => {
                    assert!(step.describe(Language::English).to_string().starts_with("Turn"))
                }
                Err(_) => refused += 1,
            }
        }
        assert!(refused > 0, "{key}");
    }
}
