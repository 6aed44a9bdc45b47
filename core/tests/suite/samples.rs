use serde_json::{Value, json};
use xadrez_sorte::{Game, GameReader, ReadError};

use crate::support::{data, json_lines};

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(data(&format!("records/{name}"))).unwrap()
}

#[test]
fn every_sample_record_gives_its_expected_result() {
    for case in json_lines("records/expected.jsonl") {
        let file = case["file"].as_str().unwrap();
        match GameReader::new(&sample(file)[..]).collect::<Result<Vec<_>, _>>() {
            Ok(games) => {
                let positions: Vec<_> = games.iter().map(|it| it.position().to_string()).collect();
                assert_eq!(case["positions"], json!(positions), "{file}");
            }
            Err(ReadError::Notation(error)) => assert_eq!(
                (&case["line"], &case["token"]),
                (&json!(error.line()), &json!(error.token())),
                "{file}: {error}"
            ),
            Err(error) => panic!("{file}: {error}"),
        }
    }
}

#[test]
fn clean_samples_are_written_back_byte_for_byte_between_the_marks() {
    for file in ["clean.xds", "house-rules.xds"] {
        let game = Game::from_record(sample(file)).unwrap();
        let record = game.to_record();
        let unmarked = record.split_inclusive('\n').filter(|line| !line.starts_with('%'));
        assert_eq!(unmarked.collect::<String>(), String::from_utf8(sample(file)).unwrap());
    }
}

#[test]
fn accented_tags_survive_every_encoding() {
    for file in ["notepad-bom-crlf.xds", "windows-1252.xds", "utf-16.xds"] {
        let game = Game::from_record(sample(file)).unwrap();
        assert_eq!(game.tag("Event"), Some("Torneio de São João – 3ª rodada"), "{file}");
    }
}

#[test]
fn every_sample_sheet_and_table_gives_its_expected_result() {
    let cases = |folder| {
        json_lines(&format!("{folder}/expected.jsonl")).into_iter().map(move |it| (folder, it))
    };
    for (folder, case) in cases("sheets").chain(cases("tables")).chain(cases("clubs")) {
        let file = case["file"].as_str().unwrap();
        let bytes = std::fs::read(data(&format!("{folder}/{file}"))).unwrap();
        let (mut games, mut errors) = (Vec::new(), Vec::new());
        for game in GameReader::new(&bytes[..]) {
            match game {
                Ok(game) => games.push(game),
                Err(ReadError::Notation(error)) => errors.push(error),
                Err(error) => panic!("{file}: {error}"),
            }
        }
        let each = |value: fn(&Game) -> Value| games.iter().map(value).collect::<Value>();
        let read = json!({
            "file": file,
            "errors": errors.iter().map(|it| it.line()).collect::<Value>(),
            "positions": each(|it| json!(it.position().to_string())),
            "results": each(|it| json!(it.outcome().map_or("*".into(), |it| it.to_string()))),
            "white": each(|it| json!(it.tag("White"))),
            "comments": each(|it| json!(it.comments().len())),
        });
        assert_eq!(errors.is_empty(), case.get("errors").is_none(), "{file}: {errors:?}");
        for (key, expected) in case.as_object().unwrap() {
            assert_eq!(&read[key], expected, "{file}: {key}");
        }
    }
}
