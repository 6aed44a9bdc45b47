use pyo3::IntoPyObjectExt;
use pyo3::basic::CompareOp;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyType};
use xadrez_sorte::{Action, ActionKind, LegalActions, Position, Square};

use crate::arguments::{Arg, FromPython, Object, compared, integer, text};
use crate::cache::{Converted, cached};
use crate::enums::{Text, conversions};
use crate::errors::{OrRaise, bad_action};

/// A move, a placement or the pass, from its text or its number. It need not be legal.
///
/// An action equals its text, and actions sort by their numbers.
///
///     >>> action = Action("e1e3")
///     >>> action.origin, action.target, action.number
///     ('e1', 'e3', 276)
///     >>> action == "e1e3", Action("@b1").kind, Action.PASS
///     (True, 'place', Action('--'))
#[pyclass(name = "Action", module = "xadrez_sorte", frozen)]
pub(crate) struct PyAction(Action);

/// Wraps an action so that it converts to an `Action` that all its uses share.
pub(crate) struct Reused<T>(pub(crate) T);

conversions! {
    Reused<Action> => |py, it| cached!(py, it.number(), Action::COUNT, PyAction(it).into_bound_py_any(py));
}

pub(crate) fn action_list<'py>(py: Python<'py>, actions: &LegalActions) -> Converted<'py> {
    PyList::new(py, actions.iter().map(Reused)).map(Bound::into_any)
}

fn numbered(object: Object, expected: &str) -> PyResult<Action> {
    with_number(integer(object, expected)?)
}

#[inline]
pub(crate) fn with_number(number: i128) -> PyResult<Action> {
    let action = u16::try_from(number).ok().and_then(Action::from_number);
    action.ok_or_else(|| {
        PyValueError::new_err(format!("an action's number must be from 0 to {}", Action::COUNT - 1))
    })
}

impl FromPython for Action {
    #[inline]
    fn from_python(object: Object) -> PyResult<Action> {
        if let Ok(action) = object.cast_exact::<PyAction>() {
            Ok(action.get().0)
        } else if let Some(text) = text(object) {
            text.parse().or_raise()
        } else {
            numbered(object, "an Action, its text or its number")
        }
    }
}

/// Reads an action argument. Text may use any spelling that fits this position, such as `Nf3`.
#[inline]
pub(crate) fn action_in(position: &Position, object: Object) -> PyResult<Action> {
    if !object.is_exact_instance_of::<PyAction>()
        && let Some(text) = text(object)
    {
        return position.parse_action(&text).map_err(bad_action);
    }
    Action::from_python(object)
}

#[pymethods]
impl PyAction {
    /// How many actions there are. Every number from 0 to COUNT - 1 stands for an action.
    #[classattr]
    const COUNT: usize = Action::COUNT;

    /// The pass, which is legal only when nothing else is.
    #[classattr]
    const PASS: PyAction = PyAction(Action::PASS);

    #[new]
    fn new(action: Arg<Action>) -> PyAction {
        PyAction(action.0)
    }

    /// The move between two squares.
    #[staticmethod]
    fn moving(origin: Arg<Square>, target: Arg<Square>) -> PyAction {
        PyAction(Action::moving(origin.0, target.0))
    }

    /// The placement on a square.
    #[staticmethod]
    fn placing(square: Arg<Square>) -> PyAction {
        PyAction(Action::placing(square.0))
    }

    /// The action with this number.
    #[staticmethod]
    fn from_number(number: Object) -> PyResult<PyAction> {
        numbered(number, "an action's number").map(PyAction)
    }

    /// 64 * origin + target for a move, 4096 + the square for a placement, 4160 for the pass.
    /// Squares count from a1 = 0 to h8 = 63.
    #[getter]
    fn number(&self) -> u16 {
        self.0.number()
    }

    /// 'move', 'place' or 'pass'.
    #[getter]
    fn kind(&self) -> &'static str {
        match self.0.kind() {
            ActionKind::Move { .. } => "move",
            ActionKind::Place(_) => "place",
            ActionKind::Pass => "pass",
        }
    }

    /// The same action with the ranks reversed, as in `Position.swap_colors()`.
    fn swap_colors(&self) -> PyAction {
        PyAction(self.0.swap_colors())
    }

    /// The square that a move leaves, or None.
    #[getter]
    fn origin(&self) -> Option<Text<Square>> {
        self.0.origin().map(Text)
    }

    /// The square that a move or a placement ends on, or None.
    #[getter]
    fn target(&self) -> Option<Text<Square>> {
        self.0.target().map(Text)
    }

    fn __int__(&self) -> u16 {
        self.0.number()
    }

    fn __str__(&self) -> Text<Action> {
        Text(self.0)
    }

    fn __repr__(&self) -> String {
        format!("Action('{}')", self.0)
    }

    fn __format__<'py>(&self, spec: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
        Text(self.0).into_pyobject(spec.py())?.call_method1("__format__", (spec,))
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        Text(self.0).into_pyobject(py)?.hash()
    }

    fn __richcmp__(&self, other: Object, op: CompareOp) -> Py<PyAny> {
        let order = other.cast_exact::<PyAction>().ok().map(|other| self.0.cmp(&other.get().0));
        compared(&self.0, other, order, op)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Text<Action>,)) {
        (py.get_type::<Self>(), (Text(self.0),))
    }
}
