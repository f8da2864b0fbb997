//! The position that an environment holds.

use std::sync::Arc;

use knobel::BigUint;
use knobel_core::internal;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};
use serde_json::Value as Json;

use crate::game::Game;
use crate::job::Job;
use crate::{output, questions};

/// A position under fixed rules.
#[pyclass(frozen, module = "knobel._native")]
pub struct State {
    game: String,
    state: Arc<dyn internal::State>,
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
        questions::legal_moves(py, &Job::unlimited(py)?, Arc::clone(&self.state))
    }

    fn after(&self, py: Python<'_>, moves: String) -> PyResult<Self> {
        let state = questions::after(py, &Job::unlimited(py)?, Arc::clone(&self.state), moves)?;
        Ok(Self { game: self.game.clone(), state })
    }

    fn distance(&self, py: Python<'_>) -> PyResult<Option<BigUint>> {
        questions::distance(py, &Job::unlimited(py)?, Arc::clone(&self.state))
    }

    fn best_moves(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        questions::best_moves(py, &Job::unlimited(py)?, Arc::clone(&self.state))
    }

    #[expect(clippy::type_complexity, reason = "it is pickle's protocol")]
    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, (&str, String, Bound<'py, PyAny>))> {
        Ok((py.get_type::<Self>(), (&self.game, self.text(), self.settings(py)?)))
    }
}
