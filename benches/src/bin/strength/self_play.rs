//! A level against itself: how long it takes, and how honest its estimates are.

use std::time::Duration;

use xadrez_sorte::training::Style;
use xadrez_sorte::{Color, Engine, Game, Level, Position, Row, Step};
use xadrez_sorte_trainer::arena::{starts, timed};

use crate::duel_from;

const LONG_GAME: u32 = 1000;

/// Evaluating every position would cost more than the games, and neighbours say much the same.
const EVALUATE_EVERY: usize = 7;

/// The predictions of one game that fall in one tenth of the range, such as 0.3 to 0.4: their
/// number, and by how much the points then scored exceed them, with the later luck taken out.
#[derive(Clone, Copy, Default)]
struct Bin {
    count: f64,
    surprise: f64,
}

/// For each step, the result of the side that made it, less the luck from that step on. `None` if
/// the game is unfinished.
fn results_less_luck(game: &Game) -> Option<Vec<f64>> {
    let (mut white, mut results) = (game.outcome()?.score(Color::White), Vec::new());
    for (position, step) in Vec::from_iter(game.replay()).into_iter().rev() {
        let is_white = position.turn() == Color::White;
        if let Step::Roll(roll) = step {
            let luck = Style::unlimited().luck(&position, roll.sum());
            white -= if is_white { luck } else { -luck };
        }
        results.push(if is_white { white } else { 1.0 - white });
    }
    results.reverse();
    Some(results)
}

pub(crate) fn report(level: Level, games: u64) {
    println!(
        "| start | median actions | over {LONG_GAME} | µs for choose | for rank | for evaluate | evaluate's worst tenth |"
    );
    for (name, start) in starts() {
        let simulation = duel_from(start, [level; 2]).max_actions(LONG_GAME).unwrap();
        let played = Vec::from_iter((0..games).map(|number| simulation.game(number)));
        let mut lengths = Vec::from_iter(played.iter().map(|it| Row::of_game(0, it).actions));
        lengths.sort_unstable();
        let (median, long) =
            (lengths[lengths.len() / 2], played.iter().filter(|it| !it.is_over()).count());
        let engine = Engine::new(level, 0);
        let has_choice = |it: &Position| it.legal_actions().len() > 1;
        let times = [
            microseconds(&played, has_choice, |it| _ = engine.clone().choose(it)),
            microseconds(&played, has_choice, |it| _ = engine.rank(it)),
            microseconds(&played, Position::needs_roll, |it| _ = engine.evaluate(it)),
        ];
        let times = times.map(|it| format!("{it:.1}")).join(" | ");
        let bins = Vec::from_iter(played.iter().enumerate().filter_map(|it| bins(&engine, it)));
        let errors = (0..10).map(|tenth| error(&Vec::from_iter(bins.iter().map(|it| it[tenth]))));
        let [error, margin] = errors
            .filter(|it| it[0].is_finite())
            .max_by(|a, b| a[0].abs().total_cmp(&b[0].abs()))
            .unwrap();
        println!("| {name} | {median} | {long} | {times} | {error:+.3} ± {margin:.3} |");
    }
}

/// The mean time of some work on the first thousand positions of these games that it suits.
fn microseconds(games: &[Game], suits: fn(&Position) -> bool, work: impl Fn(&Position)) -> f64 {
    let all = games.iter().flat_map(Game::replay).map(|it| it.0);
    let positions = Vec::from_iter(all.filter(suits).take(1000));
    let time: Duration = timed(|| positions.iter().for_each(work)).1;
    time.as_secs_f64() * 1e6 / positions.len() as f64
}

fn bins(engine: &Engine, (number, game): (usize, &Game)) -> Option<[Bin; 10]> {
    let mut bins = [Bin::default(); 10];
    let steps = game.replay().map(|it| it.0).zip(results_less_luck(game)?);
    let before_throws = steps.filter(|it| it.0.needs_roll());
    for (position, result) in before_throws.skip(number % EVALUATE_EVERY).step_by(EVALUATE_EVERY) {
        let predicted = engine.evaluate(&position);
        let bin = &mut bins[((predicted * 10.0) as usize).min(9)];
        bin.count += 1.0;
        bin.surprise += result - predicted;
    }
    Some(bins)
}

/// By how much the results of one tenth are above its predictions, and the margin of that figure.
fn error(by_game: &[Bin]) -> [f64; 2] {
    let count: f64 = by_game.iter().map(|bin| bin.count).sum();
    let error = by_game.iter().map(|bin| bin.surprise).sum::<f64>() / count;
    // Positions of one game share its result, so the spread is taken between games.
    let residuals = by_game.iter().map(|bin| (bin.surprise - error * bin.count).powi(2));
    [error, 1.96 * residuals.sum::<f64>().sqrt() / count]
}
