use core::fmt::{self, Display, Formatter};

use rand_core::Rng;

use crate::board::Color;
use crate::dice::Roll;

/// The throws that decide who starts: pairs, White's and then Black's, until one pair differs.
///
/// Its text is the throws with spaces between them: `3+4 6+1 2+2 5+3`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RollOff {
    pairs: Vec<[Roll; 2]>,
    winner: Color,
}

/// Throws that do not make a roll-off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RollOffError {
    /// They end on a tie or in the middle of a pair.
    Undecided,
    /// They go on after a pair has decided.
    AlreadyDecided,
    /// [`RollOff::MAX_PAIRS`] pairs were all ties, so the dice are not dice.
    OnlyTies,
}

impl RollOff {
    /// The most pairs that a roll-off can have.
    pub const MAX_PAIRS: usize = 1000;

    /// The roll-off made of exactly these throws.
    pub fn new(rolls: impl IntoIterator<Item = Roll>) -> Result<RollOff, RollOffError> {
        let mut rolls = rolls.into_iter();
        let roll_off = RollOff::from_fn(|_| rolls.next().ok_or(RollOffError::Undecided))?;
        if rolls.next().is_some() { Err(RollOffError::AlreadyDecided) } else { Ok(roll_off) }
    }

    /// Asks `throw` for each side's throw until a pair decides, and passes its errors on.
    pub fn from_fn<E: From<RollOffError>>(
        mut throw: impl FnMut(Color) -> Result<Roll, E>,
    ) -> Result<RollOff, E> {
        let mut pairs = Vec::new();
        while pairs.len() < RollOff::MAX_PAIRS {
            let [white, black] = [throw(Color::White)?, throw(Color::Black)?];
            pairs.push([white, black]);
            if white.sum() != black.sum() {
                let winner = if white.sum() > black.sum() { Color::White } else { Color::Black };
                return Ok(RollOff { pairs, winner });
            }
        }
        Err(RollOffError::OnlyTies.into())
    }

    /// Rolls off with a generator. It fails only if the generator is stuck.
    pub fn random<R: Rng + ?Sized>(rng: &mut R) -> Result<RollOff, RollOffError> {
        RollOff::from_fn(|_| Ok(Roll::random(rng)))
    }

    /// The roll-off of a game with this seed.
    ///
    /// Its throws are [`Roll::from_seed`] with n = 2⁶³, 2⁶³ + 1, …, far from the game's own.
    pub fn from_seed(seed: u64) -> RollOff {
        let mut n = 0;
        loop {
            let roll_off = RollOff::from_fn::<RollOffError>(|_| {
                n += 1;
                Ok(RollOff::seeded_throw(seed, n - 1))
            });
            if let Ok(roll_off) = roll_off {
                return roll_off;
            }
        }
    }

    pub(crate) fn seeded_throw(seed: u64, n: usize) -> Roll {
        Roll::from_seed(seed, (1 << 63) + n as u64)
    }

    /// Each pair of throws: White's, then Black's. All but the last are ties.
    pub fn pairs(&self) -> &[[Roll; 2]] {
        &self.pairs
    }

    /// The side that threw the higher sum, and so starts.
    pub fn winner(&self) -> Color {
        self.winner
    }
}

impl Display for RollOff {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut rolls = self.pairs().as_flattened().iter().enumerate();
        rolls.try_for_each(|(index, roll)| write!(f, "{}{roll}", if index == 0 { "" } else { " " }))
    }
}
