//! From the lines of a batch to its requests.

use knobel::{Budget, Game, Request, Result};
use serde::de::IgnoredAny;

/// The most lines that one object may be spread over.
const MAX_LINES: usize = 100_000;

pub struct Job {
    pub(super) line: Option<usize>,
    pub(super) request: Result<Request>,
}

impl Job {
    pub fn unnumbered(request: Request) -> Self {
        Self { line: None, request: Ok(request) }
    }
}

/// The jobs that a file's lines make, over the flags in `base`. Blank lines and comments make none.
pub fn jobs<'a>(
    game: &'a Game,
    base: &'a Request,
    lines: impl Iterator<Item = Result<String>> + Send + 'a,
    budget: &'a Budget,
) -> impl Iterator<Item = Job> + Send + 'a {
    // An error in the expansion comes up again when the request is run, with its id.
    let expanded = move |request: Request| match game.expand(&request, budget) {
        Ok(Some(requests)) => requests,
        _ => vec![request],
    };
    entries(lines).flat_map(move |(number, line)| {
        let requests = match line.and_then(|line| game.read_line(base, &line)) {
            Ok(requests) => requests.into_iter().flat_map(expanded).map(Ok).collect(),
            Err(error) => vec![Err(error)],
        };
        requests.into_iter().map(move |request| Job { line: Some(number), request })
    })
}

/// The numbered lines, where an indented JSON object counts as one. Read line by line, its position
/// would be answered without its options.
fn entries(
    lines: impl Iterator<Item = Result<String>>,
) -> impl Iterator<Item = (usize, Result<String>)> {
    let mut lines = (1..).zip(lines);
    std::iter::from_fn(move || {
        let (number, line) = lines.next()?;
        let opens_object = |line: &String| line.trim().trim_start_matches('[').trim() == "{";
        if !line.as_ref().is_ok_and(opens_object) {
            return Some((number, line));
        }
        Some((number, rest_of_object(lines.by_ref().map(|(_, line)| line))))
    })
}

fn rest_of_object(lines: impl Iterator<Item = Result<String>>) -> Result<String> {
    let mut object = "{".to_owned();
    for line in lines.take(MAX_LINES) {
        let line = line?;
        object.push_str(line.trim());
        let is_cut_short =
            || serde_json::from_str::<IgnoredAny>(&object).is_err_and(|it| it.is_eof());
        if line.trim_start().starts_with('}') && !is_cut_short() {
            break;
        }
    }
    Ok(object)
}
