//! Heuristics that are written in Python.

use std::collections::BTreeSet;
use std::sync::{Mutex, OnceLock};

use knobel::{Answer, Budget, Cancel, Request};
use knobel_core::internal::{Oracle, OwnHeuristic, lock};
use pyo3::prelude::*;
use pyo3::types::PyList;
use serde_json::Value as Json;

use crate::errors::in_keyword;
use crate::{input, output};

pub const KEYWORD: &str = "heuristic";

/// What an infinite estimate counts as. It leaves room to add g.
const MAX_ESTIMATE: f64 = 1e9;
/// A sum of floats that should be whole may be this much over.
const ROUNDING: f64 = 1e-9;

/// Parts the keyword's value into the names, or `None`, and the functions.
pub fn split<'py>(value: &Bound<'py, PyAny>) -> PyResult<(Bound<'py, PyAny>, Vec<Py<PyAny>>)> {
    let py = value.py();
    let items = match value {
        _ if value.is_callable() => vec![value.clone()],
        _ if input::is_sequence(value) => value.extract()?,
        _ => return Ok((value.clone(), Vec::new())),
    };
    let (functions, names): (Vec<_>, Vec<_>) = items.into_iter().partition(Bound::is_callable);
    let is_unnamed = names.is_empty() && !functions.is_empty();
    let names =
        if is_unnamed { py.None().into_bound(py) } else { PyList::new(py, names)?.into_any() };
    Ok((names, functions.into_iter().map(Bound::unbind).collect()))
}

/// The functions of one call.
pub struct Heuristics {
    functions: Vec<(&'static str, Py<PyAny>)>,
    cancel: Cancel,
    /// The first exception, which ends the comparison.
    exception: OnceLock<PyErr>,
}

impl Heuristics {
    pub fn new(py: Python<'_>, functions: Vec<Py<PyAny>>, cancel: Cancel) -> Self {
        let named = |function: Py<PyAny>| {
            let name = function.bind(py).getattr("__name__").and_then(|name| name.extract());
            (interned(name.unwrap_or_else(|_| "own".to_owned())), function)
        };
        Self {
            functions: functions.into_iter().map(named).collect(),
            cancel,
            exception: OnceLock::new(),
        }
    }

    pub fn answer(
        &self,
        oracle: &Oracle,
        request: &Request,
        budget: &Budget,
    ) -> knobel::Result<Answer> {
        if self.functions.is_empty() {
            return oracle.game.run(request, budget);
        }
        let functions = self.functions.iter();
        let estimates: Vec<_> =
            functions.map(|it| (it.0, |lists| self.estimate(it, &lists))).collect();
        let own = estimates.iter().map(|(name, estimate)| OwnHeuristic { name, estimate });
        oracle.compare(request, &own.collect::<Vec<_>>(), budget)
    }

    /// Raises what a function raised.
    pub fn check(&self, py: Python<'_>) -> PyResult<()> {
        self.exception.get().map_or(Ok(()), |exception| Err(exception.clone_ref(py)))
    }

    fn estimate(&self, (name, function): &(&str, Py<PyAny>), position: &Json) -> usize {
        if self.cancel.is_cancelled() {
            return 0;
        }
        let estimate = Python::try_attach(|py| {
            let returned = function.bind(py).call1((output::tuples(py, position)?,))?;
            let estimate = returned.extract().ok().filter(|it: &f64| !it.is_nan());
            estimate.map(steps).ok_or_else(|| {
                in_keyword(
                    py,
                    KEYWORD,
                    format_args!("{name} returned {returned:?}, which is no number"),
                )
            })
        });
        estimate.unwrap_or(Ok(0)).unwrap_or_else(|exception| {
            self.exception.get_or_init(|| exception);
            self.cancel.cancel();
            0
        })
    }
}

/// Distances are whole and not negative, so rounding up makes no estimate inadmissible that was not.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is clamped")]
fn steps(estimate: f64) -> usize {
    (estimate - ROUNDING).ceil().clamp(0.0, MAX_ESTIMATE) as usize
}

/// The library's heuristics have constant names. A program has few, so each is kept for good.
fn interned(name: String) -> &'static str {
    static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut names = lock(&NAMES);
    let name = names.get(name.as_str()).copied().unwrap_or_else(|| name.leak());
    names.insert(name);
    name
}
