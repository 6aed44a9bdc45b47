use proptest::prelude::*;
use serde_json::json;
use xadrez_sorte::{Action, Color, Game, Position, Step};

use crate::strategies::{annotated_game, config, damaged};
use crate::support::{as_editors_save, fault, game};

const START: &str = "pppppppp/8/8/8/8/8/8/PPPPPPPP[KQRRBBNNkqrrbbnn] w -";

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn any_game_round_trips(game in annotated_game()) {
        prop_assert_eq!(&Game::from_json(game.to_json()).unwrap(), &game);
        prop_assert_eq!(serde_json::json!(game), game.to_json().parse::<serde_json::Value>().unwrap());
        prop_assert_eq!(xadrez_sorte::printable(&game.to_json()).to_string(), game.to_json());
        prop_assert_eq!(&serde_json::from_str::<Game>(&game.to_json()).unwrap(), &game);
        prop_assert_eq!(&postcard::from_bytes::<Game>(&postcard::to_allocvec(&game).unwrap()).unwrap(), &game);
    }

    #[test]
    fn damaged_json_is_refused_or_is_a_legal_game(text in damaged(annotated_game().prop_map(|it| it.to_json()))) {
        if let Ok(game) = Game::from_json(text) {
            prop_assert_eq!(Game::from_record(game.to_record()), Ok(game));
        }
    }
}

#[test]
fn empty_keys_are_left_out_and_the_seed_never_appears() {
    let value = |game: &Game| serde_json::to_value(game).unwrap();
    let mut game = game("[White \"Brancas\"] 5+6 e1e4 7 --").with_seed(7);
    let plain = json!({"version": 1, "tags": {"White": "Brancas"}, "start": START, "steps": ["5+6", "e1e4", "7", "--"]});
    assert_eq!(value(&game), plain);
    game.add_comment("fim").unwrap();
    game.resign(Color::Black).unwrap();
    assert_eq!(value(&game)["comments"], json!([{"after": 4, "text": "fim"}]));
    assert_eq!(value(&game)["resigned"], "black");
}

#[test]
fn json_saved_again_by_an_editor_reads_the_same() {
    let game = game("[Event \"São João – 3ª\"] 5+6 e1e4");
    for bytes in as_editors_save(&(serde_json::to_string_pretty(&game).unwrap() + "\n")) {
        assert_eq!(Game::from_json(bytes).unwrap(), game);
    }
}

#[test]
fn errors_give_line_column_token_and_cause() {
    let with = |rest: &str| format!("{{\"version\": 1, \"start\": \"{START}\",\n{rest}}}");
    for (json, expected) in [
        (" ".into(), "1:1  no-game"),
        ("[1]".into(), "1:2 1 json-value"),
        ("{}".into(), "1:2  missing-key"),
        ("{\"moves\": 3, \"version\": 2}".into(), "1:15 version newer-version"),
        ("{\"version\": \"1\"}".into(), "1:14 1 json-value"),
        (with("\"steps\": [\"é\" \"7\"]"), "2:15 \"7\"]} json-syntax"),
        (with("\"step\": []"), "2:2 step unknown-key"),
        (with("\"steps\": [], \"steps\": []"), "2:15 steps repeated"),
        (with("\"steps\": [], \"tags\": {\"A\": \"\", \"A\": \"\"}"), "2:33 A repeated"),
        (with("\"steps\": [\"e1e9\"], \"tags\": null, \"comments\": null"), "2:12 e1e9 not-a-step"),
        (with("\"steps\": [7]"), "2:11 7 json-value"),
        (with("\"steps\": [\"11\", \"e1e3\"]"), "2:18 e1e3 wrong-distance-or-direction"),
        (with("\"steps\": [], \"roll_off\": [\"4\", \"9\"]"), "2:15 roll_off first-contradicted"),
        (with("\"steps\": [], \"tags\": {\"Result\": \"*\"}"), "2:24 Result derived-tag"),
        (
            with("\"steps\": [], \"comments\": [{\"after\": 1, \"text\": \"a\"}]"),
            "2:49 a comment-outside-game",
        ),
    ] {
        assert_eq!(fault(Game::from_json(&json)), expected, "{json}");
    }
    assert_eq!(Game::from_json("[".repeat(100_000)).unwrap_err().cause().code(), "json-value");
}

#[test]
fn serde_values_are_their_text_and_are_checked() {
    let values = (Position::default(), Action::PASS, "3+4".parse::<Step>().unwrap());
    assert_eq!(serde_json::to_value(values).unwrap(), json!([START, "--", "3+4"]));
    assert_eq!(
        serde_json::from_value::<(Position, Action, Step)>(json!([START, "--", "3+4"])).unwrap(),
        values
    );
    let refusal = |error: serde_json::Error| error.to_string();
    assert!(
        refusal(serde_json::from_value::<Position>(json!("8/8/8/8/8/8/8/8")).unwrap_err())
            .contains("empty")
    );
    assert!(
        refusal(serde_json::from_str::<Game>(r#"{"version": 2, "x": 0}"#).unwrap_err())
            .contains("version 2")
    );
    let illegal = json!({"version": 1, "start": START, "steps": ["e1e2"]});
    assert!(
        refusal(serde_json::from_value::<Game>(illegal).unwrap_err())
            .contains("Throw the dice first")
    );
}
