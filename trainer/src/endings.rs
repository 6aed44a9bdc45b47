//! Endings of two and three pieces with no reserves, solved by value iteration.

use std::collections::HashMap;

use rayon::prelude::*;
use xadrez_sorte::training::{Endings, has_reserves};
use xadrez_sorte::{Color, HouseRules, Piece, Position, Role, Setup, Square, Sum};

/// Every live position with these pieces, and either side about to throw.
pub fn positions(pieces: &[Piece], rules: HouseRules) -> Vec<Position> {
    let position = |number: usize| {
        let mut setup = Setup::default();
        (setup.rules, setup.turn) = (rules, Color::ALL[number % 2]);
        for (at, &piece) in pieces.iter().enumerate() {
            let square = Square::from_index((number >> (1 + 6 * at)) as u8 % 64)?;
            setup.put(square, piece).is_none().then_some(())?;
        }
        setup.validate().ok().filter(|it| !it.is_over())
    };
    (0..2 << (6 * pieces.len())).filter_map(position).collect()
}

/// One action from a position after one sum.
struct Edge {
    /// Where the score after it is.
    next: u32,
    /// 1 if the same side throws next, and otherwise -1.
    sign: i8,
    /// For the last action of a sum, the sum's throws. Otherwise 0.
    throws: u8,
}

/// The score of the side to throw, from -1 to 1, for each `key` of these positions. Positions with one
/// key must be worth the same. `smaller` scores the positions that a capture leads to.
///
/// The scores start at 0, so a game without end is worth that. It stops once no score moves by more
/// than `tolerance`.
fn solve(
    positions: &[Position],
    key: impl Fn(&Position) -> Option<usize>,
    smaller: impl Fn(&Position) -> f32,
    tolerance: f32,
) -> Vec<(usize, f32)> {
    let (mut numbers, mut distinct) = (HashMap::new(), Vec::new());
    for position in positions {
        let key = key(position).expect("the ending's own positions have keys");
        numbers.entry(key).or_insert_with(|| {
            distinct.push((key, position));
            distinct.len() - 1
        });
    }
    let (mut scores, mut edges, mut ends) = (vec![0.0; distinct.len()], Vec::new(), vec![0]);
    for (_, position) in &distinct {
        for sum in Sum::ALL {
            let rolled = position.after_roll(sum).expect("a throw is needed");
            let legal = rolled.legal_actions();
            for (at, next) in (0..).map_while(|at| Some((at, legal.after(at)?))) {
                let sign = if next.turn() == position.turn() { 1 } else { -1 };
                let inside = key(&next).map(|it| numbers[&it]);
                let next = inside.unwrap_or_else(|| {
                    let ended = next.outcome().map(|it| 2.0 * it.score(next.turn()) as f32 - 1.0);
                    scores.push(ended.unwrap_or_else(|| smaller(&next)));
                    scores.len() - 1
                });
                let throws = if at + 1 == legal.len() { sum.throws() } else { 0 };
                edges.push(Edge { next: next as u32, sign, throws });
            }
        }
        ends.push(edges.len());
    }
    while sweep(&mut scores, &edges, &ends) > tolerance {}
    distinct.iter().map(|it| it.0).zip(scores).collect()
}

/// Sets each score to the mean, over the throws, of the best action's. Returns the greatest change.
fn sweep(scores: &mut [f32], edges: &[Edge], ends: &[usize]) -> f32 {
    let mut change = 0.0_f32;
    for (number, ends) in ends.windows(2).enumerate() {
        let (mut total, mut best) = (0.0, -1.0_f32);
        for &Edge { next, sign, throws } in &edges[ends[0]..ends[1]] {
            let score = f32::from(sign) * scores[next as usize];
            best = if score > best { score } else { best };
            total += f32::from(throws) * best;
            // This starts the next sum afresh without a branch, which would often be mispredicted.
            best -= 2.0 * f32::from(throws);
        }
        change = change.max((total / 36.0 - scores[number]).abs());
        scores[number] = total / 36.0;
    }
    change
}

/// The scores of one piece against one, by [`Endings::index`].
#[derive(Debug)]
pub struct TwoPieces(Vec<f32>);

impl TwoPieces {
    /// The 21 pairings.
    pub fn pairings() -> Vec<[Piece; 2]> {
        let pairs = Role::ALL.into_iter().flat_map(|a| Role::ALL.map(|b| (a, b)));
        pairs
            .filter(|(a, b)| a <= b)
            .map(|(a, b)| [a.of(Color::White), b.of(Color::Black)])
            .collect()
    }

    /// Solves them all, which takes a second or two.
    pub fn solve(rules: HouseRules) -> TwoPieces {
        let ending = |pieces: [Piece; 2]| {
            let no_smaller = |_: &_| unreachable!("a capture ends the game");
            solve(&positions(&pieces, rules), TwoPieces::key, no_smaller, 2e-7)
        };
        let mut scores = vec![0.0; Endings::PAIRS * Endings::TABLE];
        let solved: Vec<_> = TwoPieces::pairings().into_par_iter().map(ending).collect();
        solved.concat().into_iter().for_each(|(key, score)| scores[key] = score);
        TwoPieces(scores)
    }

    fn key(position: &Position) -> Option<usize> {
        Endings::index(position).map(|(pair, place)| Endings::TABLE * pair + place)
    }

    /// The score of the side that is about to throw, from -1 to 1.
    pub fn score(&self, position: &Position) -> Option<f32> {
        Some(self.0[TwoPieces::key(position)?])
    }

    /// Solves them under each set of house rules, up to `most` sets, and returns the file of [`Endings`].
    pub fn file(most: u8) -> Vec<u8> {
        let sets = Vec::from_iter((0..most).map_while(HouseRules::from_bits));
        let (mut numbers, mut tables) = (vec![sets.len() as i16], Vec::new());
        for rules in sets {
            for table in TwoPieces::solve(rules).0.chunks(Endings::TABLE) {
                let most = Endings::WIN as f32 - 1.0;
                let whole = |it: &f32| (it * Endings::WIN as f32).round().clamp(-most, most) as i16;
                let table = Vec::from_iter(table.iter().map(whole));
                let number = tables.iter().position(|it| *it == table).unwrap_or(tables.len());
                tables.extend((number == tables.len()).then_some(table));
                numbers.push(number as i16);
            }
        }
        numbers.into_iter().chain(tables.concat()).flat_map(i16::to_le_bytes).collect()
    }
}

/// The scores of two pieces against one, under the standard rules. They take too much room to ship, so
/// the network learns from them.
#[derive(Debug)]
pub struct ThreePieces(pub Vec<f32>);

impl ThreePieces {
    /// The sets of pieces: two of White's and one of Black's. A side has one king and one queen.
    pub fn sets() -> Vec<[Piece; 3]> {
        let whites =
            TwoPieces::pairings().into_iter().map(|it| it.map(|it| it.role.of(Color::White)));
        let possible = whites.filter(|[a, b]| a != b || a.role < Role::Queen);
        possible.flat_map(|[a, b]| Role::ALL.map(|role| [a, b, role.of(Color::Black)])).collect()
    }

    /// Solves these sets, which takes a few seconds for each. Any other is left at 0.
    pub fn solve(sets: &[[Piece; 3]]) -> ThreePieces {
        let two = TwoPieces::solve(HouseRules::NONE);
        let ending = |pieces: &[Piece; 3]| {
            let smaller = |it: &Position| two.score(it).expect("two pieces are left");
            solve(&positions(pieces, HouseRules::NONE), ThreePieces::key, smaller, 2e-6)
        };
        let mut scores = vec![0.0; 2 * 6 * 32 * (6 * 64_usize).pow(2)];
        let solved: Vec<_> = sets.par_iter().map(ending).collect();
        solved.into_iter().flatten().for_each(|(key, score)| scores[key] = score);
        ThreePieces(scores)
    }

    /// Ranks count from the lone piece's home, and the board is mirrored to put that piece on the left.
    fn key(position: &Position) -> Option<usize> {
        let mut pieces = position.pieces();
        let mut three = [pieces.next()?, pieces.next()?, pieces.next()?];
        if pieces.next().is_some()
            || has_reserves(position)
            || position.rules() != HouseRules::NONE
            || !position.needs_roll()
        {
            return None;
        }
        let whites = three.iter().filter(|it| it.1.color == Color::White).count();
        let lone = if whites == 1 { Color::White } else { Color::Black };
        three.sort_by_key(|it| it.1.color != lone);
        let flip = 56 * lone as usize + if three[0].0.file() < 4 { 0 } else { 7 };
        let [first, a, b] =
            three.map(|(square, it)| 64 * it.role as usize + (square.index() ^ flip));
        let first = 2 * (first / 8 * 4 + first % 8) + usize::from(position.turn() == lone);
        Some((first * 6 * 64 + a.min(b)) * 6 * 64 + a.max(b))
    }

    /// The expected points of the side that is about to throw.
    pub fn points(&self, position: &Position) -> Option<f32> {
        Some((self.0[ThreePieces::key(position)?] + 1.0) / 2.0)
    }
}
