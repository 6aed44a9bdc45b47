//! What people and the computer do.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use xadrez_sorte::{Action, Color, Seat, Session, SessionError, Square, Viewer, Wait};

use super::{PyQuestion, PySession};
use crate::action::action_in;
use crate::arguments::{Arg, FromPython, Object, or, text};
use crate::dice::{PyRoll, roll_of};
use crate::enums::forfeit_reason;
use crate::errors::{OrRaise, speaking};
use crate::throws::{Dice, throw};

type Side = Option<Arg<Viewer>>;

fn seat(session: &mut Session, side: Side) -> Seat<'_> {
    session.seat(or(side, Viewer::Table))
}

impl PySession {
    fn attempt_for<T>(
        &self,
        side: Side,
        work: impl FnOnce(&mut Seat<'_>) -> Result<T, SessionError> + Send,
    ) -> PyResult<T> {
        self.attempt(|session| work(&mut seat(session, side)))
    }

    /// Chooses the action for a question on this thread, and gives the session that answer.
    fn settle(&self, py: Python<'_>, question: &PyQuestion) -> PyResult<bool> {
        self.answer(question, &question.choose(py)?.into_pyobject(py)?)
    }

    /// Supplies a throw of the game's `rng`, if it has one.
    pub(crate) fn supply_dice(&self, py: Python<'_>) -> PyResult<()> {
        let Dice::Generator(generator) = self.own(|own| own.dice.clone()) else { return Ok(()) };
        // Python code cannot run inside `with`, so the first call only finds out if a throw is due.
        if self.with(|session| session.supply_dice_from(|| Err(()))).is_err() {
            let roll = speaking(self.spoken(), || throw(generator.die.bind(py)))?;
            _ = self.with(|session| session.supply_dice_from::<()>(|| Ok(roll)));
        }
        Ok(())
    }
}

#[pymethods]
impl PySession {
    /// Throws for a person, or enters real dice: `roll(3, 4)`, `roll(7)` or `roll("3+4")`.
    #[pyo3(signature = (first=None, second=None, /, *, side=None))]
    fn roll(
        &self,
        py: Python<'_>,
        first: Option<Object>,
        second: Option<Object>,
        side: Side,
    ) -> PyResult<Option<PyRoll>> {
        let given = match (first, second) {
            (Some(first), _) => Some(speaking(self.spoken(), || roll_of(first, second))?),
            (None, None) => self.supply_dice(py).map(|()| None)?,
            (None, Some(_)) => return Err(PyTypeError::new_err("the first die is None")),
        };
        self.attempt(|session| {
            match given {
                Some(roll) => seat(session, side).enter_roll(roll)?,
                None => seat(session, side).roll()?,
            }
            Ok(session.shown_roll().map(PyRoll))
        })
    }

    /// Takes a click: it picks up a piece that can move, puts it down, moves it, or places the piece
    /// that a promotion brings. While none is picked up, a click on a square that only one piece
    /// can reach moves that piece. If it does none of these, the view says why.
    #[pyo3(signature = (square, *, side=None))]
    fn touch(&self, square: Object, side: Side) -> PyResult<()> {
        let square = speaking(self.spoken(), || Square::from_python(square))?;
        self.with(|session| seat(session, side).touch(square));
        Ok(())
    }

    /// Puts down the piece that is picked up, and drops the hint and the refusal.
    #[pyo3(signature = (*, side=None))]
    fn put_down(&self, side: Side) {
        self.with(|session| seat(session, side).put_down());
    }

    /// Plays a person's action: an Action, its number, or its text in any spelling. When real dice
    /// are awaited, text may be a throw.
    #[pyo3(signature = (action, *, side=None))]
    fn play(&self, action: Object, side: Side) -> PyResult<()> {
        match text(action) {
            Some(text) => self.attempt_for(side, |seat| seat.play_text(&text)),
            None => {
                let action = Action::from_python(action)?;
                self.attempt_for(side, |seat| seat.play(action))
            }
        }
    }

    /// Puts what level 5 would play into the view, with its reason, and picks its piece up.
    #[pyo3(signature = (*, side=None))]
    fn hint(&self, py: Python<'_>, side: Side) -> PyResult<()> {
        self.settle(py, &self.ask_hint(side)?).map(drop)
    }

    /// Asks for a hint as a Question, which any thread or process can `choose()`. Pass the result
    /// to `answer` to show the hint.
    #[pyo3(signature = (*, side=None))]
    fn ask_hint(&self, side: Side) -> PyResult<PyQuestion> {
        Ok(PyQuestion { question: self.attempt_for(side, |seat| seat.ask_hint())?, function: None })
    }

    /// Ends the game with a loss for `side`, at any time. Without `side`, the person who plays
    /// against the computer resigns or, between two people, the side to act.
    #[pyo3(signature = (side=None))]
    fn resign(&self, side: Side) -> PyResult<()> {
        self.attempt_for(side, |seat| seat.resign())
    }

    /// Ends the game with a loss for `color`, by 'time-forfeit' or 'abandoned', at any time. The
    /// library keeps no clock, so you say when. No `side=` can take it back.
    fn forfeit(&self, color: Arg<Color>, reason: Object) -> PyResult<()> {
        let reason = forfeit_reason(reason)?;
        self.attempt(|session| session.forfeit(color.0, reason))
    }

    /// Ends the game in a draw, once you have asked both players. No `side=` can take it back.
    fn agree_draw(&self) -> PyResult<()> {
        self.attempt(Session::agree_draw)
    }

    /// Takes back a person's last move, placement or throw of real dice, with all that followed it, or
    /// an ending off the board. Returns whether it did; if not, the view says why.
    #[pyo3(signature = (*, side=None))]
    fn undo(&self, side: Side) -> bool {
        self.rewinding(|session| seat(session, side).undo().is_ok())
    }

    /// Restores all that the last undo took. Returns whether it did.
    #[pyo3(signature = (*, side=None))]
    fn redo(&self, side: Side) -> bool {
        self.with(|session| seat(session, side).redo().is_ok())
    }

    /// Makes the computer's next step, a throw or an action. Returns whether there was one.
    pub(crate) fn advance(&self, py: Python<'_>) -> PyResult<bool> {
        if let Some(question) = self.question(py) {
            return self.settle(py, &question);
        }
        if self.with(|session| session.waiting_for() == Wait::Computer) {
            self.supply_dice(py)?;
        }
        Ok(self.with(Session::advance))
    }

    /// The choice that is awaited from the computer, or None.
    fn question(&self, py: Python<'_>) -> Option<PyQuestion> {
        let question = self.with(|session| session.question())?;
        Some(PyQuestion { question, function: self.function(py, question.position.turn()) })
    }

    /// Plays `action` for the computer, or shows it if the question was for a hint. Returns False,
    /// and does nothing, if the session no longer waits for an answer to this question.
    fn answer(&self, question: &PyQuestion, action: Object) -> PyResult<bool> {
        let PyQuestion { question, .. } = question;
        let action = speaking(self.spoken(), || {
            let action = action_in(&question.position, action)?;
            question.position.check(action).or_raise().map(|()| action)
        })?;
        Ok(self.with(|session| session.answer(question, action)))
    }
}
