//! The engine's scores and choices in endings with no reserves, against their exact solutions.

use rayon::prelude::*;
use xadrez_sorte::{Engine, HouseRules, Level, Piece, Position, Roll};
use xadrez_sorte_benches::{generator, pick};
use xadrez_sorte_trainer::endings::{ThreePieces, TwoPieces, positions};

pub(crate) fn report(count: u32) {
    let two = TwoPieces::solve(HouseRules::NONE);
    let three = ThreePieces::solve(&ThreePieces::sets());
    let exact = |it: &Position| match it.outcome() {
        Some(outcome) => outcome.score(it.turn()),
        None => {
            three.points(it).or_else(|| two.score(it).map(|it| (it + 1.0) / 2.0)).unwrap().into()
        }
    };
    let pairings = Vec::from_iter(TwoPieces::pairings().into_iter().map(Vec::from));
    for sets in [pairings, ThreePieces::sets().into_iter().map(Vec::from).collect()] {
        let errors: Vec<_> = sets.par_iter().map(|it| errors(it, count, &exact)).collect();
        println!("{} sets of {} pieces, {count} positions each:", sets.len(), sets[0].len());
        let kinds = [
            "evaluate at depth 0 is off by",
            "at level 5 it is off by",
            "a choice of level 5 loses",
        ];
        for (kind, name) in kinds.into_iter().enumerate() {
            let all = || errors.iter().map(|it| it[kind]);
            let (worst, set) = all().zip(&sets).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            let (mean, set) = (
                all().sum::<f64>() / sets.len() as f64,
                String::from_iter(set.iter().map(|it| it.letter())),
            );
            println!("  {name} {mean:.5}; in the worst set, {set}, {worst:.5}");
        }
    }
}

/// The mean error of the network's score and of level 5's, and the mean loss of level 5's choice.
fn errors(pieces: &[Piece], count: u32, exact: &impl Fn(&Position) -> f64) -> [f64; 3] {
    let (all, rng) = (positions(pieces, HouseRules::NONE), &mut generator(1));
    let mut engine = Engine::new(Level::MAX, 1);
    let glance = engine.clone().with_depth(0).unwrap();
    let (mut totals, mut choices) = ([0.0; 3], 0);
    for _ in 0..count {
        let position = &all[pick(rng, all.len())];
        totals[0] += (glance.evaluate(position) - exact(position)).abs();
        totals[1] += (engine.evaluate(position) - exact(position)).abs();
        let rolled = position.after_roll(Roll::random(rng).sum()).unwrap();
        let after = |action| {
            let next = rolled.after(action).unwrap();
            if next.turn() == rolled.turn() { exact(&next) } else { 1.0 - exact(&next) }
        };
        let best = rolled.legal_actions().iter().map(after).fold(0.0, f64::max);
        totals[2] += best - after(engine.choose(&rolled).unwrap());
        choices += u32::from(rolled.legal_actions().len() > 1);
    }
    [totals[0] / f64::from(count), totals[1] / f64::from(count), totals[2] / f64::from(choices)]
}
