//! One piece against one, with empty reserves, solved exactly by value iteration.

use std::collections::HashMap;

use xadrez_sorte::{Color, Engine, Level, Position, Role, Setup, Square, Sum};
use xadrez_sorte_benches::{generator, pick};

/// Iteration stops when no score moves by more than this.
const TOLERANCE: f32 = 1e-6;

/// The position after an action, as an index into `Solution::scores`. The first two entries are
/// finished games: lost for the side that would throw next, and dead.
type Next = u32;
const LOST: Next = 0;
const DEAD: Next = 1;

/// Every live position with White to throw and these two roles, either way round.
fn positions(roles: [Role; 2]) -> Vec<Position> {
    let mut all = Vec::new();
    let orders = if roles[0] == roles[1] { vec![roles] } else { vec![roles, [roles[1], roles[0]]] };
    for [own, other] in orders {
        for (from, to) in Square::all().flat_map(|a| Square::all().map(move |b| (a, b))) {
            let mut setup = Setup::default();
            setup.put(from, own.of(Color::White));
            setup.put(to, other.of(Color::Black));
            all.extend(setup.validate().into_iter().filter(|it| !it.is_over()));
        }
    }
    all
}

struct Solution {
    positions: Vec<Position>,
    indices: HashMap<Position, Next>,
    /// The score of the side to throw. A game without end is worth a half.
    scores: Vec<f32>,
}

impl Solution {
    fn new(roles: [Role; 2]) -> Solution {
        let positions = positions(roles);
        let indices = positions.iter().copied().zip(2..).collect();
        let scores = [vec![0.0], vec![0.5; 1 + positions.len()]].concat();
        let mut solution = Solution { positions, indices, scores };
        let options = |position: &Position, sum| -> Vec<Next> {
            let rolled = position.after_roll(sum).unwrap();
            rolled
                .legal_actions()
                .iter()
                .map(|it| solution.next(rolled.after(it).unwrap()))
                .collect()
        };
        let graph: Vec<_> =
            solution.positions.iter().map(|it| Sum::ALL.map(|sum| options(it, sum))).collect();
        loop {
            let mut change = 0.0_f32;
            for (index, by_sum) in (2..).zip(&graph) {
                let scores = &mut solution.scores;
                let best = |nexts: &[Next]| {
                    nexts.iter().map(|&it| scores[it as usize]).fold(1.0, f32::min)
                };
                let weighted =
                    by_sum.iter().zip(Sum::ALL).map(|(it, sum)| best(it) * f32::from(sum.throws()));
                let score = 1.0 - weighted.sum::<f32>() / 36.0;
                change = change.max((score - std::mem::replace(&mut scores[index], score)).abs());
            }
            if change < TOLERANCE {
                return solution;
            }
        }
    }

    fn next(&self, after: Position) -> Next {
        match after.outcome() {
            Some(outcome) => outcome.winner().map_or(DEAD, |_| LOST),
            None => self.indices[&after.swap_colors()],
        }
    }
}

/// Prints the mean loss of a choice, over random positions and throws that leave a choice.
pub(crate) fn report(level: Level, choices_per_pair: u64) {
    let (rng, engine) = (&mut generator(1), &mut Engine::new(level, 1));
    let (mut total, mut count, mut worst) = (0.0, 0, (0.0, String::new()));
    for (index, &first) in Role::ALL.iter().enumerate() {
        for &second in &Role::ALL[index..] {
            let solution = Solution::new([first, second]);
            let (mut loss, mut choices) = (0.0, 0);
            while choices < choices_per_pair {
                let position = solution.positions[pick(rng, solution.positions.len())];
                let rolled = position.after_roll(xadrez_sorte::Roll::random(rng).sum()).unwrap();
                if rolled.legal_actions().len() > 1 {
                    let left =
                        |it| solution.scores[solution.next(rolled.after(it).unwrap()) as usize];
                    let least = rolled.legal_actions().iter().map(left).fold(1.0, f32::min);
                    loss += f64::from(left(engine.choose(&rolled).unwrap()) - least);
                    choices += 1;
                }
            }
            (total, count) = (total + loss, count + choices);
            if loss / choices as f64 > worst.0 {
                worst = (loss / choices as f64, format!("{first} against {second}"));
            }
        }
    }
    println!(
        "level {level}, one piece against one: {count} choices lose {:.5} each; at worst {:.5}, in {}",
        total / count as f64,
        worst.0,
        worst.1
    );
}
