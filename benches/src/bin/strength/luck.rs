//! Takes the dice out of a result, so that far fewer games tell the same.
//!
//! A throw's luck averages to zero whoever judges it, so a result less its luck has the same mean
//! as the result itself, with a fraction of the spread.

use xadrez_sorte::{Color, Engine, Game, Level, Step, Sum};

/// For each step, White's result less the luck from that step on. `None` if unfinished.
pub(crate) fn white_results(game: &Game) -> Option<Vec<f64>> {
    let judge = Engine::new(Level::RANDOM, 0);
    let mut result = game.outcome()?.score(Color::White);
    let steps: Vec<_> = game.replay().collect();
    let mut results = vec![0.0; steps.len()];
    for (index, (position, step)) in steps.into_iter().enumerate().rev() {
        if let Step::Roll(roll) = step {
            let after = |sum| judge.evaluate(&position.after_roll(sum).unwrap());
            let mean: f64 =
                Sum::ALL.map(|sum| after(sum) * f64::from(sum.throws()) / 36.0).iter().sum();
            let luck = after(roll.sum()) - mean;
            result -= if position.turn() == Color::White { luck } else { -luck };
        }
        results[index] = result;
    }
    Some(results)
}

/// White's result as this side's.
pub(crate) fn for_side(color: Color, white_result: f64) -> f64 {
    if color == Color::White { white_result } else { 1.0 - white_result }
}
