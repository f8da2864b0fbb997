//! An answer on its way to Python. Most of that needs no GIL, and is done by the job.

use std::mem;

use knobel::answer::{Fields, Finding};
use knobel::text::counted;
use knobel::{Answer, Budget, Game, Players, Request};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use serde_json::json;

use crate::lists::{self, List};
use crate::source::Source;
use crate::view::View;
use crate::{output, wording};

/// An answer as JSON, and the lists that are too long for that.
pub struct Prepared {
    request: Request,
    fields: Fields,
    lists: Vec<(&'static str, List)>,
    /// What pictures are made from. A drawn position has none of its own.
    answer: Option<Box<Answer>>,
}

/// One for each line that the command prints as JSON.
pub fn prepare(
    request: &Request,
    answer: Answer,
    budget: &Budget,
) -> knobel::Result<Vec<Prepared>> {
    let mut answer = wording::answer(knobel::game(&request.game)?, answer);
    let Finding::Drawn { positions, .. } = &mut answer.finding else {
        let (fields, lists) = lists::split(request, &mut answer, budget)?;
        let (request, answer) = (request.clone(), Some(Box::new(answer)));
        return Ok(vec![Prepared { request, fields, lists, answer }]);
    };
    let positions = mem::take(positions);
    match answer.limit {
        Some(limit) if positions.is_empty() => return Err(limit.into()),
        Some(limit) => {
            let drawn = counted(positions.len(), "position");
            budget.warn(format_args!("stopped after {drawn}: {limit}"));
        }
        None => {}
    }
    let line = |drawn| {
        let mut fields = lists::object(json!(drawn));
        fields.extend(answer.settings.clone());
        Prepared { request: Request::default(), fields, lists: Vec::new(), answer: None }
    };
    Ok(positions.into_iter().map(line).collect())
}

impl Prepared {
    /// A `knobel.Answer`, which takes all but the JSON.
    pub fn take_python<'py>(
        &mut self,
        py: Python<'py>,
        game: &Game,
        verb: &str,
    ) -> PyResult<Bound<'py, PyAny>> {
        static MAKE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let fields = output::fields(py, &self.fields)?;
        for (name, list) in self.lists.drain(..) {
            match list {
                List::Whole(items) => fields.set_item(name, items.into_python(py)?)?,
                List::Lazy(lazy) => fields.set_item(name, Source::of(&self.request, name, lazy))?,
            }
        }
        let view = self.answer.take().map(|answer| View::new(*answer));
        let arguments = (fields, game.about.name, verb, game.players == Players::One, view);
        MAKE.import(py, "knobel._findings", "make_answer")?.call1(arguments)
    }
}
