//! Writes a batch's observations, masks and rewards into NumPy arrays.

use bytemuck::{cast_slice_mut, from_bytes_mut};
use numpy::PyReadwriteArrayDyn;
use pyo3::prelude::*;
use xadrez_sorte::{Action, LegalActions};

use crate::batch::PyBatch;
use crate::memory::reserve;
use crate::shared::Shared;

/// Fills the arrays of one `Seen`, in `_arrays.py`. It remembers which entries of the masks it set
/// to 1, and the next time clears only those.
#[pyclass(name = "Writer", module = "xadrez_sorte._native", frozen)]
pub(crate) struct PyWriter(Shared<Vec<u32>>);

#[pymethods]
impl PyWriter {
    #[classattr]
    const MAX_LEGAL: usize = LegalActions::MAX;

    #[new]
    fn new(games: usize) -> PyResult<PyWriter> {
        let mut set_entries = Vec::new();
        reserve(&mut set_entries, games * LegalActions::MAX)?;
        Ok(PyWriter(Shared::new(set_entries)))
    }

    /// `memory` is the bytes of the observations, the masks, the lists of legal actions and the
    /// figures. The figures are three rows of 8 bytes a game: the reward, the number of legal actions
    /// and the side to act. Then come three rows of bools: terminated, truncated and illegal.
    ///
    /// `only_ended` leaves out the observations and masks of games that go on.
    fn write(
        &self,
        games: &PyBatch,
        mut memory: [PyReadwriteArrayDyn<'_, u8>; 4],
        is_shared: bool,
        only_ended: bool,
    ) -> PyResult<()> {
        let (py, batch, count) = (memory[0].py(), &games.0, games.len());
        let [a, b, c, d] = memory.each_mut().map(|it| it.as_slice_mut());
        let (observations, masks, lists, figures) = (a?, b?, c?, d?);
        let (numbers, flags) = figures.split_at_mut(3 * 8 * count);
        let [rewards, counts, players] = three_rows(cast_slice_mut::<u8, u64>(numbers));
        let ([terminated, truncated, illegal], size) =
            (three_rows(flags), observations.len() / count);
        let lists: &mut [[i16; LegalActions::MAX]] = cast_slice_mut(lists).as_chunks_mut().0;
        let mut write = |set: &mut Vec<u32>| {
            set.drain(..).for_each(|at| masks[at as usize] = 0);
            batch.write_legal_actions(lists, counts);
            let games = batch.feedback().zip(batch.positions()).zip(batch.views());
            for (game, ((it, position), view)) in games.enumerate() {
                rewards[game] = f64::from(it.reward).to_bits();
                players[game] = position.turn() as u64;
                [terminated[game], truncated[game], illegal[game]] =
                    [it.terminated, it.truncated, it.illegal].map(u8::from);
                if only_ended && !it.terminated && !it.truncated {
                    continue;
                }
                let row = &mut observations[game * size..][..size];
                match row.try_into() {
                    Ok(bytes) => view.write_compact_observation(bytes),
                    Err(_) => view.write_observation(from_bytes_mut(row)),
                }
                let legal = lists[game].iter().take(counts[game] as usize);
                set.extend(legal.map(|&number| (game * Action::COUNT + number as usize) as u32));
            }
            set.iter().for_each(|&at| masks[at as usize] = 1);
        };
        // Only new arrays, which no other Python code holds, are written without the GIL.
        if is_shared {
            self.0.with(write)
        } else {
            py.detach(|| self.0.with(&mut write))
        };
        Ok(())
    }
}

fn three_rows<T>(cells: &mut [T]) -> [&mut [T]; 3] {
    let (first, rest) = cells.split_at_mut(cells.len() / 3);
    let (second, third) = rest.split_at_mut(first.len());
    [first, second, third]
}
