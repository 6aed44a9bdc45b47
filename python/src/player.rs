//! A Python function as a player, in work that runs without the GIL.

use pyo3::prelude::*;
use xadrez_sorte::{Action, GameError, Position};

use crate::action::action_in;
use crate::calls::{Callee, attached};
use crate::errors::Failure;
use crate::position::PyPosition;

/// The function's choice or, without one, `None` to leave it to a level.
pub(crate) fn ask(
    function: Option<&Py<PyAny>>,
    position: &Position,
    must_stop: bool,
) -> Result<Option<Action>, Failure> {
    if must_stop {
        // The watch's own exception takes this one's place.
        return Err(GameError::GameOver.into());
    }
    let choice = |function| {
        attached(|py| {
            action_in(position, &Callee::of(py, function).call1((PyPosition(*position),))?)
        })
    };
    function.map(choice).transpose().map_err(Failure)
}
