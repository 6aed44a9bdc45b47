use std::io::{self, Read};

use proptest::prelude::*;
use xadrez_sorte::{Color, Game, GameReader, ReadError};

use crate::strategies::{annotated_game, config, damaged};
use crate::support::{as_editors_save, fault, game};

#[path = "borders.rs"]
mod borders;
#[path = "clubs.rs"]
mod clubs;
#[path = "clubs_at_random.rs"]
mod clubs_at_random;
#[path = "encodings.rs"]
mod encodings;
#[path = "hand.rs"]
mod hand;
#[path = "sheets.rs"]
mod sheets;
#[path = "sheets_at_random.rs"]
mod sheets_at_random;
#[path = "tables.rs"]
mod tables;
#[path = "whole.rs"]
mod whole;

/// Hands over one byte at a time, as a slow network might.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

fn steps(record: &str) -> String {
    let game = Game::from_record(record).unwrap_or_else(|error| panic!("{error}\n{record}"));
    game.history().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// Each game's number of steps, or its error.
fn stream(text: &str) -> Vec<String> {
    let describe = |game: Result<Game, _>| match game {
        Ok(game) => game.history().len().to_string(),
        Err(ReadError::Notation(error)) => fault::<()>(Err(error)),
        Err(error) => panic!("{error}"),
    };
    GameReader::new(text.as_bytes()).map(describe).collect()
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn any_games_round_trip_alone_and_in_one_file(games in prop::collection::vec(annotated_game(), 1..4)) {
        let file: String = games.iter().map(Game::to_record).collect();
        prop_assert!(file.split('\n').all(|line| xadrez_sorte::printable(line).to_string() == line));
        prop_assert_eq!(&Game::from_record(games[0].to_record()), &Ok(games[0].clone()), "{}", file);
        prop_assert_eq!(GameReader::new(file.as_bytes()).map(Result::unwrap).collect::<Vec<_>>(), games, "{}", file);
    }

    #[test]
    fn a_damaged_record_is_refused_or_is_a_legal_game(text in damaged(annotated_game().prop_map(|it| it.to_record()))) {
        for game in GameReader::new(text.as_bytes()).flatten() {
            prop_assert_eq!(Game::from_record(game.to_record()), Ok(game));
        }
    }
}

#[test]
fn a_record_saved_again_by_an_editor_reads_the_same() {
    let text = "[Event \"São João – 3ª\"]\n\n{duas\nlinhas}\n1. 5+6 e1–e4\n2. 3+4\n";
    for bytes in as_editors_save(text) {
        assert_eq!(Game::from_record(&bytes), Ok(game(text)));
        assert_eq!(GameReader::new(Trickle(&bytes)).next().unwrap().unwrap(), game(text));
    }
    for bytes in as_editors_save("\n{é} 1. 3+4\n\n{é} 2. 9+9") {
        assert_eq!(fault(Game::from_record(bytes)), "4:8 9+9 no-such-die");
    }
}

#[test]
fn turns_are_read_however_they_are_written() {
    for record in [
        "1.5+6 e1e4 2.3+4 -- 3.6+1 e4c4",
        "1. 5+6 e4 1... 3+4 pass 2) 6+1 ec4 *",
        "5-6: e1 - e4, 3-4 : PASSA\u{a0}6–1:e4 x c4",
        "(5, 6) E1E4 ( 3,4 ) — 6 + 1 C4!",
        "⚄ ⚅ e1e4 ⚂\u{fe0f}⚃\u{fe0f} ⚅⚀ e4c4 ; fim",
        "Jogo de 25 de dezembro {chuva}\n5+6{a}e1e4;b\n3+4 – 6+1 e4c4\u{1a}",
        "[white \"A \"B\" C\"][Result \"\"] 1… 5+6 e1e4 3+4 6+1 e4c4",
    ] {
        assert_eq!(steps(record), "5+6 e1e4 3+4 -- 6+1 e4c4", "{record}");
    }
    assert_eq!(steps("L2 D2 c8e6 V1 D2 H1: D6"), "7 -- 6 c8e6 5 d1d2 4 e6d6");
}

#[test]
fn the_first_move_says_who_started_when_nothing_else_does() {
    for (record, first) in [
        ("7 -- 11 e1e4", Color::Black),
        ("7 4 11 e4", Color::White),
        ("{a} 7 {b} 11 e5", Color::White),
        ("11 e8e5", Color::Black),
        ("7 passa", Color::White),
        ("[RollOff \"(2, 2) (5, 3)\"]", Color::Black),
    ] {
        assert_eq!(game(record).start().turn(), first, "{record}");
    }
}

#[test]
fn tags_and_comments_keep_their_text() {
    let game =
        game("Domingo\n[Site \"C:\\new \\\"x\\\" \\\\\"]\n{antes} 7 ; depois \n1-0 {fim}\n{mesmo}");
    assert_eq!(game.tag("Site"), Some("C:\\new \"x\" \\"));
    let comments: Vec<_> = game.comments().iter().map(|it| (it.after, it.text.as_str())).collect();
    assert_eq!(comments, [(0, "Domingo"), (0, "antes"), (1, "depois"), (1, "fim"), (1, "mesmo")]);
    assert_eq!(game.outcome().unwrap().reason().code(), "resigned");
}

#[test]
fn errors_give_line_column_token_and_cause() {
    let won = "[FEN \"p7/8/3k4/8/3R4/8/8/8[] w V2\"]";
    for (record, expected) in [
        ("", "1:1  no-game"),
        ("{só isto}", "1:1  no-game"),
        ("lista de compras", "1:1 lista de compras not-a-step"),
        ("1. 7\n2. 7 pasa\n3. 7", "2:6 pasa not-a-step"),
        ("1. 11 11", "1:7 11 action-owed"),
        ("1. e1e4", "1:4 e1e4 no-throws"),
        ("1. 7 {sem fim\n2. 7", "1:6 { unclosed-comment"),
        ("[White \"a]", "1:1 [White \"a] bad-tag"),
        ("[White \"a\"]\n[WHITE \"b\"]", "2:1 [WHITE \"b\"] repeated"),
        ("[First \"red\"]", "1:9 red not-a-color"),
        ("[FEN \"p7/8/8/8/8/8/8/P7 w H9\"]", "1:27 H9 not-a-phase"),
        ("[RollOff \"7 7\"]", "1:11 7 7 roll-off-undecided"),
        ("[First \"black\"]\n[RollOff \"9 4\"]", "2:11 9 4 first-contradicted"),
        (
            &format!("[First \"black\"]\n{won}"),
            "2:7 p7/8/3k4/8/3R4/8/8/8[] w V2 first-contradicted",
        ),
        ("[First \"black\"] 11 e1e4", "1:20 e1e4 not-your-piece"),
        ("[Result \"2-0\"]", "1:10 2-0 not-a-result"),
        ("[Result \"1-0\"] 7 0-1", "1:18 0-1 result-contradicted"),
        (&format!("{won}\nRd6 1/2-1/2"), "2:5 1/2-1/2 result-contradicted"),
        (&format!("{won}\nRd6 0-1"), "2:5 0-1 result-contradicted"),
        (&format!("{won}\nRd6 7"), "2:5 7 game-over"),
        ("7 *\n7", "2:1 7 several-games"),
        ("1\0.\0", "1:1  not-text"),
    ] {
        assert_eq!(fault(Game::from_record(record)), expected, "{record}");
    }
}

#[test]
fn an_ambiguous_letter_names_both_pieces() {
    let error = Game::from_record("[FEN \"p7/8/8/8/8/3K1R2/8/8[] w H1\"] Re3").unwrap_err();
    assert!(error.to_string().contains("d3e3 (king) or f3e3 (rook)"), "{error}");
}

#[test]
fn a_file_splits_into_games_and_reading_goes_on_after_a_bad_one() {
    assert_eq!(stream("7 * 7 7 1-0\nSegunda partida\n7\n[A \"b\"]"), ["1", "3", "1", "0"]);
    assert_eq!(stream("[A \"1\"]\n7\n\nOutra partida\n\n[A \"2\"]\n7 7"), ["1", "3"]);
    assert_eq!(
        stream("[A \"1\"]\n[First \"x\"]\n[B \"1\"]\n7\n[A \"2\"]\n7 7"),
        ["2:9 x not-a-color", "3"]
    );
    assert_eq!(stream("7 {aberto\n7\n[A \"2\"]\n7 {fechado}"), ["1:3 { unclosed-comment", "1"]);
    assert!(stream(" \n").is_empty());
}

#[test]
fn a_failing_stream_ends_the_reading() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::ConnectionReset.into())
        }
    }
    let results: Vec<_> = GameReader::new(b"7 *\n7\n".chain(Broken)).collect();
    assert!(matches!(results[..], [Ok(_), Err(ReadError::Io(_))]), "{results:?}");
}
