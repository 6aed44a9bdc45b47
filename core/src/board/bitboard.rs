//! Sets of squares as the bits of a `u64`, with a1 lowest.

use core::hint::select_unpredictable;

use super::Square;

pub(crate) type Bitboard = u64;

pub(crate) const LIGHT_SQUARES: Bitboard = 0x55AA_55AA_55AA_55AA;

/// Every square or none, to choose between sets without a branch.
#[inline]
pub(crate) const fn all_if(condition: bool) -> Bitboard {
    (condition as u64).wrapping_neg()
}

/// The squares of a set, from a1 to h8.
#[inline]
pub(crate) fn squares(mut set: Bitboard) -> impl Iterator<Item = Square> + Clone {
    core::iter::from_fn(move || {
        let square = Square::from_index(set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(square)
    })
}

/// The index of the n-th square of a set that has more than `n` squares.
#[inline]
pub(crate) fn nth_index(mut set: Bitboard, n: u32) -> u32 {
    // `n` is small and unpredictable, so the first few steps avoid branching on it.
    const BRANCHLESS: u32 = 4;
    let mut rest = set;
    for skipped in 0..BRANCHLESS {
        rest &= rest.wrapping_sub(1);
        set = select_unpredictable(skipped < n, rest, set);
    }
    for _ in BRANCHLESS..n {
        set &= set.wrapping_sub(1);
    }
    set.trailing_zeros()
}

/// Writes a byte for each square: the sum of the weights of the sets that contain the square. Each
/// sum must be below 256.
#[inline(always)]
pub(crate) fn weigh<const N: usize>(sets: &[Bitboard; N], weights: [u8; N], out: &mut [u8]) {
    /// Each bit of a rank as a byte, so that one addition counts for eight squares.
    static SPREAD: [u64; 256] = {
        let (mut spread, mut bit) = ([0; 256], 0);
        while bit < 256 * 8 {
            spread[bit / 8] |= (((bit / 8) >> (bit % 8)) as u64 & 1) << (8 * (bit % 8));
            bit += 1;
        }
        spread
    };
    for (rank, out) in (0..8).zip(out.as_chunks_mut().0) {
        let term =
            |at: usize| SPREAD[usize::from(sets[at].to_le_bytes()[rank])] * u64::from(weights[at]);
        *out = (0..N).map(term).sum::<u64>().to_le_bytes();
    }
}
