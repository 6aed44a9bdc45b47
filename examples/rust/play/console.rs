//! Lines to and from the player.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use rustyline::DefaultEditor;
use xadrez_sorte::{Language, Localize};

/// No answer is longer. The rest of a longer line is dropped.
const MAX_LINE_BYTES: u64 = 4096;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static IS_ASKING: AtomicBool = AtomicBool::new(false);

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
    /// The line editor, if both input and output are a terminal.
    editor: Option<RefCell<DefaultEditor>>,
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
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let editor = is_terminal.then(DefaultEditor::new).and_then(Result::ok).map(RefCell::new);
        // A signal sets a flag, so that the game can be saved before the program ends. During a question
        // it exits at once, since the file of `--save` is already up to date. The handler is set after
        // the editor is made, because the editor's own handler would swallow the signal.
        let _ = ctrlc::set_handler(|| {
            IS_INTERRUPTED.store(true, SeqCst);
            if IS_ASKING.load(SeqCst) {
                std::process::exit(130);
            }
        });
        Console { language, has_color: is_wanted && io::stdout().is_terminal(), editor }
    }

    /// Whether a person is typing, rather than a script.
    pub(crate) fn is_attended(&self) -> bool {
        self.editor.is_some()
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        IS_INTERRUPTED.load(SeqCst)
    }

    pub(crate) fn width(&self) -> usize {
        if io::stdout().is_terminal() { textwrap::termwidth() } else { usize::MAX }
    }

    /// Wraps lines between words. A wrapped row of a table continues under its last column.
    pub(crate) fn wrapped(&self, text: &str) -> String {
        let width = self.width();
        let fill = |line: &str| {
            let column = line.rfind("  ").map_or(0, |at| line[..at].chars().count() + 2);
            let indent = " ".repeat(if column < width / 2 { column } else { 4 });
            let options = textwrap::Options::new(width).subsequent_indent(&indent);
            textwrap::fill(line, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
        };
        text.split('\n').map(fill).collect::<Vec<_>>().join("\n")
    }

    /// Prints lines that must stay as they are.
    pub(crate) fn draw(&self, text: impl Display) -> Flow {
        Ok(writeln!(io::stdout(), "{text}")?)
    }

    pub(crate) fn print(&self, text: impl Display) -> Flow {
        self.draw(self.wrapped(&text.to_string()))
    }

    pub(crate) fn tell(&self, what: &impl Localize) -> Flow {
        self.print(what.describe(self.language))
    }

    pub(crate) fn fail(&self, error: impl Localize) -> Stop {
        Stop::Failed(error.describe(self.language).to_string())
    }

    /// The end of the input, Ctrl-C and Ctrl-D all quit.
    pub(crate) fn ask(&self, prompt: &str) -> Flow<String> {
        let prompt = format!("{prompt}> ");
        IS_ASKING.store(true, SeqCst);
        let line = match self.editor.as_ref().map(RefCell::borrow_mut) {
            Some(mut editor) => editor.readline(&prompt).map_err(|_| Stop::Quit).inspect(|line| {
                let _ = editor.add_history_entry(line);
            }),
            None => self.read_plainly(&prompt),
        };
        IS_ASKING.store(false, SeqCst);
        Ok(line?.trim_start_matches('\u{feff}').trim().to_owned())
    }

    pub(crate) fn confirm(&self, question: &str) -> Flow<bool> {
        self.print(question)?;
        let answer =
            self.ask(&tr!(self.language, en: "yes or no", pt: "sim ou não"))?.to_lowercase();
        match answer.as_str() {
            "y" | "yes" | "s" | "sim" => Ok(true),
            "n" | "no" | "não" | "nao" => Ok(false),
            _ if self.is_attended() => self.confirm(question),
            _ => Ok(false),
        }
    }

    fn read_plainly(&self, prompt: &str) -> Flow<String> {
        write!(io::stdout(), "{prompt}")?;
        io::stdout().flush()?;
        let (mut input, mut line) = (io::stdin().lock(), Vec::new());
        let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
        if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        self.draw("")?;
        if length == 0 { Err(Stop::Quit) } else { Ok(String::from_utf8_lossy(&line).into_owned()) }
    }
}
