//! Heuristics that are written in Python. They run on the caller's thread, where Ctrl-C, a debugger
//! and a notebook's output reach them.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use knobel::{Answer, Budget, Request};
use knobel_core::internal::{Oracle, OwnHeuristic, lock};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use serde_json::Value as Json;

use crate::errors::{self, in_keyword};
use crate::job::Caller;
use crate::{input, output};

pub const KEYWORD: &str = "heuristic";

/// What a larger estimate counts as, infinity included. It leaves room to add g.
const MAX_ESTIMATE: f64 = 1e9;
/// A sum of floats that should be whole may be this much off.
const ROUNDING: f64 = 1e-9;

pub struct Function {
    name: &'static str,
    callable: Py<PyAny>,
    was_negative: AtomicBool,
}

/// Parts the keyword's value into the library's heuristics, or `None`, and the functions.
pub fn split<'py>(value: &Bound<'py, PyAny>) -> PyResult<(Bound<'py, PyAny>, Vec<Arc<Function>>)> {
    let py = value.py();
    let unnamed = |items: Vec<_>| items.into_iter().map(|item| (None, item)).collect();
    let items: Vec<(Option<Bound<'_, PyAny>>, Bound<'_, PyAny>)> = match value.cast::<PyDict>() {
        Ok(named) => named.iter().map(|(name, item)| (Some(name), item)).collect(),
        _ if value.is_callable() => unnamed(vec![value.clone()]),
        _ if input::is_sequence(value) => unnamed(value.extract()?),
        _ => return Ok((value.clone(), Vec::new())),
    };
    let (names, mut functions) = (PyList::empty(py), Vec::new());
    for (name, item) in items {
        if item.is_callable() {
            let name = name.or_else(|| item.getattr("__name__").ok());
            let name = name.map_or_else(|| item.get_type().name(), |name| name.str())?;
            let (name, was_negative) = (interned(&name.to_string_lossy()), false.into());
            functions.push(Arc::new(Function { name, callable: item.unbind(), was_negative }));
        } else {
            names.append(item)?;
        }
    }
    let has_no_names = names.is_empty() && !functions.is_empty();
    Ok((if has_no_names { py.None().into_bound(py) } else { names.into_any() }, functions))
}

/// Answers a request, with `functions` as heuristics if there are any.
pub fn answer(
    oracle: &Oracle,
    request: &Request,
    functions: &[Arc<Function>],
    caller: &Caller,
    budget: &Budget,
) -> knobel::Result<Answer> {
    if functions.is_empty() {
        return oracle.game.run(request, budget);
    }
    // Once the caller has left, the search is cancelled, and nobody reads what it finds.
    let ask = |function: &Arc<Function>, position| {
        let function = Arc::clone(function);
        caller.ask(move |py| function.estimate(py, &position)).unwrap_or(0)
    };
    let estimates: Vec<_> = functions.iter().map(|it| (it.name, |lists| ask(it, lists))).collect();
    let own = estimates.iter().map(|(name, estimate)| OwnHeuristic { name, estimate });
    oracle.compare(request, &own.collect::<Vec<_>>(), budget)
}

impl Function {
    /// Distances are whole, so rounding up makes no estimate inadmissible that was not.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is clamped")]
    fn estimate(&self, py: Python<'_>, position: &Json) -> PyResult<usize> {
        let (name, position) = (self.name, output::tuples(py, position)?);
        let returned = self.callable.bind(py).call1((&position,)).inspect_err(|exception| {
            // Python 3.10 has no notes.
            let _ = exception
                .value(py)
                .call_method1("add_note", (format!("It was given {position}."),));
        })?;
        let Some(estimate) = returned.extract().ok().filter(|it: &f64| !it.is_nan()) else {
            let cause = format!("{name} returned {returned:?} for {position}, which is no number");
            return Err(in_keyword(py, KEYWORD, cause));
        };
        if estimate < -ROUNDING && !self.was_negative.swap(true, Relaxed) {
            let warning = format!("{name} returned {returned} for {position}; below 0 counts as 0");
            errors::warn(py, &warning)?;
        }
        Ok((estimate - ROUNDING).ceil().clamp(0.0, MAX_ESTIMATE) as usize)
    }
}

/// The library's heuristics have constant names. A program has few, so each is kept for good.
fn interned(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut names = lock(&NAMES);
    let name = names.get(name).copied().unwrap_or_else(|| name.to_owned().leak());
    names.insert(name);
    name
}
