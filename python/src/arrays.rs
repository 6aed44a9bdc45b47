//! Writes what a batch's learner sees into memory that NumPy arrays already show.
#![expect(unsafe_code, reason = "before Python 3.11, the stable ABI has no safe way into a buffer")]

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyMemoryView};
use xadrez_sorte::{Action, Batch, LegalActions, Position};

use crate::batch::PyBatch;
use crate::memory::check_room;
use crate::shared::Shared;

type Bytes<'py> = Bound<'py, PyByteArray>;
type Planes = [[f32; 64]; Position::OBSERVATION_PLANES];
type List = [i16; LegalActions::MAX];

/// With `reuses`, it is given the same masks every time, so it clears only the entries that it set.
#[pyclass(name = "Writer", module = "xadrez_sorte._native", frozen)]
pub(crate) struct PyWriter {
    reuses: bool,
    marked: Shared<Vec<u32>>,
}

#[pymethods]
impl PyWriter {
    #[classattr]
    const MAX_LEGAL: usize = LegalActions::MAX;

    #[new]
    fn new(reuses: bool) -> PyWriter {
        PyWriter { reuses, marked: Shared::new(Vec::new()) }
    }

    /// Fills the observations, the masks, the lists of legal actions and their 64-bit lengths.
    fn write(&self, py: Python<'_>, games: &PyBatch, memory: [Bytes<'_>; 4]) -> PyResult<()> {
        let (batch, count) = (&games.batch, games.len());
        let observation =
            if games.compact { Position::COMPACT_OBSERVATION_LEN } else { size_of::<Planes>() };
        let sizes = [observation, Action::COUNT, size_of::<List>(), size_of::<i64>()];
        // A bytearray cannot be resized while it is viewed.
        let _views =
            memory.iter().map(|it| PyMemoryView::from(it)).collect::<PyResult<Vec<_>>>()?;
        if memory.iter().zip(sizes).any(|(bytes, size)| bytes.len() != count * size) {
            return Err(PyValueError::new_err("the arrays do not fit the batch"));
        }
        // SAFETY: the views keep the memory where it is, and the four sizes differ, so none of the
        // bytearrays is another. An environment is for one thread at a time.
        let [observations, masks, lists, lengths] =
            memory.each_ref().map(|it| unsafe { it.as_bytes_mut() });
        let most = if self.reuses { count * LegalActions::MAX } else { 0 };
        if self.marked.with(|it| it.capacity()) < most {
            check_room(count, "games", size_of::<u32>() * LegalActions::MAX)?;
            self.marked.with(|it| it.reserve_exact(most));
        }
        py.detach(|| {
            write_observations(batch, observations, games.compact);
            let (lists, lengths) =
                (bytemuck::cast_slice_mut(lists), bytemuck::cast_slice_mut(lengths));
            self.marked.with(|marked| {
                marked.drain(..).for_each(|at| masks[at as usize] = 0);
                let marked = self.reuses.then_some(marked);
                write_actions(batch, masks, lists.as_chunks_mut().0, lengths, marked);
            });
        });
        Ok(())
    }
}

fn write_observations(batch: &Batch, bytes: &mut [u8], compact: bool) {
    if compact {
        for (view, slot) in batch.views().zip(bytes.as_chunks_mut().0) {
            *slot = view.compact_observation();
        }
    } else {
        let planes = bytemuck::cast_slice_mut::<u8, f32>(bytes).as_chunks_mut().0;
        for (view, slot) in batch.views().zip(planes.as_chunks_mut().0) {
            *slot = view.observation();
        }
    }
}

/// With `marked`, the masks hold only zeros, and it is told which entries are set.
fn write_actions(
    batch: &Batch,
    masks: &mut [u8],
    lists: &mut [List],
    lengths: &mut [i64],
    mut marked: Option<&mut Vec<u32>>,
) {
    for (game, legal) in batch.legal_actions().enumerate() {
        let (first, list, length) = (game * Action::COUNT, &mut lists[game], legal.len());
        let mask = &mut masks[first..][..Action::COUNT];
        if marked.is_none() {
            mask.fill(0);
        }
        list.fill(-1);
        for (entry, action) in list.iter_mut().zip(legal) {
            (*entry, mask[usize::from(action.number())]) = (action.number() as i16, 1);
        }
        if let Some(marked) = &mut marked {
            marked.extend(list[..length].iter().map(|&number| first as u32 + number as u32));
        }
        lengths[game] = length as i64;
    }
}
