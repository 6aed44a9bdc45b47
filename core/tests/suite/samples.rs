use serde_json::json;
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
fn clean_samples_are_written_back_byte_for_byte() {
    for file in ["clean.xds", "house-rules.xds"] {
        let game = Game::from_record(sample(file)).unwrap();
        assert_eq!(game.to_record(), String::from_utf8(sample(file)).unwrap());
    }
}

#[test]
fn accented_tags_survive_every_encoding() {
    for file in ["notepad-bom-crlf.xds", "windows-1252.xds", "utf-16.xds"] {
        let game = Game::from_record(sample(file)).unwrap();
        assert_eq!(game.tag("Event"), Some("Torneio de São João – 3ª rodada"), "{file}");
    }
}
