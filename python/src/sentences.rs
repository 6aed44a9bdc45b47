use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use xadrez_sorte::{Language, Localize};

/// A value that is put into words on request, for `_described.py`. It is pickled as a dict of its
/// sentences by language, which answers `get` alike.
#[pyclass(name = "Sentences", module = "xadrez_sorte._native", frozen)]
pub(crate) struct Sentences(pub(crate) Box<dyn Fn(Language) -> String + Send + Sync>);

/// What [`Sentences`] can hold.
pub(crate) trait Sayable: Localize + Clone + Send + Sync + 'static {}

impl<T: Localize + Clone + Send + Sync + 'static> Sayable for T {}

pub(crate) fn sentences(value: &impl Sayable) -> Sentences {
    let value = value.clone();
    Sentences(Box::new(move |language| value.describe(language).to_string()))
}

#[pymethods]
impl Sentences {
    fn get(&self, code: &str) -> Option<String> {
        code.parse().ok().map(&self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let both = [Language::English, Language::Portuguese].map(|it| (it.code(), self.0(it)));
        (py.get_type::<PyDict>(), (both,)).into_pyobject(py)
    }
}
