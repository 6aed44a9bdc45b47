//! The core's batch of games, for `gymnasium.py`.

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyType};
use xadrez_sorte::{Action, Batch, BatchOptions, Color, EngineError, Level, Position};

use crate::action::with_number;
use crate::arguments::{Arg, Object, bounded, or};
use crate::errors::{Failure, OrRaise};
use crate::interrupt::interruptible;
use crate::memory::check_room;
use crate::player::ask;
use crate::position::PyPosition;

/// An upper bound on the memory that one game needs during a call, in its lists or as JSON.
const BYTES_A_GAME: usize = 1024;

/// An immutable batch of games. A step returns a new batch, so a step that fails changes nothing.
#[pyclass(name = "Batch", module = "xadrez_sorte._native", frozen)]
pub(crate) struct PyBatch(pub(crate) Batch);

/// The function that plays the opponent, if any, and the most threads to use when a level plays it.
#[derive(FromPyObject)]
struct Opponent(Option<Py<PyAny>>, usize);

type Player<'a> = dyn FnMut(&Position) -> Result<Option<Action>, Failure> + 'a;
type Stop<'a> = &'a mut dyn FnMut() -> bool;

impl PyBatch {
    pub(crate) fn len(&self) -> usize {
        self.0.feedback().len()
    }

    /// Makes the next batch without the GIL: with `by_function` if the opponent is a Python
    /// function, and otherwise with `by_level`.
    fn next(
        &self,
        py: Python<'_>,
        Opponent(function, threads): Opponent,
        by_level: impl FnOnce(usize, Stop<'_>) -> Result<Option<Batch>, EngineError> + Send,
        by_function: impl FnOnce(&mut Batch, &mut Player<'_>) -> Result<(), Failure> + Send,
    ) -> PyResult<PyBatch> {
        let batch = interruptible(py, |watch| {
            let Some(function) = &function else {
                return by_level(threads, &mut || watch.must_stop()).or_raise();
            };
            check_room(self.len(), "games", BYTES_A_GAME)?;
            let mut batch = self.0.clone();
            let played =
                by_function(&mut batch, &mut |it| ask(Some(function), it, watch.must_stop()));
            played.map(|()| Some(batch)).map_err(|failure| failure.0)
        })??;
        Ok(PyBatch(batch.expect("only an exception stops a step")))
    }
}

#[pymethods]
impl PyBatch {
    /// Reads what a pickle holds. Its second value is not used, but stored pickles have it.
    #[new]
    fn new(json: &str, _compact: bool) -> PyResult<PyBatch> {
        let damaged = |_| PyValueError::new_err("this batch is damaged, or from a later release");
        serde_json::from_str(json).map(PyBatch).map_err(damaged)
    }

    #[staticmethod]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn create(
        size: Object,
        learner: Option<Arg<Color>>,
        opponent: Option<Arg<Level>>,
        start: Arg<Position>,
        rolls_off: bool,
        max_actions: u32,
        max_steps: Option<Object>,
        mover_view: bool,
        skip_forced: bool,
    ) -> PyResult<PyBatch> {
        let mut options = BatchOptions::default();
        (options.learner, options.opponent) = (learner.map(|it| it.0), or(opponent, Level::RANDOM));
        (options.start, options.rolls_off) = (Some(start.0), rolls_off);
        (options.mover_view, options.skip_forced) = (mover_view, skip_forced);
        options.max_actions = max_actions;
        options.max_steps =
            max_steps.map(|it| bounded(it, "max_episode_steps", 1..=u32::MAX)).transpose()?;
        // The observations of 2^18 games take 3 GiB, a size that still fits a 32-bit `usize`.
        let size = bounded(size, "num_envs", 1..=1 << 18)?;
        Batch::new(options, size).map(PyBatch).or_raise()
    }

    /// Starts the games with these indices, each with its seed or None.
    fn reset(
        &self,
        seeds: Object,
        start: Option<Arg<Position>>,
        opponent: Opponent,
    ) -> PyResult<PyBatch> {
        check_room(seeds.len()?, "games", BYTES_A_GAME)?;
        let given: Vec<(usize, Option<Bound<'_, PyAny>>)> = seeds.extract()?;
        let checked = given.iter().map(|(index, seed)| match *index < self.len() {
            true => {
                Ok((*index, seed.as_ref().map(|it| bounded(it, "seed", 0..=u64::MAX)).transpose()?))
            }
            false => Err(PyIndexError::new_err("no game has that index")),
        });
        let (checked, start) = (checked.collect::<PyResult<Vec<_>>>()?, start.map(|it| it.0));
        self.next(
            seeds.py(),
            opponent,
            |threads, stop| self.0.after_reset(checked.iter().copied(), start, threads, stop),
            |batch, player| batch.reset(checked.iter().copied(), start, player),
        )
    }

    /// Takes a list of actions, or the bytes of their 64-bit numbers.
    fn step(&self, actions: Object, opponent: Opponent) -> PyResult<PyBatch> {
        check_room(actions.len()?, "games", 2 * size_of::<Action>())?;
        let read: Vec<Action> = match actions.cast::<PyBytes>() {
            Ok(bytes) => {
                let numbers = bytes.as_bytes().as_chunks().0.iter();
                numbers
                    .map(|it| with_number(i64::from_ne_bytes(*it).into()))
                    .collect::<PyResult<_>>()?
            }
            Err(_) => actions.extract::<Vec<Arg<_>>>()?.into_iter().map(|it| it.0).collect(),
        };
        if read.len() != self.len() {
            let (games, given) = (self.len(), read.len());
            return Err(PyValueError::new_err(format!("expected {games} actions, not {given}")));
        }
        self.next(
            actions.py(),
            opponent,
            |threads, stop| self.0.after_step(&read, threads, stop),
            |batch, player| batch.step(&read, player),
        )
    }

    /// The indices of the games that are terminated or truncated.
    fn ended<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let ended = PyList::empty(py);
        let mut games =
            self.0.feedback().enumerate().filter(|it| it.1.terminated || it.1.truncated);
        games.try_for_each(|it| ended.append(it.0)).map(|()| ended)
    }

    fn positions(&self) -> PyResult<Vec<PyPosition>> {
        check_room(self.len(), "games", BYTES_A_GAME)?;
        Ok(self.0.positions().map(PyPosition).collect())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (String, bool))> {
        check_room(self.len(), "games", BYTES_A_GAME)?;
        let json = serde_json::to_string(&self.0).expect("a batch has only text and numbers");
        Ok((py.get_type::<Self>(), (json, false)))
    }
}
