//! What a review makes of each level, which is where the bands of accuracy come from.

use xadrez_sorte::{Color, Review};
use xadrez_sorte_trainer::arena;

use crate::sample::{Sample, median};

/// Each level plays level 2, as a child might, with each colour in turn.
pub(crate) fn report(sample: &Sample) {
    println!("| median accuracy of level | 0 | 1 | 2 | 3 | 4 | 5 |");
    for (name, start) in arena::starts() {
        let of_level = |level| {
            let accuracy = |number: usize| {
                let color = Color::ALL[number % 2];
                let levels = Color::ALL.map(|it| if it == color { level } else { 2 });
                Review::new(&sample.game_of(levels, start, number)).accuracy(color)
            };
            100.0 * median((0..sample.count()).filter_map(accuracy).collect())
        };
        let cells = [0, 1, 2, 3, 4, 5].map(|level| format!("{:.1}", of_level(level)));
        println!("| {name} | {} |", cells.join(" | "));
    }
}
