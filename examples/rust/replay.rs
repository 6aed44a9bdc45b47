//! Replays saved games and prints where each one ends.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use xadrez_sorte::{
    Cause, Game, GameReader, Language, Localize, Picture, ReadError, TextStyle, printable,
};
use xadrez_sorte_examples::locale_language;

/// Prints the final position text of each game in FILE, one a line. For a bad game it shows the
/// mistake, and the board as it stood there.
#[derive(Parser)]
#[command(name = "replay")]
struct Arguments {
    /// Records (.xds), score sheets or a JSON game
    file: PathBuf,
    /// The language of errors: en or pt-BR [default: the locale's]
    #[arg(long)]
    lang: Option<Language>,
}

fn main() -> ExitCode {
    let Arguments { file, lang } = Arguments::parse();
    let language = lang.unwrap_or_else(locale_language);
    let mut status = ExitCode::SUCCESS;
    let mut report = |error: &dyn Display, so_far: Option<&Game>| {
        eprintln!("{}: {error}", printable(&file.to_string_lossy()));
        if let Some(game) = so_far.filter(|game| !game.history().is_empty()) {
            eprintln!("\n{}\n", Picture::of_game(game).language(language).text(TextStyle::Ascii));
        }
        status = ExitCode::FAILURE;
    };
    let mut output = BufWriter::new(io::stdout().lock());
    let mut replay = || {
        let mut games = match File::open(&file) {
            Ok(file) => GameReader::new(file),
            Err(error) => {
                report(&ReadError::Io(error).describe(language), None);
                return Ok(());
            }
        };
        let mut is_empty = true;
        while let Some(game) = games.next() {
            is_empty = false;
            match game {
                Ok(game) => writeln!(output, "{}", game.position())?,
                Err(error) => {
                    output.flush()?;
                    report(&error.describe(language), games.partial_game());
                }
            }
        }
        if is_empty {
            report(&Cause::NoGame.describe(language), None);
        }
        output.flush()
    };
    match replay() {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        _ => status,
    }
}
