//! From the options to a game that is ready for its first throw.

use xadrez_sorte::{
    Color, Engine, Game, HouseRules, Localize, Position, Roll, RollOff, RollOffError, TextStyle,
};

use crate::command::{Command, help};
use crate::console::{Console, Flow, Stop};
use crate::options::{Options, Player};
use crate::screen::Screen;
use crate::session::Session;
use crate::storage;

impl From<RollOffError> for Stop {
    fn from(error: RollOffError) -> Stop {
        Stop::Failed(error.to_string())
    }
}

pub(crate) fn session<'a>(options: &Options, console: &'a Console) -> Flow<Session<'a>> {
    let language = console.language;
    let seed =
        options.seed.map_or_else(getrandom::u64, Ok).map_err(|it| Stop::Failed(it.to_string()))?;
    let rules: HouseRules = options.rules.join(",").parse().map_err(|it| console.fail(it))?;
    let given = match (&options.resume, &options.position, options.first) {
        (Some(file), ..) => Some(storage::load(file, language).map_err(Stop::Failed)?),
        (_, Some(text), _) => {
            Some(Game::from_position(text.parse().map_err(|it| console.fail(it))?))
        }
        (.., first) => first.map(|first| Game::from_position(Position::start(first, rules))),
    };
    console.print(tr!(language,
        en: "Xadrez da Sorte, seed {seed}. Type help for help.",
        pt: "Xadrez da Sorte, semente {seed}. Digite ajuda para ver os comandos."))?;
    let game = match given {
        Some(game) => game,
        None => {
            let roll_off = match options.real_dice {
                true => RollOff::from_fn(|color| ask_roll_off(console, color))?,
                false => RollOff::from_seed(seed),
            };
            console.tell(&roll_off)?;
            Game::from_roll_off(roll_off, rules)
        }
    };
    let engine = |player, salt: u64| match player {
        Player::Human => None,
        Player::Computer(level) => Some(Engine::new(level, seed ^ salt)),
    };
    let only_black_is_human = options.black == Player::Human && options.white != Player::Human;
    Ok(Session {
        game: game.with_seed(seed),
        engines: [engine(options.white, 1 << 62), engine(options.black, 1 << 63)],
        real_dice: options.real_dice,
        file: options.resume.clone(),
        autosave: options.save.clone(),
        screen: Screen {
            console,
            style: if options.ascii { TextStyle::Ascii } else { TextStyle::Unicode },
            bottom: if only_black_is_human { Color::Black } else { Color::White },
            shows_danger: false,
        },
    })
}

fn ask_roll_off(console: &Console, color: Color) -> Flow<Roll> {
    let side = color.describe(console.language);
    let prompt =
        tr!(console.language, en: "Who starts? {side}, dice", pt: "Quem começa? {side}, dados");
    loop {
        let line = console.ask(&prompt)?;
        match (Command::parse(&line), parse_roll(&line)) {
            (Some(Command::Quit), _) => return Err(Stop::Quit),
            (Some(Command::Help), _) => console.print(help(console.language))?,
            (_, Ok(roll)) => return Ok(roll),
            (_, Err(error)) => console.tell(&error.cause())?,
        }
    }
}

/// At a prompt for one throw, `3 4` can only be its two dice.
pub(crate) fn parse_roll(line: &str) -> Result<Roll, xadrez_sorte::NotationError> {
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [first, second] if [first, second].iter().all(|it| it.parse::<u32>().is_ok()) => {
            format!("{first}+{second}").parse()
        }
        _ => line.parse(),
    }
}
