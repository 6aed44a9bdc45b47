//! The engine's network in floating point, with what it takes to train it.

use rand::{Rng, RngExt};
use xadrez_sorte::Position;
use xadrez_sorte::training::{ACTIVATION_ONE, BLOCK, INPUTS, Inputs, Network, OUTPUT_ONE};

/// The number of hidden units, which may be any multiple of `BLOCK`. A single block nearly fills
/// the 256 KB that the shipped weights may take.
const HIDDEN: usize = BLOCK;

type Units = [f32; HIDDEN];

/// AdaGrad's rate and its starting sum of squared errors. Rare inputs keep learning fast.
const RATE: f32 = 1.5;
const FIRST_SQUARES: f32 = 40_000.0;

/// A clipped unit still gets this share of its gradient, so that none dies for good.
const LEAK: f32 = 0.01;

pub(crate) struct Model {
    /// A row for each input, then the output's row.
    rows: Vec<Units>,
    squared_errors: Vec<f32>,
}

impl Model {
    pub(crate) fn random(rng: &mut impl Rng) -> Model {
        let mut rows = vec![[0.0; HIDDEN]; INPUTS + 1];
        rows.as_flattened_mut().fill_with(|| rng.random_range(-0.025..0.045));
        rows[INPUTS] = std::array::from_fn(|unit| if unit % 2 == 0 { 0.7 } else { -0.7 });
        Model { rows, squared_errors: vec![FIRST_SQUARES; INPUTS + 1] }
    }

    /// The expected score of the side that is about to throw.
    pub(crate) fn evaluate(&self, position: &Position) -> f32 {
        self.output(&self.hidden(&Inputs::new(position)))
    }

    fn hidden(&self, inputs: &Inputs) -> Units {
        let mut hidden = [0.0; HIDDEN];
        for input in inputs.iter() {
            add(&mut hidden, &self.rows[input], 1.0);
        }
        hidden
    }

    fn output(&self, hidden: &Units) -> f32 {
        // Eight running sums let the compiler use vectors without reordering additions.
        let mut sums = [0.0; 8];
        for (unit, (value, weight)) in hidden.iter().zip(&self.rows[INPUTS]).enumerate() {
            sums[unit % 8] += value.clamp(0.0, 1.0) * weight;
        }
        1.0 / (1.0 + (-sums.iter().sum::<f32>()).exp())
    }

    /// One step of gradient descent on cross-entropy. `pace` scales the learning rate.
    pub(crate) fn learn(&mut self, position: &Position, target: f32, pace: f32) {
        let inputs = Inputs::new(position);
        let hidden = self.hidden(&inputs);
        let error = target - self.output(&hidden);
        let gradient: Units = std::array::from_fn(|unit| {
            let push = self.rows[INPUTS][unit];
            let inside = hidden[unit] > 0.0 && hidden[unit] < 1.0;
            let inwards = (push * error > 0.0) == (hidden[unit] <= 0.0);
            push * if inside { 1.0 } else { LEAK * f32::from(u8::from(inwards)) }
        });
        let mut step = |row: usize, direction: &Units| {
            self.squared_errors[row] += error * error;
            let rate = pace * RATE / self.squared_errors[row].sqrt();
            add(&mut self.rows[row], direction, rate * error);
        };
        inputs.iter().for_each(|input| step(input, &gradient));
        step(INPUTS, &hidden.map(|value| value.clamp(0.0, 1.0)));
    }

    /// The weights in the engine's integers.
    pub(crate) fn to_network(&self) -> Network {
        let row = |(index, row): (usize, &Units)| {
            std::array::from_fn::<_, { HIDDEN / BLOCK }, _>(|block| {
                std::array::from_fn(|unit| (row[BLOCK * block + unit] * one(index)).round() as i16)
            })
        };
        let rows = Vec::from_iter(self.rows.iter().enumerate().map(row));
        Network::from_rows((0..HIDDEN / BLOCK).flat_map(|at| rows.iter().map(move |row| row[at])))
    }

    /// A model that starts from a network's weights. Blocks of units that the network lacks start
    /// at random.
    pub(crate) fn from_network(network: &Network, rng: &mut impl Rng) -> Model {
        assert!(
            network.rows().count() <= HIDDEN / BLOCK * (INPUTS + 1),
            "raise HIDDEN for that network"
        );
        let mut model = Model::random(rng);
        for (at, row) in network.rows().enumerate() {
            let (block, index) = (at / (INPUTS + 1), at % (INPUTS + 1));
            let weights = row.map(|weight| f32::from(weight) / one(index));
            model.rows[index][BLOCK * block..][..BLOCK].copy_from_slice(&weights);
        }
        model
    }
}

/// The integer that stands for 1.0 in this row of the engine's network.
fn one(row: usize) -> f32 {
    f32::from(if row == INPUTS { OUTPUT_ONE } else { ACTIVATION_ONE })
}

#[inline(always)]
fn add(sum: &mut Units, row: &Units, scale: f32) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += weight * scale;
    }
}
