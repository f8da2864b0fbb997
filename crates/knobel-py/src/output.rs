//! JSON as Python's values.

use knobel::BigUint;
use knobel::answer::Fields;
use knobel_core::internal::TEXT_FIELDS;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyString, PyTuple, PyType};
use serde_json::Value as Json;

type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// Whether it is an answer, or a part of one.
pub fn has_fields(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    static FIELDS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    value.is_instance(FIELDS.import(value.py(), "knobel._record", "Fields")?)
}

fn record_class(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static RECORD: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    RECORD.import(py, "knobel", "Record")
}

/// As `json.loads` gives it.
pub fn plain<'py>(py: Python<'py>, value: &Json) -> Object<'py> {
    match value {
        Json::Null => Ok(py.None().into_bound(py)),
        Json::Bool(flag) => flag.into_bound_py_any(py),
        Json::Number(number) => match (number.as_i64(), number.as_u64()) {
            (Some(small), _) => small.into_bound_py_any(py),
            (_, Some(large)) => large.into_bound_py_any(py),
            _ => number.as_f64().into_bound_py_any(py),
        },
        Json::String(text) => text.into_bound_py_any(py),
        Json::Array(items) => list(py, items, |item| plain(py, item)),
        Json::Object(fields) => Ok(dict(py, fields, |_, value| plain(py, value))?.into_any()),
    }
}

/// The same with tuples for lists, so that it can be hashed.
pub fn tuples<'py>(py: Python<'py>, value: &Json) -> Object<'py> {
    let Json::Array(items) = value else { return plain(py, value) };
    let items: Vec<_> = items.iter().map(|item| tuples(py, item)).collect::<PyResult<_>>()?;
    Ok(PyTuple::new(py, items)?.into_any())
}

/// An answer's fields, with an `int` for each decimal string and a record for each object.
pub fn fields<'py>(py: Python<'py>, fields: &Fields) -> PyResult<Bound<'py, PyDict>> {
    dict(py, fields, |name, value| {
        let is_text = TEXT_FIELDS.contains(&name);
        if is_text { plain(py, value) } else { with_integers(py, value) }
    })
}

fn with_integers<'py>(py: Python<'py>, value: &Json) -> Object<'py> {
    match value {
        Json::String(text) if text.bytes().all(|it| it.is_ascii_digit()) => {
            text.parse::<BigUint>().map_or_else(|_| plain(py, value), |it| it.into_bound_py_any(py))
        }
        Json::Array(items) => list(py, items, |item| with_integers(py, item)),
        Json::Object(inner) => record_class(py)?.call1((fields(py, inner)?,)),
        _ => plain(py, value),
    }
}

/// A list that heeds signals as it is made, since it may have millions of items.
pub fn list<'py, T>(
    py: Python<'py>,
    items: impl IntoIterator<Item = T>,
    convert: impl Fn(T) -> Object<'py>,
) -> Object<'py> {
    let list = PyList::empty(py);
    for (number, item) in (1_usize..).zip(items) {
        if number.is_multiple_of(256) {
            py.check_signals()?;
        }
        list.append(convert(item)?)?;
    }
    Ok(list.into_any())
}

fn dict<'py>(
    py: Python<'py>,
    fields: &Fields,
    convert: impl Fn(&str, &Json) -> Object<'py>,
) -> PyResult<Bound<'py, PyDict>> {
    let dict = PyDict::new(py);
    for (name, value) in fields {
        dict.set_item(PyString::intern(py, name), convert(name, value)?)?;
    }
    Ok(dict)
}
