//! Throwing, acting and taking back.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyList;
use xadrez_sorte::{Action, Color, Step};

use super::PyGame;
use crate::action::{PyAction, action_in, action_list};
use crate::arguments::{Arg, FromPython, Object, or, parse};
use crate::dice::{PyRoll, roll_of};
use crate::errors::{OrRaise, speaking};
use crate::python_item;
use crate::throws::{Dice, throw};

impl FromPython for Step {
    fn from_python(object: Object) -> PyResult<Step> {
        let is_step = object.is_instance_of::<PyRoll>()
            || object.is_instance_of::<PyAction>()
            || object.is_instance(&python_item(object.py(), "_history", "Step")?)?;
        let written = if is_step { &object.str()?.into_any() } else { object };
        parse(written, "a Step, a Roll, an Action or the text of one")
    }
}

impl PyGame {
    #[inline]
    fn action(&self, action: Object) -> PyResult<Action> {
        // After a resignation the position would give another reason than the game's.
        action_in(self.game.position(), action).or_else(|error| {
            Action::from_python(action).ok().filter(|_| self.game.is_over()).ok_or(error)
        })
    }
}

#[pymethods]
impl PyGame {
    /// The legal actions: none before a throw or after the end.
    fn legal_actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        action_list(py, &self.game.legal_actions())
    }

    /// Throws the game's dice, or enters real ones: `roll(3, 4)`, `roll(7)` or `roll("3+4")`.
    #[pyo3(signature = (first=None, second=None, /))]
    fn roll(
        this: &Bound<'_, PyGame>,
        first: Option<Object>,
        second: Option<Object>,
    ) -> PyResult<PyRoll> {
        let mut own = this.try_borrow_mut()?;
        speaking(own.language, || {
            let die = match &own.dice {
                Dice::Seed(_) if first.is_none() && second.is_none() => {
                    return own.game.roll().map(PyRoll).or_raise();
                }
                Dice::Seed(_) => this.py().None(),
                Dice::Generator { die, .. } => die.clone_ref(this.py()),
            };
            own.game.check_roll().or_raise()?;
            // The caller's code runs next, and may look at the game.
            drop(own);
            let roll = match (first, second) {
                (Some(first), _) => roll_of(first, second)?,
                (None, None) => throw(die.bind(this.py()))?,
                (None, Some(_)) => return Err(PyTypeError::new_err("the first die is None")),
            };
            this.try_borrow_mut()?.game.enter_roll(roll).map(|()| PyRoll(roll)).or_raise()
        })
    }

    /// Plays an action: an Action, its number, or its text in any spelling.
    fn play(&mut self, action: Object) -> PyResult<()> {
        speaking(self.language, || self.game.play(self.action(action)?).or_raise())
    }

    /// Raises IllegalActionError, which says why, unless the action is legal.
    fn check(&self, action: Object) -> PyResult<()> {
        speaking(self.language, || self.game.check(self.action(action)?).or_raise())
    }

    /// Enters a throw or plays an action: a Step, a Roll, an Action, or text such as '3+4'.
    fn apply(&mut self, step: Object) -> PyResult<()> {
        speaking(self.language, || self.game.apply(Step::from_python(step)?).or_raise())
    }

    /// Ends the game with a loss for `color`, or else for the side to act.
    #[pyo3(signature = (color=None))]
    fn resign(&mut self, color: Option<Arg<Color>>) -> PyResult<()> {
        let loser = or(color, self.game.position().turn());
        speaking(self.language, || self.game.resign(loser).or_raise())
    }

    /// Takes back a resignation or else the last step. Returns whether there was either.
    fn undo(&mut self) -> bool {
        self.game.undo()
    }

    /// Goes back to just before `color` last chose among several actions, with that throw still
    /// on the table. Returns False, and changes nothing, if it has had no such choice.
    fn undo_choice(&mut self, color: Arg<Color>) -> bool {
        self.game.undo_choice(color.0)
    }
}
