//! Each row of the speed table that needs only Rust, beside its peer in the same run.

mod growth;

use clap::Parser;
use cpu_time::ProcessTime;
use xadrez_sorte::{Level, Review, Simulation};
use xadrez_sorte_benches::{chess, dice_chess, generator};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

/// The best rate, in items a second, of each function. Each returns how many items it did. They
/// take turns, so that a busy spell on the machine does not slow only one of them.
fn best_rates<const N: usize>(rounds: u32, works: [&dyn Fn() -> u64; N]) -> [f64; N] {
    let mut best = [0.0_f64; N];
    for _ in 0..rounds {
        for (best, work) in best.iter_mut().zip(works) {
            let start = ProcessTime::now();
            *best = best.max(work() as f64 / start.elapsed().as_secs_f64());
        }
    }
    best
}

#[derive(Parser)]
enum Command {
    /// Every row
    All {
        /// What `peer` printed when it was built for this processor
        #[arg(num_args = 2)]
        native: Vec<f64>,
    },
    /// Only the rates of `simulate` and of a bare loop
    Simulate,
    /// Only cozy-chess's rates of playouts and of perft
    Peer,
}

/// Millions of actions a second: in `simulate`, in a caller's own loop, and in cozy-chess at its best.
fn playouts() -> [f64; 3] {
    let works: [&dyn Fn() -> u64; 4] = [
        &|| dice_chess::simulated(4000),
        &|| dice_chess::playouts(4000, &mut generator(1)),
        &|| chess::playouts_by_count(1000, &mut generator(1)),
        &|| chess::playouts_by_list(1000, &mut generator(1)),
    ];
    let [simulated, bare, counting, listing] = best_rates(30, works).map(|rate| rate / 1e6);
    [simulated, bare, counting.max(listing)]
}

fn main() {
    let command = Command::parse();
    let [simulated, bare, cozy] = playouts();
    let perft = || best_rates(5, [&dice_chess::perft, &chess::perft]).map(|rate| rate / 1e6);
    let native = match command {
        Command::All { native } => native,
        Command::Simulate => {
            return println!("simulate: {simulated:.1} M actions/s; a loop {bare:.1}");
        }
        Command::Peer => return println!("{cozy} {}", perft()[1]),
    };
    let compare = |work: &str, ours: f64, theirs: f64, native: Option<&f64>| {
        println!("{work}: {ours:.1} M/s; cozy-chess {theirs:.1}: {:.2} times", ours / theirs);
        if let Some(native) = native {
            println!(
                "  cozy-chess built for this processor {native:.1}: {:.2} times",
                ours / native
            );
        }
    };
    compare("playouts by simulate", simulated, cozy, native.first());
    compare("playouts in a loop", bare, cozy, native.first());
    let [ours, theirs] = perft();
    compare("perft", ours, theirs, native.last());
    let levels = [1, 2, 3].map(|it| Level::new(it).unwrap());
    let games = levels.map(|white| levels.map(|black| Simulation::new(white, black, 1).game(0)));
    let review =
        || games.as_flattened().iter().map(|it| Review::new(it).steps().len() as u64).sum();
    println!("review: {:.0} steps/s", best_rates(5, [&review])[0]);
    growth::report();
}
