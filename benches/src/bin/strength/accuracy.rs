//! What a review makes of each level, which is where the bands of accuracy come from.

use xadrez_sorte::{Color, Level, Review, Simulation};

/// Each level plays level 2, as a child might, with each colour in turn.
pub(crate) fn report(games: u64) {
    let opponent = Level::new(2).unwrap();
    for level in (0..=Level::MAX.get()).map(|number| Level::new(number).unwrap()) {
        let accuracy = |number: u64| {
            let color = Color::ALL[number as usize % 2];
            let [white, black] = Color::ALL.map(|it| if it == color { level } else { opponent });
            let game = Simulation::new(white, black, 1).max_actions(400).unwrap().game(number);
            Review::new(&game).accuracy(color)
        };
        let mut all: Vec<_> = (0..games).filter_map(accuracy).collect();
        all.sort_by(f64::total_cmp);
        let [low, median, high] = [1, 2, 3].map(|quarter| 100.0 * all[quarter * all.len() / 4]);
        println!(
            "level {level}: a median of {median:.0}; half of its games from {low:.0} to {high:.0}"
        );
    }
}
