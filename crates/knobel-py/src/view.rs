//! An answer's text and picture, which are made only when they are wanted.

use std::sync::Arc;

use knobel::answer::{Finding, Presentation};
use knobel::view::{dot, svg};
use knobel::{Answer, Budget};
use pyo3::prelude::*;
use serde_json::json;

use crate::job::Job;
use crate::{output, wording};

/// The text ends here, since it may list 2^64 moves.
const MAX_TEXT_BYTES: usize = 1 << 16;

#[pyclass(frozen, module = "knobel._native")]
pub struct View(Arc<Answer>);

impl View {
    pub fn new(answer: Answer) -> Self {
        Self(Arc::new(answer))
    }
}

#[pymethods]
impl View {
    fn render<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let answer = Arc::clone(&self.0);
        let rendering = Job::unlimited(py)?.run(py, move |budget| {
            let finding = text(&answer, false, budget);
            Ok(json!({
                "text": text(&answer, true, budget),
                "finding": format!("{}\n\n{finding}", answer.presentation.description).trim_end(),
                "svg": picture(&answer),
                "dot": dot(&answer),
            }))
        })?;
        output::plain(py, &rendering)
    }
}

/// What the command prints, perhaps without the problem.
fn text(answer: &Answer, with_problem: bool, budget: &Budget) -> String {
    let mut bytes = vec![0; MAX_TEXT_BYTES];
    let mut free = &mut bytes[..];
    let is_whole =
        knobel_cli::embedded::write_text(&mut free, answer, with_problem, budget).is_ok();
    let length = MAX_TEXT_BYTES - free.len();
    let text = String::from_utf8_lossy(&bytes[..length]);
    let text = match text.rsplit_once(char::is_whitespace) {
        Some((start, _)) if !is_whole => format!("{start}\n..."),
        _ => text.trim_end().to_owned(),
    };
    wording::report(text)
}

/// The graph, the solution that plays itself if its steps were asked for, or the position.
fn picture(answer: &Answer) -> Option<String> {
    let Presentation { scene, frames, description, .. } = &answer.presentation;
    Some(match (&answer.finding, scene.as_ref()) {
        (Finding::Graph(graph), _) => svg::graph(graph, &answer.presentation),
        (Finding::Solution(_) | Finding::Decision(_), start) if !frames.is_empty() => {
            svg::animation(start?, frames, description)
        }
        (_, scene) => svg::scene(scene?, description),
    })
}

fn dot(answer: &Answer) -> Option<String> {
    let Finding::Graph(graph) = &answer.finding else { return None };
    Some(dot::graph(graph, &answer.presentation.description))
}
