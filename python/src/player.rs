//! A Python function as a player, in work that runs without the GIL.

use pyo3::prelude::*;
use xadrez_sorte::{Action, GameError, Position};

use crate::action::action_in;
use crate::calls::{Callee, attached};
use crate::errors::Failure;
use crate::position::PyPosition;

/// Asks `function` for an action. If there is no function, returns `None`, so that a level chooses.
pub(crate) fn ask(
    function: Option<&Py<PyAny>>,
    position: &Position,
    must_stop: bool,
) -> Result<Option<Action>, Failure> {
    if must_stop {
        // Any error will do to stop the game: `interruptible` raises the watch's exception instead.
        return Err(GameError::GameOver.into());
    }
    let choice = |function| {
        attached(|py| {
            action_in(position, &Callee::of(py, function).call1((PyPosition(*position),))?)
        })
    };
    function.map(choice).transpose().map_err(Failure)
}
