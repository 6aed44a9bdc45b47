//! A level against itself: how long it takes, and how honest its estimates are.

use std::time::Duration;

use cpu_time::ThreadTime;
use xadrez_sorte::training::Style;
use xadrez_sorte::{Color, Engine, Game, GameError, Level, Row, Simulation, Step};

const LONG_GAME: u32 = 1000;

/// Evaluating every position would cost more than the games, and neighbours say much the same.
const EVALUATE_EVERY: usize = 7;

/// The predictions of one game that fall in one tenth of the range, such as 0.3 to 0.4: their
/// number, their sum, and the sum of the points then scored, with the later luck taken out.
#[derive(Clone, Copy, Default)]
struct Bin {
    count: f64,
    predicted: f64,
    scored: f64,
}

/// For each step, the result of the side that made it, less the luck from that step on. `None` if
/// the game is unfinished.
fn results_less_luck(game: &Game) -> Option<Vec<f64>> {
    let (mut white, mut results) = (game.outcome()?.score(Color::White), Vec::new());
    for (position, step) in Vec::from_iter(game.replay()).into_iter().rev() {
        let is_white = position.turn() == Color::White;
        if let Step::Roll(roll) = step {
            let luck = Style::thorough().luck(&position, roll.sum());
            white -= if is_white { luck } else { -luck };
        }
        results.push(if is_white { white } else { 1.0 - white });
    }
    results.reverse();
    Some(results)
}

pub(crate) fn report(level: Level, games: u64) {
    let simulation = Simulation::new(level, level, 1).max_actions(LONG_GAME + 1).unwrap();
    let (mut thinking, mut choices, mut long, mut lengths) = (Duration::ZERO, 0, 0, Vec::new());
    let mut bins_by_game = Vec::new();
    for number in 0..games {
        let start = ThreadTime::now();
        let game = simulation.game_with::<GameError>(number, |position| {
            choices += u32::from(position.legal_actions().len() > 1);
            Ok(None)
        });
        thinking += start.elapsed();
        let game = game.unwrap();
        lengths.push(Row::of_game(number, &game).actions);
        let Some(results) = results_less_luck(&game) else {
            eprintln!("unfinished: {}", game.position());
            long += 1;
            continue;
        };
        let mut bins = [Bin::default(); 10];
        let before_throws =
            game.replay().map(|it| it.0).zip(results).filter(|it| it.0.needs_roll());
        for (position, result) in
            before_throws.skip(number as usize % EVALUATE_EVERY).step_by(EVALUATE_EVERY)
        {
            let predicted = Engine::new(level, 0).evaluate(&position);
            let bin = &mut bins[((predicted * 10.0) as usize).min(9)];
            bin.count += 1.0;
            bin.predicted += predicted;
            bin.scored += result;
        }
        bins_by_game.push(bins);
    }
    lengths.sort_unstable();
    println!(
        "level {level} against itself, {games} games: median {} actions, {long} pass {LONG_GAME}; {:.2} ms a choice",
        lengths[lengths.len() / 2],
        thinking.as_secs_f64() * 1e3 / f64::from(choices)
    );
    for tenth in 0..10 {
        let bins = || bins_by_game.iter().map(|bins| bins[tenth]);
        let count: f64 = bins().map(|bin| bin.count).sum();
        let predicted = bins().map(|bin| bin.predicted).sum::<f64>() / count;
        let error = bins().map(|bin| bin.scored - bin.predicted).sum::<f64>() / count;
        // Positions of one game share its result, so the spread is taken between games.
        let residuals = bins().map(|bin| (bin.scored - bin.predicted - error * bin.count).powi(2));
        let margin = 1.96 * residuals.sum::<f64>().sqrt() / count;
        println!(
            "  predicted {:4.1}%, scored {:+.1} ± {:.1} points off ({count} positions)",
            100.0 * predicted,
            100.0 * error,
            100.0 * margin
        );
    }
}
