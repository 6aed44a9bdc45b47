//! A game's `seed=` or `rng=`.

use std::sync::Arc;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use xadrez_sorte::{Roll, RollOff};

use crate::arguments::{Object, seed_or_random};
use crate::cache::item;
use crate::calls::Callee;
use crate::dice::roll_of;
use crate::errors::Failure;

/// Where a game's throws come from.
#[derive(Clone)]
pub(crate) enum Dice {
    Seed(u64),
    Generator(Arc<Generator>),
}

/// The caller's `rng`, and the function that throws one die with it.
pub(crate) struct Generator {
    pub(crate) rng: Py<PyAny>,
    pub(crate) die: Py<PyAny>,
}

impl Dice {
    pub(crate) fn new(py: Python<'_>, seed: Option<Object>, rng: Option<Object>) -> PyResult<Dice> {
        match (seed, rng) {
            (Some(_), Some(_)) => Err(PyTypeError::new_err("give seed= or rng=, not both")),
            (_, None) => seed_or_random(py, seed).map(Dice::Seed),
            (None, Some(rng)) => {
                let die = item!(py, "._dice", "die_of")?.call1((rng,))?.unbind();
                Ok(Dice::Generator(Arc::new(Generator { rng: rng.clone().unbind(), die })))
            }
        }
    }

    /// The system's randomness, for a saved game whose host had dice of its own.
    pub(crate) fn stand_in(py: Python<'_>) -> PyResult<Dice> {
        Dice::new(py, None, Some(&item!(py, "._dice", "system_die")?.0))
    }

    /// Whether these are an `rng` that the caller gave.
    pub(crate) fn is_callers(&self, py: Python<'_>) -> PyResult<bool> {
        let stand_in = item!(py, "._dice", "system_die")?.0;
        Ok(matches!(self, Dice::Generator(it) if !it.rng.is(&stand_in)))
    }

    pub(crate) fn roll_off(&self, py: Python<'_>) -> PyResult<RollOff> {
        match self {
            Dice::Seed(seed) => Ok(RollOff::from_seed(*seed)),
            Dice::Generator(it) => throw_roll_off(it.die.bind(py)),
        }
    }
}

/// Throws with a function that returns one die.
pub(crate) fn throw(die: Object) -> PyResult<Roll> {
    let die = Callee(die.clone());
    roll_of(&die.call1(())?, Some(&die.call1(())?))
}

/// Rolls off with a function that returns one die.
fn throw_roll_off(die: Object) -> PyResult<RollOff> {
    RollOff::from_fn(|_| throw(die).map_err(Failure)).map_err(|failure| failure.0)
}
