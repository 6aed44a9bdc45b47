//! A row for each step of some games, as columns of plain values.

use std::fmt::{Display, Write};

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyList, PyString};
use xadrez_sorte::{Action, Piece, Position, Step};

use crate::action::PyAction;
use crate::dice::PyRoll;
use crate::memory::check_room;

/// The memory allowed for one row: its slot in each column's list, its position's text and its number.
pub(crate) const BYTES_A_ROW: usize = 256;

pub(crate) fn roll_or_action(step: Step) -> (Option<PyRoll>, Option<PyAction>) {
    (step.roll().map(PyRoll), step.action().map(PyAction::from))
}

/// The piece that a step moves or places, and the one that it captures.
pub(crate) fn pieces(before: &Position, step: Step) -> [Option<Piece>; 2] {
    let Step::Action(action) = step else { return [None; 2] };
    let [moved, captured] = [action.origin(), action.target()].map(|it| before.piece_at(it?));
    [moved.or(before.piece_to_place()), captured]
}

/// A column of text with few distinct values. Rows with the same value share one Python `str`.
struct Words<'py> {
    list: Bound<'py, PyList>,
    known: Vec<Option<Bound<'py, PyString>>>,
}

impl<'py> Words<'py> {
    fn new(py: Python<'py>, count: usize) -> Words<'py> {
        Words { list: PyList::empty(py), known: vec![None; count] }
    }

    fn push<T: Display>(&mut self, value: Option<T>, key: impl Fn(&T) -> usize) -> PyResult<()> {
        let word = |it: &T| PyString::new(self.list.py(), &it.to_string());
        self.list.append(value.map(|it| &*self.known[key(&it)].get_or_insert_with(|| word(&it))))
    }
}

/// The columns of `Step`, for steps that each come with the position before them.
pub(crate) fn columns(
    py: Python<'_>,
    count: usize,
    steps: impl Iterator<Item = (Position, Step)>,
) -> PyResult<Bound<'_, PyDict>> {
    check_room(count, "rows", BYTES_A_ROW)?;
    let [mut colors, mut rolls, mut actions, mut moved, mut captured] =
        [2, 13 * 7, Action::COUNT, 128, 128].map(|count| Words::new(py, count));
    let (sums, fens, mut fen) = (PyList::empty(py), PyList::empty(py), String::new());
    for (before, step) in steps {
        py.check_signals()?;
        let (roll, action) = (step.roll(), step.action());
        colors.push(Some(before.turn()), |&it| it as usize)?;
        rolls.push(roll, |it| (7 * it.sum().get() + it.dice().map_or(0, |it| it[0])).into())?;
        sums.append(roll.map(|it| it.sum().get()))?;
        actions.push(action, |it| it.number().into())?;
        for (column, piece) in [&mut moved, &mut captured].into_iter().zip(pieces(&before, step)) {
            column.push(piece, |it| it.letter() as usize)?;
        }
        fen.clear();
        _ = write!(fen, "{before}");
        fens.append(&fen)?;
    }
    let names = ["color", "roll", "roll_sum", "action", "piece", "captured", "fen_before"];
    let lists = [colors.list, rolls.list, sums, actions.list, moved.list, captured.list, fens];
    names.into_iter().zip(lists).into_py_dict(py)
}
