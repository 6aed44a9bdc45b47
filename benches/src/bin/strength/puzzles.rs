//! How long a puzzle takes to find, and whether a deeper search agrees with it.

use xadrez_sorte::engine::training::Style;
use xadrez_sorte::{Color, Grade, Localize, Puzzle, Puzzles, Theme};
use xadrez_sorte_trainer::arena;

use crate::sample::{Sample, median};

/// Two throws deeper than the search that found the puzzle.
const DEEPER: u8 = 4;

pub(crate) fn report(sample: &Sample) {
    println!(
        "| theme | grade | ms for a seed's first: median | most | least lead, {DEEPER} throws ahead |"
    );
    for (&theme, &grade) in
        Theme::ALL.iter().flat_map(|it| Grade::ALL.iter().map(move |grade| (it, grade)))
    {
        let (source, mut times, mut found) =
            (Puzzles::new().theme(theme).grade(grade), vec![], vec![]);
        for seed in (sample.seed << 32..).take(sample.count()) {
            let (puzzle, time) = arena::timed(|| source.numbered(seed, 0).unwrap());
            times.push(1000.0 * time.as_secs_f64());
            if let Some(it) = sample.print {
                println!(
                    "{}\n  {}\n  {}",
                    puzzle.position,
                    puzzle.describe(it),
                    puzzle.solution(it)
                );
            }
            found.push(puzzle);
        }
        let most = times.iter().copied().fold(0.0, f64::max);
        let least = found.iter().map(deeper_lead).fold(1.0, f64::min);
        let (theme, grade, median) = (theme.code(), grade.code(), median(times));
        println!("| {theme} | {grade} | {median:.1} | {most:.0} | {least:.3} |");
    }
    for (name, start) in arena::starts() {
        let games = Vec::from_iter((0..sample.count()).map(|it| sample.game(start, it)));
        let missed = || games.iter().flat_map(|it| Puzzles::new().missed(it, Color::White)).count();
        let (count, time) = arena::timed(missed);
        let [count, time] =
            [count as f64, 1000.0 * time.as_secs_f64()].map(|it| it / games.len() as f64);
        println!("{name}: a player's game gives {count:.1} puzzles, in {time:.1} ms");
    }
}

/// The worst answer's score less the best wrong action's.
fn deeper_lead(puzzle: &Puzzle) -> f64 {
    let ranking = Style::unlimited().ahead(DEEPER).rank(&puzzle.position);
    let (right, wrong): (Vec<_>, Vec<_>) =
        ranking.into_iter().partition(|it| puzzle.answers.contains(&it.0));
    right[right.len() - 1].1 - wrong[0].1
}
