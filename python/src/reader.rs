//! The core's reader of many games, fed by a Python function.

use std::io::{self, Cursor, Read};

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use xadrez_sorte::{GameReader, Language, ReadError};

use crate::arguments::{Arg, or_default};
use crate::calls::{Callee, attached};
use crate::errors::Raise;
use crate::game::PyGame;
use crate::throws::Dice;

/// A `Read` over a Python function that returns the next bytes at each call, and `b""` at the end.
struct Chunks {
    next_chunk: Py<PyAny>,
    current: Cursor<Vec<u8>>,
}

impl Read for Chunks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.position() == self.current.get_ref().len() as u64 {
            let chunk: PyResult<_> = attached(|py| {
                // A file's own `read` runs no Python code, so nothing else would notice Ctrl-C.
                py.check_signals()?;
                Ok(Callee::of(py, &self.next_chunk).call1(())?.extract::<PyBackedBytes>()?.to_vec())
            });
            self.current = Cursor::new(chunk.map_err(io::Error::other)?);
        }
        self.current.read(buffer)
    }
}

/// Yields each game, or the NotationError of a bad one. A failure of the stream is raised.
#[pyclass(name = "GameReader", module = "xadrez_sorte._native")]
pub(crate) struct PyGameReader {
    games: GameReader<Chunks>,
    language: Language,
}

#[pymethods]
impl PyGameReader {
    #[new]
    fn new(next_chunk: Py<PyAny>, language: Option<Arg<Language>>) -> PyGameReader {
        let games = GameReader::new(Chunks { next_chunk, current: Cursor::default() });
        PyGameReader { games, language: or_default(language) }
    }

    fn __iter__(this: Py<PyGameReader>) -> Py<PyGameReader> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Py<PyAny>>> {
        let item = match self.games.next() {
            None => return Ok(None),
            Some(Ok(game)) => {
                Py::new(py, PyGame::new(game, Dice::new(py, None, None)?, self.language))?
                    .into_any()
            }
            Some(Err(ReadError::Notation(error))) => {
                let (so_far, dice) = (self.games.partial_game(), Dice::new(py, None, None)?);
                PyGame::bad_record(py, error, so_far, dice, self.language).into_value(py).into_any()
            }
            Some(Err(error)) => return Err(error.raise()),
        };
        Ok(Some(item))
    }
}
