//! Python's values as the library's input: numbers where they are that, and otherwise text.

use std::fmt::Write;

use knobel::Error;
use knobel_core::internal::{FIRST_INEXACT, Given, MAX_INPUT_BYTES, Numbers, too_large};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{
    PyBool, PyByteArray, PyBytes, PyFloat, PyFrozenSet, PyInt, PyList, PyMapping, PySet, PyString,
    PyTuple,
};
use serde_json::json;

use crate::errors::raised;

/// No position or list of moves is nested deeper, and a list that holds itself must end.
const MAX_DEPTH: usize = 8;
/// Each item takes a digit and a comma at least.
const MAX_ITEMS: usize = MAX_INPUT_BYTES / 2;
/// More numbers than the largest board has go as text, whose writer heeds signals.
const MAX_NUMBERS: usize = 1 << 20;
/// Writing a number takes time in the square of its length. This is 2^(2^20), far beyond any count.
const MAX_BITS: u64 = 1 << 20;

/// A position.
pub fn given(position: &Bound<'_, PyAny>) -> PyResult<Given> {
    let listed = listed(position)?;
    let (position, is_array) = (listed.as_ref().unwrap_or(position), listed.is_some());
    Ok(match numbers(position) {
        Some(numbers) => Given::Numbers(Numbers { is_array, ..numbers }),
        None => Given::Text(text(position)?),
    })
}

/// A string as it is, and anything else as JSON.
pub fn text(value: &Bound<'_, PyAny>) -> PyResult<String> {
    let mut text = String::new();
    match value.cast::<PyString>() {
        Ok(string) => text += &string.to_string_lossy(),
        Err(_) => write_json(value, 0, &mut text)?,
    }
    if text.len() > MAX_INPUT_BYTES { Err(raised(value.py(), &too_large())) } else { Ok(text) }
}

pub fn is_sequence(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>()
}

/// An array, or one of its scalars, as Python's own lists and numbers.
fn listed<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    let py = value.py();
    if is_sequence(value)
        || value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyInt>()
        || value.is_instance_of::<pyo3::types::PyType>()
    {
        return Ok(None);
    }
    let size = value.getattr_opt(intern!(py, "size"))?.and_then(|size| size.extract().ok());
    if size.is_some_and(|size: usize| size > MAX_ITEMS) {
        return Err(raised(py, &too_large()));
    }
    if let Some(to_list) = value.getattr_opt(intern!(py, "tolist"))? {
        return to_list.call0().map(Some);
    }
    // A data frame has no `tolist`, and iterating over it would give the names of its columns.
    let array = value.getattr_opt(intern!(py, "__array__"))?;
    array.map(|array| array.call0()?.call_method0(intern!(py, "tolist"))).transpose()
}

/// A list of whole numbers, or of rows of them.
fn numbers(value: &Bound<'_, PyAny>) -> Option<Numbers> {
    let mut numbers = Numbers { items: Vec::with_capacity(16), ..Numbers::default() };
    let mut is_flat = false;
    for item in items(value)? {
        if let Some(row) = items(&item) {
            let before = numbers.items.len();
            for item in row {
                numbers.items.push(whole(&item)?);
            }
            numbers.rows.push(numbers.items.len() - before);
        } else {
            numbers.items.push(whole(&item)?);
            is_flat = true;
        }
        if numbers.items.len() > MAX_NUMBERS {
            return None;
        }
    }
    (!is_flat || numbers.rows.is_empty()).then_some(numbers)
}

fn items<'py>(value: &Bound<'py, PyAny>) -> Option<impl Iterator<Item = Bound<'py, PyAny>>> {
    let (list, tuple) = (value.cast::<PyList>().ok(), value.cast::<PyTuple>().ok());
    let length = list.map(PyListMethods::len).or(tuple.map(PyTupleMethods::len))?;
    (length <= MAX_NUMBERS).then(|| list.into_iter().flatten().chain(tuple.into_iter().flatten()))
}

#[expect(clippy::cast_possible_truncation, reason = "it is whole, and small enough")]
fn whole(value: &Bound<'_, PyAny>) -> Option<i64> {
    match value.cast::<PyFloat>().map(PyFloatMethods::value) {
        Ok(float) => (float.fract() == 0.0 && float.abs() < FIRST_INEXACT).then_some(float as i64),
        Err(_) => value.extract().ok(),
    }
}

fn write_json(value: &Bound<'_, PyAny>, depth: usize, out: &mut String) -> PyResult<()> {
    let py = value.py();
    let refuse = |cause: &str| Err(raised(py, &Error::input(cause)));
    if out.len() > MAX_INPUT_BYTES {
        return Err(raised(py, &too_large()));
    } else if depth > MAX_DEPTH {
        return refuse("the lists are nested too deeply");
    }
    if let Some(scalar) = scalar(value)? {
        *out += &scalar;
    } else if let Ok(mapping) = value.cast::<PyMapping>() {
        out.push('{');
        for (index, item) in mapping.items()?.iter().enumerate() {
            let (key, item): (Bound<'_, PyAny>, Bound<'_, PyAny>) = item.extract()?;
            let _ = write!(out, "{}{}: ", separator(index), json!(key.str()?.to_string_lossy()));
            write_json(&item, depth + 1, out)?;
        }
        out.push('}');
    } else if let Some(listed) = listed(value)? {
        write_json(&listed, depth + 1, out)?;
    } else if is_set(value) {
        return refuse("a set has no order: give a list");
    } else if value.is_instance_of::<PyBytes>() || value.is_instance_of::<PyByteArray>() {
        return refuse("bytes may be text or numbers: decode them, or make a list of them");
    } else if let Ok(items) = value.try_iter() {
        out.push('[');
        for (index, item) in items.enumerate() {
            py.check_signals()?;
            *out += separator(index);
            write_json(&item?, depth + 1, out)?;
        }
        out.push(']');
    } else {
        let kind = value.get_type().name()?;
        return refuse(&format!("a value of type {kind} is no text, number or list"));
    }
    Ok(())
}

pub fn is_set(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>()
}

fn separator(index: usize) -> &'static str {
    if index == 0 { "" } else { ", " }
}

fn scalar(value: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
    Ok(Some(if value.is_none() {
        "null".to_owned()
    } else if let Ok(string) = value.cast::<PyString>() {
        json!(string.to_string_lossy()).to_string()
    } else if let Ok(flag) = value.cast::<PyBool>() {
        flag.is_true().to_string()
    } else if let Some(small) = value.cast::<PyInt>().ok().and_then(|it| it.extract::<i64>().ok()) {
        small.to_string()
    } else if value.is_instance_of::<PyInt>() {
        // Python refuses to write over 4,300 digits.
        let size: knobel::BigUint = value.abs()?.extract()?;
        if size.bits() > MAX_BITS {
            return Err(raised(value.py(), &Error::input("the number has far too many digits")));
        }
        format!("{}{size}", if value.lt(0)? { "-" } else { "" })
    } else if let Ok(float) = value.cast::<PyFloat>().map(PyFloatMethods::value) {
        // As a spreadsheet shows one, which no reader takes for a whole number.
        if float.abs() < FIRST_INEXACT { float.to_string() } else { format!("{float:.5e}") }
    } else {
        return Ok(None);
    }))
}
