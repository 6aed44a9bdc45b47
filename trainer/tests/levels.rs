use xadrez_sorte::{Color, Level, Simulation};
use xadrez_sorte_trainer::luck;

/// With the luck taken out, a few games are enough even for the slow levels.
#[test]
fn each_level_beats_the_one_below() {
    for (number, games) in [(1, 60), (2, 60), (3, 60), (4, 60), (5, 6)] {
        let [own, lower] = [number, number - 1].map(|it| Level::new(it).unwrap());
        let score = |game: u64| {
            let color = Color::ALL[game as usize % 2];
            let [white, black] = Color::ALL.map(|it| if it == color { own } else { lower });
            let results = luck::white_results(&Simulation::new(white, black, 1).game(game), 0);
            luck::for_side(color, results.unwrap()[0])
        };
        let mean = (0..games).map(score).sum::<f64>() / games as f64;
        assert!(mean > 0.57, "level {number} scores {mean}");
    }
}
