//! A game, whose methods the functions of its module call.

use knobel::{BigUint, Error, ORACLES, Players};
use knobel_core::internal::{Given, Numbers, Oracle};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyByteArray, PyDict};
use serde_json::json;

use crate::call::Call;
use crate::catalog::Function;
use crate::errors::{InputError, raised, raised_within};
use crate::{answer, heuristic, output, state, step};

/// Among the distances of a call that a limit has stopped.
const NOT_REACHED: i64 = -2;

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
        let (py, oracle) = (position.py(), self.oracle);
        let call = self.call(verb, keywords)?;
        let (is_batch, requests) = call.requests(position)?;
        let is_counted =
            ["count", "per_distance"].iter().any(|&it| call.request.settings.contains_key(it));
        let heuristics = call.heuristics;
        let (is_batch, answers) = call.job.run_with_caller(py, move |budget, caller| {
            let (mut is_batch, mut answers) = (is_batch, Vec::new());
            for request in requests {
                let several = oracle.game.expand(&request, budget)?;
                is_batch |= several.is_some();
                for request in several.unwrap_or_else(|| vec![request]) {
                    let answer = heuristic::answer(oracle, &request, &heuristics, caller, budget)?;
                    answers.extend(answer::prepare(&request, answer, budget)?);
                }
            }
            Ok((is_batch, answers))
        })?;
        let is_one = !is_batch && !is_counted && answers.len() == 1;
        let answers = output::list(py, answers, |it| it.into_python(py, oracle.game, verb))?;
        if is_one { answers.get_item(0) } else { Ok(answers) }
    }

    fn distance(
        &self,
        position: Value<'_, '_>,
        keywords: Keywords<'_, '_>,
    ) -> PyResult<Option<Distance>> {
        let (py, call) = (position.py(), self.call("distance", keywords)?);
        let state = call.read(py, &call.given(position)?)?;
        let distance = state::ask(py, &call.job, state, |state, budget| state.distance(budget))?;
        Ok(distance.map(|it| u64::try_from(&it).map_or(Distance::Large(it), Distance::Small)))
    }

    fn best_moves(
        &self,
        position: Value<'_, '_>,
        keywords: Keywords<'_, '_>,
    ) -> PyResult<Vec<String>> {
        let (py, call) = (position.py(), self.call("best_moves", keywords)?);
        let state = call.read(py, &call.given(position)?)?;
        state::ask(py, &call.job, state, |state, budget| state.best_moves(budget))
    }

    fn legal_moves(
        &self,
        position: Value<'_, '_>,
        keywords: Keywords<'_, '_>,
    ) -> PyResult<Vec<String>> {
        let (py, call) = (position.py(), self.call("legal_moves", keywords)?);
        let moves = state::legal_moves(py, &call.job, call.read(py, &call.given(position)?)?)?;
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
        let (py, call) = (positions.py(), self.call("distances", keywords)?);
        let mut given = Vec::new();
        for (index, position) in positions.try_iter()?.enumerate() {
            py.check_signals()?;
            given.push(call.given(&position?).map_err(|error| at_index(py, index, error))?);
        }
        distances(py, call, given.len(), move |index, slot| slot.clone_from(&given[index]))
    }

    /// The same for an array of 64-bit integers, whose first dimension counts the positions.
    #[expect(clippy::needless_pass_by_value, reason = "PyO3 makes the list")]
    fn distances_of_array<'py>(
        &self,
        bytes: PyBackedBytes,
        shape: Vec<usize>,
        keywords: Keywords<'_, 'py>,
    ) -> Object<'py> {
        let (count, rows, cells) = match shape[..] {
            [count, cells] => (count, Vec::new(), cells),
            [count, rows, columns] if count > 0 => (count, vec![columns; rows], rows * columns),
            _ => (0, Vec::new(), 0),
        };
        let position = move |index: usize, slot: &mut Given| {
            let items = bytes.as_chunks().0[index * cells..][..cells].iter();
            let items = items.copied().map(i64::from_ne_bytes);
            if let Given::Numbers(numbers) = slot {
                numbers.items.clear();
                numbers.items.extend(items);
            } else {
                let (rows, items) = (rows.clone(), items.collect());
                *slot = Given::Numbers(Numbers { rows, items, is_array: true });
            }
        };
        distances(keywords.py(), self.call("distances", keywords)?, count, position)
    }
}

/// Python makes a small integer much faster from a machine's own.
#[derive(IntoPyObject)]
enum Distance {
    Small(u64),
    Large(BigUint),
}

fn distances(
    py: Python<'_>,
    call: Call,
    count: usize,
    position: impl Fn(usize, &mut Given) + Send + Sync + 'static,
) -> Object<'_> {
    let Call { oracle, request, job, .. } = call;
    let (found, bytes) = job.run(py, move |budget| {
        let mut distances = vec![NOT_REACHED; count];
        let found = oracle.distances(&request, &position, &mut distances, budget);
        Ok((found, distances.into_iter().flat_map(i64::to_ne_bytes).collect::<Vec<_>>()))
    })?;
    let array =
        py.import("numpy")?.call_method1("frombuffer", (PyByteArray::new(py, &bytes), "i8"))?;
    let Err((index, error)) = found else { return Ok(array) };
    let exception = with_index(py, index, &error);
    if matches!(error, Error::Stopped(_)) {
        exception.value(py).setattr("distances", array)?;
    }
    Err(exception)
}

fn at_index(py: Python<'_>, index: usize, error: PyErr) -> PyErr {
    let is_input = error.is_instance_of::<InputError>(py);
    if is_input { with_index(py, index, &Error::input(error.value(py))) } else { error }
}

fn with_index(py: Python<'_>, index: usize, error: &Error) -> PyErr {
    let exception = raised_within(py, error, &format!("positions[{index}]: "));
    exception.value(py).setattr("index", index).err().unwrap_or(exception)
}
