//! Measures the computer opponent. Every figure but the time is the same on any machine.

mod accuracy;
mod baseline;
mod challenge;
mod endings;
mod hints;
mod reviews;
mod self_play;
mod starts;

use clap::Parser;
use xadrez_sorte::{Estimate, GameError, HouseRules, Language, Level, Simulation};
use xadrez_sorte_trainer::arena::percent;

#[derive(Parser)]
enum Command {
    /// A duel of a level with another, or with the baseline if none is given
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
    /// A network or a search against the reference level 5, until the result is clear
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
    Endings {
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
        Command::Endings { choices_per_pair, level } => endings::report(level, choices_per_pair),
    }
}

fn play_match(
    games: u64,
    level: Level,
    opponent: Option<Level>,
    rules: HouseRules,
    values: baseline::Values,
) {
    let duel = Simulation::new(level, opponent.unwrap_or(Level::RANDOM), 1).rules(rules);
    let by_baseline = |player, position: &_| {
        let is_baseline = opponent.is_none() && player == 1;
        Ok::<_, GameError>(is_baseline.then(|| baseline::choose(values, position)).flatten())
    };
    let pairs =
        Vec::from_iter((0..games.div_ceil(2)).map(|it| duel.duel_pair(it, by_baseline).unwrap()));
    println!(
        "level {level} against {}, {} games: {:.1}%, and without luck {}",
        opponent.map_or(format!("the baseline ({values:?} values)"), |it| format!("level {it}")),
        2 * pairs.len(),
        100.0 * pairs.iter().map(|it| it.score).sum::<f64>() / pairs.len() as f64,
        percent(Estimate::of_duel(&pairs)),
    );
}
