//! `Positions`: the sequence, and the arrays that it gives.

use std::fmt::Write;

use numpy::{Element, PyReadonlyArray1, PyReadonlyArray2, PyReadwriteArrayDyn};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PySlice, PyString, PyTuple};
use xadrez_sorte::{Color, MustStop, Position, Sum};

use crate::arguments::{FromPython, Object, index, items, wrong_type};
use crate::cache::{Converted, item};
use crate::dataclass::build;
use crate::interrupt::on_all_cores;
use crate::memory::{check_room, reserve};
use crate::position::PyPosition;

/// Many positions in one block of 48 bytes each, from any iterable of positions or their text.
///
/// It is an immutable sequence, which also takes a list or an array of indices, or a mask of bools.
/// Its arrays need NumPy. They are made on all cores, or on `threads`, and so is `Engine.evaluate`'s.
///
///     >>> many = Positions(["kings", "rooks"]) + Positions([Position()])
///     >>> len(many), many[-1] == Position(), many[:2]
///     (3, True, <Positions: 2>)
#[pyclass(name = "Positions", module = "xadrez_sorte", frozen, eq, sequence)]
#[derive(PartialEq)]
pub(crate) struct PyPositions(pub(crate) Vec<Position>);

/// A new array, which no Python code has seen, so it can be filled without the GIL.
fn empty<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
) -> PyResult<PyReadwriteArrayDyn<'py, T>> {
    item!(py, "numpy", "empty")?.call1((shape, T::get_dtype(py)))?.extract()
}

impl PyPositions {
    fn gather(py: Python<'_>, all: impl Iterator<Item = PyResult<Position>>) -> PyResult<Self> {
        let mut list = Vec::new();
        for (at, position) in all.enumerate() {
            if at % 1024 == 0 {
                py.check_signals().and_then(|()| reserve(&mut list, 1024))?;
            }
            if at % (1 << 16) == 1 << 15 {
                // Other threads get a turn.
                py.detach(|| ());
            }
            list.push(position.inspect_err(|it| _ = it.add_note(py, format!("At index {at}.")))?);
        }
        list.shrink_to_fit();
        Ok(PyPositions(list))
    }

    /// An array with a `Row` of this shape for each position. A thread takes `share` rows at a time.
    pub(crate) fn array<'py, T: Element + bytemuck::Pod, Row: bytemuck::Pod + Send>(
        &self,
        py: Python<'py>,
        shape: &[usize],
        (threads, share): (Option<Object>, usize),
        write: impl Fn(&Position, &mut Row, MustStop<'_>) + Sync,
    ) -> Converted<'py> {
        let mut array = empty::<T>(py, &[&[self.0.len()], shape].concat())?;
        let rows = bytemuck::cast_slice_mut(array.as_slice_mut()?);
        on_all_cores(py, threads, share, rows, |at, row, stop| write(&self.0[at], row, stop))?;
        Ok(array.as_any().clone())
    }

    fn mask<'py>(&self, py: Python<'py>, holds: fn(&Position) -> bool) -> Converted<'py> {
        let write = |it: &Position, cell: &mut u8, _: MustStop| *cell = holds(it).into();
        self.array::<u8, _>(py, &[], (None, 1 << 18), write)?.call_method1("view", ("bool",))
    }
}

#[pymethods]
impl PyPositions {
    #[new]
    fn new(positions: Object) -> PyResult<Self> {
        const EXPECTED: &str = "a list or another iterable of positions";
        if positions.is_instance_of::<PyString>() {
            return Err(wrong_type(positions, EXPECTED));
        }
        let all = items(positions, EXPECTED)?.map(|it| Position::from_python(&it?));
        Self::gather(positions.py(), all)
    }

    /// The positions that have these compact observations, one in each row of an array.
    #[staticmethod]
    fn from_observations(observations: Object) -> PyResult<Self> {
        let py = observations.py();
        let rows = item!(py, "._positions", "compact_rows")?.call1((observations,))?;
        let rows: PyReadonlyArray2<'_, u8> = rows.extract()?;
        let unfit = || PyValueError::new_err("no position has this compact observation");
        // `gather` lets other threads run, so the array is borrowed anew for each row.
        let read = |at: usize| {
            Position::from_compact_observation(&rows.as_slice()?.as_chunks().0[at])
                .ok_or_else(unfit)
        };
        Self::gather(py, (0..rows.as_array().nrows()).map(read))
    }

    /// Each position's `observation()` as float32, or its `compact_observation()` as uint8.
    #[pyo3(signature = (compact=false, *, threads=None))]
    fn observations<'py>(
        &self,
        py: Python<'py>,
        compact: bool,
        threads: Option<Object>,
    ) -> Converted<'py> {
        if compact {
            let write = |it: &Position, row: &mut _, _: MustStop| it.write_compact_observation(row);
            let shape = [Position::COMPACT_OBSERVATION_LEN];
            return self.array::<u8, _>(py, &shape, (threads, 8192), write);
        }
        let shape = [Position::OBSERVATION_PLANES, 8, 8];
        self.array::<f32, _>(py, &shape, (threads, 512), |it, row, _| it.write_observation(row))
    }

    /// Whether each position's `turn` is Black's, as an array of bools.
    #[getter]
    fn black_to_act<'py>(&self, py: Python<'py>) -> Converted<'py> {
        self.mask(py, |it| it.turn() == Color::Black)
    }

    /// Each position's `is_over`, as an array of bools.
    #[getter]
    fn is_over<'py>(&self, py: Python<'py>) -> Converted<'py> {
        self.mask(py, Position::is_over)
    }

    /// What each position leads to, for every sum and legal action in order.
    #[pyo3(signature = (*, threads=None))]
    fn successors<'py>(&self, py: Python<'py>, threads: Option<Object>) -> Converted<'py> {
        const SHARE: usize = 1024;
        let mut parts = Vec::from_iter(self.0.chunks(SHARE).map(|parents| (parents, 0)));
        on_all_cores(py, threads, 16, &mut parts, |_, (parents, count), _| {
            *count = parents.iter().map(|it| it.perft(1) as usize).sum();
        })?;
        let (total, mut all) = (parts.iter().fold(0, |sum, it| it.1.saturating_add(sum)), vec![]);
        reserve(&mut all, total)?;
        let mut arrays =
            (empty::<i64>(py, &[total])?, empty::<i8>(py, &[total])?, empty::<i16>(py, &[total])?);
        let (mut a, mut b, mut c) =
            (arrays.0.as_slice_mut()?, arrays.1.as_slice_mut()?, arrays.2.as_slice_mut()?);
        let mut room = all.spare_capacity_mut();
        let shares = parts.iter().map(|&(parents, count)| {
            let labels =
                (a.split_off_mut(..count)?, b.split_off_mut(..count)?, c.split_off_mut(..count)?);
            Some((parents, room.split_off_mut(..count)?, labels))
        });
        let mut shares = shares.collect::<Option<Vec<_>>>().expect("each has room for the total");
        on_all_cores(py, threads, 1, &mut shares, |number, (parents, positions, labels), _| {
            let mut at = 0;
            for (parent, position) in ((number * SHARE) as i64..).zip(*parents) {
                position.successors().for_each(|(sum, action, next)| {
                    positions[at].write(next);
                    (labels.0[at], labels.1[at], labels.2[at]) =
                        (parent, sum.map_or(0, Sum::get) as i8, action.number() as i16);
                    at += 1;
                });
            }
            assert_eq!(at, positions.len(), "perft counts the successors");
        })?;
        // SAFETY: the shares cover the first `total` places, and each has filled all of its own.
        #[expect(unsafe_code, reason = "filling it with blanks first would take as long again")]
        unsafe {
            all.set_len(total);
        }
        let fields = (PyPositions(all), &**arrays.0, &**arrays.1, &**arrays.2);
        build(item!(py, "._positions", "Successors")?, fields)
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __getitem__<'py>(&self, which: &Bound<'py, PyAny>) -> Converted<'py> {
        let (py, count) = (which.py(), self.0.len());
        if let Ok(slice) = which.cast::<PySlice>() {
            let it = slice.indices(count as isize)?;
            let all =
                (0..it.slicelength as isize).map(|n| self.0[(it.start + n * it.step) as usize]);
            return Self::gather(py, all.map(Ok))?.into_bound_py_any(py);
        } else if which.is_instance_of::<PyInt>() || which.len().is_err() {
            return PyPosition(self.0[index(which, "the index", count)?]).into_bound_py_any(py);
        }
        let indices = item!(py, "._positions", "indices")?.call1((which, count))?;
        let indices: PyReadonlyArray1<'_, i64> = indices.extract()?;
        Self::gather(py, indices.as_array().iter().map(|&at| Ok(self.0[at as usize])))?
            .into_bound_py_any(py)
    }

    fn __concat__(&self, py: Python<'_>, other: &Self) -> PyResult<Self> {
        Self::gather(py, self.0.iter().chain(&other.0).copied().map(Ok))
    }

    fn __repr__(&self) -> String {
        format!("<Positions: {}>", self.0.len())
    }

    /// A pickle holds position text, compressed in parts so that Ctrl-C is noticed between them.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let pack = |part: &[Position]| {
            py.check_signals().and_then(|()| check_room(part.len(), "positions", 512))?;
            let mut text = String::new();
            part.iter().for_each(|it| _ = writeln!(text, "{it}"));
            item!(py, "zlib", "compress")?.call1((PyBytes::new(py, text.as_bytes()), 1))
        };
        let parts = self.0.chunks(1 << 14).map(pack).collect::<PyResult<Vec<_>>>()?;
        (item!(py, "xadrez_sorte", "_unpack")?.0, (parts,)).into_pyobject(py)
    }
}
