//! Measures the computer opponent. Every figure but the time is the same on any machine.

mod accuracy;
mod baseline;
mod challenge;
mod duel;
mod hints;
mod reviews;
mod self_play;
mod starts;

use clap::Parser;
use xadrez_sorte::{Color, Estimate, GameError, HouseRules, Language, Level, Simulation};
use xadrez_sorte_trainer::{arena, luck};

#[derive(Parser)]
enum Command {
    /// A level against another, or against the baseline if none is given, half the games with each colour
    Match {
        games: u64,
        #[arg(value_parser = level)]
        level: Level,
        #[arg(value_parser = level)]
        opponent: Option<Level>,
        #[arg(long, default_value = "")]
        rules: HouseRules,
        /// Which baseline
        #[arg(long, default_value = "chess", conflicts_with = "opponent")]
        values: baseline::Values,
    },
    /// A network or a search against the released level 5, until the result is clear
    Challenge(challenge::Options),
    /// A level against itself: length of games, time for a choice, honesty of `evaluate`
    SelfPlay {
        games: u64,
        #[arg(value_parser = level)]
        level: Level,
    },
    /// The accuracy that a review gives each level
    Accuracy { games: u64 },
    /// How often a hint's reason also fits a clearly worse action
    Hints(Sample),
    /// The length of reviews for one player, and what they hold
    Reviews(Sample),
    /// Games between beginners from each of these starts, or from the named ones
    Starts { games: std::num::NonZeroU64, starts: Vec<String> },
    /// A level's choices against the exact solution of one piece against one
    Duel {
        choices_per_pair: u64,
        #[arg(value_parser = level)]
        level: Level,
    },
}

#[derive(clap::Args)]
struct Sample {
    /// How many hints, or games
    count: std::num::NonZeroU16,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print each one in this language
    #[arg(long)]
    print: Option<Language>,
}

fn level(text: &str) -> Result<Level, Box<dyn std::error::Error + Send + Sync>> {
    Ok(Level::new(text.parse()?)?)
}

fn main() {
    match Command::parse() {
        Command::Match { games, level, opponent, rules, values } => {
            play_match(games, level, opponent, rules, values)
        }
        Command::Challenge(options) => challenge::report(options),
        Command::SelfPlay { games, level } => self_play::report(level, games),
        Command::Accuracy { games } => accuracy::report(games),
        Command::Hints(it) => hints::report(it.count.get().into(), it.seed, it.print),
        Command::Reviews(it) => reviews::report(it.count.get().into(), it.seed, it.print),
        Command::Starts { games, starts } => starts::report(games.get(), &starts),
        Command::Duel { choices_per_pair, level } => duel::report(level, choices_per_pair),
    }
}

fn play_match(
    games: u64,
    level: Level,
    opponent: Option<Level>,
    rules: HouseRules,
    values: baseline::Values,
) {
    let (mut points, mut finished) = ([0.0; 2], [0; 2]);
    let mut without_luck = Vec::new();
    for number in 0..games {
        let color = Color::ALL[number as usize % 2];
        let mut levels = [opponent.unwrap_or(Level::RANDOM); 2];
        levels[color as usize] = level;
        let simulation = Simulation::new(levels[0], levels[1], 1).rules(rules);
        let game = simulation.game_with::<GameError>(number, |position| {
            let is_baseline = opponent.is_none() && position.turn() != color;
            Ok(is_baseline.then(|| baseline::choose(values, position)).flatten())
        });
        let game = game.unwrap();
        without_luck.extend(luck::white_results(&game, 0).map(|it| luck::for_side(color, it[0])));
        if let Some(outcome) = game.outcome() {
            points[color as usize] += outcome.score(color);
            finished[color as usize] += 1;
        }
    }
    let share = |points, games| match Estimate::of_score(points, games) {
        Some(it) => {
            format!("{:.1}% ({:.1} to {:.1})", 100.0 * it.mean, 100.0 * it.low, 100.0 * it.high)
        }
        None => "nothing".into(),
    };
    println!(
        "level {level} against {}, {games} games: {}; as White {}, as Black {}; {} unfinished",
        opponent.map_or(format!("the baseline ({values:?} values)"), |it| format!("level {it}")),
        share(points[0] + points[1], finished[0] + finished[1]),
        share(points[0], finished[0]),
        share(points[1], finished[1]),
        games - finished[0] - finished[1],
    );
    let (mean, error) = arena::mean_and_error(&without_luck);
    println!("  with the luck taken out: {:.1}% ± {:.1}", 100.0 * mean, 196.0 * error);
}
