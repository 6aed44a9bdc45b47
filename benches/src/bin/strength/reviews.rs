//! How long a review for one player is, and what it holds.

use std::collections::BTreeMap;

use xadrez_sorte::{Color, Language, Localize, MomentKind, Review};
use xadrez_sorte_trainer::arena;

use crate::sample::{LANGUAGES, Sample, median};

/// Both players' reviews of the sample's games from each start.
pub(crate) fn report(sample: &Sample) {
    let (mut words, mut has, mut tips) = (Vec::new(), [0; 3], BTreeMap::new());
    for (name, start) in arena::starts() {
        for number in 0..sample.count() {
            let review = Review::new(&sample.game(start, number));
            for player in Color::ALL {
                let told = review.for_player(player);
                let texts = LANGUAGES.map(|language| told.describe(language).to_string());
                words.extend(texts.map(|it| it.split_whitespace().count() as f64));
                let own = told.moments().iter().filter(|it| it.step.color == player);
                for (at, kind) in [MomentKind::Find, MomentKind::Lesson].into_iter().enumerate() {
                    has[at] += usize::from(own.clone().any(|it| it.kind == kind));
                }
                has[2] += usize::from(told.moments().iter().any(|it| it.is_deciding));
                *tips.entry(told.tip(Language::English).unwrap_or("No tip.")).or_insert(0) += 1;
                if let Some(language) = sample.print {
                    println!("{name}, game {number}, {player}\n{}\n", told.describe(language));
                }
            }
        }
    }
    let (count, most) = (words.len() / 2, words.iter().copied().fold(0.0, f64::max));
    let [finds, lessons, deciding] = has;
    println!("{count} reviews: a median of {} words, and {most} at most", median(words));
    println!("{finds} have a find, {lessons} a lesson, and {deciding} the deciding moment");
    tips.iter().for_each(|(tip, count)| println!("{count:5} {tip}"));
}
