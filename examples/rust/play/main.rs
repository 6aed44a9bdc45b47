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
mod disk;
mod options;
mod screen;
mod storage;
mod turns;

use std::process::ExitCode;

use xadrez_sorte::{Color, Level, Session};

use console::{Console, Flow, Stop};
use options::Options;
use storage::Keeper;
use turns::Turns;

fn main() -> ExitCode {
    let console = Console::new(options::language());
    let (code, message) = match Options::parse(console.language) {
        Err(message) => (2, message),
        Ok(options) => match play(&options, &console) {
            Ok(()) | Err(Stop::Quit) if console.is_interrupted() => return 130.into(),
            Ok(()) | Err(Stop::Quit) => return ExitCode::SUCCESS,
            Err(Stop::Failed(message)) => (1, message),
        },
    };
    eprintln!("{}", console.wrapped(&message));
    code.into()
}

fn play(options: &Options, console: &Console) -> Flow {
    if options.wants_help {
        return console.print(options::help(console.language));
    }
    let seed =
        options.seed.map_or_else(getrandom::u64, Ok).map_err(|it| Stop::Failed(it.to_string()))?;
    // The computer takes no side of a saved game, unless the file or an option gives it one.
    let black = Level::new(2).ok().filter(|_| options.resume.is_none());
    let mut session = Session::new(None, black, options.start.rules.unwrap_or_default(), seed);
    let mut keeper = Keeper::new(console, options.keeps_seed);
    if let Some(file) = &options.resume {
        keeper.resume(file, &mut session)?;
    } else if let Some(game) = options.start.clone().game().map_err(|it| console.fail(it))? {
        session.set_game(game);
    }
    if let Some(pieces) = options.pieces(console.language).map_err(Stop::Failed)? {
        session.set_start(pieces).map_err(|it| console.fail(it))?;
    }
    // What is asked for now counts for more than what a saved game says.
    for (color, player) in Color::ALL.into_iter().zip(options.players) {
        session.set_player(color, player.unwrap_or(session.player(color)));
    }
    session.set_real_dice(options.real_dice.unwrap_or(session.real_dice()));
    session.set_host_dice(false);
    if let Some(seed) = options.seed {
        session.edit(|game| *game = game.clone().with_seed(seed));
    }
    let seed = session.game().seed().filter(|_| !session.real_dice());
    console.print(tr!(console.language,
        en: "Xadrez da Sorte. Type help or rules at any time.",
        pt: "Xadrez da Sorte. Digite ajuda ou regras quando quiser."))?;
    if let Some(file) = &options.save {
        keeper.keep_in(file, &session)?;
    }
    let played =
        Turns { session, keeper, console, style: options.style, moments: Vec::new() }.run();
    // Told any earlier, the seed would let a player foresee the dice.
    if let Some(seed) = seed {
        console.print(tr!(console.language,
            en: "For the same dice again: --seed {seed}",
            pt: "Para repetir estes dados: --seed {seed}"))?;
    }
    played
}
