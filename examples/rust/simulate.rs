//! Plays many games between two levels and sums them up.

use std::time::Instant;

use clap::Parser;
use xadrez_sorte::{
    Color, EngineError, Game, HouseRules, Language, Level, Localize, Position, Simulation,
    StartError, Summary,
};

/// Plays GAMES games between two levels and sums them up.
#[derive(Parser)]
#[command(name = "simulate")]
struct Arguments {
    /// How many games
    #[arg(default_value_t = 10_000)]
    games: u64,
    /// White's level, 0 to 5
    #[arg(long, default_value_t = 0)]
    white: u8,
    /// Black's level, 0 to 5
    #[arg(long, default_value_t = 0)]
    black: u8,
    /// The seed of the whole series
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The number of the first game
    #[arg(long, default_value_t = 0)]
    first_game: u64,
    /// Who starts [default: a roll-off decides]
    #[arg(long)]
    first: Option<Color>,
    /// House rules, with commas between them
    #[arg(long)]
    rules: Option<HouseRules>,
    /// Roll off from other pieces: the name of a start, or position text
    #[arg(long, conflicts_with = "position")]
    start: Option<Position>,
    /// Go on from this position text, without a roll-off
    #[arg(long, conflicts_with_all = ["first", "rules"])]
    position: Option<Position>,
    /// Leave a game unfinished after this many actions
    #[arg(long, default_value_t = Simulation::DEFAULT_ACTIONS)]
    max_actions: u32,
    /// How many threads; 0 is one for each core
    #[arg(long, default_value_t = 0)]
    threads: usize,
    /// en or pt-BR
    #[arg(long, default_value = "en")]
    lang: Language,
}

fn simulation(arguments: &Arguments) -> Result<Simulation, String> {
    let say = |error: EngineError| error.describe(arguments.lang).to_string();
    let say_of_start = |error: StartError| error.describe(arguments.lang).to_string();
    let [white, black] = [arguments.white, arguments.black].map(|it| Level::new(it).map_err(say));
    let simulation = Simulation::new(white?, black?, arguments.seed).threads(arguments.threads);
    let simulation = simulation.max_actions(arguments.max_actions).map_err(say)?;
    let first = arguments.first.unwrap_or(Color::White);
    let mut model =
        Game::from_position(Position::start(first, arguments.rules.unwrap_or_default()));
    arguments.start.map_or(Ok(()), |pieces| model.set_start(pieces)).map_err(say_of_start)?;
    match arguments.position.or(arguments.first.map(|_| *model.start())) {
        Some(position) => Ok(simulation.start(position)),
        None => simulation.roll_off_from(*model.start()).map_err(say_of_start),
    }
}

fn run(arguments: &Arguments) -> Result<(), String> {
    let simulation = simulation(arguments)?;
    let started = Instant::now();
    let rows = simulation
        .run(arguments.first_game..arguments.first_game.saturating_add(arguments.games))
        .map_err(|error| error.describe(arguments.lang).to_string())?;
    let seconds = started.elapsed().as_secs_f64();
    println!("{}", Summary::new(&rows).describe(arguments.lang));
    let unit = if arguments.lang == Language::Portuguese {
        "jogos por segundo"
    } else {
        "games per second"
    };
    println!("{:.0} {unit}", rows.len() as f64 / seconds);
    Ok(())
}

fn main() {
    if let Err(message) = run(&Arguments::parse()) {
        eprintln!("{message}");
        std::process::exit(1);
    }
}
