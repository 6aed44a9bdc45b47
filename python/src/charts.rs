//! Pictures that are not of a board.

use pyo3::prelude::*;
use xadrez_sorte::{DiceError, Language, Piece, Roll};

use crate::arguments::{Arg, FromPython, Object, byte, integer, items, or_default};
use crate::cache::{Converted, item};
use crate::errors::OrRaise;

fn shown(py: Python<'_>, svg: String) -> Converted<'_> {
    item!(py, "._svg", "Svg")?.call1((svg,))
}

/// The 6 by 6 table of throws, as SVG. The `marked` sums stand out and are counted.
///
///     >>> "11 of the 36 throws" in throws_svg(Position().reach_sums(WHITE, "e3"))
///     True
#[pyfunction]
#[pyo3(signature = (marked=None, language=None))]
pub(crate) fn throws_svg<'py>(
    py: Python<'py>,
    marked: Option<Object>,
    language: Option<Arg<Language>>,
) -> Converted<'py> {
    let marked = marked.map(|it| items(it, "a list of sums")).transpose()?.into_iter().flatten();
    let sums = marked.take(1 << 16).map(|sum| Ok(Roll::from_python(&sum?)?.sum()));
    shown(py, xadrez_sorte::throws_svg(sums.collect::<PyResult<Vec<_>>>()?, or_default(language)))
}

/// What each sum allows, as SVG.
#[pyfunction]
#[pyo3(signature = (language=None))]
pub(crate) fn sums_svg(py: Python<'_>, language: Option<Arg<Language>>) -> Converted<'_> {
    shown(py, xadrez_sorte::sums_svg(or_default(language)))
}

/// A die alone, as SVG. It shows a face from 1 to 6, or none for 0.
#[pyfunction]
pub(crate) fn die_svg<'py>(face: &Bound<'py, PyAny>) -> Converted<'py> {
    let number = byte(integer(face, "an integer for a die")?, DiceError::NoSuchDie)?;
    shown(face.py(), xadrez_sorte::die_svg(number).or_raise()?)
}

#[pyfunction]
pub(crate) fn piece_svg(py: Python<'_>, piece: Arg<Piece>) -> Converted<'_> {
    shown(py, piece.0.svg())
}
