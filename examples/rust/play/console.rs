//! Lines to and from the player.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use xadrez_sorte::{Language, Localize};

/// No answer is longer. The rest of a longer line is dropped.
const MAX_LINE_BYTES: u64 = 4096;

/// Why the program ends before the game does.
pub(crate) enum Stop {
    /// The player quit, the input ended, or nobody reads the output.
    Quit,
    Failed(String),
}

pub(crate) type Flow<T = ()> = Result<T, Stop>;

pub(crate) struct Console {
    pub(crate) language: Language,
    pub(crate) has_color: bool,
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Stop::Quit,
            _ => Stop::Failed(error.to_string()),
        }
    }
}

impl Console {
    pub(crate) fn new(language: Language) -> Console {
        let variable = |name| std::env::var_os(name).unwrap_or_default();
        let is_wanted = variable("NO_COLOR").is_empty() && variable("TERM") != "dumb";
        Console { language, has_color: is_wanted && io::stdout().is_terminal() }
    }

    pub(crate) fn print(&self, text: impl Display) -> Flow {
        Ok(writeln!(io::stdout(), "{text}")?)
    }

    pub(crate) fn tell(&self, what: &impl Localize) -> Flow {
        self.print(what.describe(self.language))
    }

    pub(crate) fn fail(&self, error: impl Localize) -> Stop {
        Stop::Failed(error.describe(self.language).to_string())
    }

    pub(crate) fn ask(&self, prompt: &str) -> Flow<String> {
        write!(io::stdout(), "{prompt}> ")?;
        io::stdout().flush()?;
        let (mut input, mut line) = (io::stdin().lock(), Vec::new());
        let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
        if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        // A terminal has echoed the end of the line; a pipe has not.
        if length == 0 || !input.is_terminal() {
            self.print("")?;
        }
        if length == 0 {
            return Err(Stop::Quit);
        }
        Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned())
    }
}
