//! Input at each stated limit is read, and past it is refused. `tests/run` also runs these alone,
//! under a cap on memory and on processor time.

use std::io::{self, Read};

use xadrez_sorte::{
    Game, GameError, GameReader, HouseRules, Language, Level, NoteError, Position, ReadError,
    Session, Simulation, Task, Wait,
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
    let endless = json.replace("\"]}", &format!("\"{}]}}", ",\"\"".repeat(15_000_000)));
    assert_eq!(fault(Game::from_json(endless)), "1:1  too-many-steps");
    assert_eq!(fault(Game::from_record(record + "7")), "500007:1 7 too-many-steps");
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
    // The limit counts bytes, and wide blanks reach it in fewer characters.
    let line = |start: &str| Cycle(format!("{start}{}\n", "\u{3000}".repeat(333)).into());
    assert_eq!(first_code(io::repeat(b'x')), "game-too-large");
    assert_eq!(first_code(io::repeat(0)), "not-text");
    assert_eq!(first_code(line("")), "game-too-large");
    assert_eq!(first_code(line("1.")), "game-too-large");
    assert_eq!(first_code(line("{")), "game-too-large");
    assert_eq!(first_code(Cycle(format!("{}\n", "{}".repeat(500)).into())), "too-much-text");
}

#[test]
fn the_games_after_one_that_is_too_large_are_read() {
    let comment = io::repeat(b'x').take(Game::MAX_BYTES as u64 + 100_000);
    let file = b"1. 7\n\n1. 7 {".chain(comment).chain(&b"}\n2. 7\n\n1. 7 --"[..]);
    let steps: Vec<_> = GameReader::new(file).map(|it| Some(it.ok()?.history().len())).collect();
    assert_eq!(steps, [Some(1), None, Some(2)]);
}

/// If time grew with the square of the length, one of these would use up the processor time that
/// `tests/run` allows.
#[test]
fn long_texts_of_every_form() {
    for (start, unit, games) in [
        ("", "(1,1)", 1),
        ("", "3+4=7 H2 perdeu a vez $1 (2 --) ", 1),
        ("1. ", "3;4;--;", 1),
        ("1. ", "7 -- {2. 7} ", 1),
        ("", "1. 7 -- ; 2. e4\n", 0),
        ("1;7;", "--;nota;", 0),
        ("", "7 {\n", 0),
        ("[First \"w\"]\n", "7 {\n", 0),
        ("", "( ", 0),
        ("", "{\n\nnota", 0),
        ("nota ", "[a ", 0),
        ("", "[a \"\\\"]", 1),
        ("7 ", "; ", 1),
        ("7 ", "- ", 1),
        ("", "Data: a ", 1),
        ("7\n", "\n{a}\n", 1),
        ("", "7 * ", 100_000),
        ("", "7 e9 * ", 0),
        ("", "1. 7 {\n\n", 0),
        ("1,7,--,", "\"a\nb\",", 0),
        ("1. 7 ", "(a\n", 0),
        ("", "e4 [First \"w\"]\n{a\n", 0),
        ("1. 7 ", "(())(())", 1),
        ("1. 7 ", ".-.-.-.-", 0),
    ] {
        let text = start.to_owned() + &unit.repeat(100_000);
        assert_eq!(GameReader::new(text.as_bytes()).flatten().count(), games, "{unit}");
    }
}

#[test]
fn a_file_is_read_no_further_than_the_next_game() {
    for game in ["1. 7 --\n\n", "1. 7 {\n\n", "Jogo\n1;3;4;--\n", "[A \"b\"]\n\n", "\0\n\n"] {
        let mut source = io::Cursor::new(game.repeat(100_000));
        assert_eq!(GameReader::new(&mut source).take(10).count(), 10);
        assert!(source.position() < 20_000, "{game}");
    }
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

/// It would take hours if each view searched the history.
#[test]
fn a_session_of_lost_turns_is_shown_at_each_step() {
    let mut session = Session::new(None, None, HouseRules::NONE, 1);
    session.set_game(game("[First \"white\"]"));
    for _ in 0..200_000 {
        session.enter_roll("7".parse().unwrap()).and_then(|()| session.play_text("--")).unwrap();
        assert!(!session.view(Language::English).can_undo);
        let _ = session.picture(Language::English);
    }
}

#[test]
fn a_session_stops_at_the_limit_of_steps() {
    let level = Some(Level::RANDOM);
    let mut session = Session::new(level, level, HouseRules::NONE, 1);
    session.set_game(game(&("7 -- ".repeat(Game::MAX_STEPS / 2 - 1) + "7")));
    assert!(session.advance() && !session.advance());
    let view = session.view(Language::English);
    assert_eq!((view.waiting_for, view.task, view.outcome), (Wait::Nothing, Task::TooLong, None));
    assert!(view.status.contains("limit"), "{}", view.status);
    assert_eq!(session.roll(), Err(GameError::TooManySteps.into()));
}
