//! Rust aborts when memory runs out, where Python expects a MemoryError.

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

/// Raises `MemoryError` unless `count * bytes` bytes can be allocated now. `things` is for the message.
pub(crate) fn check_room(count: usize, things: &str, bytes: usize) -> PyResult<()> {
    let mut room = Vec::<u8>::new();
    let found = room.try_reserve_exact(count.saturating_mul(bytes));
    std::hint::black_box(room);
    found.map_err(|_| {
        PyMemoryError::new_err(format!("there is not enough memory for {count} {things}"))
    })
}

/// Makes room in a list for `more` items, or raises `MemoryError`.
pub(crate) fn reserve<T>(list: &mut Vec<T>, more: usize) -> PyResult<()> {
    list.try_reserve(more).map_err(|_| PyMemoryError::new_err("there is not enough memory"))
}
