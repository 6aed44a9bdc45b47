//! Builds the package's frozen dataclasses without their `__init__`, which is slow for each field.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use pyo3::{BoundObject, intern};

use crate::cache::Converted;
use crate::calls::{Arguments, Callee};

pub(crate) fn attributes<'py>(object: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyDict>> {
    Ok(object.getattr(intern!(object.py(), "__dict__"))?.cast_into()?)
}

/// An instance with these values in its first fields.
pub(crate) fn build<'py>(class: Callee<'py>, values: impl Arguments<'py>) -> Converted<'py> {
    let py = class.py();
    let object = Callee(class.getattr(intern!(py, "__new__"))?).call1((&class.0,))?;
    let names = class.getattr(intern!(py, "__match_args__"))?.cast_into::<PyTuple>()?;
    let (fields, values) = (attributes(&object)?, values.into_pyobject(py).map_err(Into::into)?);
    for (name, value) in names.iter_borrowed().zip(values.as_borrowed().iter_borrowed()) {
        fields.set_item(name, value)?;
    }
    Ok(object)
}
