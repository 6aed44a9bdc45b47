//! Whatever is read as a position can be written, read again and played from.
#![no_main]

use xadrez_sorte::{Language, Localize, Position, Sum};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Position>() {
        Ok(position) => {
            assert_eq!(position.to_string().parse(), Ok(position));
            let rolled = position.after_roll(Sum::ALL[text.len() % 11]).unwrap_or(position);
            for action in rolled.legal_actions() {
                let after = rolled.after(action).unwrap();
                assert_eq!(Position::from_raw(after.to_raw()), Some(after));
            }
        }
        Err(error) => {
            assert!(!error.describe(Language::Portuguese).to_string().contains(char::is_control));
        }
    }
});
