//! Measures the computer opponent. Every figure but the time is the same on any machine.

mod accuracy;
mod baseline;
mod challenge;
mod endings;
mod hints;
mod puzzles;
mod release;
mod reviews;
mod sample;
mod self_play;
mod starts;

use std::time::Duration;

use clap::Parser;
use xadrez_sorte::{Level, Position, Simulation};
use xadrez_sorte_trainer::arena::{self, Tally};

use crate::sample::Sample;

#[derive(Parser)]
enum Command {
    /// A duel of a level with another, or with the baseline if none is given
    Match {
        games: u64,
        #[arg(value_parser = level)]
        level: Level,
        #[arg(value_parser = level)]
        opponent: Option<Level>,
        /// A start's name or position text, with any house rules after it
        #[arg(long, default_value_t)]
        start: Position,
        /// Which baseline
        #[arg(long, default_value = "chess", conflicts_with = "opponent")]
        values: baseline::Values,
    },
    /// Each level against the one below, from each start
    Ladder { games: u64 },
    /// Other weights or another depth against level 5, from each start
    Challenge(challenge::Options),
    /// Against an earlier release. Run it through benches/release
    Release(release::Options),
    /// A level against itself from each start: length of games, time for a call, honesty of `evaluate`
    SelfPlay {
        games: u64,
        #[arg(value_parser = level)]
        level: Level,
    },
    /// The accuracy that a review gives each level
    Accuracy(Sample),
    /// The length of hints, and how often a hint's reason also fits a clearly worse action
    Hints(Sample),
    /// The length of reviews for one player, and what they hold
    Reviews(Sample),
    /// The time to find a puzzle, and how sound it is
    Puzzles(Sample),
    /// Games between beginners from each of these starts, or from the named ones
    Starts { games: std::num::NonZeroU64, starts: Vec<String> },
    /// Scores and choices against the exact solutions of the endings of two and three pieces
    Endings { positions_per_set: std::num::NonZeroU32 },
}

fn level(text: &str) -> Result<Level, Box<dyn std::error::Error + Send + Sync>> {
    Ok(Level::new(text.parse()?)?)
}

fn main() {
    match Command::parse() {
        Command::Match { games, level, opponent, start, values } => {
            let duel = duel_from(start, [level, opponent.unwrap_or(Level::RANDOM)]);
            let choose = |player, position: &_| {
                let is_baseline = opponent.is_none() && player == 1;
                (is_baseline.then(|| baseline::choose(values, position)).flatten(), Duration::ZERO)
            };
            println!("{}", Tally::of(&duel, games, |_| choose));
        }
        Command::Ladder { games } => ladder(games),
        Command::Release(options) => release::report(options),
        Command::Challenge(options) => challenge::report(options),
        Command::SelfPlay { games, level } => self_play::report(level, games),
        Command::Accuracy(sample) => accuracy::report(&sample),
        Command::Hints(sample) => hints::report(&sample),
        Command::Reviews(sample) => reviews::report(&sample),
        Command::Puzzles(sample) => puzzles::report(&sample),
        Command::Starts { games, starts } => starts::report(games.get(), &starts),
        Command::Endings { positions_per_set } => endings::report(positions_per_set.get()),
    }
}

fn duel_from(start: Position, [first, second]: [Level; 2]) -> Simulation {
    Simulation::new(first, second, 1).roll_off_from(start).unwrap_or_else(|error| panic!("{error}"))
}

fn ladder(games: u64) {
    println!(
        "| start | 1 against 0 | 2 against 1 | 3 against 2 | 4 against 3 | 5 against 4 | widest interval |"
    );
    for (name, start) in arena::starts() {
        let levels = |upper: u8| [upper, upper - 1].map(|it| Level::new(it).unwrap());
        let scores = [1, 2, 3, 4, 5].map(|it| duel_from(start, levels(it)).duel(games).unwrap());
        let widest = scores.iter().map(|it| 50.0 * (it.high - it.low)).fold(0.0, f64::max);
        let cells = scores.map(|it| format!("{:.1}", 100.0 * it.mean)).join(" | ");
        println!("| {name} | {cells} | ± {widest:.1} |");
    }
}
