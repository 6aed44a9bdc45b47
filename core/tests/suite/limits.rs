//! Input at each stated limit is read, and past it is refused. `tests/run` also runs these alone,
//! under a cap on memory and on processor time.

use std::io::{self, Read};

use xadrez_sorte::{
    Game, GameError, GameReader, Level, NoteError, Position, ReadError, Simulation,
};

use crate::support::{fault, game};

fn first_code(source: impl Read) -> &'static str {
    match GameReader::new(source).next() {
        Some(Err(ReadError::Notation(error))) => error.cause().code(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn position_text() {
    let text = |length| format!("{:length$}", Position::default().to_string());
    assert_eq!(text(1024).parse(), Ok(Position::default()));
    assert!(fault(text(1025).parse::<Position>()).ends_with("position-too-long"));
}

#[test]
fn steps() {
    let mut longest = game(&"7 -- ".repeat(Game::MAX_STEPS / 2)).with_seed(1);
    assert_eq!(longest.roll(), Err(GameError::TooManySteps));
    let (record, json) = (longest.to_record(), longest.to_json());
    assert_eq!(Game::from_json(&json).unwrap(), longest);
    assert_eq!(fault(Game::from_record(record + "7")), "500005:1 7 too-many-steps");
    assert!(fault(Game::from_json(json.replace("\"]}", "\",\"7\"]}"))).ends_with("too-many-steps"));
}

#[test]
fn bytes() {
    let too_large = vec![b' '; Game::MAX_BYTES + 1];
    assert_eq!(fault(Game::from_record(&too_large)), "1:1  game-too-large");
    assert_eq!(fault(Game::from_json(&too_large)), "1:1  game-too-large");
}

#[test]
fn streams_without_end() {
    struct Cycle(Vec<u8>);
    impl Read for Cycle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.as_slice().read(buffer)
        }
    }
    let line = |start: &str| Cycle(format!("{start:1000}\n").into());
    assert_eq!(first_code(io::repeat(b'x')), "game-too-large");
    assert_eq!(first_code(io::repeat(0)), "not-text");
    assert_eq!(first_code(line("")), "game-too-large");
    assert_eq!(first_code(line("1.")), "game-too-large");
    assert_eq!(first_code(line("{")), "game-too-large");
    assert_eq!(first_code(Cycle(format!("{}\n", "{}".repeat(500)).into())), "too-much-text");
}

#[test]
fn tags_and_comments() {
    let mut game = Game::new(1);
    (0..Game::MAX_TAGS).for_each(|number| game.set_tag(&format!("T{number}"), "").unwrap());
    assert_eq!(game.set_tag("More", ""), Err(NoteError::TooManyTags));
    assert_eq!(Game::from_json(game.to_json()).unwrap(), game);
    let one_more = game.to_json().replace("\"T0\"", "\"More\":\"\",\"T0\"");
    assert!(fault(Game::from_json(one_more)).ends_with("too-many-tags"));
    // Each of these takes six bytes when it is saved.
    let escapes = "\u{1}".repeat(5 << 20);
    game.set_tag("T0", &escapes).unwrap();
    assert_eq!(game.add_comment(&escapes), Err(NoteError::TooMuchText));
    game.remove_tag("T0");
    assert_eq!(game.add_comment(&escapes), Ok(()));
}

#[test]
fn simulations() {
    let simulation = Simulation::new(Level::RANDOM, Level::RANDOM, 1);
    assert_eq!(simulation.run(0..Simulation::MAX_GAMES + 1).unwrap_err().code(), "too-many-games");
    assert_eq!(
        simulation.max_actions(Simulation::MAX_ACTIONS + 1).unwrap_err().code(),
        "too-many-actions"
    );
}
