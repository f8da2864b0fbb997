//! `distances`, from a list or an array to an array.

use knobel::Error;
use knobel_core::internal::{Given, Numbers};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyByteArray;

use crate::call::Call;
use crate::errors::{InputError, at_index};

/// Among the distances of a call that a limit has stopped.
const NOT_REACHED: i64 = -2;

pub fn of_list<'py>(call: Call, positions: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let given = call.each_given(positions)?;
    run(positions.py(), call, given.len(), move |index, slot| slot.clone_from(&given[index]))
}

/// `parts` hold 64-bit integers. All but the last have the same number of whole positions.
pub fn of_array<'py>(
    py: Python<'py>,
    call: Call,
    parts: Vec<PyBackedBytes>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyAny>> {
    let (count, rows, cells) = match *shape {
        [count, cells] => (count, Vec::new(), cells),
        [count, rows, columns] => (count, vec![columns; rows], rows * columns),
        _ => return Err(InputError::new_err("an array of positions has two or three dimensions")),
    };
    run(py, call, count, move |index, slot| {
        let (first, part_length) = (index * cells, parts[0].len() / size_of::<i64>());
        let part = parts[first / part_length].as_chunks().0;
        let items = part[first % part_length..][..cells].iter();
        let items = items.copied().map(i64::from_ne_bytes);
        if let Given::Numbers(numbers) = slot {
            numbers.items.clear();
            numbers.items.extend(items);
        } else {
            let (rows, items) = (rows.clone(), items.collect());
            *slot = Given::Numbers(Numbers { rows, items, is_array: true });
        }
    })
}

fn run(
    py: Python<'_>,
    call: Call,
    count: usize,
    position: impl Fn(usize, &mut Given) + Send + Sync + 'static,
) -> PyResult<Bound<'_, PyAny>> {
    let Call { oracle, request, job, .. } = call;
    let (found, bytes) = job.run(py, move |budget| {
        let mut distances = vec![NOT_REACHED; count];
        let found = oracle.distances(&request, &position, &mut distances, budget);
        Ok((found, distances.into_iter().flat_map(i64::to_ne_bytes).collect::<Vec<_>>()))
    })?;
    let buffer = PyByteArray::new(py, &bytes);
    let array = py.import("numpy")?.call_method1("frombuffer", (buffer, "i8"))?;
    let Err((index, error)) = found else { return Ok(array) };
    let exception = at_index(py, index, &error);
    if matches!(error, Error::Stopped(_)) {
        exception.value(py).setattr("distances", array)?;
    }
    Err(exception)
}
