//! Replays saved games and prints where each one ends.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use xadrez_sorte::{Language, Localize, Picture, ReadError, TextStyle, printable};
use xadrez_sorte_examples::{BadGame, locale_language, read_games};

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
    let mut status = ExitCode::SUCCESS;
    let mut report = |(error, so_far): BadGame| {
        let language = lang.unwrap_or_else(locale_language);
        eprintln!("{}: {}", printable(&file.to_string_lossy()), error.describe(language));
        if let Some(game) = so_far.filter(|game| !game.history().is_empty()) {
            eprintln!("\n{}\n", Picture::of_game(&game).language(language).text(TextStyle::Ascii));
        }
        status = ExitCode::FAILURE;
    };
    let mut output = BufWriter::new(io::stdout().lock());
    let written = match File::open(&file).and_then(read_games) {
        Ok(mut games) => games.try_for_each(|game| match game {
            Ok(game) => writeln!(output, "{}", game.position()),
            Err(error) => output.flush().map(|()| report(error)),
        }),
        Err(error) => {
            report((ReadError::Io(error), None));
            Ok(())
        }
    };
    match written.and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        _ => status,
    }
}
