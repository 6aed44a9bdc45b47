//! Writes a batch's observations, masks and rewards into the bytearrays behind NumPy arrays.
#![expect(unsafe_code, reason = "before Python 3.11, the stable ABI has no safe way into a buffer")]

use bytemuck::cast_slice_mut;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyMemoryView};
use xadrez_sorte::{Action, Batch, LegalActions, Position};

use crate::batch::PyBatch;
use crate::memory::check_room;
use crate::shared::Shared;

type Planes = [[f32; 64]; Position::OBSERVATION_PLANES];
type List = [i16; LegalActions::MAX];

/// Fills the arrays of `_arrays.py`. With `reuses`, every call must pass the same memory for the
/// masks: the writer remembers which entries it set to 1, and clears only those.
#[pyclass(name = "Writer", module = "xadrez_sorte._native", frozen)]
pub(crate) struct PyWriter {
    reuses: bool,
    set_entries: Shared<Vec<u32>>,
}

#[pymethods]
impl PyWriter {
    #[classattr]
    const MAX_LEGAL: usize = LegalActions::MAX;

    #[classattr]
    const FIGURE_BYTES: usize = 3 * 8 + 3;

    #[new]
    fn new(reuses: bool) -> PyWriter {
        PyWriter { reuses, set_entries: Shared::new(Vec::new()) }
    }

    /// Fills the observations, the masks, the lists of legal actions and the figures, or raises and
    /// writes nothing.
    ///
    /// The figures are three rows of 8 bytes a game: the reward, the number of legal actions and the
    /// side to act. Then come three rows of bools: terminated, truncated and illegal.
    fn write(
        &self,
        py: Python<'_>,
        games: &PyBatch,
        memory: [Bound<'_, PyByteArray>; 4],
    ) -> PyResult<()> {
        let (batch, count) = (&games.batch, games.len());
        let observation =
            if games.compact { Position::COMPACT_OBSERVATION_LEN } else { size_of::<Planes>() };
        let sizes = [observation, Action::COUNT, size_of::<List>(), PyWriter::FIGURE_BYTES];
        if memory.iter().zip(sizes).any(|(bytes, size)| bytes.len() != count * size) {
            return Err(PyValueError::new_err("the arrays do not fit the batch"));
        }
        let most = if self.reuses { count * LegalActions::MAX } else { 0 };
        if self.set_entries.with(|it| it.capacity()) < most {
            check_room(count, "games", size_of::<u32>() * LegalActions::MAX)?;
            self.set_entries.with(|it| it.reserve_exact(most));
        }
        let [a, b, c, d] = memory.each_ref().map(|it| PyMemoryView::from(it));
        let _views = (a?, b?, c?, d?);
        // SAFETY: a bytearray cannot be resized while it is viewed. The four have different sizes,
        // so no two are the same object. An environment is used by one thread at a time.
        let [observations, masks, lists, figures] =
            memory.each_ref().map(|it| unsafe { it.as_bytes_mut() });
        py.detach(|| {
            if games.compact {
                batch.write_compact_observations(observations.as_chunks_mut().0);
            } else {
                let planes = cast_slice_mut::<u8, f32>(observations).as_chunks_mut().0;
                batch.write_observations(planes.as_chunks_mut().0);
            }
            let (numbers, flags) = figures.split_at_mut(3 * 8 * count);
            let (lists, [rewards, counts, players]) =
                (cast_slice_mut(lists).as_chunks_mut().0, three_rows(numbers));
            let counts = cast_slice_mut(counts);
            batch.write_legal_actions(lists, counts);
            self.write_masks(lists, counts, masks);
            write_feedback(batch, cast_slice_mut(rewards), cast_slice_mut(players), flags);
        });
        Ok(())
    }
}

impl PyWriter {
    fn write_masks(&self, lists: &[List], counts: &[u64], masks: &mut [u8]) {
        self.set_entries.with(|set| {
            set.drain(..).for_each(|at| masks[at as usize] = 0);
            for (game, (list, &count)) in lists.iter().zip(counts).enumerate() {
                let first = game * Action::COUNT;
                let entries = list.iter().take(count as usize).map(|&it| first + it as usize);
                if self.reuses {
                    set.extend(entries.map(|at| at as u32));
                } else {
                    masks[first..][..Action::COUNT].fill(0);
                    entries.for_each(|at| masks[at] = 1);
                }
            }
            set.iter().for_each(|&at| masks[at as usize] = 1);
        });
    }
}

fn write_feedback(batch: &Batch, rewards: &mut [f64], players: &mut [i64], flags: &mut [u8]) {
    let [terminated, truncated, illegal] = three_rows(flags);
    for (game, (it, position)) in batch.feedback().zip(batch.positions()).enumerate() {
        (rewards[game], players[game]) = (it.reward.into(), position.turn() as i64);
        [terminated[game], truncated[game], illegal[game]] =
            [it.terminated, it.truncated, it.illegal].map(u8::from);
    }
}

fn three_rows(bytes: &mut [u8]) -> [&mut [u8]; 3] {
    let (first, rest) = bytes.split_at_mut(bytes.len() / 3);
    let (second, third) = rest.split_at_mut(first.len());
    [first, second, third]
}
