//! The evaluation: one hidden layer, in integers, so that every machine agrees on it.

use super::inputs::{INPUTS, Inputs};
use crate::rules::Position;

/// An expected result for the side to act, from `-WIN` to `WIN`.
pub(crate) type Score = i32;

pub(super) const WIN: Score = 1 << 22;

/// How many hidden units there are.
pub const HIDDEN: usize = 32;
/// 1.0 in the weights into the hidden units, which are clipped to 0.0 and 1.0.
pub const ACTIVATION_ONE: i16 = 1024;
/// 1.0 in the weights out of them.
pub const OUTPUT_ONE: i16 = 1024;

/// Aligned, so that adding a row is a few vector instructions.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Units([i16; HIDDEN]);

/// A row for each input, then the output's row, as little-endian `i16`s.
static WEIGHTS: [Units; INPUTS + 1] = {
    let bytes: &[u8; 2 * HIDDEN * (INPUTS + 1)] = include_bytes!("weights.bin");
    let (mut rows, mut index) = ([Units([0; HIDDEN]); INPUTS + 1], 0);
    while index < bytes.len() / 2 {
        rows[index / HIDDEN].0[index % HIDDEN] =
            i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
        index += 1;
    }
    rows
};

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

/// The score of a side that is about to throw. It is never quite a win or a loss.
pub(super) fn evaluate(position: &Position) -> Score {
    let mut hidden = [0_i16; HIDDEN];
    for input in Inputs::new(position).iter() {
        for (unit, weight) in hidden.iter_mut().zip(&WEIGHTS[input].0) {
            *unit = unit.wrapping_add(*weight);
        }
    }
    let term = |(unit, weight): (&i16, i16)| {
        i32::from(*unit.clamp(&0, &ACTIVATION_ONE)) * i32::from(weight)
    };
    squash(hidden.iter().zip(WEIGHTS[INPUTS].0).map(term).sum())
}

fn squash(log_odds: i32) -> Score {
    const STEP: i64 = ACTIVATION_ONE as i64 * OUTPUT_ONE as i64 / 16;
    let size = i64::from(log_odds).abs().min(STEP * (LOGISTIC.len() as i64 - 1) - 1);
    let (below, above) = (LOGISTIC[(size / STEP) as usize], LOGISTIC[(size / STEP) as usize + 1]);
    log_odds.signum() * (below + (i64::from(above - below) * (size % STEP) / STEP) as Score)
}

/// A score as expected points, from 0 to 1.
pub(crate) fn points(score: Score) -> f64 {
    f64::from(score + WIN) / f64::from(2 * WIN)
}
