//! Remakes the engine's weights: `cargo run --release -p xadrez-sorte-trainer`.

mod model;
mod self_play;

use std::path::PathBuf;

use clap::Parser;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

/// Learns the engine's weights from nothing, by self-play on one thread.
#[derive(Parser)]
struct Arguments {
    /// How many games to play
    #[arg(long, default_value_t = 4_000_000)]
    games: u32,
    /// The seed of the first weights and of the dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Where to write the weights
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/src/engine/weights.bin"))]
    output: PathBuf,
}

fn main() -> std::io::Result<()> {
    let Arguments { games, seed, output } = Arguments::parse();
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut model = model::Model::random(rng);
    let (report_every, mut throws) = (games.div_ceil(20), 0);
    for game in 1..=games {
        // Slowing down towards the end lets the noise of the dice average out.
        let pace = (2.0 * (games - game) as f32 / games as f32).clamp(0.02, 1.0);
        throws += self_play::train_on_a_game(&mut model, rng, pace);
        if game % report_every == 0 {
            eprintln!("{game} games, {} throws a game", throws / report_every as usize);
            throws = 0;
        }
    }
    std::fs::write(output, model.to_bytes())
}
