//! Each row of the speed table that needs only Rust, beside its peer in the same run.

mod growth;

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

fn main() {
    let [simulated, bare] = best_rates(
        30,
        [&|| dice_chess::simulated(4000), &|| dice_chess::playouts(4000, &mut generator(1))],
    )
    .map(|rate| rate / 1e6);
    println!(
        "simulate: {simulated:.1} M actions/s; bare playouts {bare:.1}: {:.2} times",
        simulated / bare
    );
    if std::env::args().any(|argument| argument == "simulate") {
        return;
    }
    let [ours, counting, listing] = best_rates(
        30,
        [
            &|| dice_chess::playouts(4000, &mut generator(1)),
            &|| chess::playouts_by_count(1000, &mut generator(1)),
            &|| chess::playouts_by_list(1000, &mut generator(1)),
        ],
    )
    .map(|rate| rate / 1e6);
    println!(
        "playouts: {ours:.1} M actions/s; cozy-chess {counting:.1} counting, {listing:.1} listing: {:.2} times its best",
        ours / counting.max(listing)
    );
    let [ours, theirs] = best_rates(5, [&dice_chess::perft, &chess::perft]).map(|rate| rate / 1e6);
    println!("perft: {ours:.0} M leaves/s; cozy-chess {theirs:.0}: {:.2} times", ours / theirs);
    let levels = [1, 2, 3].map(|it| Level::new(it).unwrap());
    let games = levels.map(|white| levels.map(|black| Simulation::new(white, black, 1).game(0)));
    let review =
        || games.as_flattened().iter().map(|it| Review::new(it).steps().len() as u64).sum();
    println!("review: {:.0} steps/s", best_rates(5, [&review])[0]);
    growth::report();
}
