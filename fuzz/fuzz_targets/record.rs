//! Whatever is read from a file, whole or in part, survives both formats, and whatever a file
//! holds can be a comment or a tag.
#![no_main]

use xadrez_sorte::{Game, GameReader, Language};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut reader, mut games) = (GameReader::new(bytes), Vec::new());
    while let Some(game) = reader.next() {
        games.push(game.unwrap_or_else(|_| reader.partial_game().unwrap().clone()));
    }
    if let Ok(game) = Game::from_record(bytes) {
        assert_eq!([Game::from_json(game.to_json()).unwrap()], games[..]);
    }

    let (mut noted, text) = (Game::new(1), String::from_utf8_lossy(bytes));
    noted.set_tag("Site", &text).unwrap();
    for _ in 0..bytes.len() % 3 {
        noted.roll().unwrap();
        noted.play(noted.legal_actions().get(0).unwrap()).unwrap();
        noted.add_comment(&text).unwrap();
    }
    noted.add_comment(&text).unwrap();
    games.insert(0, noted);

    let language = [Language::English, Language::Portuguese][bytes.len() % 2];
    let file: String = games.iter().map(|game| game.to_record_in(language)).collect();
    assert_eq!(GameReader::new(file.as_bytes()).map(Result::unwrap).collect::<Vec<_>>(), games);
});
