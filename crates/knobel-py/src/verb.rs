//! A verb, asked about one position or a batch.

use std::thread;
use std::time::{Duration, Instant};

use knobel::{Budget, Limit};
use pyo3::prelude::*;

use crate::call::Call;
use crate::errors::at_index;
use crate::job::Caller;
use crate::{answer, heuristic, output};

/// The settings with which `random` gives a list, however short.
const COUNTS: [&str; 2] = ["count", "per_distance"];
/// Answers that took this long to convert take long to free too, and Ctrl-C would wait for that.
const SLOW: Duration = Duration::from_millis(100);

pub fn run<'py>(mut call: Call, position: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let py = position.py();
    let (positions, is_batch) = call.positions(position)?;
    let Call { oracle, request, job, heuristics, .. } = call;
    let verb = request.verb.clone();
    let mut is_list = is_batch || COUNTS.iter().any(|&it| request.settings.contains_key(it));
    let work = move |budget: &Budget, caller: &Caller| {
        let mut answers = Vec::new();
        let mut ask = |given| -> knobel::Result<()> {
            let request = oracle.about(&request, given)?;
            let several = oracle.game.expand(&request, budget)?;
            is_list |= several.is_some();
            for request in several.unwrap_or_else(|| vec![request]) {
                // After the time limit each still gets an answer, which says so.
                if budget.check() == Err(Limit::Cancelled) {
                    return Err(Limit::Cancelled.into());
                }
                let answer = heuristic::answer(oracle, &request, &heuristics, caller, budget)?;
                answers.extend(answer::prepare(&request, answer, budget)?);
            }
            Ok(())
        };
        let mut each = positions.iter().enumerate();
        let asked = each.try_for_each(|(index, given)| ask(given).map_err(|error| (index, error)));
        match asked {
            Err((_, error)) if !is_batch => Err(error),
            asked => Ok(asked.map(|()| (answers, is_list))),
        }
    };
    let answered = job.run_with_caller(py, work)?;
    let (mut answers, is_list) = answered.map_err(|(index, error)| at_index(py, index, &error))?;
    let is_one = !is_list && answers.len() == 1;
    let began = Instant::now();
    let list = output::list(py, &mut answers, |it| it.take_python(py, oracle.game, &verb));
    if began.elapsed() > SLOW {
        // If there is no thread to be had, they are freed here.
        let _ = thread::Builder::new().spawn(move || drop(answers));
    }
    if is_one { list?.get_item(0) } else { list }
}
