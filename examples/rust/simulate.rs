//! Plays many games between two levels and sums them up.

use std::time::Instant;

use clap::Parser;
use xadrez_sorte::{Color, HouseRules, Language, Level, Localize, Position, Simulation, Summary};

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
    /// Start from this position text, or the name of a start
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

fn run(arguments: &Arguments) -> Result<(), xadrez_sorte::EngineError> {
    let rules = arguments.rules.unwrap_or_default();
    let mut simulation =
        Simulation::new(Level::new(arguments.white)?, Level::new(arguments.black)?, arguments.seed)
            .rules(rules)
            .max_actions(arguments.max_actions)?
            .threads(arguments.threads);
    if let Some(start) = arguments.position.or(arguments.first.map(|it| Position::start(it, rules)))
    {
        simulation = simulation.start(start);
    }
    let started = Instant::now();
    let rows = simulation
        .run(arguments.first_game..arguments.first_game.saturating_add(arguments.games))?;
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
    let arguments = Arguments::parse();
    if let Err(error) = run(&arguments) {
        eprintln!("{}", error.describe(arguments.lang));
        std::process::exit(1);
    }
}
