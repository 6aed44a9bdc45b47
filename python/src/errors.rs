//! From the core's errors to the exceptions of `_errors.py`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use xadrez_sorte::{
    Cause, DiceError, EngineError, GameError, IllegalAction, Language, NotationError, ReadError,
    RollError, RollOffError, SessionError, SetupError, StartError,
};

use crate::cache::item;
use crate::calls::{Callee, attached, imported};
use crate::dataclass::attributes;
use crate::sentences::{Sayable, sentences};

/// An error of the core that has an exception.
pub(crate) trait Raise {
    fn raise(self) -> PyErr;
}

pub(crate) trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Raise> OrRaise<T> for Result<T, E> {
    #[inline]
    fn or_raise(self) -> PyResult<T> {
        self.map_err(Raise::raise)
    }
}

/// The error type for a core function that calls back into Python. It holds the callback's
/// exception, or the core's own error converted to an exception.
pub(crate) struct Failure(pub(crate) PyErr);

impl<E: Raise> From<E> for Failure {
    fn from(error: E) -> Failure {
        Failure(error.raise())
    }
}

#[cold]
fn exception(
    class: &str,
    code: &str,
    error: &impl Sayable,
    add_details: impl FnOnce(&Bound<'_, PyDict>) -> PyResult<()>,
) -> PyErr {
    let built: PyResult<PyErr> = attached(|py| {
        let message = error.describe(Language::English).to_string();
        let exception = Callee(imported(py, "._errors", class)?).call1((message,))?;
        let attributes = attributes(&exception)?;
        attributes.set_item("code", code)?;
        attributes.set_item("_sentences", sentences(error))?;
        add_details(&attributes)?;
        Ok(PyErr::from_value(exception))
    });
    built.unwrap_or_else(|failure| failure)
}

/// An `IllegalActionError`.
fn refusal(code: &str, error: &impl Sayable) -> PyErr {
    exception("IllegalActionError", code, error, |_| Ok(()))
}

/// A `NotationError` at a line and a column.
pub(crate) fn bad_text(code: &str, error: &impl Sayable, place: [usize; 2], token: &str) -> PyErr {
    exception("NotationError", code, error, |details| set_place(details, place, token))
}

fn set_place(details: &Bound<'_, PyDict>, place: [usize; 2], token: &str) -> PyResult<()> {
    details.set_item("line", place[0])?;
    details.set_item("column", place[1])?;
    details.set_item("token", token)
}

/// The exception for an action's text: `IllegalActionError` if the text is well formed but cannot
/// be played, and otherwise `NotationError`.
pub(crate) fn bad_action(error: NotationError) -> PyErr {
    match error.cause() {
        Cause::Illegal(illegal) => illegal.raise(),
        cause @ (Cause::NoSuchMove(..) | Cause::WrongLetter(_)) => refusal(cause.code(), &cause),
        // One typed word has no need of "line 1, column 1" in its message.
        cause => bad_text(cause.code(), &cause, [error.line(), error.column()], error.token()),
    }
}

/// Puts the message of an `xs.Error` into this language. Any other exception is left as it is.
#[cold]
pub(crate) fn translated(py: Python<'_>, error: PyErr, language: Language) -> PyErr {
    let translate = item!(py, "._errors", "translate");
    translate.and_then(|it| it.call1((error.value(py), language.code()))).err().unwrap_or(error)
}

/// Does `work`, with its errors in this language.
#[inline]
pub(crate) fn speaking<T>(language: Language, work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    work().or_else(|error| attached(|py| Err(translated(py, error, language))))
}

impl Raise for NotationError {
    fn raise(self) -> PyErr {
        exception("NotationError", self.cause().code(), &self, |details| {
            let class = item!(details.py(), "._native", "Action")?;
            let nearest = self.nearest().iter().map(|it| class.call1((it.number(),)));
            details.set_item(
                "nearest",
                PyTuple::new(details.py(), nearest.collect::<PyResult<Vec<_>>>()?)?,
            )?;
            details.set_item("turn", self.turn())?;
            details.set_item("heading", self.heading())?;
            set_place(details, [self.line(), self.column()], self.token())
        })
    }
}

impl Raise for ReadError {
    fn raise(self) -> PyErr {
        match self {
            ReadError::Notation(error) => error.raise(),
            ReadError::Io(error) => error.into(),
            #[allow(unreachable_patterns, reason = "when it is built together with `ffi/`")]
            other => pyo3::exceptions::PyOSError::new_err(other.to_string()),
        }
    }
}

impl Raise for IllegalAction {
    fn raise(self) -> PyErr {
        exception("IllegalActionError", self.reason.code(), &self, |details| {
            let class = item!(details.py(), "._native", "Action")?;
            details.set_item("action", class.call1((self.action.number(),))?)?;
            details.set_item("square", self.reason.square().map(|square| square.to_string()))
        })
    }
}

impl Raise for GameError {
    fn raise(self) -> PyErr {
        match self {
            GameError::Illegal(illegal) => illegal.raise(),
            GameError::RollOff(error) => error.raise(),
            GameError::NotAForfeit => exception("Error", self.code(), &self, |_| Ok(())),
            other => refusal(other.code(), &other),
        }
    }
}

impl Raise for EngineError {
    fn raise(self) -> PyErr {
        match self {
            EngineError::MustRoll | EngineError::GameOver => refusal(self.code(), &self),
            EngineError::OutOfMemory => pyo3::exceptions::PyMemoryError::new_err(self.to_string()),
            _ => exception("Error", self.code(), &self, |_| Ok(())),
        }
    }
}

impl Raise for SessionError {
    fn raise(self) -> PyErr {
        match self {
            SessionError::Game(error) => error.raise(),
            SessionError::Typed(error) => bad_action(error),
            SessionError::BadTag(name) => bad_text(self.code(), &self, [1, 1], name),
            SessionError::Unreadable(error) => error.raise(),
            SessionError::NoSeedToSave => exception("Error", self.code(), &self, |_| Ok(())),
            _ => refusal(self.code(), &self),
        }
    }
}

impl Raise for SetupError {
    fn raise(self) -> PyErr {
        exception("Error", self.code(), &self, |_| Ok(()))
    }
}

impl Raise for StartError {
    fn raise(self) -> PyErr {
        match self {
            StartError::SeveralStarts => pyo3::exceptions::PyTypeError::new_err(
                "give only one of position=, first= and roll_off=",
            ),
            _ => exception("Error", self.code(), &self, |_| Ok(())),
        }
    }
}

macro_rules! refusals {
    ($($type:ty),*) => {$(
        impl Raise for $type {
            fn raise(self) -> PyErr {
                refusal(self.code(), &self)
            }
        }
    )*};
}

refusals!(DiceError, RollError, RollOffError);
