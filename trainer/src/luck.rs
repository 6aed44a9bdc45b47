//! Takes the dice out of a result, so that far fewer games tell the same.
//!
//! A throw's luck averages to zero whoever judges it, so a result less its luck has the same mean
//! as the result itself, with a fraction of the spread.

use std::ops::Sub;

use xadrez_sorte::training::Style;
use xadrez_sorte::{Color, Game, Step, Sum};

/// For each step, White's result less the luck from that step on. `None` if unfinished.
/// A judge of more `depth` leaves less spread.
pub fn white_results(game: &Game, depth: u8) -> Option<Vec<f64>> {
    let judge = Style::thorough();
    let mut result = game.outcome()?.score(Color::White);
    let steps: Vec<_> = game.replay().collect();
    let mut results = vec![0.0; steps.len()];
    for (index, (position, step)) in steps.into_iter().enumerate().rev() {
        if let Step::Roll(roll) = step {
            for sum in Sum::ALL {
                let surprise = f64::from(sum == roll.sum()) - f64::from(sum.throws()) / 36.0;
                let score = judge.evaluate(&position.after_roll(sum).unwrap(), depth);
                result -= surprise * for_side(position.turn(), score);
            }
        }
        results[index] = result;
    }
    Some(results)
}

/// White's result as this side's, or back.
pub fn for_side<T: From<u8> + Sub<Output = T>>(color: Color, white_result: T) -> T {
    if color == Color::White { white_result } else { T::from(1) - white_result }
}
