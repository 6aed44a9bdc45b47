//! From what a Python programmer passes to the core's values.

use std::cmp::Ordering;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use pyo3::basic::CompareOp;
use pyo3::exceptions::{PyIndexError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PySlice, PyString};
use xadrez_sorte::{Color, Game, HouseRules, Language, NotationError, Piece, Square};

use crate::cache::item;
use crate::calls::{as_int, iterate};
use crate::errors::{OrRaise, Raise};

pub(crate) type Object<'a, 'py> = &'a Bound<'py, PyAny>;

/// A value of the core that Python may give in several forms.
pub(crate) trait FromPython: Sized {
    fn from_python(object: Object) -> PyResult<Self>;
}

/// An argument that is read by [`FromPython`].
#[derive(Clone, Copy)]
pub(crate) struct Arg<T>(pub(crate) T);

impl<T: FromPython> FromPyObject<'_, '_> for Arg<T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        T::from_python(&object).map(Arg)
    }
}

impl<T: FromPython> FromPython for Option<T> {
    fn from_python(object: Object) -> PyResult<Self> {
        if object.is_none() { Ok(None) } else { T::from_python(object).map(Some) }
    }
}

/// The value of an argument that may be `None`, or else the default.
pub(crate) fn or<T>(argument: Option<Arg<T>>, default: T) -> T {
    argument.map_or(default, |it| it.0)
}

pub(crate) fn or_default<T: Default>(argument: Option<Arg<T>>) -> T {
    or(argument, T::default())
}

pub(crate) fn wrong_type(object: Object, expected: &str) -> PyErr {
    match object.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
        Err(error) => error,
    }
}

/// Cuts a `str` after `most` characters and adds "~". The result is still too long to be accepted,
/// but a huge string is never copied whole.
fn clipped<'py>(text: &Bound<'py, PyString>, most: usize) -> PyResult<Bound<'py, PyString>> {
    if text.len()? <= most {
        return Ok(text.clone());
    }
    Ok(text.get_item(PySlice::new(text.py(), 0, most as isize, 1))?.add("~")?.cast_into()?)
}

/// A `str` that is a name or notation. A lone surrogate becomes U+FFFD, for a parser to refuse.
pub(crate) fn text(object: Object) -> Option<String> {
    const LONGER_THAN_ANY: usize = 1 << 16;
    let text = clipped(object.cast().ok()?, LONGER_THAN_ANY).ok()?;
    Some(text.to_string_lossy().into_owned())
}

/// `__richcmp__` for a value that equals its text. The caller gives `order` if `other` is of the
/// same class. Otherwise `other` may be a `str`, for `==` and `!=` only.
pub(crate) fn compared(
    value: &impl Display,
    other: Object,
    order: Option<Ordering>,
    op: CompareOp,
) -> Py<PyAny> {
    let is_equality = matches!(op, CompareOp::Eq | CompareOp::Ne);
    match order.or_else(|| text(other).filter(|_| is_equality).map(|it| value.to_string().cmp(&it)))
    {
        Some(order) => PyBool::new(other.py(), op.matches(order)).to_owned().into_any().unbind(),
        None => other.py().NotImplemented(),
    }
}

/// A `str` that is a tag's name or value, or a comment.
pub(crate) fn note(object: Object) -> PyResult<String> {
    let text = object.cast().map_err(|_| wrong_type(object, "a str for a tag or a comment"))?;
    clipped(text, Game::MAX_BYTES)?.extract()
}

pub(crate) fn parse<T>(object: Object, expected: &str) -> PyResult<T>
where
    T: FromStr<Err = NotationError>,
{
    text(object).ok_or_else(|| wrong_type(object, expected))?.parse().or_raise()
}

/// Reads anything with `__index__`, so NumPy's integers too, but not a `bool`. A number that fits
/// neither `i64` nor `u64` becomes `i128::MIN` or `i128::MAX`.
pub(crate) fn integer(object: Object, expected: &str) -> PyResult<i128> {
    let py = object.py();
    match as_int(object) {
        _ if object.is_instance_of::<PyBool>() => Err(wrong_type(object, expected)),
        Ok(number) => number.extract::<i64>().map(i128::from).or_else(|_| {
            let beyond = if number.lt(0)? { i128::MIN } else { i128::MAX };
            Ok(number.extract::<u64>().map_or(beyond, i128::from))
        }),
        Err(error) if error.is_instance_of::<PyTypeError>(py) => Err(wrong_type(object, expected)),
        Err(error) => Err(error),
    }
}

pub(crate) fn in_range<T>(number: i128, name: &str, range: RangeInclusive<T>) -> PyResult<T>
where
    T: TryFrom<i128> + PartialOrd + Display,
{
    T::try_from(number).ok().filter(|it| range.contains(it)).ok_or_else(|| {
        PyValueError::new_err(format!("{name} must be from {} to {}", range.start(), range.end()))
    })
}

/// Converts a number that the core takes as a `u8`. If it does not fit, the core's `error` is raised.
pub(crate) fn byte<E: Raise>(number: i128, error: fn(i64) -> E) -> PyResult<u8> {
    let saturated = number.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
    u8::try_from(number).map_err(|_| error(saturated).raise())
}

/// Reads an integer argument that must be in `range`. The error messages call the argument `name`.
pub(crate) fn bounded<T>(object: Object, name: &str, range: RangeInclusive<T>) -> PyResult<T>
where
    T: TryFrom<i128> + PartialOrd + Display,
{
    in_range(integer(object, &format!("an integer for {name}"))?, name, range)
}

/// The most threads to use, where 0 means one for each core.
pub(crate) fn thread_count(threads: Option<Object>) -> PyResult<usize> {
    threads.map_or(Ok(0), |it| bounded(it, "threads", 0..=usize::from(u16::MAX)))
}

/// Reads an index into `count` items. A negative index counts from the end, as in Python.
pub(crate) fn index(object: Object, name: &str, count: usize) -> PyResult<usize> {
    let index = integer(object, &format!("an integer for {name}"))?;
    let from_start = if index < 0 { index + count as i128 } else { index };
    usize::try_from(from_start)
        .ok()
        .filter(|&it| it < count)
        .ok_or_else(|| PyIndexError::new_err(format!("{name} is out of range")))
}

/// The seed given, or else a seed from `os.urandom`, so that forked processes get different ones.
pub(crate) fn seed_or_random(py: Python<'_>, seed: Option<Object>) -> PyResult<u64> {
    match seed {
        Some(seed) => bounded(seed, "seed", 0..=u64::MAX),
        None => Ok(u64::from_le_bytes(item!(py, "os", "urandom")?.call1((8,))?.extract()?)),
    }
}

/// The items of any iterable except `bytes`, which would otherwise be read as a list of numbers.
pub(crate) fn items<'py>(
    object: &Bound<'py, PyAny>,
    expected: &str,
) -> PyResult<impl Iterator<Item = PyResult<Bound<'py, PyAny>>> + use<'py>> {
    let items = iterate(object).ok().filter(|_| !object.is_instance_of::<PyBytes>());
    items.ok_or_else(|| wrong_type(object, expected))
}

impl FromPython for Color {
    fn from_python(object: Object) -> PyResult<Color> {
        parse(object, "a colour, such as WHITE or 'black'")
    }
}

impl FromPython for Piece {
    fn from_python(object: Object) -> PyResult<Piece> {
        parse(object, "a Piece or its letter")
    }
}

impl FromPython for Language {
    fn from_python(object: Object) -> PyResult<Language> {
        parse(object, "a language, 'en' or 'pt'")
    }
}

impl FromPython for Square {
    fn from_python(object: Object) -> PyResult<Square> {
        if let Some(text) = text(object) {
            return text.parse().or_raise();
        }
        let number = integer(object, "a square, such as 'e4', or its number")?;
        let square = u8::try_from(number).ok().and_then(Square::from_index);
        square.ok_or_else(|| PyValueError::new_err("a square's number must be from 0 to 63"))
    }
}

impl FromPython for HouseRules {
    fn from_python(object: Object) -> PyResult<HouseRules> {
        const EXPECTED: &str = "house rules, such as 'free-knight' or a list of names";
        if object.is_instance_of::<PyString>() {
            return parse(object, EXPECTED);
        }
        items(object, EXPECTED)?.try_fold(HouseRules::NONE, |all, name| {
            object.py().check_signals()?;
            Ok(all | parse(&name?, EXPECTED)?)
        })
    }
}
