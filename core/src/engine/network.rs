//! The evaluation: one hidden layer, in integers, so that every machine agrees on it.

use std::sync::LazyLock;

use super::inputs::{INPUTS, Inputs};
use crate::rules::Position;

/// An expected result for the side to act, from `-WIN` to `WIN`.
pub(crate) type Score = i32;

pub(super) const WIN: Score = 1 << 22;

/// Hidden units come in blocks of this many.
pub const BLOCK: usize = 32;
/// 1.0 in the weights into the hidden units, which are clipped to 0.0 and 1.0.
pub const ACTIVATION_ONE: i16 = 1024;
/// 1.0 in the weights out of them.
pub const OUTPUT_ONE: i16 = 1024;

const MAGIC: &[u8] = b"XDSN";

/// Aligned, so that adding a row is a few vector instructions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
struct Units([i16; BLOCK]);

/// The weights of an evaluation.
///
/// Its file is `XDSN`, the numbers of inputs and of hidden units, and then for each block of units
/// a row for each input and the output's row, all as little-endian 16-bit integers. Inputs that it
/// lacks count for nothing, so one that is added at the end needs no training to begin with.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// Each has a row for each of [`INPUTS`], then the output's.
    blocks: Vec<Box<[Units; INPUTS + 1]>>,
}

impl Network {
    /// The one that the levels play with.
    pub fn shipped() -> &'static Network {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("weights.bin")).expect("the trainer wrote it")
        });
        &SHIPPED
    }

    /// Reads its file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, &'static str> {
        let (pairs, odd) = bytes.strip_prefix(MAGIC).ok_or("not a network")?.as_chunks::<2>();
        let [inputs, hidden, weights @ ..] = pairs else { return Err("the header is cut short") };
        let [inputs, hidden] = [inputs, hidden].map(|it| usize::from(u16::from_le_bytes(*it)));
        if weights.len() != (inputs + 1) * hidden || hidden % BLOCK != 0 || !odd.is_empty() {
            return Err("the weights do not have the shape that the header states");
        }
        let block = |rows: &[[[u8; 2]; BLOCK]]| {
            let row = |at: usize| rows[at].map(i16::from_le_bytes);
            let known = (0..INPUTS).map(|at| if at < inputs { row(at) } else { [0; BLOCK] });
            Vec::from_iter(known.chain([row(inputs)]))
        };
        Ok(Network::from_rows(weights.as_chunks().0.chunks(inputs + 1).flat_map(block)))
    }

    /// From each block's rows in turn, as in its file but with every one of the inputs.
    pub fn from_rows(rows: impl IntoIterator<Item = [i16; BLOCK]>) -> Network {
        let rows = Vec::from_iter(rows.into_iter().map(Units));
        let blocks = rows.chunks(INPUTS + 1).filter_map(|it| it.to_vec().try_into().ok());
        Network { blocks: blocks.collect() }
    }

    /// What [`Network::from_rows`] takes.
    pub fn rows(&self) -> impl Iterator<Item = [i16; BLOCK]> {
        self.blocks.iter().flat_map(|block| block.iter().map(|row| row.0))
    }

    /// Its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let shape = [INPUTS, BLOCK * self.blocks.len()].map(|it| (it as u16).to_le_bytes());
        let weights = self.rows().flatten().flat_map(i16::to_le_bytes);
        [MAGIC, shape.as_flattened()].concat().into_iter().chain(weights).collect()
    }

    /// The score of a side that is about to throw. It is never quite a win or a loss.
    pub(super) fn evaluate(&self, position: &Position) -> Score {
        let inputs = Inputs::new(position);
        let block = |rows: &[Units; INPUTS + 1]| {
            let mut hidden = [0_i16; BLOCK];
            for input in inputs.iter() {
                for (unit, weight) in hidden.iter_mut().zip(&rows[input].0) {
                    *unit = unit.wrapping_add(*weight);
                }
            }
            let term = |(unit, weight): (&i16, i16)| {
                i32::from(*unit.clamp(&0, &ACTIVATION_ONE)) * i32::from(weight)
            };
            i64::from(hidden.iter().zip(rows[INPUTS].0).map(term).sum::<i32>())
        };
        squash(self.blocks.iter().map(|rows| block(rows)).sum())
    }
}

/// The logistic curve is tabulated for log-odds up to this, in steps of a sixteenth.
const MAX_LOG_ODDS: usize = 12;

static LOGISTIC: [Score; 16 * MAX_LOG_ODDS + 1] = {
    /// e to the power of 1/16.
    const STEP: f64 = 1.064_494_458_917_859_3;
    let (mut table, mut odds, mut index) = ([0; 16 * MAX_LOG_ODDS + 1], 1.0, 0);
    while index < table.len() {
        table[index] = (WIN as f64 * (odds - 1.0) / (odds + 1.0)) as Score;
        odds *= STEP;
        index += 1;
    }
    table
};

fn squash(log_odds: i64) -> Score {
    const STEP: i64 = ACTIVATION_ONE as i64 * OUTPUT_ONE as i64 / 16;
    let size = log_odds.abs().min(STEP * (LOGISTIC.len() as i64 - 1) - 1);
    let (below, above) = (LOGISTIC[(size / STEP) as usize], LOGISTIC[(size / STEP) as usize + 1]);
    log_odds.signum() as Score
        * (below + (i64::from(above - below) * (size % STEP) / STEP) as Score)
}

/// A score as expected points, from 0 to 1.
pub(crate) fn points(score: Score) -> f64 {
    f64::from(score + WIN) / f64::from(2 * WIN)
}
