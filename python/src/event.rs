use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use xadrez_sorte::{Color, Event, Language, Piece, Roll, Square};

use crate::arguments::Arg;
use crate::cache::item;
use crate::dice::PyRoll;
use crate::enums::{Member, Text, describe};
use crate::outcome::PyOutcome;

/// Something for a front end to show. What does not apply to an event is None.
///
/// 'threw' has color, roll and promotion; 'moved' has piece, origin and square; 'captured' and
/// 'placed' have piece and square; 'pawn-to-reserve' has color and square; 'turn-lost' has color;
/// 'game-over' has outcome; 'rolled-off', which only a session reports, has color and roll.
/// Later releases may add codes.
///
///     >>> game = Game(position="p7/8/8/8/3P4/8/8/8[] w V2")
///     >>> game.play("d4d6")
///     >>> game.events()
///     [Event('moved', piece=Piece.WHITE_PAWN, origin='d4', square='d6')]
#[pyclass(name = "Event", module = "xadrez_sorte", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyEvent(pub(crate) Event);

impl PyEvent {
    /// The attributes that are not None, as the constructor takes them.
    fn details<'py>(this: &Bound<'py, PyEvent>) -> PyResult<Bound<'py, PyDict>> {
        let details = PyDict::new(this.py());
        for name in ["color", "roll", "promotion", "piece", "origin", "square", "outcome"] {
            let value = this.getattr(name)?;
            if !value.is_none() {
                details.set_item(name, value)?;
            }
        }
        Ok(details)
    }
}

#[pymethods]
impl PyEvent {
    #[new]
    #[pyo3(signature = (code, **details))]
    fn new(py: Python<'_>, code: &str, details: Option<&Bound<'_, PyDict>>) -> PyResult<PyEvent> {
        let unused = details.map_or_else(|| Ok(PyDict::new(py)), |details| details.copy())?;
        let take = |name: &str| match unused.contains(name)? {
            true => unused.call_method1("pop", (name,)),
            false => Err(PyTypeError::new_err(format!("the event '{code}' needs {name}="))),
        };
        let color = || Ok::<_, PyErr>(take("color")?.extract::<Arg<Color>>()?.0);
        let piece = || Ok::<_, PyErr>(take("piece")?.extract::<Arg<Piece>>()?.0);
        let square = |name| Ok::<_, PyErr>(take(name)?.extract::<Arg<Square>>()?.0);
        let roll = || Ok::<_, PyErr>(take("roll")?.extract::<Arg<Roll>>()?.0);
        let event = match code {
            "rolled-off" => Event::RolledOff { color: color()?, roll: roll()? },
            "threw" => Event::Threw {
                color: color()?,
                roll: roll()?,
                promotion: take("promotion")?.extract()?,
            },
            "moved" => {
                Event::Moved { piece: piece()?, from: square("origin")?, to: square("square")? }
            }
            "captured" => Event::Captured { piece: piece()?, square: square("square")? },
            "pawn-to-reserve" => {
                Event::PawnToReserve { color: color()?, square: square("square")? }
            }
            "placed" => Event::Placed { piece: piece()?, square: square("square")? },
            "turn-lost" => Event::TurnLost { color: color()? },
            "game-over" => Event::GameOver(take("outcome")?.cast::<PyOutcome>()?.get().0),
            _ => return Err(PyValueError::new_err(format!("{code:?} is not an event's code"))),
        };
        match unused.iter().next() {
            Some((name, _)) => {
                Err(PyTypeError::new_err(format!("the event '{code}' has no {name}")))
            }
            None => Ok(PyEvent(event)),
        }
    }

    /// What kind of event it is, by its stable name.
    #[getter]
    fn code(&self) -> &'static str {
        self.0.code()
    }

    /// Who threw, lost the turn or had a pawn promoted.
    #[getter]
    fn color(&self) -> Option<Member<Color>> {
        match self.0 {
            Event::Threw { color, .. }
            | Event::RolledOff { color, .. }
            | Event::PawnToReserve { color, .. }
            | Event::TurnLost { color } => Some(Member(color)),
            _ => None,
        }
    }

    /// What was thrown.
    #[getter]
    fn roll(&self) -> Option<PyRoll> {
        match self.0 {
            Event::Threw { roll, .. } | Event::RolledOff { roll, .. } => Some(PyRoll(roll)),
            _ => None,
        }
    }

    /// Whether the throw was for a promotion rather than to move.
    #[getter]
    fn promotion(&self) -> Option<bool> {
        if let Event::Threw { promotion, .. } = self.0 { Some(promotion) } else { None }
    }

    /// The piece that moved, was captured or was placed.
    #[getter]
    fn piece(&self) -> Option<Member<Piece>> {
        match self.0 {
            Event::Moved { piece, .. }
            | Event::Captured { piece, .. }
            | Event::Placed { piece, .. } => Some(Member(piece)),
            _ => None,
        }
    }

    /// The square that a move left.
    #[getter]
    fn origin(&self) -> Option<Text<Square>> {
        if let Event::Moved { from, .. } = self.0 { Some(Text(from)) } else { None }
    }

    /// Where it happened; for a move, where the piece went.
    #[getter]
    fn square(&self) -> Option<Text<Square>> {
        match self.0 {
            Event::Moved { to: square, .. }
            | Event::Captured { square, .. }
            | Event::PawnToReserve { square, .. }
            | Event::Placed { square, .. } => Some(Text(square)),
            _ => None,
        }
    }

    /// How the game ended.
    #[getter]
    fn outcome(&self) -> Option<PyOutcome> {
        if let Event::GameOver(outcome) = self.0 { Some(PyOutcome(outcome)) } else { None }
    }

    /// The event as a sentence. `str(event)` is the English one.
    #[pyo3(signature = (language=None))]
    fn describe(&self, language: Option<Arg<Language>>) -> String {
        describe(&self.0, language)
    }

    fn __str__(&self) -> String {
        self.describe(None)
    }

    fn __repr__(this: &Bound<'_, PyEvent>) -> PyResult<String> {
        let mut text = format!("Event('{}'", this.get().code());
        for (name, value) in PyEvent::details(this)? {
            text += &format!(", {name}={}", value.repr()?);
        }
        Ok(text + ")")
    }

    fn __reduce__<'py>(this: &Bound<'py, PyEvent>) -> PyResult<Bound<'py, PyTuple>> {
        let with_keywords = item!(this.py(), "copyreg", "__newobj_ex__")?.0;
        let arguments = (this.get_type(), (this.get().code(),), PyEvent::details(this)?);
        (with_keywords, arguments).into_pyobject(this.py())
    }
}
