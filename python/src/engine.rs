use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyType;
use xadrez_sorte::{Action, Engine, EngineError, Level, Position};

use crate::action::Reused;
use crate::arguments::{Arg, FromPython, Object, byte, integer, or, seed_or_random};
use crate::cache::Converted;
use crate::errors::OrRaise;
use crate::interrupt::interruptible;
use crate::position::position_or;
use crate::positions::PyPositions;

impl FromPython for Level {
    fn from_python(object: Object) -> PyResult<Level> {
        let level = integer(object, "a level from 0 to 5")?;
        Level::new(byte(level, EngineError::NoSuchLevel)?).or_raise()
    }
}

/// A computer player, from level 0, which plays at random, to 5, the default.
///
/// A level and a seed make the same choices on any machine; above level 0 they may improve between
/// releases. With `time`, a call may take that many seconds instead of its level's budget.
///
///     >>> position = Position("p7/8/3k4/8/3R4/8/8/8[] w V2")
///     >>> engine = Engine(level=5, seed=1)
///     >>> engine.choose(position), engine.evaluate(position)
///     (Action('d4d6'), 1.0)
#[pyclass(name = "Engine", module = "xadrez_sorte", frozen)]
pub(crate) struct PyEngine {
    level: Level,
    time: Option<Duration>,
    seed: AtomicU64,
    cancellations: AtomicU64,
}

fn read_depth(depth: Option<Object>) -> PyResult<Option<u8>> {
    let read = |it| byte(integer(it, "a number of throws for depth")?, EngineError::NoSuchDepth);
    depth.map(read).transpose()
}

impl PyEngine {
    fn engine(&self, seed: u64, depth: Option<u8>) -> PyResult<Engine> {
        Engine::new(self.level, seed).with_time(self.time).with_depth(depth).or_raise()
    }

    /// Runs a search that ends early on Ctrl-C or on `cancel`.
    fn think<T: Send>(
        &self,
        py: Python<'_>,
        search: impl FnOnce(&mut dyn FnMut() -> bool) -> T + Send,
    ) -> PyResult<T> {
        let before = self.cancellations.load(Relaxed);
        interruptible(py, |watch| {
            search(&mut || self.cancellations.load(Relaxed) != before || watch.must_stop())
        })
    }
}

#[pymethods]
impl PyEngine {
    #[new]
    #[pyo3(signature = (level=None, seed=None, time=None))]
    fn new(
        py: Python<'_>,
        level: Option<Arg<Level>>,
        seed: Option<Object>,
        time: Option<f64>,
    ) -> PyResult<PyEngine> {
        let time = time.map(Duration::try_from_secs_f64).transpose();
        Ok(PyEngine {
            level: or(level, Level::MAX),
            time: time.map_err(|_| {
                PyValueError::new_err("time must be a finite number of seconds, 0 or more")
            })?,
            seed: seed_or_random(py, seed)?.into(),
            cancellations: AtomicU64::new(0),
        })
    }

    /// Its level.
    #[getter]
    fn level(&self) -> u8 {
        self.level.get()
    }

    /// The current seed, which changes with each choice. A new engine of the same level with this
    /// seed makes the same choices from here on.
    #[getter]
    fn seed(&self) -> u64 {
        self.seed.load(Relaxed)
    }

    /// Its seconds for each call, or None.
    #[getter]
    fn time(&self) -> Option<f64> {
        self.time.map(|time| time.as_secs_f64())
    }

    /// Picks a legal action. `depth` is as in `rank`, and the level still decides what it overlooks.
    #[pyo3(signature = (position, *, depth=None))]
    fn choose(
        &self,
        py: Python<'_>,
        position: Arg<Position>,
        depth: Option<Object>,
    ) -> PyResult<Reused<Action>> {
        // Store the next seed before thinking, so that no other thread uses the current one. Every
        // level advances the seed in the same way, so a quick choice at level 0 finds the next.
        let (depth, mut next) = (read_depth(depth)?, 0);
        let advance = |seed| {
            let mut quick = Engine::new(Level::RANDOM, seed);
            _ = quick.choose(&position.0);
            next = quick.seed();
            Some(next)
        };
        let seed = self.seed.fetch_update(Relaxed, Relaxed, advance).unwrap_or_default();
        let think = |mut it: Engine| self.think(py, |stop| it.choose_until(&position.0, stop));
        let action = self.engine(seed, depth).and_then(think);
        if action.is_err() {
            _ = self.seed.compare_exchange(next, seed, Relaxed, Relaxed);
        }
        action?.or_raise().map(Reused)
    }

    /// Every legal action with the expected score of the side that plays it, best first.
    ///
    /// All are searched equally deep: `depth` throws ahead, from 0 to 6, or else as far as the level's
    /// budget allows. Levels below 5 overlook some actions in `choose`, but `rank` overlooks none.
    #[pyo3(signature = (position, *, depth=None))]
    fn rank(
        &self,
        py: Python<'_>,
        position: Arg<Position>,
        depth: Option<Object>,
    ) -> PyResult<Vec<(Reused<Action>, f64)>> {
        let engine = self.engine(0, read_depth(depth)?)?;
        let ranking = self.think(py, |stop| engine.rank_until(&position.0, stop))?;
        Ok(ranking.or_raise()?.into_iter().map(|(action, score)| (Reused(action), score)).collect())
    }

    /// The expected score of the side to act, from 0 to 1, between strong players. In a finished game it
    /// is the score of the side that acted last, which is the position's `turn`.
    ///
    /// `depth` is as in `rank`. Each throw takes about twelve times as long as the one before.
    /// For Positions it gives an array, made on all cores or on `threads`; `time` is then for each.
    #[pyo3(signature = (position, *, depth=None, threads=None))]
    fn evaluate<'py>(
        &self,
        position: &Bound<'py, PyAny>,
        depth: Option<Object>,
        threads: Option<Object>,
    ) -> Converted<'py> {
        let (py, depth) = (position.py(), read_depth(depth)?);
        let engine = self.engine(0, depth)?;
        let Ok(many) = position.cast_exact::<PyPositions>() else {
            let position = position_or(position, "a Position, its text or Positions")?;
            return self
                .think(py, |it| engine.evaluate_until(&position, it))?
                .into_bound_py_any(py);
        };
        let (at_a_glance, before) = (self.engine(0, Some(0))?, self.cancellations.load(Relaxed));
        let is_cancelled = || self.cancellations.load(Relaxed) != before;
        let is_quick = depth.map_or(!self.level.looks_ahead() && self.time.is_none(), |it| it == 0);
        let shares = (threads, if is_quick { 1024 } else { 1 });
        many.get().array::<f64, f64>(py, &[], shares, |position, score, stop| {
            let engine = if is_cancelled() { &at_a_glance } else { &engine };
            *score = engine.evaluate_until(position, || is_cancelled() || stop());
        })
    }

    /// Stops this engine's searches that are running in other threads: each returns its best answer
    /// so far. Later calls are not affected.
    fn cancel(&self) {
        self.cancellations.fetch_add(1, Relaxed);
    }

    fn __eq__(&self, other: &PyEngine) -> bool {
        (self.level, self.time, self.seed()) == (other.level, other.time, other.seed())
    }

    fn __repr__(&self) -> String {
        let time = self.time().map(|time| format!(", time={time:?}")).unwrap_or_default();
        format!("Engine(level={}, seed={}{time})", self.level, self.seed())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (u8, u64, Option<f64>)) {
        (py.get_type::<Self>(), (self.level(), self.seed(), self.time()))
    }
}
