//! The evaluation: a network in integers, so that every machine agrees on it.
//!
//! Each piece adds up rows of weights of its own, and clips and squares the sums. The squares are
//! added up for each side and feed a hidden layer, which gives the log-odds of a win.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16};

use super::inputs::{Placed, ROWS, RULES, Survey, UNITS};
use crate::board::bitboard::{Bitboard, squares};
use crate::board::{Board, Square};
use crate::rules::Position;

/// An expected result for the side to act, from `-WIN` to `WIN`.
pub(crate) type Score = i32;

pub(super) const WIN: Score = 1 << 22;

/// The integer that stands for 1.0, in a weight and in a sum.
pub const ONE: i16 = 1024;
/// Sums are clipped to between 0 and this, so that the squares of a whole side fit in 16 bits.
pub const TOP: i16 = (i16::MAX as i32 * ONE as i32 / 16).isqrt() as i16;

/// The table of rows is padded to a power of two, so that no row's number needs checking.
const ROOM: usize = ROWS.next_power_of_two();

/// A row of weights or of sums, aligned so that a vector instruction loads it at once.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
struct Row([i16; UNITS]);

impl Row {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> Units<S> {
        self.0.simd_into(simd)
    }
}

/// A row in the processor's registers. Its arithmetic wraps, so the order of the rows cannot matter.
type Units<S> = i16x32<S>;

/// The weights of an evaluation. Its file is its rows, as little-endian 16-bit integers.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    rows: Box<[Row; ROOM]>,
}

impl Network {
    /// The network that the levels play with.
    pub fn shipped() -> &'static Network {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("weights.bin")).expect("the trainer wrote it")
        });
        &SHIPPED
    }

    /// Reads its file. The rows of house rules that the file does not know are zero.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, &'static str> {
        let rows = bytes.as_chunks().0.as_chunks::<UNITS>().0;
        if size_of_val(rows) != bytes.len() || !(RULES..=ROWS).contains(&rows.len()) {
            return Err("these are not the weights of a network with today's inputs");
        }
        let mut rows = Vec::from_iter(rows.iter().map(|row| Row(row.map(i16::from_le_bytes))));
        rows.resize(ROOM, Row([0; UNITS]));
        Ok(Network { rows: rows.try_into().expect("it has just been given that length") })
    }

    #[inline(always)]
    fn row<S: Simd>(&self, simd: S, number: usize) -> Units<S> {
        self.rows[number % ROOM].load(simd)
    }

    #[inline(always)]
    fn sum<S: Simd>(&self, simd: S, rows: &[usize]) -> Units<S> {
        let mut sums = Units::splat(simd, 0);
        for &row in rows {
            sums += self.row(simd, row);
        }
        sums
    }

    /// The log-odds, in units of `ONE` squared, from each side's sums.
    #[inline(always)]
    fn upper_layers<S: Simd>(&self, simd: S, sides: [Units<S>; 2], survey: &Survey) -> i32 {
        let mut direct = self.sum(simd, survey.for_hidden.as_flattened());
        for rule in &survey.rules {
            direct += self.row(simd, rule + 1);
        }
        // Two sums are multiplied at once, so their two rows are stored interleaved.
        let twos: [[i32; UNITS / 2]; 2] = sides.map(|it| it.bitcast::<i32x16<S>>().into());
        let rows = self.rows[survey.layers..][..2 * UNITS].as_chunks().0;
        let [mut low, mut high] = [i32x16::splat(simd, 0); 2];
        for (&two, [first, second]) in twos.as_flattened().iter().zip(rows) {
            let two: Units<S> = i32x16::splat(simd, two).bitcast();
            low += two.pairwise_dot_product(first.0);
            high += two.pairwise_dot_product(second.0);
        }
        let hidden = Squares::none(simd).plus(narrowed(low, high).saturating_add(direct)).units();
        hidden.pairwise_dot_product(self.row(simd, survey.layers + 2 * UNITS)).reduce_sum()
    }
}

/// Evaluates positions with a network. An action changes few of a piece's rows, so it keeps the sums
/// for one board, and works out those of a board near it from the difference.
pub(super) struct Evaluator<'a> {
    network: &'a Network,
    processor: Level,
    board: Board,
    /// For each square of `board` that has a piece: the piece, and the sums of its place and pairs.
    pieces: [&'static Placed; 64],
    sums: [Row; 64],
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(network: &'a Network) -> Evaluator<'a> {
        let pieces = [placed(&Board::PAWNS_AT_HOME, Square::from_low_bits(0)); 64];
        let (processor, sums) = (Level::new(), [Row([0; UNITS]); 64]);
        Evaluator { network, processor, board: Board::default(), pieces, sums }
    }

    /// The score of a side that is about to throw, on the board `before` or one action after it. It is
    /// never quite a win or a loss.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, before: &Board, position: &Position) -> Score {
        if self.board != *before {
            dispatch!(self.processor, simd => self.move_to(simd, before));
        }
        dispatch!(self.processor, simd => squash(self.log_odds(simd, position).into()))
    }

    #[inline(always)]
    fn move_to<S: Simd>(&mut self, simd: S, board: &Board) {
        let kept = self.board.same_pieces(board);
        let (gone, came) = (self.board.occupied & !kept, board.occupied & !kept);
        for at in squares(kept).map(Square::index) {
            self.sums[at].0 = (self.sums[at].load(simd) - self.pairs(simd, at, gone)).into();
        }
        squares(came).for_each(|it| self.pieces[it.index()] = placed(board, it));
        for at in squares(kept).map(Square::index) {
            self.sums[at].0 = (self.sums[at].load(simd) + self.pairs(simd, at, came)).into();
        }
        for at in squares(came).map(Square::index) {
            let place = self.network.row(simd, self.pieces[at].place());
            self.sums[at].0 = (place + self.pairs(simd, at, board.occupied)).into();
        }
        self.board = *board;
    }

    /// The sums of one piece's pairs with those on these squares.
    #[inline(always)]
    fn pairs<S: Simd>(&self, simd: S, at: usize, others: Bitboard) -> Units<S> {
        let mut sums = Units::splat(simd, 0);
        for other in squares(others) {
            sums += self.network.row(simd, self.pieces[at].pair(self.pieces[other.index()]));
        }
        sums
    }

    #[inline(always)]
    fn log_odds<S: Simd>(&self, simd: S, position: &Position) -> i32 {
        let (board, survey) = (&position.board, &Survey::with(simd, position));
        let kept = self.board.same_pieces(board);
        let mut gone = squares(self.board.occupied & !kept).map(|it| self.pieces[it.index()]);
        // An action takes at most two pieces off their squares, and brings at most one to a square.
        let came = squares(board.occupied & !kept).next();
        let sides = match (came, gone.next(), gone.next()) {
            (None, ..) => self.sides(simd, position, survey, [], []),
            (Some(to), None, _) => self.sides(simd, position, survey, [], [to]),
            (Some(to), Some(one), None) => self.sides(simd, position, survey, [one], [to]),
            (Some(to), Some(one), Some(two)) => {
                self.sides(simd, position, survey, [one, two], [to])
            }
        };
        self.network.upper_layers(simd, sides, survey)
    }

    /// Each side's total of its pieces' squares, once some pieces have gone and one may have come.
    #[inline(always)]
    fn sides<S: Simd, const GONE: usize, const CAME: usize>(
        &self,
        simd: S,
        position: &Position,
        survey: &Survey,
        gone: [&Placed; GONE],
        came: [Square; CAME],
    ) -> [Units<S>; 2] {
        let (network, board, zero) = (self.network, &position.board, Units::splat(simd, 0));
        let (kept, rules) = (self.board.same_pieces(board), network.sum(simd, &survey.rules));
        let mut came = came.map(|square| (square, placed(board, square), zero));
        let (mut totals, mut shared) = ([Squares::none(simd); 2], [zero; 2]);
        for (side, color) in [position.turn, !position.turn].into_iter().enumerate() {
            shared[side] = rules + network.sum(simd, &survey.for_pieces[side]);
            for at in squares(board.side(color) & kept).map(Square::index) {
                let (piece, mut sums) = (self.pieces[at], shared[side] + self.sums[at].load(simd));
                for gone in gone {
                    sums -= network.row(simd, piece.pair(gone));
                }
                for (_, came, its_sums) in &mut came {
                    sums += network.row(simd, piece.pair(came));
                    *its_sums += network.row(simd, came.pair(piece));
                }
                totals[side] = totals[side]
                    .plus(sums + network.row(simd, piece.danger(side, survey.dangers[at])));
            }
        }
        for (square, piece, sums) in came {
            let side = usize::from(board.side(position.turn) & square.bit() == 0);
            let danger = piece.danger(side, survey.dangers[square.index()]);
            let rest = network.sum(simd, &[piece.place(), piece.pair(piece), danger]);
            totals[side] = totals[side].plus(shared[side] + sums + rest);
        }
        [totals[0].units(), totals[1].units()]
    }
}

/// A total of sums that were clipped and squared, in full precision: of the even units, and of the odd.
#[derive(Clone, Copy)]
struct Squares<S: Simd>([i32x16<S>; 2]);

impl<S: Simd> Squares<S> {
    #[inline(always)]
    fn none(simd: S) -> Squares<S> {
        Squares([i32x16::splat(simd, 0); 2])
    }

    #[inline(always)]
    fn plus(self, sums: Units<S>) -> Squares<S> {
        let (Squares([even, odd]), sums) = (self, sums.max(0).min(TOP));
        let evens = sums & Units::from_fn(sums.simd, |unit| -i16::from(unit % 2 == 0));
        Squares([
            even + sums.pairwise_dot_product(evens),
            odd + sums.pairwise_dot_product(sums - evens),
        ])
    }

    #[inline(always)]
    fn units(self) -> Units<S> {
        let (low, high) = self.0[0].interleave(self.0[1]);
        narrowed(low, high)
    }
}

/// Products, whose 1.0 is `ONE` squared, rounded to units again.
#[inline(always)]
fn narrowed<S: Simd>(low: i32x16<S>, high: i32x16<S>) -> Units<S> {
    let half = i32::from(ONE / 2);
    ((low + half) >> ONE.ilog2()).saturating_narrow((high + half) >> ONE.ilog2())
}

/// The piece on a square that is known to be occupied.
#[inline(always)]
fn placed(board: &Board, square: Square) -> &'static Placed {
    Placed::of(board.piece_on(square), square)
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
    const STEP: i64 = ONE as i64 * ONE as i64 / 16;
    let size = log_odds.abs().min(STEP * (LOGISTIC.len() as i64 - 1) - 1);
    let (below, above) = (LOGISTIC[(size / STEP) as usize], LOGISTIC[(size / STEP) as usize + 1]);
    log_odds.signum() as Score
        * (below + (i64::from(above - below) * (size % STEP) / STEP) as Score)
}

/// A score as expected points, from 0 to 1.
pub(crate) fn points(score: Score) -> f64 {
    f64::from(score + WIN) / f64::from(2 * WIN)
}
