use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use xadrez_sorte::{Language, Localize};

pub(crate) const LANGUAGES: [Language; 2] = [Language::English, Language::Portuguese];

/// A value in words, by language, for `_described.py`.
pub(crate) fn sentences<'py>(
    py: Python<'py>,
    value: &impl Localize,
) -> PyResult<Bound<'py, PyDict>> {
    LANGUAGES
        .map(|language| (language.code(), value.describe(language).to_string()))
        .into_py_dict(py)
}
