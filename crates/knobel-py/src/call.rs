//! One call of a function: its keywords as a request and limits.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use knobel::answer::Fields;
use knobel::{Budget, Request, Setting, Takes};
use knobel_core::internal::{Given, LAYOUT, Layout, Oracle, State, closest};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyRange, PyRangeMethods, PyString};
use serde_json::Value as Json;

use crate::catalog::{Function, MEMORY_LIMIT, PROGRESS, THREADS, TIME_LIMIT, WORK_DIR};
use crate::errors::{InputError, in_keyword, raised};
use crate::job::Job;
use crate::process::Process;
use crate::{heuristic, input, output};

const MAX_THREADS: usize = 1024;
/// So much text is read in no time, unless a number in it stands for a large board.
const SHORT_TEXT: usize = 1024;

pub struct Call {
    pub oracle: &'static Oracle,
    function: Function,
    /// Without its position.
    pub request: Request,
    pub job: Job,
    /// The functions that were given as heuristics.
    pub heuristics: Vec<Arc<heuristic::Function>>,
    process: Arc<Process>,
}

impl Call {
    pub fn new(
        oracle: &'static Oracle,
        function: Function,
        keywords: &Bound<'_, PyDict>,
    ) -> PyResult<Self> {
        let py = keywords.py();
        let process = Process::current(py)?;
        let mut request = Request::new(function.game.about.name, function.verb.name, "");
        let (mut budget, mut progress, mut heuristics) = (process.budget.clone(), None, Vec::new());
        for (name, mut value) in keywords {
            let name = name.cast::<PyString>()?.to_string_lossy();
            let is_named = |it: &&Setting| it.name == name || it.aliases.contains(&&*name);
            let setting = function.settings().find(is_named);
            if setting.is_none() && !function.limits().any(|it| it.0 == name) {
                return Err(unexpected(function, &name));
            }
            if name == heuristic::KEYWORD {
                (value, heuristics) = heuristic::split(&value)?;
            }
            match setting {
                _ if value.is_none() => {}
                Some(setting) => {
                    let value = read_setting(oracle, setting, &value)
                        .map_err(|error| within_keyword(py, &name, error))?;
                    if request.settings.insert(setting.name.to_owned(), value).is_some() {
                        let (function, name) = (function.name, setting.name);
                        let message = format!("{function}() got two values for '{name}'");
                        return Err(PyTypeError::new_err(message));
                    }
                }
                None if name == PROGRESS && value.is_callable() => progress = Some(value.unbind()),
                None => budget = with_limit(budget, &name, &value)?,
            }
        }
        Ok(Self { oracle, function, request, job: Job::new(budget, progress), heuristics, process })
    }

    /// The request about `position`, or about each if it is a list under `layout="batch"`, and
    /// whether it is that.
    pub fn requests(&self, position: &Bound<'_, PyAny>) -> PyResult<(bool, Vec<Request>)> {
        let about = |request: &Request, position: &Bound<'_, PyAny>| {
            position.py().check_signals()?;
            let request = self.oracle.about(request, &self.given(position)?);
            request.map_err(|error| raised(position.py(), &error))
        };
        let is_batch = Layout::of(&self.request) == Ok(Some(Layout::Batch));
        if !is_batch || !(input::is_sequence(position) || position.hasattr("__array__")?) {
            return Ok((false, vec![about(&self.request, position)?]));
        }
        let mut each = self.request.clone();
        each.settings.remove(LAYOUT.name);
        Ok((true, position.try_iter()?.map(|it| about(&each, &it?)).collect::<PyResult<_>>()?))
    }

    /// A position. An answer stands for the one that it shows, under the rules that no keyword replaces.
    pub fn given(&self, position: &Bound<'_, PyAny>) -> PyResult<Given> {
        let py = position.py();
        if position.is_none() {
            return Ok(Given::Text(String::new()));
        }
        let is_plain = input::is_sequence(position) || position.is_instance_of::<PyString>();
        if is_plain || !output::has_fields(position)? {
            return input::given(position);
        }
        let is_given = |name| self.request.settings.contains_key(name);
        let is_replaced = |name| {
            let mut opposites =
                self.function.settings().filter(|it| it.takes == Takes::OppositeOf(name));
            is_given(name) || opposites.any(|it| is_given(it.name))
        };
        let rules = Function::rules(self.function.game);
        let problem = PyDict::new(py);
        for name in rules.map(|it| it.name).filter(|name| !is_replaced(name)) {
            if position.contains(name)? {
                problem.set_item(name, position.get_item(name)?)?;
            }
        }
        problem.set_item("position", position.call_method0("_shown")?)?;
        input::given(&problem)
    }

    /// The position under the call's rules.
    pub fn read(&self, py: Python<'_>, given: &Given) -> PyResult<Arc<dyn State>> {
        if let Given::Numbers(numbers) = given
            && let Some(state) = self.process.known(&self.request, numbers)
        {
            return Ok(state.into());
        }
        let (oracle, request, asked) = (self.oracle, self.request.clone(), given.clone());
        let is_small = is_small(given) && request.settings.values().all(is_small_setting);
        let read = move |budget: &Budget| oracle.read(&request, &asked, budget);
        let state = self.job.ask(py, is_small, read)?.into();
        if let Given::Numbers(numbers) = given {
            self.process.keep(&self.request, numbers, &state);
        }
        Ok(state)
    }

    /// The settings under which `given` would be read, in silence, if it can be.
    pub fn reread(&self, py: Python<'_>, given: Given) -> PyResult<Option<(String, Fields)>> {
        let (oracle, request) = (self.oracle, self.request.clone());
        self.job.ask(py, is_small(&given), move |budget| {
            let state = oracle.read(&request, &given, &budget.clone().with_listener(|_| {}));
            Ok(state.ok().map(|state| (state.text(), state.settings())))
        })
    }
}

fn is_small(given: &Given) -> bool {
    match given {
        Given::Text(text) => is_small_text(text),
        Given::Numbers(numbers) => numbers.items.len() <= SHORT_TEXT,
    }
}

fn is_small_setting(value: &Json) -> bool {
    value.as_str().is_none_or(is_small_text)
}

pub fn is_small_text(text: &str) -> bool {
    let is_large = |digits: &[u8]| digits.iter().all(u8::is_ascii_digit);
    text.len() <= SHORT_TEXT && !text.as_bytes().windows(3).any(is_large)
}

fn unexpected(function: Function, name: &str) -> PyErr {
    let names = function.settings().map(|it| it.name).chain(function.limits().map(|it| it.0));
    let guess = closest(name, names).map(|it| format!(". Did you mean '{it}'?"));
    let (function, guess) = (function.name, guess.unwrap_or_default());
    PyTypeError::new_err(format!("{function}() got an unexpected keyword argument '{name}'{guess}"))
}

fn within_keyword(py: Python<'_>, name: &str, error: PyErr) -> PyErr {
    if error.is_instance_of::<InputError>(py) {
        in_keyword(py, name, error.value(py))
    } else {
        error
    }
}

/// The text that the command would take. The name of a setting's value tells what Python has for it.
fn read_setting(oracle: &Oracle, setting: &Setting, value: &Bound<'_, PyAny>) -> PyResult<Json> {
    let takes = if let Takes::Value(takes) = setting.takes { takes } else { "" };
    let joined = |separator| {
        let parts = value.try_iter()?.map(|part| input::text(&part?));
        parts.collect::<PyResult<Vec<_>>>().map(|parts| parts.join(separator))
    };
    let is_pair = input::is_sequence(value) && value.len()? == 2;
    let is_several = input::is_sequence(value) || input::is_set(value);
    Ok(Json::String(match value.cast::<PyRange>() {
        Ok(range) if takes.contains("..") && range.step()? == 1 && value.is_truthy()? => {
            format!("{}..{}", range.start()?, range.stop()? - 1)
        }
        _ if takes.contains("..") && (is_several || value.is_instance_of::<PyRange>()) => {
            let wanted = "expected a number, or a range of step 1 such as range(10, 15)";
            return Err(InputError::new_err(wanted));
        }
        _ if takes == "RxC" && is_pair => joined("x")?,
        _ if is_several && ["NAMES", "HOLES"].iter().any(|it| takes.starts_with(it)) => {
            joined(",")?
        }
        _ if takes == "GOAL" => {
            let goal = oracle.about(&Request::default(), &input::given(value)?);
            goal.map_err(|error| raised(value.py(), &error))?.position
        }
        _ => input::text(value)?,
    }))
}

fn with_limit(budget: Budget, name: &str, value: &Bound<'_, PyAny>) -> PyResult<Budget> {
    let refuse = |wanted: &str| in_keyword(value.py(), name, format_args!("expected {wanted}"));
    let number = Some(value).filter(|value| !value.is_instance_of::<PyBool>());
    Ok(match name {
        TIME_LIMIT => {
            let seconds = number.and_then(|it| it.extract().ok()).filter(|&it: &f64| it >= 0.0);
            let seconds =
                seconds.ok_or_else(|| refuse("a number of seconds, such as 10 or 0.5"))?;
            budget.with_time_limit(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        MEMORY_LIMIT => {
            let bytes = input::text(value).ok().and_then(|it| knobel_cli::embedded::size(&it).ok());
            let bytes = bytes.ok_or_else(|| refuse("bytes, or a size such as \"512M\""))?;
            budget.with_memory_limit(knobel_cli::embedded::allowed_memory(bytes))
        }
        THREADS => {
            let threads = number.and_then(|it| it.extract().ok());
            let threads = threads.filter(|it| (1..=MAX_THREADS).contains(it));
            budget.with_threads(threads.ok_or_else(|| refuse("a whole number from 1 to 1024"))?)
        }
        WORK_DIR => budget.with_work_dir(value.extract::<PathBuf>().map_err(|_| refuse("a path"))?),
        _ => return Err(refuse("a function of a message and the part that is done")),
    })
}
