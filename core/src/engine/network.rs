//! The evaluation: one hidden layer, in integers, so that every machine agrees on it.

use core::array::from_fn;
use std::sync::LazyLock;

use super::inputs::{INPUTS, Inputs};
use crate::board::{Board, Square};
use crate::rules::Position;

/// An expected result for the side to act, from `-WIN` to `WIN`.
pub(crate) type Score = i32;

pub(super) const WIN: Score = 1 << 22;

/// Hidden units come in blocks of this many.
pub const BLOCK: usize = 32;
/// The integer that stands for 1.0 in the weights into the hidden units. The units are clipped to
/// between 0.0 and 1.0.
pub const ACTIVATION_ONE: i16 = 1024;
/// The integer that stands for 1.0 in the weights from the hidden units to the output.
pub const OUTPUT_ONE: i16 = 1024;

const MAGIC: &[u8] = b"XDSN";

/// Aligned, so that adding a row is a few vector instructions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
struct Units([i16; BLOCK]);

/// A row for each of [`INPUTS`], then the output's.
type Block = [Units; INPUTS + 1];

// Inlined, these loops lose their vector instructions.
impl Units {
    const ZERO: Units = Units([0; BLOCK]);

    /// These sums after turning some inputs on and others off. The arithmetic wraps, so the order
    /// cannot matter.
    #[inline(never)]
    fn changed(&self, rows: &Block, [on, off]: &[Inputs; 2]) -> Units {
        let mut sums = self.0;
        for input in off.iter() {
            sums = from_fn(|unit| sums[unit].wrapping_sub(rows[input].0[unit]));
        }
        for input in on.iter() {
            sums = from_fn(|unit| sums[unit].wrapping_add(rows[input].0[unit]));
        }
        Units(sums)
    }

    /// What these sums add to the log-odds.
    #[inline(never)]
    fn output(&self, rows: &Block) -> i64 {
        let term = |(unit, weight): (&i16, &i16)| {
            i32::from(*unit.clamp(&0, &ACTIVATION_ONE)) * i32::from(*weight)
        };
        self.0.iter().zip(&rows[INPUTS].0).map(term).sum::<i32>().into()
    }
}

/// The weights of an evaluation.
///
/// Its file is `XDSN`, the numbers of inputs and of hidden units, and then for each block of units
/// a row for each input and the output's row, all as little-endian 16-bit integers. Inputs that a
/// file lacks get weights of zero, so older files still work after an input is added at the end.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    blocks: Vec<Box<Block>>,
}

impl Network {
    /// The network that the levels play with.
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

    /// Builds a network from the rows of each block in turn. The order is that of its file, but a
    /// block must have a row for every input.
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
}

/// Evaluates positions with a network. The moves of one position change few of the pieces' inputs,
/// so it keeps the sums of those inputs and only applies each move's changes.
pub(super) struct Evaluator<'a> {
    network: &'a Network,
    /// The inputs to turn on, and those to turn off.
    changes: [Inputs; 2],
    /// For each block, what the pieces of `summed` add to its units.
    sums: Vec<Units>,
    summed: Option<Position>,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(network: &'a Network) -> Evaluator<'a> {
        let sums = vec![Units::ZERO; network.blocks.len()];
        Evaluator { network, changes: [Inputs::NONE; 2], sums, summed: None }
    }

    /// The score of a side that is about to throw. It is never quite a win or a loss.
    pub(super) fn evaluate(&mut self, position: &Position) -> Score {
        self.sum_pieces(*position);
        self.changes[0].clear();
        self.finish(position)
    }

    /// The same, for a `position` that a move on `board` led to, ending its turn.
    #[inline(always)]
    pub(super) fn evaluate_move(
        &mut self,
        board: &Board,
        squares: [Square; 2],
        position: &Position,
    ) -> Score {
        let rest = |it: &Position| (it.reserves, it.turn, it.rules);
        if self.summed.as_ref().is_none_or(|it| it.board != *board || rest(it) != rest(position)) {
            self.sum_pieces(Position { board: *board, ..*position });
        }
        let [on, off] = &mut self.changes;
        on.clear().add_move(board, squares, position, off.clear());
        self.finish(position)
    }

    #[inline(never)]
    fn sum_pieces(&mut self, position: Position) {
        self.changes[0].clear().add_pieces(&position);
        self.changes[1].clear();
        for (sums, rows) in self.sums.iter_mut().zip(&self.network.blocks) {
            *sums = Units::ZERO.changed(rows, &self.changes);
        }
        self.summed = Some(position);
    }

    #[inline(never)]
    fn finish(&mut self, position: &Position) -> Score {
        self.changes[0].add_relations(position);
        let blocks = self.sums.iter().zip(&self.network.blocks);
        squash(blocks.map(|(sums, rows)| sums.changed(rows, &self.changes).output(rows)).sum())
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
