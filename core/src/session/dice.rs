//! Where a session's throws come from.

use core::convert::Infallible;
use std::collections::btree_map::Entry;

use rand_core::Rng;

use super::progress::roll_off_throws;
use super::{Session, SessionError};
use crate::dice::Roll;

/// Where a session's throws come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum Dice {
    /// From its seed.
    Seed,
    /// From the program that hosts it, through [`Session::supply_dice`].
    Host,
    /// From people, who enter what their dice show. Only such a throw can be taken back.
    Real,
}

impl Dice {
    /// Its stable name: `seed`, `host` or `real`.
    pub const fn code(self) -> &'static str {
        ["seed", "host", "real"][self as usize]
    }
}

impl Session {
    /// Makes the dice the host's, and draws the next throw from your generator if one is due. Call
    /// it before each [`roll`](Session::roll) and [`advance`](Session::advance), or simply each frame.
    ///
    /// The throw stays hidden until it is made. An undo does not change the dice: the session keeps
    /// this game's throws, and repeats those taken back before it draws a new one. It does not keep
    /// the generator, so a clone or a deserialised session can go on with any generator.
    ///
    /// ```
    /// use xadrez_sorte::{HouseRules, Level, Session, Wait};
    /// # let mut rng = <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64(1);
    ///
    /// let level = Some(Level::new(1)?);
    /// let mut session = Session::new(level, level, HouseRules::NONE, 7);
    /// while session.waiting_for() != Wait::Nothing {
    ///     session.supply_dice(&mut rng);
    ///     session.advance();
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("roll_with", "rng"))]
    pub fn supply_dice<R: Rng + ?Sized>(&mut self, rng: &mut R) {
        let Ok(()) = self.supply_dice_from::<Infallible>(|| Ok(Roll::random(rng)));
    }

    /// [`Session::supply_dice`] from any source, such as an older `rand`. An error changes nothing.
    pub fn supply_dice_from<E>(
        &mut self,
        throw: impl FnOnce() -> Result<Roll, E>,
    ) -> Result<(), E> {
        let is_due = !self.real_dice && self.game.check_roll().is_ok();
        if is_due && let Entry::Vacant(next) = self.host_throws.entry(self.throws_made()) {
            next.insert(throw()?);
        }
        self.host_dice = true;
        Ok(())
    }

    /// Where its throws come from.
    pub fn dice(&self) -> Dice {
        match (self.real_dice, self.host_dice) {
            (true, _) => Dice::Real,
            (false, true) => Dice::Host,
            (false, false) => Dice::Seed,
        }
    }

    /// Whether the dice are the host's whenever they are not real.
    pub fn host_dice(&self) -> bool {
        self.host_dice
    }

    /// Switches to the host's dice, as [`Session::supply_dice`] does, or back to the seed's. While
    /// real dice are switched on, they are used instead of either.
    pub fn set_host_dice(&mut self, host_dice: bool) {
        self.host_dice = host_dice;
    }

    /// Whether every throw, the computer's too, waits for [`Session::enter_roll`].
    pub fn real_dice(&self) -> bool {
        self.real_dice
    }

    /// Switches to real dice, or back to the seed's or the host's.
    pub fn set_real_dice(&mut self, real_dice: bool) {
        self.real_dice = real_dice;
        self.focus.refusals = Default::default();
    }

    /// Makes the next throw of the seed's dice or the host's.
    pub(super) fn throw(&mut self) -> Result<(), SessionError> {
        self.game.check_roll()?;
        let roll = match self.dice() {
            Dice::Real => return Err(SessionError::RealDice),
            Dice::Host => {
                *self.host_throws.get(&self.throws_made()).ok_or(SessionError::NoDiceSupplied)?
            }
            Dice::Seed => self.game.seeded_throw(self.seeds.present),
        };
        self.enter(roll)
    }

    /// Makes this throw, and forgets what was undone.
    pub(super) fn enter(&mut self, roll: Roll) -> Result<(), SessionError> {
        self.game.enter_roll(roll)?;
        self.went_on();
        Ok(())
    }

    /// How many throws there have been, with those of the roll-off. This is the index of the next throw.
    pub(super) fn throws_made(&self) -> u64 {
        roll_off_throws(&self.game).len() as u64 + self.game.rolls()
    }
}
