//! Throwing, acting and taking back.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use xadrez_sorte::{Action, Color, Game, Step};

use super::PyGame;
use crate::action::{PyAction, action_in, action_list};
use crate::arguments::{Arg, FromPython, Object, parse};
use crate::cache::{Converted, item};
use crate::calls::Callee;
use crate::dice::{PyRoll, roll_of};
use crate::enums::forfeit_reason;
use crate::errors::speaking;
use crate::throws::{Dice, throw};

impl FromPython for Step {
    fn from_python(object: Object) -> PyResult<Step> {
        if let Ok(roll) = object.cast_exact::<PyRoll>() {
            return Ok(Step::Roll(roll.get().0));
        } else if object.is_exact_instance_of::<PyAction>() {
            return Action::from_python(object).map(Step::Action);
        }
        let is_step = object.is_instance(&item!(object.py(), "._history", "Step")?.0)?;
        let str = Callee(object.py().get_type::<PyString>().into_any());
        let written = if is_step { &str.call1((object,))? } else { object };
        parse(written, "a Step, a Roll, an Action or the text of one")
    }
}

impl PyGame {
    #[inline]
    fn action(&self, action: Object) -> PyResult<Action> {
        let (position, is_over, language) =
            self.0.with(|it| (*it.game.position(), it.game.is_over(), it.language));
        // The position knows nothing of an ending off the board. So after one, let a plain action
        // such as `a1a2` through, and the game will refuse it as `game-over`.
        speaking(language, || {
            action_in(&position, action)
                .or_else(|error| Action::from_python(action).ok().filter(|_| is_over).ok_or(error))
        })
    }
}

#[pymethods]
impl PyGame {
    /// The legal actions: none before a throw or after the end.
    fn legal_actions<'py>(&self, py: Python<'py>) -> Converted<'py> {
        action_list(py, &self.read(Game::legal_actions))
    }

    /// Throws the game's dice, or enters real ones: `roll(3, 4)`, `roll(7)` or `roll("3+4")`.
    /// While a session's roll-off is under way, the throw goes on with that.
    #[pyo3(signature = (first=None, second=None, /))]
    fn roll(
        &self,
        py: Python<'_>,
        first: Option<Object>,
        second: Option<Object>,
    ) -> PyResult<PyRoll> {
        let dice = self.dice();
        if let (Dice::Seed(_), None, None) = (&dice, first, second) {
            return self.attempt(Game::roll).map(PyRoll);
        }
        self.attempt(|game| game.check_roll())?;
        let roll = speaking(self.spoken(), || match (first, second, dice) {
            (Some(first), ..) => roll_of(first, second),
            (None, None, Dice::Generator(it)) => throw(it.die.bind(py)),
            _ => Err(PyTypeError::new_err("the first die is None")),
        })?;
        self.attempt(|game| game.enter_roll(roll)).map(|()| PyRoll(roll))
    }

    /// Plays an action: an Action, its number, or its text in any spelling.
    fn play(&self, action: Object) -> PyResult<()> {
        let action = self.action(action)?;
        self.attempt(|game| game.play(action))
    }

    /// Raises IllegalActionError, which says why, unless the action is legal.
    fn check(&self, action: Object) -> PyResult<()> {
        let action = self.action(action)?;
        self.attempt(|game| game.check(action))
    }

    /// Enters a throw or plays an action: a Step, a Roll, an Action, or text such as '3+4'.
    fn apply(&self, step: Object) -> PyResult<()> {
        let step = speaking(self.spoken(), || Step::from_python(step))?;
        self.attempt(|game| game.apply(step))
    }

    /// Ends the game with a loss for `color`, or else for the side to act.
    #[pyo3(signature = (color=None))]
    fn resign(&self, color: Option<Object>) -> PyResult<()> {
        let color = speaking(self.spoken(), || color.map(Color::from_python).transpose())?;
        self.attempt(|game| game.resign(color.unwrap_or(game.position().turn())))
    }

    /// Ends the game with a loss for `color`, by 'time-forfeit' or 'abandoned'. The library keeps
    /// no clock, so you say when.
    fn forfeit(&self, color: Arg<Color>, reason: Object) -> PyResult<()> {
        let reason = forfeit_reason(reason)?;
        self.attempt(|game| game.forfeit(color.0, reason))
    }

    /// Ends the game in a draw, once you have asked both players.
    fn agree_draw(&self) -> PyResult<()> {
        self.attempt(Game::agree_draw)
    }

    /// Takes back an ending off the board, or else the last step. Returns whether there was either.
    fn undo(&self) -> bool {
        self.0.with(|state| state.rewinding().undo())
    }

    /// Goes back to just before `color` last chose among several actions, with that throw still
    /// on the table. Returns False, and changes nothing, if it has had no such choice.
    fn undo_choice(&self, color: Arg<Color>) -> bool {
        self.0.with(|state| state.rewinding().undo_choice(color.0))
    }
}
