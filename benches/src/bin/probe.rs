//! Does some work for each line that it reads, and prints the result and the processor time.
//!
//! `benches/release` builds it on an earlier release too, so it uses only what that has.

use std::hint::black_box;

use cpu_time::ProcessTime;
use xadrez_sorte::{
    Batch, BatchOptions, Engine, Game, GameError, Level, Position, Review, Simulation,
};

/// A line is a kind of work, a level, a seed, and a position or a game's JSON.
fn answer(line: &str) -> (String, f64) {
    let [work, level, seed, text] = line.splitn(4, ' ').collect::<Vec<_>>().try_into().unwrap();
    let (level, seed) = (Level::new(level.parse().unwrap()).unwrap(), seed.parse().unwrap());
    let game = Game::from_json(text).unwrap_or_else(|_| Game::from_position(text.parse().unwrap()));
    let (mut engine, position, start) =
        (Engine::new(level, seed), game.position(), ProcessTime::now());
    let result = match work {
        "choose" => engine.choose(position).unwrap().to_string(),
        "evaluate" => engine.evaluate(position).to_string(),
        "rank" => engine.rank(position).unwrap()[0].0.to_string(),
        "review" => Review::new(&game).steps().len().to_string(),
        "simulate" => simulate(level, seed, *position).to_string(),
        "batch" => batch(level, *position).to_string(),
        _ => panic!("no such work: {work}"),
    };
    (result, start.elapsed().as_secs_f64())
}

/// Returns how many actions it played.
fn simulate(level: Level, seed: u64, start: Position) -> u32 {
    let simulation = Simulation::new(level, level, seed).start(start).threads(1);
    simulation.run(0..100).unwrap().iter().map(|row| row.actions).sum()
}

/// Returns how many steps it took. The learner's actions go round the legal ones.
fn batch(level: Level, start: Position) -> usize {
    const SIZE: usize = 64;
    const STEPS: usize = 100;
    let mut options = BatchOptions::default();
    (options.opponent, options.start) = (level, Some(start));
    let mut batch = Batch::new(options, SIZE).unwrap();
    for step in 0..STEPS {
        let legal = batch.positions().map(|it| it.legal_actions());
        let actions =
            legal.map(|it| it.get(step % it.len().max(1)).unwrap_or(xadrez_sorte::Action::PASS));
        batch.step::<GameError>(&Vec::from_iter(actions), |_| Ok(None)).unwrap();
    }
    black_box(batch).positions().len() * STEPS
}

fn main() {
    for line in std::io::stdin().lines() {
        let (result, seconds) = answer(&line.unwrap());
        println!("{result} {seconds}");
    }
}
