//! Every call that may run Python code, made safe for a daemon thread at the interpreter's exit.
//!
//! Before 3.14, CPython ends such a thread with `pthread_exit` when it next wants the GIL, and
//! unwinding that through Rust's frames aborts the process. Here the thread sleeps instead, as it
//! does from 3.14 on. `clippy.toml` refuses PyO3's own calls.
#![expect(unsafe_code, reason = "PyO3 guards only its own requests for the GIL")]

use std::ops::Deref;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use pyo3::{BoundObject, ffi};

struct SleepOnUnwind;

impl Drop for SleepOnUnwind {
    fn drop(&mut self) {
        loop {
            std::thread::park();
        }
    }
}

/// Calls a function of the C API that takes objects and returns a new reference, or NULL. If
/// CPython ends the thread during the call, the thread sleeps for ever instead of unwinding.
macro_rules! guarded {
    ($py:expr, $function:ident($($object:ident),*)) => {{
        type Object = *mut ffi::PyObject;
        type Declared = unsafe extern "C" fn($($object: Object),*) -> Object;
        type Unwinding = unsafe extern "C-unwind" fn($($object: Object),*) -> Object;
        // SAFETY: the two ABIs differ only in that the second may unwind. The thread is attached,
        // and the callers keep the objects alive.
        unsafe {
            let function = std::mem::transmute::<Declared, Unwinding>(ffi::$function);
            // `black_box` hides that the function is declared never to unwind. Otherwise the
            // optimiser would remove the guard as dead code.
            let (function, guard) = (std::hint::black_box(function), SleepOnUnwind);
            let result = function($($object),*);
            std::mem::forget(guard);
            Bound::from_owned_ptr_or_opt($py, result)
        }
    }};
}

/// Something to call.
pub(crate) struct Callee<'py>(pub(crate) Bound<'py, PyAny>);

/// A tuple of arguments.
pub(crate) trait Arguments<'py>: IntoPyObject<'py, Target = PyTuple> {}

impl<'py, T: IntoPyObject<'py, Target = PyTuple>> Arguments<'py> for T {}

impl<'py> Callee<'py> {
    pub(crate) fn of(py: Python<'py>, object: &Py<PyAny>) -> Callee<'py> {
        Callee(object.bind(py).clone())
    }

    pub(crate) fn call1(&self, arguments: impl Arguments<'py>) -> PyResult<Bound<'py, PyAny>> {
        let py = self.py();
        let tuple = arguments.into_pyobject(py).map_err(Into::into)?.into_bound();
        let (callee, arguments) = (self.as_ptr(), tuple.as_ptr());
        guarded!(py, PyObject_CallObject(callee, arguments)).ok_or_else(|| PyErr::fetch(py))
    }
}

impl<'py> Deref for Callee<'py> {
    type Target = Bound<'py, PyAny>;

    fn deref(&self) -> &Bound<'py, PyAny> {
        &self.0
    }
}

/// An item of a module, which is imported if need be. `item!` remembers it.
pub(crate) fn imported<'py>(
    py: Python<'py>,
    module: &str,
    name: &str,
) -> PyResult<Bound<'py, PyAny>> {
    let package = if module.starts_with('.') { "xadrez_sorte" } else { "" };
    let module = PyString::new(py, &[package, module].concat());
    let text = module.as_ptr();
    guarded!(py, PyImport_Import(text)).ok_or_else(|| PyErr::fetch(py))?.getattr(name)
}

/// `operator.index(object)`.
pub(crate) fn as_int<'py>(object: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let (py, object) = (object.py(), object.as_ptr());
    guarded!(py, PyNumber_Index(object)).ok_or_else(|| PyErr::fetch(py))
}

/// `iter(object)`.
pub(crate) fn iterate<'py>(
    object: &Bound<'py, PyAny>,
) -> PyResult<impl Iterator<Item = PyResult<Bound<'py, PyAny>>> + use<'py>> {
    let (py, object) = (object.py(), object.as_ptr());
    let items = guarded!(py, PyObject_GetIter(object)).ok_or_else(|| PyErr::fetch(py))?;
    Ok(std::iter::from_fn(move || {
        let items = items.as_ptr();
        guarded!(py, PyIter_Next(items)).map(Ok).or_else(|| PyErr::take(py).map(Err))
    }))
}

/// Takes the GIL for `work`, unless the interpreter is exiting.
pub(crate) fn attached<T>(work: impl FnOnce(Python<'_>) -> PyResult<T>) -> PyResult<T> {
    Python::try_attach(work).unwrap_or_else(|| Err(PyRuntimeError::new_err("Python is exiting")))
}
