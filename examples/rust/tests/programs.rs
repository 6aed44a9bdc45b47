//! Runs each example as a user would. `cargo test` builds them before it runs this.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use xadrez_sorte::Game;

const RECORDS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/records");
const KING_IN_REACH: &str = "p7/8/3k4/8/3R4/8/8/8[] w V2";

#[derive(Debug)]
struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

fn run_in(locale: &str, example: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let tests = std::env::current_exe().unwrap();
    let mut child = Command::new(tests.parent().unwrap().join("../examples").join(example))
        .args(arguments)
        .env_remove("LANGUAGE")
        .env("LC_ALL", locale)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A program that has no use for its input may close it first.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(example: &str, arguments: &[&str]) -> Run {
    run_in("C", example, arguments, "")
}

#[track_caller]
fn play(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let run = run_in("C", "play", &[&["--seed", "7", "--lang", "en"], arguments].concat(), input);
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    run.out
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in {rest}")).1
    });
}

fn name(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn two_levels_play_from_the_roll_off_to_a_review() {
    let out = play(&["--white", "0", "--black", "0"], "");
    assert_in_order(&out, &[" starts.", " moves from ", " wins: ", "Luck or skill?", "(accuracy "]);
    assert_eq!(out, play(&["--white", "0", "--black", "0"], ""));
    assert!(!out.contains('\x1b'));
}

#[test]
fn the_game_of_level_0_and_seed_7_is_the_released_one() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.xds");
    play(&["--white", "0", "--black", "0", "--save", name(&file)], "");
    let released = Path::new(RECORDS).join("../fixtures/session-seed-7.xds");
    let [today, released] =
        [file, released].map(|it| Game::from_record(fs::read(it).unwrap()).unwrap());
    assert_eq!((today.roll_off(), today.history()), (released.roll_off(), released.history()));
}

#[test]
fn a_person_finishes_a_game_by_list_numbers() {
    assert_in_order(&play(&[], "1\n".repeat(400)), &["reserve: ♔", "   1) ", "White> ", " wins: "]);
}

#[test]
fn mistakes_are_explained_and_asked_again() {
    let mut input = b"\n\xff\xfe\nd4d5\na8a6\n--\n0\n99999999999999999999999\n".to_vec();
    input.extend("x".repeat(10_000).bytes().chain(*b"\nhelp\nundo\nhint\ndanger\nTxd6\n"));
    assert_in_order(
        &play(&["--position", KING_IN_REACH], input),
        &[
            "This is not a move",
            "Wrong distance",
            "not your piece",
            "may not pass",
            "from 1 to 2",
            "from 1 to 2",
            "This is not a move",
            "save FILE",
            "nothing to undo",
            "Try moving the rook from d4 to d6. That captures the king",
            "No white piece is in danger now.",
            "White wins: the black king was captured.",
        ],
    );
}

#[test]
fn a_lost_game_is_told_to_its_player_who_tries_a_turn_again() {
    let input = "map\nd4d2\nresign\ntry 9\nback\ntry turn 1\nd4d2\nd4d6\nback\n";
    assert_in_order(
        &play(&["--position", KING_IN_REACH], input),
        &[
            "Danger to White",
            "You lost this time",
            "Tip: first see if you can win",
            "a turn that has been played",
            "in the game already",
            "The real game will not change",
            "the move from the game",
            "Good move!",
            "try TURN, save FILE",
        ],
    );
}

#[test]
fn real_dice_roll_off_and_can_be_taken_back() {
    let input =
        "3 4\n7+2\n7\n6+6\n1+2\n2+2\nundo\nundo\n1+1\n5+6\ne1 e4\nresign\nundo\nresign white\n";
    assert_in_order(
        &play(&["--real-dice", "--black", "human"], input),
        &[
            "not 7",
            "A tie",
            "White starts",
            "loses the turn",
            "Taken back",
            "Taken back",
            "Black throws 1+1. White starts",
            "e1 to e4",
            "White wins",
            "Black wins: White resigned",
        ],
    );
}

#[test]
fn the_listed_moves_have_the_languages_piece_letters() {
    let run = run_in("pt_BR.UTF-8", "play", &["--position", KING_IN_REACH], "Td4xd6\n");
    assert_in_order(&run.out, &["Td4-d2", "Td4xd6", "o rei preto foi capturado"]);
}

#[test]
fn the_locale_picks_the_language_unless_it_is_overridden() {
    let arguments = ["--position", KING_IN_REACH, "--lang", "en"];
    let portuguese = run_in("pt_BR.UTF-8", "play", &arguments[..2], "Td6\nsair\n").out;
    assert!(portuguese.contains("A torre branca vai de d4 para d6."), "{portuguese}");
    assert!(run_in("pt_BR.UTF-8", "play", &arguments, "").out.contains("White to move"));
}

#[test]
fn a_resumed_game_goes_on_as_it_would_have() {
    let folder = tempfile::tempdir().unwrap();
    for extension in ["xds", "json"] {
        let [whole, halves] =
            ["whole", "halves"].map(|it| folder.path().join(it).with_extension(extension));
        let people = ["--black", "human"];
        play(&[&people[..], &["--save", name(&whole)]].concat(), "1\n".repeat(8));
        play(&people, format!("1\n1\n1\nsave {}\n", name(&halves)));
        play(&[&people[..], &["--resume", name(&halves)]].concat(), "1\n".repeat(5) + "save\n");
        assert_eq!(fs::read_to_string(whole).unwrap(), fs::read_to_string(halves).unwrap());
    }
}

#[test]
fn a_refused_or_failed_save_leaves_the_earlier_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.xds");
    fs::write(&file, "earlier").unwrap();
    assert!(play(&[], format!("save {}\nn\n", name(&file))).contains("Not saved"));
    assert!(play(&[], format!("save {}\n", name(folder.path()))).contains("Could not save"));
    assert!(play(&[], format!("save {}/inside\n", name(&file))).contains("Could not save"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "earlier");
    play(&[], format!("save {}\ny\n", name(&file)));
    assert!(Game::from_record(fs::read(&file).unwrap()).is_ok());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_save_that_fails_halfway_leaves_the_earlier_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.xds");
    let earlier = Game::from_record("1. 5+6").unwrap().to_record();
    fs::write(&file, &earlier).unwrap();
    let example = std::env::current_exe().unwrap().parent().unwrap().join("../examples/play");
    let no_room = r#"trap '' XFSZ; ulimit -f 0; echo save | "$0" --lang en --resume "$1""#;
    let output =
        Command::new("sh").args(["-c", no_room, name(&example), name(&file)]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("Could not save"));
    assert_eq!(fs::read_to_string(&file).unwrap(), earlier);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_typed_sheet_is_replaced_only_by_name_and_after_a_question() {
    let folder = tempfile::tempdir().unwrap();
    let [sheet, copy] = ["s.csv", "s.xds"].map(|it| folder.path().join(it));
    let typed = "Nº;Dados;Jogada\n1;5+6;e1-e4\n2;5+6;e8-e5\n";
    fs::write(&sheet, typed).unwrap();
    let resume = ["--resume", name(&sheet), "--black", "human", "--seed", "1"];
    assert!(!play(&resume, "quit\nyes\n").contains("not saved"));
    assert!(play(&resume, "resign\nquit\n").contains("not saved"));
    assert!(play(&resume, "save\n").contains("Name the file"));
    assert!(play(&resume, format!("save {}\nno\n", name(&sheet))).contains("Replace it?"));
    play(&resume, format!("1\nquit\nyes\n{}\n", name(&copy)));
    assert_eq!(fs::read_to_string(&sheet).unwrap(), typed);
    assert!(Game::from_record(fs::read(&copy).unwrap()).unwrap().history().len() > 5);
}

#[test]
fn two_copies_that_save_one_file_lose_no_throw() {
    for _ in 0..8 {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("game.xds");
        let options = ["--real-dice", "--black", "human", "--save", name(&file)];
        play(&[&options[..], &["--first", "white"]].concat(), "");
        let example = std::env::current_exe().unwrap().parent().unwrap().join("../examples/play");
        let start = |_| {
            let mut command = Command::new(&example);
            command.args(options).args(["--lang", "en", "--resume", name(&file)]);
            let mut copy = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            let mut lines = BufReader::new(copy.stdout.as_mut().unwrap()).lines();
            assert!(lines.any(|line| line.unwrap().contains("Saved in")));
            copy
        };
        let (mut copies, throws) = ([(); 2].map(start), ["5+6", "6+6"]);
        for (copy, throw) in copies.iter_mut().zip(throws) {
            writeln!(copy.stdin.as_ref().unwrap(), "{throw}").unwrap();
        }
        copies.into_iter().for_each(|copy| drop(copy.wait_with_output().unwrap()));
        let saved: Vec<_> = fs::read_dir(folder.path())
            .unwrap()
            .map(|it| fs::read_to_string(it.unwrap().path()).unwrap())
            .collect();
        assert!(throws.iter().all(|throw| saved.iter().any(|it| it.contains(throw))), "{saved:?}");
    }
}

#[test]
fn the_draft_of_a_killed_save_goes_with_the_next_run() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.xds");
    for option in ["--save", "--resume"] {
        fs::write(folder.path().join(".game.xds.saving"), "[Varia").unwrap();
        play(&[option, name(&file)], "");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "{option}");
    }
}

#[test]
fn a_named_start_with_a_handicap_begins_with_a_roll_off() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.xds");
    play(&["--start", "xadrez", "--without", "d8, a8", "--white", "1", "--save", name(&file)], "");
    let game = Game::from_record(fs::read(file).unwrap()).unwrap();
    assert!(game.start().to_string().starts_with("1nb1kbnr/pppppppp/"));
    assert!(game.is_over() && game.roll_off() == Game::new(7).roll_off());
}

#[test]
fn bad_options_name_their_cause() {
    for (arguments, cause) in [
        (["--position", "8/8/8"], "8 ranks"),
        (["--start", "rocks"], "rooks, bishops"),
        (["--start", "rooks w H2"], "before a throw"),
        (["--without", "a1,e4"], "no piece on e4"),
        (["--without", "a1,b1,c1,d1,e1,f1,g1,h1"], "no game"),
        (["--start=chess", "--without=e8"], "Keep the king"),
        (["--start=rooks", "--position=kings"], "takes no --start"),
        (["--rules", "free-night"], "free-knight"),
        (["--white", "6"], "0 to 5"),
        (["--resume", &format!("{RECORDS}/three-games.xds")], "more than one game"),
    ] {
        let run = run("play", &arguments);
        assert!(run.code != Some(0) && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn replay_prints_each_game_and_reports_errors() {
    let good = run("replay", &[&format!("{RECORDS}/three-games.xds")]);
    assert_eq!((good.code, good.out.lines().count(), good.err.as_str()), (Some(0), 3, ""));
    let bad = run("replay", &[&format!("{RECORDS}/error-illegal-move.xds")]);
    assert_eq!((bad.code, bad.out.as_str()), (Some(1), ""));
    assert!(bad.err.contains("line 3, column 8, \"e4-e5\""), "{bad:?}");
    assert!(
        bad.err.lines().any(|rank| rank.trim().starts_with('4') && rank.contains('P')),
        "{bad:?}"
    );
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    assert_eq!(run("replay", &[name(&file)]).code, Some(1));
    for (text, code) in [("", 1), ("{\"uma\": nota} 1. 7", 0), (&Game::new(1).to_json(), 0)] {
        fs::write(&file, text).unwrap();
        assert_eq!(run("replay", &[name(&file)]).code, Some(code), "{text}");
    }
}

#[test]
fn perft_prints_the_count() {
    assert_eq!(run("perft", &["2"]).out, "15376\n");
    assert_eq!(run("perft", &["3", "b7/8/8/4p3/3B4/8/8/8[Kk] w -"]).out, "19750\n");
    assert_eq!(run("perft", &["1", "8/8"]).code, Some(1));
}

#[test]
fn simulate_prints_a_summary() {
    let out = run("simulate", &["50", "--black", "1", "--max-actions", "3"]).out;
    assert!(out.contains("Games: 50.") && out.contains("unfinished 50"), "{out}");
}

#[test]
fn the_seed_is_told_only_at_the_end() {
    let out = run_in("C", "play", &["--black", "human"], "1\n1\nquit\nn\n").out;
    assert_eq!(out.matches("--seed").count(), 1);
    assert!(out.lines().last().unwrap().contains("--seed"), "{out}");
}

#[test]
fn a_resumed_game_has_only_the_computers_that_its_file_or_an_option_names() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.xds");
    // As an earlier release saved it: it is this program's own, and so is replaced without asking.
    let head =
        "[Variant \"Xadrez da Sorte\"]\n[Black \"Turma B\"]\n[First \"white\"]\n[Result \"*\"]\n";
    for (tags, options, moves) in [
        ("", &[][..], 3),
        ("[SessionDice \"host\"]\n", &[], 3),
        ("", &["--black", "1"], 5),
        ("[SessionBlack \"level 1\"]\n", &[], 5),
    ] {
        fs::write(&file, format!("{head}{tags}\n1. 5+6 e1-e4\n2. 5+6\n")).unwrap();
        play(&[&["--resume", name(&file), "--save", name(&file)], options].concat(), "quit\n");
        let saved = Game::from_record(fs::read(&file).unwrap()).unwrap();
        assert_eq!(saved.history().len(), moves, "{tags} {options:?}");
    }
}
