//! Whatever is read as a JSON game survives both formats.
#![no_main]

use xadrez_sorte::Game;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(game) = Game::from_json(bytes) {
        assert_eq!(Game::from_json(game.to_json()).unwrap(), game);
        assert_eq!(Game::from_record(game.to_record()).unwrap(), game);
    }
});
