//! The terminal game at a real terminal, with files and signals. `cargo test` builds it first.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

use rexpect::process::{Signal, WaitStatus};
use rexpect::session::PtySession;
use xadrez_sorte::Game;

/// The game on a terminal of 50 columns, with `folder` for its home and its files.
fn play(folder: &Path, languages: &str, arguments: &str) -> PtySession {
    let example = std::env::current_exe().unwrap().parent().unwrap().join("../examples/play");
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("stty cols 50 rows 40; exec \"$0\" --seed 7 {arguments}")])
        .arg(example);
    command.current_dir(folder).env("HOME", folder).env("LANGUAGE", languages);
    command.env("NO_COLOR", "1").env("TERM", "xterm");
    rexpect::session::spawn_command(command, Some(60_000)).unwrap()
}

/// Waits for each prompt and types its answer.
#[track_caller]
fn talk(terminal: &mut PtySession, exchanges: &[(&str, &str)]) {
    for (prompt, answer) in exchanges {
        terminal.exp_string(prompt).unwrap();
        terminal.send_line(answer).unwrap();
    }
}

fn exit_code(mut terminal: PtySession) -> i32 {
    terminal.exp_eof().unwrap();
    let WaitStatus::Exited(_, code) = terminal.process().wait().unwrap() else { panic!("killed") };
    code
}

fn steps(file: impl AsRef<Path>) -> usize {
    Game::from_record(fs::read(file).unwrap()).unwrap().history().len()
}

#[test]
fn a_resumed_game_keeps_its_people_and_dice_and_asks_before_moves_are_lost() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = play(folder.path(), "en", "--black human --real-dice");
    let opening = [("White, dice> ", "6 3"), ("Black, dice> ", "4"), ("White, dice> ", "11")];
    talk(&mut terminal, &opening);
    // Ctrl-A and Ctrl-D go to the start of the line and delete its first letter.
    talk(&mut terminal, &[("White> ", "?e1e4\x01\x04"), ("Black, dice> ", "save ~/a.xds")]);
    talk(&mut terminal, &[("Black, dice> ", "quit")]);
    assert_eq!(exit_code(terminal), 0);

    let mut terminal = play(folder.path(), "en", "--resume a.xds");
    talk(&mut terminal, &[("Black, dice> ", "11"), ("Black> ", "1"), ("White, dice> ", "quit")]);
    talk(&mut terminal, &[("yes or no> ", "maybe"), ("yes or no> ", "y")]);
    assert_eq!((exit_code(terminal), steps(folder.path().join("a.xds"))), (0, 4));
}

#[test]
fn quitting_after_an_undo_does_not_write_over_the_saved_game_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = play(folder.path(), "en", "--first white --save a.xds");
    talk(&mut terminal, &[("White> ", "1"), ("White> ", "resign"), ("or quit> ", "quit")]);
    assert_eq!(exit_code(terminal), 0);
    let finished = fs::read(folder.path().join("a.xds")).unwrap();

    let mut terminal = play(folder.path(), "en", "--resume a.xds");
    talk(&mut terminal, &[("or quit> ", "undo"), ("White> ", "quit"), ("yes or no> ", "y")]);
    talk(&mut terminal, &[("file name> ", "b.xds")]);
    assert_eq!(
        (exit_code(terminal), fs::read(folder.path().join("a.xds")).unwrap()),
        (0, finished)
    );
}

#[test]
fn ctrl_c_saves_what_the_computer_has_played() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = play(folder.path(), "en", "--white 5 --black 5 --save c.xds");
    (0..3).for_each(|_| drop(terminal.exp_string(" moves ").unwrap()));
    terminal.process_mut().signal(Signal::SIGINT).unwrap();
    assert_eq!(exit_code(terminal), 130);
    assert!(steps(folder.path().join("c.xds")) >= 6);
}

#[test]
fn what_another_program_wrote_is_left_alone_and_a_failed_last_save_fails() {
    let folder = tempfile::tempdir().unwrap();
    let club = folder.path().join("club");
    fs::create_dir(&club).unwrap();
    let mut terminal = play(folder.path(), "en", "--first black --black human --save club/c.xds");
    terminal.exp_string("White> ").unwrap();
    let both = fs::read_to_string(club.join("c.xds")).unwrap() + &Game::new(1).to_record();
    fs::write(club.join("c.xds"), &both).unwrap();
    terminal.send_line("1").unwrap();
    terminal.exp_string("c-2.xds").unwrap();
    terminal.exp_string("> ").unwrap();
    assert_eq!(fs::read_to_string(club.join("c.xds")).unwrap(), both);
    assert!(steps(club.join("c-2.xds")) > 2);

    fs::remove_dir_all(club).unwrap();
    terminal.send_line("1").unwrap();
    terminal.exp_string("Could not save").unwrap();
    talk(&mut terminal, &[("> ", "quit"), ("yes or no> ", "no")]);
    assert_eq!(exit_code(terminal), 1);
}

#[test]
fn a_brazilian_parent_reads_portuguese_that_fits_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let said = |arguments| play(folder.path(), "es:pt", arguments).exp_eof().unwrap();
    assert!(said("--brancas 2").contains("Veja --ajuda"));
    assert!(said("--white").contains("Falta o valor"));
    assert!(said("--resume nada.xds").contains("nada.xds: o arquivo"));
    let help = said("--help");
    assert!(help.contains("regras da casa"), "{help}");
    // The bytes of an accent arrive here as two characters.
    let length = |line: &str| line.chars().filter(|&c| c.is_ascii() || c >= '\u{c0}').count();
    assert!(help.lines().all(|line| length(line) <= 50), "{help}");

    let mut terminal = play(folder.path(), "es:pt", "");
    talk(&mut terminal, &[("Enter joga os dados> ", "regras"), ("12  rainha   JL", "")]);
    terminal.exp_string("para ver quem").unwrap();
}
