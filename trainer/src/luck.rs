//! Takes the dice out of a result, so that far fewer games tell the same.
//!
//! A throw's luck averages to zero whoever judges it, so a result less its luck has the same mean
//! as the result itself, with a fraction of the spread.

use xadrez_sorte::training::Style;
use xadrez_sorte::{Color, Game, Step, Sum};

/// For each step, White's result less the luck from that step on. `None` if unfinished.
/// A judge that looks more `throws` ahead leaves less spread.
pub fn white_results(game: &Game, throws: u8) -> Option<Vec<f64>> {
    let judge = Style { width: 1, ..Style::thorough() };
    let mut result = game.outcome()?.score(Color::White);
    let steps: Vec<_> = game.replay().collect();
    let mut results = vec![0.0; steps.len()];
    for (index, (position, step)) in steps.into_iter().enumerate().rev() {
        if let Step::Roll(roll) = step {
            for sum in Sum::ALL {
                let surprise = f64::from(sum == roll.sum()) - f64::from(sum.throws()) / 36.0;
                let score = judge.evaluate(&position.after_roll(sum).unwrap(), throws);
                result -= surprise * for_side(position.turn(), score);
            }
        }
        results[index] = result;
    }
    Some(results)
}

/// White's result as this side's, or back.
pub fn for_side(color: Color, white_result: f64) -> f64 {
    if color == Color::White { white_result } else { 1.0 - white_result }
}
