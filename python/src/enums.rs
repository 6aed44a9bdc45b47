//! The members of the enums in `_enums.py`, and what they ask of the core.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyFrozenSet, PyTuple};
use xadrez_sorte::{
    Color, Dice, Direction, Ending, HouseRules, Language, Localize, LostTurn, Movement, Piece,
    Promotion, Role, RollOffResult, Sum, Task, Tray, Trial,
};

use crate::arguments::{Arg, FromPython, Object, or_default, wrong_type};
use crate::calls::Callee;
use crate::python_item;

/// Wraps a value of the core so that it converts to a member of a Python enum. A `Tray` becomes a
/// tuple of members, and `HouseRules` a frozenset.
pub(crate) struct Member<T>(pub(crate) T);

pub(crate) type Converted<'py> = PyResult<Bound<'py, PyAny>>;

fn look_up<'py>(py: Python<'py>, class: &str, value: impl Display) -> Converted<'py> {
    python_item(py, "_enums", class)?.call1((value.to_string(),))
}

/// [`look_up`], remembered in `cell`.
fn cached<'py>(
    py: Python<'py>,
    cell: &PyOnceLock<Py<PyAny>>,
    class: &str,
    value: impl Display,
) -> Converted<'py> {
    let member = cell.get_or_try_init(py, || look_up(py, class, value).map(Bound::unbind))?;
    Ok(member.bind(py).clone())
}

macro_rules! members {
    ($($type:ty => $convert:expr;)*) => {$(
        impl<'py> IntoPyObject<'py> for Member<$type> {
            type Target = PyAny;
            type Output = Bound<'py, PyAny>;
            type Error = PyErr;

            fn into_pyobject(self, py: Python<'py>) -> Converted<'py> {
                let convert: fn(Python<'py>, $type) -> Converted<'py> = $convert;
                convert(py, self.0)
            }
        }
    )*};
}

pub(crate) const ENDINGS: [Ending; 8] = {
    use Ending::*;
    [KingCaptured, KingPromoted, AllCaptured, Dead, Resigned, TimeForfeit, Abandoned, DrawAgreed]
};

static COLORS: [PyOnceLock<Py<PyAny>>; 2] = [const { PyOnceLock::new() }; 2];
static ROLES: [PyOnceLock<Py<PyAny>>; 6] = [const { PyOnceLock::new() }; 6];
static PIECES: [PyOnceLock<Py<PyAny>>; 12] = [const { PyOnceLock::new() }; 12];
const ROLE_NAMES: [&str; 6] = ["pawn", "knight", "bishop", "rook", "queen", "king"];

members! {
    Color => |py, it| cached(py, &COLORS[it as usize], "Color", it);
    Role => |py, it| cached(py, &ROLES[it as usize], "Role", ROLE_NAMES[it as usize]);
    Piece => |py, it| cached(py, &PIECES[6 * it.color as usize + it.role as usize], "Piece", it);
    Ending => |py, it| look_up(py, "Ending", it);
    Movement => |py, it| look_up(py, "Movement", it);
    Dice => |py, it| look_up(py, "Dice", it.code());
    Direction => |py, it| look_up(py, "Direction", it.code());
    LostTurn => |py, it| look_up(py, "LostTurn", it.code());
    Promotion => |py, it| look_up(py, "Promotion", it.code());
    RollOffResult => |py, it| look_up(py, "RollOffResult", it.code());
    Trial => |py, it| look_up(py, "Trial", it.code());
    Task => |py, it| look_up(py, "Task", it.code());
    Tray => |py, it| Ok(PyTuple::new(py, it.iter().map(Member).collect::<Vec<_>>())?.into_any());
    HouseRules => |py, it| {
        let rules = it.names().map(|name| look_up(py, "HouseRule", name));
        Ok(PyFrozenSet::new(py, rules.collect::<PyResult<Vec<_>>>()?)?.into_any())
    };
}

/// Finds the value in `all` whose Python enum member equals `object`.
fn find<T: Copy>(object: Object, all: &[T], expected: &str) -> PyResult<T>
where
    Member<T>: for<'py> IntoPyObject<'py>,
{
    let text = crate::arguments::text(object).ok_or_else(|| wrong_type(object, expected))?;
    for &value in all {
        if object.eq(Member(value))? {
            return Ok(value);
        }
    }
    Err(PyValueError::new_err(format!("{text:?} is not {expected}")))
}

impl FromPython for Role {
    fn from_python(object: Object) -> PyResult<Role> {
        find(object, &Role::ALL, "a Role")
    }
}

impl FromPython for Ending {
    fn from_python(object: Object) -> PyResult<Ending> {
        find(object, &ENDINGS, "an Ending")
    }
}

pub(crate) fn forfeit_reason(object: Object) -> PyResult<Ending> {
    find(object, &ENDINGS, "'time-forfeit' or 'abandoned'")
}

/// A value in words; in English unless a language is given.
pub(crate) fn describe(value: &impl Localize, language: Option<Arg<Language>>) -> String {
    value.describe(or_default(language)).to_string()
}

/// The exact chance of so many of the 36 throws.
pub(crate) fn probability(py: Python<'_>, throws: u8) -> Converted<'_> {
    let all: u8 = Sum::ALL.into_iter().map(Sum::throws).sum();
    Callee::imported(py, "fractions", "Fraction")?.call1((throws, all))
}

#[pyfunction]
pub(crate) fn describe_member(member: Object, language: Option<Arg<Language>>) -> PyResult<String> {
    Ok(match &*member.get_type().name()?.to_cow()? {
        "Color" => describe(&Color::from_python(member)?, language),
        "Role" => describe(&Role::from_python(member)?, language),
        "Piece" => describe(&Piece::from_python(member)?, language),
        "Ending" => describe(&Ending::from_python(member)?, language),
        _ => describe(&find(member, &Movement::ALL, "a Movement")?, language),
    })
}

#[pyfunction]
pub(crate) fn figurine(piece: Arg<Piece>) -> char {
    piece.0.figurine()
}

/// Two probabilities: that a promotion throw brings this role, and that the role can use a throw.
#[pyfunction]
pub(crate) fn role_probabilities(
    py: Python<'_>,
    role: Arg<Role>,
) -> PyResult<(Bound<'_, PyAny>, Bound<'_, PyAny>)> {
    Ok((probability(py, role.0.promotion_throws())?, probability(py, role.0.usable_throws())?))
}

/// Which way a throw to move goes, and how far.
#[pyfunction]
pub(crate) fn movement_parts(movement: Object) -> PyResult<(Member<Direction>, Option<u8>)> {
    find(movement, &Movement::ALL, "a Movement").map(|it| (Member(it.direction()), it.distance()))
}

#[pyfunction]
pub(crate) fn color_code(color: Arg<Color>) -> String {
    color.0.to_string()
}

#[pyfunction]
pub(crate) fn language_code(language: Option<Arg<Language>>) -> &'static str {
    or_default(language).code()
}
