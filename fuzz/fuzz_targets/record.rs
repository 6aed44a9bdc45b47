//! Whatever is read from a file of records survives both formats.
#![no_main]

use xadrez_sorte::{Game, GameReader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let games: Vec<Game> = GameReader::new(bytes).flatten().collect();
    let file: String = games.iter().map(Game::to_record).collect();
    assert_eq!(GameReader::new(file.as_bytes()).map(Result::unwrap).collect::<Vec<_>>(), games);
    if let Ok(game) = Game::from_record(bytes) {
        assert_eq!([Game::from_json(game.to_json()).unwrap()], games[..]);
    }
});
