//! What people and the computer do.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyType;
use xadrez_sorte::{Action, Language, Level, Position, Question, Roll, Session, Square, Wait};

use super::PySession;
use crate::action::{PyAction, action_in};
use crate::arguments::{Arg, FromPython, Object, text};
use crate::dice::{PyRoll, roll_of};
use crate::errors::{OrRaise, speaking};
use crate::interrupt::interruptible;
use crate::position::PyPosition;
use crate::throws::{Dice, throw};

/// A choice that the computer must make. Any thread or process can `choose()` it, while the
/// session goes on.
#[pyclass(name = "Question", module = "xadrez_sorte", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyQuestion(Question);

#[pymethods]
impl PyQuestion {
    #[new]
    fn new(position: Arg<Position>, level: Arg<Level>, seed: u64) -> PyQuestion {
        PyQuestion(Question { position: position.0, level: level.0, seed })
    }

    /// The position, with its throw made.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(self.0.position)
    }

    /// The level's choice, worked out without the GIL.
    fn choose(&self, py: Python<'_>) -> PyResult<PyAction> {
        interruptible(py, |watch| self.0.choose_until(|| watch.must_stop()).into())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (PyPosition, u8, u64)) {
        (py.get_type::<Self>(), (self.position(), self.0.level.get(), self.0.seed))
    }
}

impl PySession {
    /// A throw with the game's `rng`, if it has one and the session waits in this way for its dice.
    fn throw_with_rng(&self, py: Python<'_>, wait: Wait) -> PyResult<Option<Roll>> {
        let is_awaited =
            self.with(|it| it.waiting_for() == wait && it.game().needs_roll() && !it.real_dice());
        match self.own(|own| own.dice.clone()) {
            Dice::Generator(it) if is_awaited => throw(it.die.bind(py)).map(Some),
            _ => Ok(None),
        }
    }
}

#[pymethods]
impl PySession {
    /// Throws for a person, or enters real dice: `roll(3, 4)`, `roll(7)` or `roll("3+4")`.
    #[pyo3(signature = (first=None, second=None, /))]
    fn roll(
        &self,
        py: Python<'_>,
        first: Option<Object>,
        second: Option<Object>,
    ) -> PyResult<Option<PyRoll>> {
        let language = self.spoken();
        let given = speaking(language, || match (first, second) {
            (Some(first), _) => roll_of(first, second).map(Some),
            (None, None) => self.throw_with_rng(py, Wait::Roll),
            (None, Some(_)) => Err(PyTypeError::new_err("the first die is None")),
        })?;
        self.attempt(|session| {
            match given {
                Some(roll) => session.enter_roll(roll)?,
                None => session.roll()?,
            }
            Ok(session.view(Language::English).roll.map(PyRoll))
        })
    }

    /// Takes a click: it picks a piece up, puts it down, moves it, or places the piece that a
    /// promotion brings. If it does none of these, the view says why.
    fn touch(&self, square: Arg<Square>) {
        self.with(|session| session.touch(square.0))
    }

    /// Puts down the piece that is picked up, and drops the hint and the refusal.
    fn put_down(&self) {
        self.session.with(|it| it.put_down());
    }

    /// Plays a person's action: an Action, its number, or its text in any spelling. When real dice
    /// are awaited, text may be a throw.
    fn play(&self, action: Object) -> PyResult<()> {
        match text(action) {
            Some(text) => self.attempt(|session| session.play_text(&text)),
            None => {
                let action = Action::from_python(action)?;
                self.attempt(|session| session.play(action))
            }
        }
    }

    /// Puts what level 5 would play into the view, with its reason, and picks its piece up.
    fn hint(&self) -> PyResult<()> {
        self.attempt(Session::hint)
    }

    /// Ends the game with a loss for a person: the only one, or else the one whose turn it is.
    fn resign(&self) -> PyResult<()> {
        self.attempt(Session::resign)
    }

    /// Takes back the last move, placement, throw of real dice or resignation of a person's, with
    /// all that followed it. Returns whether it did; if not, the view says why.
    fn undo(&self) -> bool {
        self.own(|own| self.session.with(|it| it.with_lent_game(own.rewinding(), Session::undo)))
            .is_ok()
    }

    /// Restores all that the last undo took. Returns whether it did.
    fn redo(&self) -> bool {
        self.with(|session| session.redo().is_ok())
    }

    /// Makes the computer's next step, a throw or an action. Returns whether there was one.
    fn advance(&self, py: Python<'_>) -> PyResult<bool> {
        if let Some(roll) = self.throw_with_rng(py, Wait::Computer)? {
            let entered = self.with(|it| it.edit(|game| game.enter_roll(roll)));
            return entered.or_raise().map(|()| true);
        }
        match self.question() {
            Some(question) => {
                let action = Bound::new(py, question.choose(py)?)?;
                self.answer(&question, &action)
            }
            None => Ok(self.with(Session::advance)),
        }
    }

    /// The choice that is awaited from the computer, or None.
    fn question(&self) -> Option<PyQuestion> {
        self.with(|session| session.question().map(PyQuestion))
    }

    /// Plays the answer to a question. Returns False, and does nothing, if it is no longer awaited.
    fn answer(&self, question: &PyQuestion, action: Object) -> PyResult<bool> {
        let action = action_in(&question.0.position, action)?;
        question.0.position.check(action).or_raise()?;
        Ok(self.with(|session| session.answer(&question.0, action)))
    }
}
