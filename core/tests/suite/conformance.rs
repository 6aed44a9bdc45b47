use serde_json::{Map, Value, json};
use xadrez_sorte::{Color, Position, Square, Sum};

use crate::support::{json_lines, position};

fn position_of(case: &Value) -> Position {
    position(case["position"].as_str().unwrap())
}

#[test]
fn every_case_gives_its_actions_and_positions() {
    for case in json_lines("conformance/cases.jsonl") {
        let start = position_of(&case);
        assert_eq!(case["position"], start.to_string());
        let rolled = case["roll"]
            .as_u64()
            .map_or(start, |sum| start.after_roll(Sum::new(sum as u8).unwrap()).unwrap());
        assert_eq!(case["rolled"], rolled.to_string(), "{}", case["name"]);
        let after: Map<_, _> = (rolled.legal_actions().iter())
            .map(|action| (action.to_string(), json!(rolled.after(action).unwrap().to_string())))
            .collect();
        assert_eq!(after.len(), rolled.legal_actions().len());
        assert_eq!(case["after"], Value::Object(after), "{}", case["name"]);
    }
}

#[test]
fn perft_to_depth_four() {
    for case in json_lines("conformance/perft.jsonl") {
        let counts = [1, 2, 3, 4].map(|depth| position_of(&case).perft(depth));
        assert_eq!(case["counts"], json!(counts), "{}", case["position"]);
    }
}

#[test]
fn reach_of_every_square() {
    for case in json_lines("conformance/reach.jsonl") {
        let position = position_of(&case);
        for color in Color::ALL {
            for square in Square::all() {
                let expected = case[color.to_string()][square.to_string()].as_u64().unwrap_or(0);
                assert_eq!(
                    u64::from(position.reach(color, square)),
                    expected,
                    "{position} {square}"
                );
                assert_eq!(u64::from(position.reach_map(color)[square.index()]), expected);
            }
        }
    }
}
