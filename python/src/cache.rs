//! Python objects that are made once and then shared, which is far quicker than making each.

use std::sync::OnceLock;

use pyo3::prelude::*;

pub(crate) type Converted<'py> = PyResult<Bound<'py, PyAny>>;

/// What `$make` gave the first time that this line ran with that index, which is below `$count`.
macro_rules! cached {
    ($py:expr, $index:expr, $count:expr, $make:expr) => {{
        static CELLS: [std::sync::OnceLock<Py<PyAny>>; $count] =
            [const { std::sync::OnceLock::new() }; $count];
        $crate::cache::get_or_make($py, &CELLS[$index as usize], || $make)
    }};
}

/// An item of a module. One that starts with a dot is this package's, as in `"._errors", "Error"`.
macro_rules! item {
    ($py:expr, $module:literal, $name:literal) => {
        $crate::cache::cached!($py, 0, 1, $crate::calls::imported($py, $module, $name))
            .map($crate::calls::Callee)
    };
}

pub(crate) use {cached, item};

/// `make` may run Python code, so it runs outside the cell's lock.
#[inline]
pub(crate) fn get_or_make<'py>(
    py: Python<'py>,
    cell: &OnceLock<Py<PyAny>>,
    make: impl FnOnce() -> Converted<'py>,
) -> Converted<'py> {
    match cell.get() {
        Some(object) => Ok(object.bind(py).clone()),
        None => make().inspect(|made| _ = cell.set(made.clone().unbind())),
    }
}
