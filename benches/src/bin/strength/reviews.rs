//! How long a review for one player is, and what it holds.

use xadrez_sorte::{Color, Language, Level, Localize, MomentKind, Review, Simulation};

/// Both players' reviews of games between levels 1 to 3, which play about as children do.
pub(crate) fn report(games: u64, seed: u64, print: Option<Language>) {
    let (mut words, mut has) = (Vec::new(), [0; 3]);
    for number in 0..games {
        let [white, black] =
            [number % 3, number / 3 % 3].map(|it| Level::new(1 + it as u8).unwrap());
        let review = Review::new(&Simulation::new(white, black, seed).game(number));
        for player in Color::ALL {
            let told = review.for_player(player);
            let count = |language| told.describe(language).to_string().split_whitespace().count();
            words.extend([Language::English, Language::Portuguese].map(count));
            for (at, kind) in [MomentKind::Find, MomentKind::Lesson].into_iter().enumerate() {
                has[at] += usize::from(
                    told.moments().iter().any(|it| it.kind == kind && it.step.color == player),
                );
            }
            has[2] += usize::from(told.moments().iter().any(|it| it.is_deciding));
            if let Some(language) = print {
                println!("Game {number}, {player}\n{}\n", told.describe(language));
            }
        }
    }
    words.sort();
    let (median, most, [finds, lessons, deciding]) =
        (words[words.len() / 2], words[words.len() - 1], has);
    println!("{} reviews: a median of {median} words, and {most} at most", 2 * games);
    println!("{finds} have a find, {lessons} a lesson, and {deciding} the deciding moment");
}
