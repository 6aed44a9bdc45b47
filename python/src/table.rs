//! The results of simulated games, kept compactly until Python asks for them.

use std::collections::BTreeMap;
use std::fmt::Write;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use xadrez_sorte::{Action, Color, Outcome, Row, Summary};

use crate::cache::Converted;
use crate::enums::{ENDINGS, Text};
use crate::memory::{check_room, reserve};
use crate::reports;

const UNFINISHED: &str = "unfinished";

/// Rows in the order of their games' numbers.
#[pyclass(name = "Table", module = "xadrez_sorte._native", frozen, eq)]
#[derive(Default, PartialEq)]
pub(crate) struct PyTable {
    pub(crate) rows: Vec<Row>,
    /// What Python functions chose, by game: they might not choose the same again.
    choices: BTreeMap<u64, Vec<Action>>,
}

fn winner(row: &Row) -> Option<Color> {
    row.outcome.and_then(Outcome::winner)
}

fn reason(row: &Row) -> &'static str {
    row.outcome.map_or(UNFINISHED, |outcome| outcome.reason().code())
}

/// Reads one line of [`PyTable::text`].
fn read_line(line: &str) -> Option<(Row, Vec<Action>)> {
    let mut words = line.split(' ');
    let mut row = Row::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let (winner, reason) = (words.next()?.parse().unwrap_or(Color::White), words.next()?);
    if reason != UNFINISHED {
        let ending = ENDINGS.into_iter().find(|ending| ending.code() == reason)?;
        row.outcome = Some(Outcome::new(winner, ending));
    }
    for count in [&mut row.actions, &mut row.passes, &mut row.captures, &mut row.placements] {
        *count = words.next()?.parse().ok()?;
    }
    Some((row, words.map(|word| word.parse().ok()).collect::<Option<_>>()?))
}

impl PyTable {
    pub(crate) fn push(&mut self, row: Row, mut choices: Vec<Action>) {
        self.rows.push(row);
        if !choices.is_empty() {
            choices.shrink_to_fit();
            self.choices.insert(row.game, choices);
        }
    }

    pub(crate) fn find(&self, number: i128) -> Option<&Row> {
        let place = self.rows.binary_search_by_key(&number, |row| row.game.into());
        place.ok().map(|place| &self.rows[place])
    }

    pub(crate) fn choices(&self, row: &Row) -> &[Action] {
        self.choices.get(&row.game).map_or(&[], Vec::as_slice)
    }
}

fn in_two(row: &Row) -> PyErr {
    let game = row.game;
    PyValueError::new_err(format!(
        "game {game} is in two of the runs: give each its own first_game"
    ))
}

#[pymethods]
impl PyTable {
    /// Reads what `text` wrote.
    #[new]
    fn new(text: &str) -> PyResult<PyTable> {
        let (count, mut table) = (text.lines().count(), PyTable::default());
        reserve(&mut table.rows, count)?;
        for line in text.lines() {
            let (row, choices) = read_line(line).ok_or_else(|| {
                PyValueError::new_err("these runs are damaged, or from a later release")
            })?;
            table.push(row, choices);
        }
        Ok(table)
    }

    /// A line for each game, with its columns and then the functions' choices. Pickles hold this
    /// text, so later releases must still read it.
    fn text(&self) -> PyResult<String> {
        // 64 bytes a line, three times: the text, the string's spare capacity and Python's copy.
        check_room(self.rows.len(), "rows", 3 * 64)?;
        let mut text = String::new();
        for row in &self.rows {
            let Row { game, first, actions, passes, captures, placements, .. } = row;
            let (winner, reason) =
                (winner(row).map_or("-".into(), |it| it.to_string()), reason(row));
            _ = write!(
                text,
                "{game} {first} {winner} {reason} {actions} {passes} {captures} {placements}"
            );
            for action in self.choices.get(game).into_iter().flatten() {
                _ = write!(text, " {action}");
            }
            text.push('\n');
        }
        Ok(text)
    }

    #[staticmethod]
    fn join(parts: Vec<PyRef<'_, PyTable>>) -> PyResult<PyTable> {
        let (count, mut table) = (parts.iter().map(|it| it.rows.len()).sum(), PyTable::default());
        // Sorting takes room too.
        check_room(count, "rows", 2 * size_of::<Row>())?;
        table.rows.reserve_exact(count);
        for part in parts {
            table.rows.extend(&part.rows);
            table.choices.extend(part.choices.clone());
        }
        table.rows.sort_by_key(|row| row.game);
        match table.rows.windows(2).find(|pair| pair[0].game == pair[1].game) {
            Some(pair) => Err(in_two(&pair[0])),
            None => Ok(table),
        }
    }

    /// Raises if a game is in both tables, as `join` would. It looks up only the smaller table's rows.
    fn check_apart(&self, other: &PyTable) -> PyResult<()> {
        let mut tables = [self, other];
        tables.sort_by_key(|table| table.rows.len());
        let shared = tables[0].rows.iter().find_map(|row| tables[1].find(row.game.into()));
        shared.map_or(Ok(()), |row| Err(in_two(row)))
    }

    /// At most `count` rows, from this place on.
    fn part(&self, start: usize, count: usize) -> PyResult<PyTable> {
        let (rows, mut table) = (self.rows.iter().skip(start).take(count), PyTable::default());
        check_room(rows.len(), "rows", 2 * size_of::<Row>())?;
        rows.for_each(|row| table.push(*row, self.choices(row).to_vec()));
        Ok(table)
    }

    fn columns<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        // A row takes a pointer in each of eight lists, and two `int`s too large for Python's cache.
        check_room(self.rows.len(), "rows", 8 * 8 + 2 * 32)?;
        let rows = || self.rows.iter();
        let columns = PyDict::new(py);
        columns.set_item("game", PyList::new(py, rows().map(|row| row.game))?)?;
        columns.set_item("first", PyList::new(py, rows().map(|row| Text(row.first)))?)?;
        columns.set_item("winner", PyList::new(py, rows().map(|row| winner(row).map(Text)))?)?;
        let reasons = rows().map(|row| PyString::intern(py, reason(row)));
        columns.set_item("reason", PyList::new(py, reasons)?)?;
        columns.set_item("actions", PyList::new(py, rows().map(|row| row.actions))?)?;
        columns.set_item("passes", PyList::new(py, rows().map(|row| row.passes))?)?;
        columns.set_item("captures", PyList::new(py, rows().map(|row| row.captures))?)?;
        columns.set_item("placements", PyList::new(py, rows().map(|row| row.placements))?)?;
        Ok(columns)
    }

    fn summary<'py>(&self, py: Python<'py>) -> Converted<'py> {
        reports::summary(py, &Summary::new(&self.rows))
    }

    fn __len__(&self) -> usize {
        self.rows.len()
    }
}
