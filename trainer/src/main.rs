//! Makes the engine's weights and endings from nothing: `cargo run --release -p xadrez-sorte-trainer`.

mod model;
mod openings;
mod self_play;

use std::collections::VecDeque;
use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::Parser;
use model::{Lesson, Model};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;
use self_play::Teacher;
use serde::{Deserialize, Serialize};
use xadrez_sorte::training::{Endings, Network, Style};
use xadrez_sorte::{Level, Simulation};
use xadrez_sorte_trainer::arena::{Tally, starts};
use xadrez_sorte_trainer::endings::{ThreePieces, TwoPieces};

/// How many games a round plays with the same weights.
const GAMES: usize = 1000;
/// The lessons of at most this many of the last rounds are learned from, each this many times on average.
const RECENT: usize = 40;
const REPEATS: usize = 2;
/// How many lessons make one step.
const BATCH: usize = 4096;
/// After so many rounds the progress is shown and saved.
const TERM: usize = 600;
/// The learning rate starts at this and falls evenly to nothing.
const RATE: f32 = 0.002;

/// Solves the endings and learns the weights by self-play. As it goes, it plays the shipped weights.
/// If it is stopped, the same command goes on from the last report.
#[derive(Parser)]
struct Arguments {
    /// How many thousands of games to play
    #[arg(long, default_value_t = 12_000)]
    rounds: usize,
    /// The seed of the first weights and of the dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The folder for weights.bin and endings.bin
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/src/engine"))]
    output: PathBuf,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { rounds, seed, output } = Arguments::parse();
    let endings = TwoPieces::file(u8::MAX);
    fs::create_dir_all(&output)?;
    fs::write(output.join("endings.bin"), &endings)?;
    eprintln!("Solving the endings of three pieces");
    let three = ThreePieces::solve(&ThreePieces::sets());
    let progress = output.join(format!("{rounds}-{seed}.progress"));
    let mut school = match progress.exists() {
        true => postcard::from_bytes(&fs::read(&progress)?)?,
        false => School::new(seed),
    };
    while school.rounds < rounds {
        let rate = RATE * (1.0 - school.rounds as f32 / rounds as f32);
        let error = school.round(GAMES, rate, Endings(&endings), &three);
        if (rounds - school.rounds).is_multiple_of(TERM) {
            let duel = against(&school.model.to_network(), Network::shipped(), 400);
            eprintln!(
                "Round {}: an error of {error:.4}; against the shipped weights, {duel}",
                school.rounds
            );
            // The lessons are too many to save. Without them, a run that was stopped ends alike.
            school.recent.clear();
            fs::write(&progress, postcard::to_stdvec(&school)?)?;
        }
    }
    fs::write(output.join("weights.bin"), school.model.to_bytes())?;
    Ok(fs::remove_file(progress)?)
}

/// The model, and what it learns from.
#[derive(Serialize, Deserialize)]
struct School {
    model: Model,
    /// The lessons of the last rounds.
    #[serde(skip)]
    recent: VecDeque<Vec<Lesson>>,
    rounds: usize,
    rng: Xoshiro256PlusPlus,
}

impl School {
    fn new(seed: u64) -> School {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        School { model: Model::random(&mut rng), recent: VecDeque::new(), rounds: 0, rng }
    }

    /// Plays games, and meanwhile learns from earlier ones. The result is the same on any number of
    /// threads. Returns the root of the mean squared error in those lessons.
    fn round(&mut self, games: usize, rate: f32, endings: Endings<'_>, three: &ThreePieces) -> f32 {
        let network = self.model.to_network();
        let style = Style { network: &network, endings, ..Style::unlimited() };
        let teacher = Teacher { style, three };
        let seeds = Vec::from_iter((0..games).map(|_| self.rng.next_u64()));
        let play = |seed| teacher.lessons(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let (error, lessons) = rayon::join(
            || self.learn(rate),
            || seeds.into_par_iter().with_max_len(8).flat_map_iter(play).collect(),
        );
        self.recent.push_back(lessons);
        self.rounds += 1;
        // At first the network changes fast, so its lessons are soon out of date.
        if self.recent.len() > (self.rounds / 8).clamp(1, RECENT) {
            self.recent.pop_front();
        }
        error
    }

    fn learn(&mut self, rate: f32) -> f32 {
        let steps = self.recent.back().map_or(0, |newest| (REPEATS * newest.len()).div_ceil(BATCH));
        let step = |_| {
            let draw = |_| {
                let round = &self.recent[self.rng.random_range(0..self.recent.len())];
                *round.choose(&mut self.rng).expect("a round has lessons")
            };
            self.model.learn(&Vec::from_iter((0..BATCH).map(draw)), rate)
        };
        ((0..steps).map(step).sum::<f32>() / (steps * BATCH) as f32).sqrt()
    }
}

/// So many games from each start, with both networks looking one throw ahead.
fn against(network: &Network, other: &Network, games: u64) -> Tally {
    let styles = [network, other].map(|network| Style { network, ..Style::unlimited() }.ahead(1));
    let from = |(_, start)| {
        let duel = Simulation::new(Level::RANDOM, Level::RANDOM, 0).roll_off_from(start);
        Tally::of_styles(&duel.expect("it is a start"), games, styles)
    };
    starts().into_iter().map(from).fold(Tally::default(), Tally::join)
}

#[cfg(test)]
mod tests {
    use xadrez_sorte::{Color, HouseRules, Role};
    use xadrez_sorte_trainer::endings::positions;

    use super::*;

    #[test]
    fn the_shipped_endings_are_the_solved_ones() {
        // A house rule may be newer than the tables.
        assert!(TwoPieces::file(Endings::SHIPPED.0[0]) == Endings::SHIPPED.0);
    }

    #[test]
    fn a_solved_ending_of_three_pieces_agrees_with_its_next_throw_and_with_the_network() {
        let set =
            [Role::King.of(Color::White), Role::Rook.of(Color::White), Role::Pawn.of(Color::Black)];
        let three = ThreePieces::solve(&[set]);
        let sample = Vec::from_iter(positions(&set, HouseRules::NONE).into_iter().step_by(997));
        let glance = |it: &_| Style::unlimited().ahead(0).evaluate(it);
        let mut error = 0.0;
        for position in &sample {
            let points = |it: &_| three.points(it).map_or_else(|| glance(it), f64::from);
            let after = |sum: xadrez_sorte::Sum| {
                let rolled = position.after_roll(sum).unwrap();
                let next = rolled.legal_actions().into_iter().map(|it| rolled.after(it).unwrap());
                let own = next.map(|it| if it.is_over() { points(&it) } else { 1.0 - points(&it) });
                own.fold(0.0, f64::max) * f64::from(sum.throws()) / 36.0
            };
            let mean: f64 = xadrez_sorte::Sum::ALL.map(after).iter().sum();
            assert!((mean - points(position)).abs() < 1e-4, "{position}");
            assert_eq!(three.points(&position.swap_colors()), three.points(position));
            error += (glance(position) - points(position)).abs() / sample.len() as f64;
        }
        assert!(error > 0.0 && error < 0.02, "{error}");
    }

    #[test]
    fn the_model_learns_and_the_engine_agrees_with_it() {
        let three = ThreePieces::solve(&[]);
        let mut school = School::new(1);
        let untrained = school.model.to_network();
        (0..100).for_each(|_| _ = school.round(40, 5.0 * RATE, Endings::SHIPPED, &three));
        let network = school.model.to_network();
        let duel = against(&network, &untrained, 20);
        assert!(duel.score().low > 0.6, "{duel}");
        for lesson in &school.recent[0] {
            let engine =
                Style { network: &network, ..Style::unlimited() }.ahead(0).evaluate(&lesson.0);
            let difference = engine - f64::from(school.model.study(lesson));
            assert!(difference.abs() < 0.02, "{}: {difference}", lesson.0);
        }
    }

    #[test]
    fn a_school_that_was_saved_goes_on_alike() {
        let three = ThreePieces::solve(&[]);
        let term = |school: &mut School| {
            (0..3).for_each(|_| _ = school.round(4, RATE, Endings::SHIPPED, &three));
            school.recent.clear();
            postcard::to_stdvec(school).unwrap()
        };
        let mut school = School::new(1);
        let saved = term(&mut school);
        let later = term(&mut school);
        assert!(later != saved && later == term(&mut postcard::from_bytes(&saved).unwrap()));
    }

    #[test]
    fn weights_from_before_a_house_rule_are_read_and_damaged_ones_are_not() {
        let bytes = Model::random(&mut Xoshiro256PlusPlus::seed_from_u64(1)).to_bytes();
        let row = 2 * xadrez_sorte::training::UNITS;
        assert!(Network::from_bytes(&bytes[..bytes.len() - 2 * row]).is_ok());
        for damaged in [&bytes[..bytes.len() - 2], &bytes[..100 * row], &bytes.repeat(2)] {
            assert!(Network::from_bytes(damaged).is_err());
        }
        assert!(bytes.len() + Endings::SHIPPED.0.len() <= 1_500_000);
    }
}
