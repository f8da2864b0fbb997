//! The oracle's questions about one position, and the position that an environment holds.

use std::sync::Arc;

use knobel::{BigUint, Budget};
use knobel_core::internal;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};
use serde_json::Value as Json;

use crate::call::is_small_text;
use crate::errors::raised;
use crate::game::Game;
use crate::job::Job;
use crate::output;

type Position = Arc<dyn internal::State>;

/// Asks what a table of distances can answer. The question counts towards earning one.
pub fn ask<T: Send + 'static>(
    py: Python<'_>,
    job: &Job,
    state: Position,
    question: fn(&dyn internal::State, &Budget) -> knobel::Result<T>,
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

/// A position under fixed rules.
#[pyclass(frozen, module = "knobel._native")]
pub struct State {
    game: String,
    state: Position,
}

#[pymethods]
impl State {
    #[new]
    fn new(
        game: String,
        position: &Bound<'_, PyAny>,
        keywords: &Bound<'_, PyDict>,
    ) -> PyResult<Self> {
        let call = Game::new(position.py(), &game)?.call("read", keywords)?;
        Ok(Self { game, state: call.read(position.py(), &call.given(position)?)? })
    }

    fn text(&self) -> String {
        self.state.text()
    }

    /// The goal and the rules, as keywords.
    fn settings<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        output::plain(py, &Json::Object(self.state.settings()))
    }

    /// The shape, the items, and the least and the most that an item can be.
    fn array(&self) -> (Vec<usize>, Vec<i64>, i64, i64) {
        let array = self.state.array();
        array.map(|it| (it.shape, it.items, *it.range.start(), *it.range.end())).unwrap_or_default()
    }

    fn actions(&self) -> Vec<String> {
        self.state.actions()
    }

    /// Each legal move with its action.
    fn legal_moves(&self, py: Python<'_>) -> PyResult<Vec<(String, Option<usize>)>> {
        legal_moves(py, &Job::unlimited(py)?, Arc::clone(&self.state))
    }

    fn after(&self, py: Python<'_>, moves: String) -> PyResult<Self> {
        let state = after(py, &Job::unlimited(py)?, Arc::clone(&self.state), moves)?;
        Ok(Self { game: self.game.clone(), state })
    }

    fn distance(&self, py: Python<'_>) -> PyResult<Option<BigUint>> {
        ask(py, &Job::unlimited(py)?, Arc::clone(&self.state), |state, budget| {
            state.distance(budget)
        })
    }

    fn best_moves(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        ask(py, &Job::unlimited(py)?, Arc::clone(&self.state), |state, budget| {
            state.best_moves(budget)
        })
    }

    #[expect(clippy::type_complexity, reason = "it is pickle's protocol")]
    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, (&str, String, Bound<'py, PyAny>))> {
        Ok((py.get_type::<Self>(), (&self.game, self.text(), self.settings(py)?)))
    }
}
