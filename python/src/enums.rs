//! The members of the enums in `_enums.py`, and what they ask of the core.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyFrozenSet, PyTuple};
use xadrez_sorte::{
    Action, Color, Dice, Direction, Ending, HouseRules, Language, Localize, LostTurn, Movement,
    Piece, Promotion, Role, Roll, RollOffResult, Square, Sum, Task, Tray, Trial,
};

use crate::arguments::{Arg, FromPython, Object, or_default, wrong_type};
use crate::cache::{Converted, cached, item};

/// Wraps a value of the core so that it converts to a member of a Python enum. A `Tray` becomes a
/// tuple of members, and `HouseRules` a frozenset.
pub(crate) struct Member<T>(pub(crate) T);

/// Wraps a small value so that it converts to its text, as a `str` that all its uses share.
pub(crate) struct Text<T>(pub(crate) T);

macro_rules! member {
    ($py:ident, $class:literal, $index:expr, $text:expr) => {
        cached!($py, $index, 16, item!($py, "._enums", $class)?.call1(($text.to_string(),)))
    };
}

macro_rules! text {
    ($py:ident, $value:ident, $index:expr, $count:expr) => {
        cached!($py, $index, $count, $value.to_string().into_bound_py_any($py))
    };
}

macro_rules! conversions {
    ($($wrapper:ident<$type:ty> => $convert:expr;)*) => {$(
        impl<'py> IntoPyObject<'py> for $wrapper<$type> {
            type Target = PyAny;
            type Output = Bound<'py, PyAny>;
            type Error = PyErr;

            #[inline]
            fn into_pyobject(self, py: Python<'py>) -> Converted<'py> {
                let convert: fn(Python<'py>, $type) -> Converted<'py> = $convert;
                convert(py, self.0)
            }
        }
    )*};
}

pub(crate) use conversions;

pub(crate) const ENDINGS: [Ending; 8] = {
    use Ending::*;
    [KingCaptured, KingPromoted, AllCaptured, Dead, Resigned, TimeForfeit, Abandoned, DrawAgreed]
};

const ROLE_NAMES: [&str; 6] = ["pawn", "knight", "bishop", "rook", "queen", "king"];

conversions! {
    Member<Color> => |py, it| member!(py, "Color", it, it);
    Member<Role> => |py, it| member!(py, "Role", it, ROLE_NAMES[it as usize]);
    Member<Piece> => |py, it| member!(py, "Piece", 6 * it.color as usize + it.role as usize, it);
    Member<Ending> => |py, it| member!(py, "Ending", it, it);
    Member<Movement> => |py, it| member!(py, "Movement", it, it);
    Member<Dice> => |py, it| member!(py, "Dice", it, it.code());
    Member<Direction> => |py, it| member!(py, "Direction", it, it.code());
    Member<LostTurn> => |py, it| item!(py, "._enums", "LostTurn")?.call1((it.code(),));
    Member<Promotion> => |py, it| member!(py, "Promotion", it, it.code());
    Member<RollOffResult> => |py, it| member!(py, "RollOffResult", it, it.code());
    Member<Trial> => |py, it| member!(py, "Trial", it, it.code());
    Member<Task> => |py, it| member!(py, "Task", it, it.code());
    Member<Tray> => |py, it| PyTuple::new(py, Vec::from_iter(it.iter().map(Member))).map(Bound::into_any);
    Member<HouseRules> => |py, it| cached!(py, it.bits(), 256, {
        let rules = it.names().map(|name| item!(py, "._enums", "HouseRule")?.call1((name,)));
        Ok(PyFrozenSet::new(py, rules.collect::<PyResult<Vec<_>>>()?)?.into_any())
    });
    Text<Action> => |py, it| text!(py, it, it.number(), Action::COUNT);
    Text<Color> => |py, it| text!(py, it, it, 2);
    Text<Piece> => |py, it| text!(py, it, it.letter(), 128);
    Text<Roll> => |py, it| text!(py, it, 7 * it.sum().get() + it.dice().map_or(0, |it| it[0]), 7 * 13);
    Text<Square> => |py, it| text!(py, it, it.index(), 64);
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
    cached!(py, throws, 37, item!(py, "fractions", "Fraction")?.call1((throws, all)))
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
