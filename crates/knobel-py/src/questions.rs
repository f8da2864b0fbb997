//! The oracle's questions about one position, each asked in the quickest way that is safe.

use std::sync::Arc;

use knobel::{BigUint, Budget};
use knobel_core::internal::State;
use pyo3::prelude::*;

use crate::call::is_small_text;
use crate::errors::raised;
use crate::job::Job;

type Position = Arc<dyn State>;

pub fn distance(py: Python<'_>, job: &Job, state: Position) -> PyResult<Option<BigUint>> {
    ask(py, job, state, |state, budget| state.distance(budget))
}

pub fn best_moves(py: Python<'_>, job: &Job, state: Position) -> PyResult<Vec<String>> {
    ask(py, job, state, |state, budget| state.best_moves(budget))
}

/// Asks what a table of distances can answer. The question counts towards earning one.
fn ask<T: Send + 'static>(
    py: Python<'_>,
    job: &Job,
    state: Position,
    question: fn(&dyn State, &Budget) -> knobel::Result<T>,
) -> PyResult<T> {
    if state.earns_table(1, &job.budget) {
        let state = Arc::clone(&state);
        job.run(py, move |budget| state.build_table(budget))?;
    }
    if state.has_table() {
        // A look-up takes less time than handing over the GIL.
        return question(&*state, &job.budget).map_err(|error| raised(py, &error));
    }
    job.ask(py, state.is_small(), move |budget| question(&*state, budget))
}

pub fn legal_moves(
    py: Python<'_>,
    job: &Job,
    state: Position,
) -> PyResult<Vec<(String, Option<usize>)>> {
    job.ask(py, state.is_small(), move |_| state.legal_moves())
}

pub fn after(py: Python<'_>, job: &Job, state: Position, moves: String) -> PyResult<Position> {
    let is_small = state.is_small() && is_small_text(&moves);
    Ok(job.ask(py, is_small, move |budget| state.after(&moves, budget))?.into())
}
