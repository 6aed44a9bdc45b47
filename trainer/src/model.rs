//! The engine's network in floating point, with what it takes to train it.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use xadrez_sorte::training::{
    LAYERS, Network, ONE, PLACES, Placed, ROWS, RULES, STAGE, Survey, UNITS,
};
use xadrez_sorte::{Position, Square};

/// A position before a throw, and the expected score that the side to throw should be given.
pub(crate) type Lesson = (Position, f32);

/// How much of Adam's mean gradient, and of its mean square, is kept at each step.
const KEPT: [f32; 2] = [0.9, 0.995];
/// Weights shrink by this share of the learning rate, so that rare ones do not drift.
const DECAY: f32 = 0.02;
/// A weight whose gradient is far below this hardly moves.
const EPSILON: f32 = 1e-7;
/// A clipped unit still gets this share of its gradient, so that none dies for good.
const LEAK: f32 = 0.01;

/// A unit that is barely on learns as if its sum were this.
const FLOOR: f32 = 0.05;

const TOP: f32 = xadrez_sorte::training::TOP as f32 / ONE as f32;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[repr(align(64))]
struct Row([[f32; 16]; UNITS / 16]);

type Units<S> = [f32x16<S>; UNITS / 16];

impl Row {
    const ZERO: Row = Row([[0.0; 16]; UNITS / 16]);

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> Units<S> {
        [self.0[0].simd_into(simd), self.0[1].simd_into(simd)]
    }

    #[inline(always)]
    fn add<S: Simd>(&mut self, units: Units<S>) {
        let [first, second] = plus(self.load(units[0].simd), units);
        self.0 = [first.into(), second.into()];
    }

    #[inline(always)]
    fn dot<S: Simd>(&self, units: Units<S>) -> f32 {
        let own = self.load(units[0].simd);
        (units[0] * own[0] + units[1] * own[1]).reduce_sum()
    }
}

#[inline(always)]
fn plus<S: Simd>(first: Units<S>, second: Units<S>) -> Units<S> {
    [first[0] + second[0], first[1] + second[1]]
}

#[inline(always)]
fn times<S: Simd>(units: Units<S>, factor: f32) -> Units<S> {
    [units[0] * factor, units[1] * factor]
}

#[inline(always)]
fn squared<S: Simd>(sums: Units<S>) -> Units<S> {
    let [first, second] = [sums[0].max(0.0).min(TOP), sums[1].max(0.0).min(TOP)];
    [first * first, second * second]
}

/// What a wish to raise the squares of some sums asks of the sums themselves.
#[inline(always)]
fn unsquared<S: Simd>(mut wish: Units<S>, sums: Units<S>) -> Units<S> {
    for (wish, sums) in wish.iter_mut().zip(sums) {
        *wish = sums.simd_lt(0.0).select(wish.max(0.0) * LEAK, *wish);
        *wish = sums.simd_gt(TOP).select(wish.min(0.0) * LEAK, *wish);
        *wish *= sums.max(FLOOR).min(TOP) * 2.0;
    }
    wish
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Model {
    rows: Vec<Row>,
    /// The direction in which the lessons since the last step would move each weight.
    wishes: Vec<Row>,
    /// Adam's means of the wishes and of their squares.
    means: [Vec<Row>; 2],
    steps: i32,
    /// The pieces of the lesson at hand, and the rows that they add up, piece after piece.
    #[serde(skip)]
    pieces: Vec<(usize, Square, &'static Placed)>,
    #[serde(skip)]
    used: Vec<usize>,
}

impl Model {
    pub(crate) fn random(rng: &mut impl Rng) -> Model {
        let zeros = || vec![Row::ZERO; ROWS];
        let mut rows = zeros();
        for (number, row) in rows.iter_mut().enumerate() {
            let range = match (LAYERS..RULES).contains(&number) {
                true if (number - LAYERS) % STAGE == STAGE - 1 => -0.7..0.7,
                true => -0.1..0.1,
                false if number < PLACES => -0.01..0.01,
                false => -0.04..0.06,
            };
            row.0.as_flattened_mut().fill_with(|| rng.random_range(range.clone()));
        }
        // The stages start alike, so that a unit means the same to all of them.
        (LAYERS + STAGE..RULES).for_each(|number| rows[number] = rows[number - STAGE]);
        let (pieces, used) = (Vec::new(), Vec::new());
        Model { rows, wishes: zeros(), means: [zeros(), zeros()], steps: 0, pieces, used }
    }

    /// One step of Adam on the cross-entropy of these lessons. Returns their summed squared error.
    pub(crate) fn learn(&mut self, lessons: &[Lesson], rate: f32) -> f32 {
        let error = |it: &Lesson| it.1 - self.study(it);
        let squares = lessons.iter().map(error).map(|it| it * it).sum();
        dispatch!(Level::new(), _ => self.step(rate, lessons.len()));
        squares
    }

    #[inline(always)]
    fn step(&mut self, rate: f32, lessons: usize) {
        self.steps += 1;
        let [first, second] = KEPT.map(|kept| 1.0 / (1.0 - kept.powi(self.steps)));
        let [means, squares] = &mut self.means;
        let rows = self.rows.iter_mut().zip(&mut self.wishes).zip(means.iter_mut().zip(squares));
        for ((row, wishes), (means, squares)) in rows {
            let [row, wishes, means, squares] =
                [row, wishes, means, squares].map(|it| it.0.as_flattened_mut());
            for unit in 0..UNITS {
                // The small number keeps the means of unused rows from becoming subnormal, and slow.
                let wish = std::mem::take(&mut wishes[unit]) / lessons as f32 + 1e-15;
                means[unit] = KEPT[0] * means[unit] + (1.0 - KEPT[0]) * wish;
                squares[unit] = KEPT[1] * squares[unit] + (1.0 - KEPT[1]) * wish * wish;
                let push = first * means[unit] / ((second * squares[unit]).sqrt() + EPSILON);
                row[unit] += rate * (push - DECAY * row[unit]);
            }
        }
    }

    /// The model's score for a lesson's position. It notes how the lesson would move the weights.
    pub(crate) fn study(&mut self, (position, target): &Lesson) -> f32 {
        let survey = Survey::new(position);
        let side = |color| usize::from(color != position.turn());
        self.pieces.clear();
        self.pieces
            .extend(position.pieces().map(|(at, it)| (side(it.color), at, Placed::of(it, at))));
        self.used.clear();
        for &(side, square, piece) in &self.pieces {
            self.used.extend([piece.place(), piece.danger(side, survey.dangers[square.index()])]);
            self.used.extend(self.pieces.iter().map(|other| piece.pair(other.2)));
        }
        dispatch!(Level::new(), simd => self.there_and_back(simd, &survey, *target))
    }

    #[inline(always)]
    fn sum<S: Simd>(&self, simd: S, mut sums: Units<S>, rows: &[usize]) -> Units<S> {
        for &row in rows {
            sums = plus(sums, self.rows[row].load(simd));
        }
        sums
    }

    #[inline(always)]
    fn there_and_back<S: Simd>(&mut self, simd: S, survey: &Survey, target: f32) -> f32 {
        let (zero, rows_each) = (Row::ZERO.load(simd), 2 + self.pieces.len());
        let for_hidden = survey.for_hidden.as_flattened();
        let (mut sums, mut sides) = ([zero; 32], [Row::ZERO; 2]);
        let rules = self.sum(simd, zero, &survey.rules);
        let shared = [
            self.sum(simd, rules, &survey.for_pieces[0]),
            self.sum(simd, rules, &survey.for_pieces[1]),
        ];
        for (at, rows) in self.used.chunks(rows_each).enumerate() {
            let side = self.pieces[at].0;
            sums[at] = self.sum(simd, shared[side], rows);
            sides[side].add(squared(sums[at]));
        }
        let mut hidden = self.sum(simd, zero, for_hidden);
        for rule in &survey.rules {
            hidden = plus(hidden, self.rows[rule + 1].load(simd));
        }
        let total = |at: usize| sides[at / UNITS].0.as_flattened()[at % UNITS];
        for at in 0..2 * UNITS {
            hidden = plus(hidden, times(self.rows[survey.layers + at].load(simd), total(at)));
        }
        let output = survey.layers + 2 * UNITS;
        let score = 1.0 / (1.0 + (-self.rows[output].dot(squared(hidden))).exp());

        self.wishes[output].add(times(squared(hidden), target - score));
        let wish = unsquared(times(self.rows[output].load(simd), target - score), hidden);
        for row in for_hidden.iter().copied().chain(survey.rules.iter().map(|it| it + 1)) {
            self.wishes[row].add(wish);
        }
        let (mut of_sides, mut of_shared) = ([Row::ZERO; 2], [zero; 2]);
        for at in 0..2 * UNITS {
            self.wishes[survey.layers + at].add(times(wish, total(at)));
            of_sides[at / UNITS].0.as_flattened_mut()[at % UNITS] =
                self.rows[survey.layers + at].dot(wish);
        }
        for (at, rows) in self.used.chunks(rows_each).enumerate() {
            let side = self.pieces[at].0;
            let wish = unsquared(of_sides[side].load(simd), sums[at]);
            of_shared[side] = plus(of_shared[side], wish);
            for &row in rows {
                self.wishes[row].add(wish);
            }
        }
        for (rows, wish) in survey.for_pieces.iter().zip(of_shared) {
            for &row in rows.iter().chain(&survey.rules) {
                self.wishes[row].add(wish);
            }
        }
        score
    }

    /// The engine's file of these weights.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let whole = |it: &f32| (it * f32::from(ONE)).round() as i16;
        let mut weights =
            Vec::from_iter(self.rows.iter().flat_map(|it| it.0.as_flattened()).map(whole));
        for stage in weights[UNITS * LAYERS..UNITS * RULES].chunks_mut(UNITS * STAGE) {
            for two in stage.as_chunks_mut::<{ 2 * UNITS }>().0 {
                *two = std::array::from_fn(|at| two[UNITS * (at % 2) + at / 2]);
            }
        }
        weights.into_iter().flat_map(i16::to_le_bytes).collect()
    }

    pub(crate) fn to_network(&self) -> Network {
        Network::from_bytes(&self.to_bytes()).expect("the model has the engine's rows")
    }
}
