use pyo3::basic::CompareOp;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyString, PyTuple, PyType};
use xadrez_sorte::{Color, DiceError, Language, Movement, Role, Roll, RollOff, Sum};

use crate::arguments::{Arg, FromPython, Object, byte, compared, integer, items, text, wrong_type};
use crate::enums::{Member, Text, describe, probability};
use crate::errors::OrRaise;

/// A throw: two dice, their sum alone, or the text of either.
///
/// A roll equals its text, and rolls sort by their sums.
///
///     >>> roll = Roll(3, 4)
///     >>> roll.sum, roll.movement, roll.promotion, roll.probability
///     (7, Movement.H2, Role.BISHOP, Fraction(1, 6))
///     >>> first, second = roll
///     >>> str(roll), Roll("7").dice
///     ('3+4', None)
#[pyclass(name = "Roll", module = "xadrez_sorte", frozen)]
pub(crate) struct PyRoll(pub(crate) Roll);

fn of_dice(first: Object, second: Object) -> PyResult<Roll> {
    let die = |object| byte(integer(object, "an integer for a die")?, DiceError::NoSuchDie);
    Roll::new(die(first)?, die(second)?).or_raise()
}

/// The throw of the arguments `(3, 4)`, `(7)` or `("3+4")`.
pub(crate) fn roll_of(first: Object, second: Option<Object>) -> PyResult<Roll> {
    second.map_or_else(|| Roll::from_python(first), |second| of_dice(first, second))
}

impl FromPython for Roll {
    fn from_python(object: Object) -> PyResult<Roll> {
        const EXPECTED: &str = "a Roll, a sum, a pair of dice or text such as '3+4'";
        if let Ok(roll) = object.cast_exact::<PyRoll>() {
            return Ok(roll.get().0);
        }
        if let Some(text) = text(object) {
            return text.parse().or_raise();
        }
        match integer(object, EXPECTED) {
            Ok(sum) => Sum::new(byte(sum, DiceError::NoSuchSum)?).map(Roll::from).or_raise(),
            Err(_) => match &items(object, EXPECTED)?.take(3).collect::<PyResult<Vec<_>>>()?[..] {
                [first, second] => of_dice(first, second),
                _ => Err(wrong_type(object, "exactly two dice")),
            },
        }
    }
}

#[pymethods]
impl PyRoll {
    #[new]
    #[pyo3(signature = (first, second=None, /))]
    fn new(first: Object, second: Option<Object>) -> PyResult<PyRoll> {
        roll_of(first, second).map(PyRoll)
    }

    /// The two faces, or None if only the sum is known.
    #[getter]
    fn dice(&self) -> Option<(u8, u8)> {
        self.0.dice().map(Into::into)
    }

    /// What the dice add up to.
    #[getter]
    fn sum(&self) -> u8 {
        self.0.sum().get()
    }

    /// What the sum means in a throw to move.
    #[getter]
    fn movement(&self) -> Member<Movement> {
        Member(self.0.sum().movement())
    }

    /// The piece that the sum brings in a promotion throw.
    #[getter]
    fn promotion(&self) -> Member<Role> {
        Member(self.0.sum().promotion())
    }

    /// The chance of throwing this sum, with any faces.
    #[getter]
    fn probability<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        probability(py, self.0.sum().throws())
    }

    fn __int__(&self) -> u8 {
        self.sum()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        let unknown = || PyTypeError::new_err("only the sum of this throw is known");
        self.dice().ok_or_else(unknown)?.into_pyobject(py)?.try_iter()
    }

    fn __str__(&self) -> Text<Roll> {
        Text(self.0)
    }

    fn __repr__(&self) -> String {
        format!("Roll({})", self.0.to_string().replace('+', ", "))
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        Text(self.0).into_pyobject(py)?.hash()
    }

    fn __richcmp__(&self, other: Object, op: CompareOp) -> Py<PyAny> {
        let key = |it: &PyRoll| (it.sum(), it.dice());
        let order = other.cast_exact().ok().map(|other| key(self).cmp(&key(other.get())));
        compared(&self.0, other, order, op)
    }

    fn __format__<'py>(&self, spec: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
        Text(self.0).into_pyobject(spec.py())?.call_method1("__format__", (spec,))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Text<Roll>,)) {
        (py.get_type::<Self>(), (Text(self.0),))
    }
}

/// The throws that decide who starts: White's, then Black's, until a pair differs.
///
///     >>> roll_off = RollOff([(3, 4), (6, 1), 4, 8])
///     >>> roll_off, roll_off.winner
///     (RollOff('3+4 6+1 4 8'), Color.BLACK)
#[pyclass(name = "RollOff", module = "xadrez_sorte", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyRollOff(pub(crate) RollOff);

impl FromPython for RollOff {
    fn from_python(object: Object) -> PyResult<RollOff> {
        if let Ok(roll_off) = object.cast_exact::<PyRollOff>() {
            return Ok(roll_off.get().0.clone());
        }
        if let Some(text) = text(object) {
            return text.parse().or_raise();
        }
        let throws = items(object, "a RollOff, a list of throws or text such as '6+3 2+2'")?;
        let rolls = throws.take(2 * RollOff::MAX_PAIRS + 1).map(|it| Roll::from_python(&it?));
        RollOff::new(rolls.collect::<PyResult<Vec<_>>>()?).or_raise()
    }
}

#[pymethods]
impl PyRollOff {
    #[new]
    fn new(throws: Arg<RollOff>) -> PyRollOff {
        PyRollOff(throws.0)
    }

    /// Each pair of throws: White's, then Black's. All but the last are ties.
    #[getter]
    fn pairs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(
            py,
            self.0.pairs().iter().map(|&[white, black]| (PyRoll(white), PyRoll(black))),
        )
    }

    /// The side that threw the higher sum, and so starts.
    #[getter]
    fn winner(&self) -> Member<Color> {
        Member(self.0.winner())
    }

    /// What each side threw and who starts, in words.
    #[pyo3(signature = (language=None))]
    fn describe(&self, language: Option<Arg<Language>>) -> String {
        describe(&self.0, language)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("RollOff('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }
}
