//! A game, whose methods the functions of its module call.

use knobel::{BigUint, Error, ORACLES, Players};
use knobel_core::internal::Oracle;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyDict;
use serde_json::json;

use crate::call::Call;
use crate::catalog::Function;
use crate::errors::{InputError, raised};
use crate::{distances, output, questions, step, verb};

type Keywords<'a, 'py> = &'a Bound<'py, PyDict>;
type Value<'a, 'py> = &'a Bound<'py, PyAny>;
type Object<'py> = PyResult<Bound<'py, PyAny>>;

#[pyclass(frozen, module = "knobel._native")]
pub struct Game {
    oracle: &'static Oracle,
    functions: Vec<Function>,
}

impl Game {
    pub fn call(&self, function: &str, keywords: Keywords<'_, '_>) -> PyResult<Call> {
        let found = self.functions.iter().find(|it| it.name == function);
        let missing = || InputError::new_err(format!("there is no function {function}"));
        Call::new(self.oracle, *found.ok_or_else(missing)?, keywords)
    }
}

#[pymethods]
impl Game {
    #[new]
    pub fn new(py: Python<'_>, name: &str) -> PyResult<Self> {
        let oracle = ORACLES.iter().find(|oracle| oracle.game.about.name == name);
        let unknown = || raised(py, &Error::input(format!("there is no game {name}")));
        let oracle = *oracle.ok_or_else(unknown)?;
        Ok(Self { oracle, functions: Function::all(oracle.game).collect() })
    }

    /// The names of the games.
    #[staticmethod]
    fn names() -> Vec<&'static str> {
        ORACLES.iter().map(|oracle| oracle.game.about.name).collect()
    }

    /// The fields that it may add to an answer.
    fn fields(&self) -> &'static [&'static str] {
        self.oracle.game.about.answer_fields
    }

    /// Its summary and its functions, with their keywords.
    fn describe<'py>(&self, py: Python<'py>) -> Object<'py> {
        let functions: Vec<_> = self.functions.iter().map(Function::description).collect();
        let (summary, is_puzzle) =
            (self.oracle.game.about.summary, self.oracle.game.players == Players::One);
        output::plain(
            py,
            &json!({"summary": summary, "is_puzzle": is_puzzle, "functions": functions}),
        )
    }

    /// An answer, or a list of them where the keywords ask for several.
    fn run<'py>(
        &self,
        verb: &str,
        position: Value<'_, 'py>,
        keywords: Keywords<'_, 'py>,
    ) -> Object<'py> {
        verb::run(self.call(verb, keywords)?, position)
    }

    fn distance(
        &self,
        position: Value<'_, '_>,
        keywords: Keywords<'_, '_>,
    ) -> PyResult<Option<Distance>> {
        let (py, call) = (position.py(), self.call("distance", keywords)?);
        let state = call.read(py, &call.given(position)?)?;
        let distance = questions::distance(py, &call.job, state)?;
        Ok(distance.map(|it| u64::try_from(&it).map_or(Distance::Large(it), Distance::Small)))
    }

    fn best_moves(
        &self,
        position: Value<'_, '_>,
        keywords: Keywords<'_, '_>,
    ) -> PyResult<Vec<String>> {
        let (py, call) = (position.py(), self.call("best_moves", keywords)?);
        let state = call.read(py, &call.given(position)?)?;
        questions::best_moves(py, &call.job, state)
    }

    fn legal_moves(
        &self,
        position: Value<'_, '_>,
        keywords: Keywords<'_, '_>,
    ) -> PyResult<Vec<String>> {
        let (py, call) = (position.py(), self.call("legal_moves", keywords)?);
        let moves = questions::legal_moves(py, &call.job, call.read(py, &call.given(position)?)?)?;
        Ok(moves.into_iter().map(|(text, _)| text).collect())
    }

    fn read<'py>(&self, position: Value<'_, 'py>, keywords: Keywords<'_, 'py>) -> Object<'py> {
        let (py, call) = (position.py(), self.call("read", keywords)?);
        output::tuples(py, &call.read(py, &call.given(position)?)?.lists())
    }

    fn step<'py>(
        &self,
        position: Value<'_, 'py>,
        moves: Value<'_, 'py>,
        keywords: Keywords<'_, 'py>,
    ) -> Object<'py> {
        step::step(&self.call("step", keywords)?, position, moves)
    }

    /// The distances of any positions, as an array.
    fn distances<'py>(
        &self,
        positions: Value<'_, 'py>,
        keywords: Keywords<'_, 'py>,
    ) -> Object<'py> {
        distances::of_list(self.call("distances", keywords)?, positions)
    }

    /// The same for an array of 64-bit integers, whose first dimension counts the positions.
    #[expect(clippy::needless_pass_by_value, reason = "PyO3 makes the list")]
    fn distances_of_array<'py>(
        &self,
        parts: Vec<PyBackedBytes>,
        shape: Vec<usize>,
        keywords: Keywords<'_, 'py>,
    ) -> Object<'py> {
        distances::of_array(keywords.py(), self.call("distances", keywords)?, parts, &shape)
    }
}

/// Python makes a small integer much faster from a machine's own.
#[derive(IntoPyObject)]
enum Distance {
    Small(u64),
    Large(BigUint),
}
