//! The core's batch of games, for `gymnasium.py`.

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyType};
use xadrez_sorte::{Action, Batch, BatchOptions, Color, Feedback, HouseRules, Level, Position};

use crate::arguments::{Arg, Object, bounded, or};
use crate::errors::{Failure, OrRaise};
use crate::interrupt::interruptible;
use crate::player::ask;
use crate::position::PyPosition;

type Planes = [[f32; 64]; Position::OBSERVATION_PLANES];
type Player<'a> = dyn FnMut(&Position) -> Result<Option<Action>, Failure> + 'a;
type Bytes<'py> = Bound<'py, PyByteArray>;

/// The next batch, its observations, its masks, and five bytes for each game: the reward, whether
/// it is terminated, truncated or lost by an illegal action, and the side to act.
type Next<'py> = (PyBatch, Bytes<'py>, Bytes<'py>, Bytes<'py>);

/// Immutable: a step returns another batch, and new bytes that NumPy takes without a copy.
#[pyclass(name = "Batch", module = "xadrez_sorte._native", frozen)]
pub(crate) struct PyBatch {
    batch: Batch,
    compact: bool,
}

impl PyBatch {
    fn len(&self) -> usize {
        self.batch.feedback().len()
    }

    fn with_masks<'py>(
        &self,
        py: Python<'py>,
        write: impl FnOnce(&mut [[u8; Action::COUNT]]) -> PyResult<()>,
    ) -> PyResult<Bytes<'py>> {
        PyByteArray::new_with(py, self.len() * Action::COUNT, |it| write(it.as_chunks_mut().0))
    }

    /// Changes a copy and observes it, all without the GIL.
    fn next<'py>(
        &self,
        py: Python<'py>,
        opponent: Option<Py<PyAny>>,
        change: impl FnOnce(&mut Batch, &mut Player<'_>) -> Result<(), Failure> + Send,
    ) -> PyResult<Next<'py>> {
        let (mut batch, compact) = (self.batch.clone(), self.compact);
        let work = |observations: &mut [u8], masks: &mut [[u8; Action::COUNT]]| {
            interruptible(py, |watch| {
                change(&mut batch, &mut |it| ask(opponent.as_ref(), it, watch.must_stop()))
                    .map_err(|failure| failure.0)?;
                if compact {
                    let slots = observations.as_chunks_mut().0.iter_mut();
                    slots.zip(batch.views()).for_each(|it| *it.0 = it.1.compact_observation());
                } else {
                    let numbers = bytemuck::cast_slice_mut::<u8, f32>(observations);
                    batch.write_observations(numbers.as_chunks_mut().0.as_chunks_mut().0);
                }
                batch.write_masks(masks);
                Ok(())
            })?
        };
        let size = if compact { Position::COMPACT_OBSERVATION_LEN } else { size_of::<Planes>() };
        let mut masks = None;
        let observations = PyByteArray::new_with(py, self.len() * size, |observations| {
            self.with_masks(py, |masks| work(observations, masks)).map(|it| masks = Some(it))
        })?;
        let figures = batch.feedback().zip(batch.positions()).flat_map(|(feedback, position)| {
            let Feedback { reward, terminated, truncated, illegal, .. } = feedback;
            [
                reward as u8,
                terminated.into(),
                truncated.into(),
                illegal.into(),
                position.turn() as u8,
            ]
        });
        let figures = PyByteArray::new(py, &figures.collect::<Vec<_>>());
        Ok((PyBatch { batch, compact }, observations, masks.expect("they were written"), figures))
    }
}

#[pymethods]
impl PyBatch {
    /// Reads what a pickle holds.
    #[new]
    fn new(json: &str, compact: bool) -> PyResult<PyBatch> {
        let damaged = |_| PyValueError::new_err("this batch is damaged, or from a later release");
        Ok(PyBatch { batch: serde_json::from_str(json).map_err(damaged)?, compact })
    }

    #[staticmethod]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn create(
        size: Object,
        learner: Option<Arg<Color>>,
        opponent: Option<Arg<Level>>,
        start: Option<Arg<Position>>,
        rules: Arg<HouseRules>,
        max_actions: u32,
        max_steps: Option<Object>,
        mover_view: bool,
        skip_forced: bool,
        compact: bool,
    ) -> PyResult<PyBatch> {
        let mut options = BatchOptions::default();
        (options.learner, options.opponent) = (learner.map(|it| it.0), or(opponent, Level::RANDOM));
        (options.start, options.rules) = (start.map(|it| it.0), rules.0);
        (options.mover_view, options.skip_forced) = (mover_view, skip_forced);
        options.max_actions = max_actions;
        options.max_steps =
            max_steps.map(|it| bounded(it, "max_episode_steps", 1..=u32::MAX)).transpose()?;
        // So many planes take 3 GiB, which even a 32-bit size holds.
        let size = bounded(size, "num_envs", 1..=1 << 18)?;
        Ok(PyBatch { batch: Batch::new(options, size).or_raise()?, compact })
    }

    /// Starts the games with these indices, each with its seed or None.
    fn reset<'py>(
        &self,
        py: Python<'py>,
        seeds: Vec<(usize, Option<Bound<'py, PyAny>>)>,
        start: Option<Arg<Position>>,
        opponent: Option<Py<PyAny>>,
    ) -> PyResult<Next<'py>> {
        let checked = seeds.iter().map(|(index, seed)| match *index < self.len() {
            true => {
                Ok((*index, seed.as_ref().map(|it| bounded(it, "seed", 0..=u64::MAX)).transpose()?))
            }
            false => Err(PyIndexError::new_err("no game has that index")),
        });
        let seeds = checked.collect::<PyResult<Vec<_>>>()?;
        self.next(py, opponent, |batch, player| batch.reset(seeds, start.map(|it| it.0), player))
    }

    fn step<'py>(
        &self,
        py: Python<'py>,
        actions: Vec<Arg<Action>>,
        opponent: Option<Py<PyAny>>,
    ) -> PyResult<Next<'py>> {
        let actions: Vec<_> = actions.into_iter().map(|it| it.0).collect();
        if actions.len() != self.len() {
            let (games, given) = (self.len(), actions.len());
            return Err(PyValueError::new_err(format!("expected {games} actions, not {given}")));
        }
        self.next(py, opponent, |batch, player| batch.step(&actions, player))
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>> {
        self.with_masks(py, |masks| {
            self.batch.write_masks(masks);
            Ok(())
        })
    }

    fn positions(&self) -> Vec<PyPosition> {
        self.batch.positions().map(PyPosition).collect()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, bool)) {
        let json = serde_json::to_string(&self.batch).expect("a batch has only text and numbers");
        (py.get_type::<Self>(), (json, self.compact))
    }
}
