//! `step`, which gives a position back in the form that it came in.

use knobel_core::internal::{Given, State, list};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};
use serde_json::{Value as Json, json};

use crate::call::Call;
use crate::{errors, input, output, questions};

pub fn step<'py>(
    call: &Call,
    position: &Bound<'py, PyAny>,
    moves: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = position.py();
    let given = call.given(position)?;
    let before = call.read(py, &given)?;
    // Where the numbers are the position's own array, any others of that shape keep its rules.
    let is_own_array = matches!(&given, Given::Numbers(numbers) if before.is(numbers));
    let after = questions::after(py, &call.job, before, input::text(moves)?)?;
    let is_flat = is_own_array && matches!(&given, Given::Numbers(it) if it.rows.is_empty());
    let reached = in_form_of(position, &*after, is_flat)?;
    if !is_own_array {
        warn_of_lost_rules(call, &reached, &*after)?;
    }
    Ok(reached)
}

fn in_form_of<'py>(
    given: &Bound<'py, PyAny>,
    state: &dyn State,
    is_flat: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let py = given.py();
    let lists =
        || state.array().filter(|_| is_flat).map_or_else(|| state.lists(), |it| json!(it.items));
    if given.is_instance_of::<PyTuple>() {
        return output::tuples(py, &lists());
    } else if given.is_instance_of::<PyList>() {
        return output::plain(py, &lists());
    }
    let dimensions = given.getattr_opt("ndim")?.and_then(|it| it.extract::<usize>().ok());
    if dimensions.is_none_or(|dimensions| dimensions == 0) {
        return state.text().into_bound_py_any(py);
    }
    let numpy = py.import("numpy")?;
    let kind = numpy.call_method1("asarray", (given,))?.getattr("dtype")?;
    let Some(array) = state.array() else {
        let lists = lists();
        let are_numbers = lists.as_array().is_some_and(|items| items.iter().all(Json::is_number));
        let lists = output::plain(py, &lists)?;
        return if are_numbers { numpy.call_method1("array", (lists, kind)) } else { Ok(lists) };
    };
    let flat = numpy.call_method1("array", (array.items, kind))?;
    if is_flat { Ok(flat) } else { flat.call_method1("reshape", (array.shape,)) }
}

/// A position's text may bring its rules, and a keyword may set up a start. A loop that passed
/// `reached` on with the same keywords would then play another game in silence.
fn warn_of_lost_rules(call: &Call, reached: &Bound<'_, PyAny>, state: &dyn State) -> PyResult<()> {
    let py = reached.py();
    let (text, settings) = (state.text(), state.settings());
    let Some((read, read_settings)) = call.reread(py, input::given(reached)?)? else {
        return Ok(());
    };
    let lost = settings.iter().filter(|&(name, value)| read_settings.get(name) != Some(value));
    let lost: Vec<_> = lost.map(|(name, value)| format!("{name}={value}")).collect();
    if read != text {
        let advice = "leave out the keywords that set up a start from here on";
        errors::warn(py, &format!("these keywords read {text} as {read}: {advice}"))
    } else if lost.is_empty() {
        Ok(())
    } else {
        let lost = list(lost, "and");
        errors::warn(
            py,
            &format!("the position reached does not bring its rules: give {lost} from here on"),
        )
    }
}
