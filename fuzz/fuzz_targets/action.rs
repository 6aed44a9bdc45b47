//! Whatever is read as a step keeps its meaning, and what a position reads is legal in it.
#![no_main]

use std::sync::LazyLock;

use xadrez_sorte::{Language, Position, RollOff, Step};

static POSITIONS: LazyLock<[Position; 4]> = LazyLock::new(|| {
    ["[] w JL", "[] b H1", "[N] b -", "[NP] w +P"]
        .map(|rest| format!("3r2k1/2P5/8/8/8/3RK3/8/1N4QB{rest}").parse().unwrap())
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(step) = text.parse::<Step>() {
        assert_eq!(step.to_string().parse(), Ok(step));
    }
    if let Ok(roll_off) = text.parse::<RollOff>() {
        assert_eq!(roll_off.to_string().parse(), Ok(roll_off));
    }
    for position in &*POSITIONS {
        if let Ok(action) = position.parse_action(text) {
            assert_eq!(position.check(action), Ok(()));
            for language in [Language::English, Language::Portuguese] {
                let spelt = position.spell_in(action, language).to_string();
                assert_eq!(position.parse_action(&spelt), Ok(action));
            }
        }
    }
});
