//! Xadrez da Sorte in a terminal, from the roll-off to a win.

/// Formats a message in the player's language. Leaving a language out does not compile.
macro_rules! tr {
    ($language:expr, en: $en:literal, pt: $pt:literal) => {
        match $language {
            xadrez_sorte::Language::Portuguese => format!($pt),
            _ => format!($en),
        }
    };
}

mod command;
mod console;
mod options;
mod screen;
mod session;
mod setup;
mod storage;

use std::process::ExitCode;

use clap::Parser;

use console::{Console, Stop};
use options::Options;

fn main() -> ExitCode {
    let options = Options::parse();
    let console = Console::new(options.lang.unwrap_or_else(xadrez_sorte_examples::locale_language));
    match setup::session(&options, &console).and_then(|mut session| session.run()) {
        Ok(()) | Err(Stop::Quit) => ExitCode::SUCCESS,
        Err(Stop::Failed(message)) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}
