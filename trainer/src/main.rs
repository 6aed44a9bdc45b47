//! Remakes the engine's weights: `cargo run --release -p xadrez-sorte-trainer`.

mod model;
mod self_play;

use std::path::PathBuf;

use clap::Parser;
use model::Model;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;
use xadrez_sorte::Level;
use xadrez_sorte::training::{Network, Style};
use xadrez_sorte_trainer::arena::{Tally, one_throw, reference};

/// Polishing learns from this many games at once, shuffled.
const BATCH: u32 = 500;

/// Learns the engine's weights by self-play, and plays the reference ones as it goes.
#[derive(Parser)]
struct Arguments {
    /// How many games of TD(λ) to play
    #[arg(long, default_value_t = 4_000_000)]
    games: u32,
    /// How many games to polish on after those
    #[arg(long, default_value_t = 400_000)]
    polish: u32,
    /// The first learning rate of the polishing, as a share of the full one
    #[arg(long, default_value_t = 0.25)]
    pace: f32,
    /// The weights to start from, instead of random ones. The learning rates start afresh
    #[arg(long)]
    from: Option<PathBuf>,
    /// The seed of the first weights and of the dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Where to write the weights
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/src/engine/weights.bin"))]
    output: PathBuf,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Arguments { games, polish, pace, from, seed, output } = Arguments::parse();
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut model = match from {
        Some(path) => Model::from_network(&Network::from_bytes(&std::fs::read(path)?)?, rng),
        None => Model::random(rng),
    };
    // Better to fail now than after the training.
    std::fs::OpenOptions::new().create(true).append(true).open(&output)?;
    let report = |model: &Model, stage: &str, done: u32, all: u32| {
        if done.is_multiple_of(all.div_ceil(4)) || done == all {
            eprintln!(
                "{stage} {}%: {}",
                100 * u64::from(done) / u64::from(all),
                against_reference(model, 40)
            );
        }
    };
    for game in 1..=games {
        learn_from_a_game(&mut model, rng, slowing(game, games));
        report(&model, "TD(λ)", game, games);
    }
    let batches = polish.div_ceil(BATCH);
    for batch in 1..=batches {
        polish_on_games(&mut model, rng, BATCH, pace * slowing(batch, batches));
        report(&model, "polishing", batch, batches);
    }
    Ok(std::fs::write(output, model.to_network().to_bytes())?)
}

/// The share of the learning rate to use: 1 for the first half of a stage, then falling to 0.02.
/// Slowing down lets the noise of the dice average out.
fn slowing(done: u32, all: u32) -> f32 {
    (2.0 * (all - done) as f32 / all as f32).clamp(0.02, 1.0)
}

fn learn_from_a_game(model: &mut Model, rng: &mut impl Rng, pace: f32) {
    for (position, target) in self_play::play(model, rng) {
        model.learn(&position, target, pace);
    }
}

/// Plays games, and trains each position towards its mean score over all 36 next throws. That
/// target has none of the noise of the dice.
fn polish_on_games(model: &mut Model, rng: &mut impl Rng, games: u32, pace: f32) {
    let (network, seeds) = (model.to_network(), Vec::from_iter((0..games).map(|_| rng.random())));
    let teacher = Style { network: &network, ..Style::thorough() };
    let lessons = |seed| {
        let game = self_play::play(model, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        game.into_iter().map(|(position, _)| (position, teacher.evaluate(&position, 1) as f32))
    };
    let mut lessons: Vec<_> = seeds.into_par_iter().flat_map_iter(lessons).collect();
    lessons.shuffle(rng);
    lessons.iter().for_each(|(position, target)| model.learn(position, *target, pace));
}

/// Plays the model against the reference network, with both looking one throw ahead.
fn against_reference(model: &Model, rounds: u32) -> Tally {
    let (network, mut tally) = (model.to_network(), Tally::default());
    let players = [Style { network: &network, ..reference() }, reference()].map(one_throw);
    (0..rounds).for_each(|_| tally.play_round(players, 0, Level::RANDOM));
    tally
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_trainer_and_the_engine_agree_on_a_network() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let model = Model::from_network(Network::shipped(), rng);
        let network = Network::from_bytes(&model.to_network().to_bytes()).unwrap();
        assert!(network == *Network::shipped() && network.to_bytes().len() <= 256_000);
        for (position, _) in (0..20).flat_map(|_| self_play::play(&model, rng)) {
            let difference =
                Style::thorough().evaluate(&position, 0) - f64::from(model.evaluate(&position));
            assert!(difference.abs() < 1e-3, "{position}: {difference}");
        }
    }

    #[test]
    fn a_network_of_another_shape_is_read_and_a_damaged_one_is_not() {
        // One input and 64 units.
        let bytes = [b"XDSN\x01\0\x40\0".as_slice(), &[0; 2 * 2 * 64]].concat();
        let network = Network::from_bytes(&bytes).unwrap();
        assert_eq!(
            Style { network: &network, ..reference() }.evaluate(&Default::default(), 0),
            0.5
        );
        assert!(Network::from_bytes(&bytes[..bytes.len() - 2]).is_err());
    }

    #[test]
    fn each_stage_learns_and_the_match_shows_it() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let untrained = Model::random(rng).to_network();
        let (mut taught, mut polished) = (Model::random(rng), Model::random(rng));
        (0..300).for_each(|_| learn_from_a_game(&mut taught, rng, 1.0));
        (0..6).for_each(|_| polish_on_games(&mut polished, rng, 10, 5.0));
        for network in [taught.to_network(), polished.to_network()] {
            let players =
                [&network, &untrained].map(|network| Style { network, nodes: 0, ..reference() });
            let mut tally = Tally::default();
            (0..3).for_each(|_| tally.play_round(players, 0, Level::RANDOM));
            assert!(tally.is_clear() && tally.score().mean > 0.5, "{tally}");
        }
    }
}
