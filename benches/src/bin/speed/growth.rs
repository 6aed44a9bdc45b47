//! What ten times the work costs in time and in memory.

use std::cell::Cell;

use xadrez_sorte::{Game, GameReader, Level, Simulation};

use crate::{HEAP, best_rates};

/// Compares `work` on a small input and on one ten times as large.
fn compare<T>(name: &str, rounds: u32, inputs: [T; 2], work: impl Fn(&T)) {
    let peaks = [Cell::new(0), Cell::new(0)];
    let run = |index: usize| {
        let before = HEAP.current_usage();
        HEAP.reset_peak_usage();
        work(&inputs[index]);
        peaks[index].set((HEAP.peak_usage() - before) / 1024);
        1
    };
    // Time ten small runs together, so that both timings last about as long and are equally noisy.
    let [small, large] = best_rates(rounds, [&|| (0..10).map(|_| run(0)).sum(), &|| run(1)]);
    println!(
        "{name}: {:.3} s, then {:.1} times as long; heap {} KiB, then {} KiB",
        1.0 / small,
        small / large,
        peaks[0].get(),
        peaks[1].get()
    );
}

/// A legal game of this many steps: two rooks that never meet, going to and fro.
fn long_game(steps: usize) -> Game {
    let turns = "4 a1b1 4 a8b8 4 b1a1 4 b8a8 ".repeat(steps / 8);
    Game::from_record(format!("[FEN \"r7/8/8/8/8/8/8/R7[] w -\"] {turns}")).unwrap()
}

pub(crate) fn report() {
    let simulation = Simulation::new(Level::RANDOM, Level::RANDOM, 1).threads(1);
    compare("simulating 10,000 games, then 100,000", 3, [10_000, 100_000], |&games| {
        assert_eq!(simulation.run(0..games).unwrap().len() as u64, games);
    });

    let file: String = (0..10_000).map(|number| simulation.game(number).to_record()).collect();
    let files = [(10_000, file.clone()), (100_000, file.repeat(10))];
    compare("reading a file of 10,000 games, then 100,000", 1, files, |(games, file)| {
        assert_eq!(GameReader::new(file.as_bytes()).flatten().count(), *games);
    });

    let games = [Game::MAX_STEPS / 10, Game::MAX_STEPS].map(long_game);
    let (records, json) =
        (games.each_ref().map(Game::to_record), games.each_ref().map(Game::to_json));
    compare("reading a record of 100,000 steps, then 1,000,000", 5, records, |text| {
        assert!(Game::from_record(text).is_ok());
    });
    compare("reading JSON of 100,000 steps, then 1,000,000", 5, json, |text| {
        assert!(Game::from_json(text).is_ok());
    });
}
