//! A game's steps: each as a `Step`, or all as columns of plain values.

use std::fmt::Write;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyList};
use xadrez_sorte::{Piece, Position, Step};

use crate::action::Reused;
use crate::cache::{Converted, item};
use crate::dataclass::build;
use crate::dice::PyRoll;
use crate::enums::{Member, Text};

/// The memory allowed for one row: its slot in each column's list, its position's text and its number.
pub(crate) const BYTES_A_ROW: usize = 256;

/// The piece that a step moves or places, and the one that it captures.
fn pieces(before: &Position, step: Step) -> [Option<Piece>; 2] {
    let Step::Action(action) = step else { return [None; 2] };
    let [moved, captured] = [action.origin(), action.target()].map(|it| before.piece_at(it?));
    [moved.or(before.piece_to_place()), captured]
}

pub(crate) fn step<'py>(py: Python<'py>, before: &Position, step: Step) -> Converted<'py> {
    let (roll, action) = (step.roll().map(PyRoll), step.action().map(Reused));
    let [piece, captured] = pieces(before, step).map(|it| it.map(Member));
    let sum = step.roll().map(|it| it.sum().get());
    let fields = (Member(before.turn()), roll, sum, action, piece, captured, before.to_string());
    build(item!(py, "._history", "Step")?, fields)
}

/// The columns of `Step`, for steps that each come with the position before them.
pub(crate) fn columns(
    py: Python<'_>,
    steps: impl Iterator<Item = (Position, Step)>,
    with_fen: bool,
) -> PyResult<Bound<'_, PyDict>> {
    let names = ["color", "roll", "roll_sum", "action", "piece", "captured", "fen_before"];
    let (lists, mut fen) = (names.map(|_| PyList::empty(py)), String::new());
    let [colors, rolls, sums, actions, moved, captured, fens] = &lists;
    for (before, step) in steps {
        py.check_signals()?;
        colors.append(Text(before.turn()))?;
        rolls.append(step.roll().map(Text))?;
        sums.append(step.roll().map(|it| it.sum().get()))?;
        actions.append(step.action().map(Text))?;
        for (column, piece) in [moved, captured].into_iter().zip(pieces(&before, step)) {
            column.append(piece.map(Text))?;
        }
        if with_fen {
            fen.clear();
            _ = write!(fen, "{before}");
            fens.append(&fen)?;
        }
    }
    names.into_iter().zip(lists).filter(|it| with_fen || it.0 != "fen_before").into_py_dict(py)
}
