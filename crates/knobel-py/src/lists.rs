//! The lists of an answer that can be too long to hold: moves, solutions and sequences.

use std::{io, mem};

use knobel::answer::{Fields, Finding, PuzzleSolution, Sequence, SolutionList};
use knobel::{Answer, BigUint, Budget, Error, Request};
use knobel_core::internal::{LongSolution, big_number};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use serde_json::{Value as Json, json};

use crate::output;

/// A list of more moves or terms is lazy. The terms of the heaps from 0 to a million are not.
const MAX_ITEMS: usize = 1 << 20;
/// A list of more solutions is lazy.
const MAX_SOLUTIONS: usize = 10_000;

/// Items that are at hand.
pub enum Items {
    Moves(Vec<String>),
    Solutions(Vec<Vec<String>>),
    Terms(Vec<u64>),
}

/// Items that are made when they are asked for.
pub enum Lazy {
    Moves { solution: LongSolution, skip: BigUint, count: BigUint },
    Solutions(SolutionList),
    Terms(Sequence),
}

pub enum List {
    Whole(Items),
    Lazy(Lazy),
}

/// The answer's JSON without such lists, and the lists by name.
pub fn split(
    request: &Request,
    answer: &mut Answer,
    budget: &Budget,
) -> knobel::Result<(Fields, Vec<(&'static str, List)>)> {
    let mut lists = Vec::new();
    let (mut more_solutions, mut whole) = (false, None);
    let sequences = mem::take(&mut answer.sequences);
    if let Finding::Solution(found) = &mut answer.finding {
        whole = Some((found.moves.clone(), found.solutions.clone(), found.truncated));
        if let Some(solution) = answer.presentation.long_solution.clone() {
            lists.push(("moves", moves(request, found, solution)));
        }
        if let Some(solutions) = found.solutions.take() {
            let list;
            (list, more_solutions) = first_solutions(solutions, &mut answer.limit, budget)?;
            lists.push(("solutions", list));
        }
    }
    let mut fields = object(json!(answer));
    fields.extend(more_solutions.then(|| ("more_solutions".to_owned(), json!(true))));
    lists.extend(sequences.iter().map(|sequence| (sequence.name, terms(sequence))));

    // The answer's text still wants them.
    answer.sequences = sequences;
    if let (Finding::Solution(found), Some(whole)) = (&mut answer.finding, whole) {
        (found.moves, found.solutions, found.truncated) = whole;
    }
    Ok((fields, lists))
}

pub fn object(value: Json) -> Fields {
    if let Json::Object(fields) = value { fields } else { Fields::new() }
}

/// The moves that `skip` and `take` ask for. Without `take` that is all, where the command would
/// list only the first of a huge solution.
fn moves(request: &Request, found: &mut PuzzleSolution, solution: LongSolution) -> List {
    let value = |count: &Option<knobel::Count>| count.as_ref().map(|it| it.value().clone());
    let (length, skip) =
        (value(&found.length).unwrap_or_default(), value(&found.skip).unwrap_or_default());
    // With `all`, it counts solutions.
    let take = request.settings.get("take").filter(|_| found.solutions.is_none());
    let take = take.and_then(|take| big_number(take.as_str()?).ok());
    let count = take.into_iter().fold(&length - &skip, Ord::min);
    (found.truncated, found.moves) = (count < length, Vec::new().into());
    match usize::try_from(&count) {
        Ok(count @ ..=MAX_ITEMS) => List::Whole(Items::Moves(solution.moves(&skip, count))),
        _ => List::Lazy(Lazy::Moves { solution, skip, count }),
    }
}

/// The list, and whether `take` left some out.
fn first_solutions(
    solutions: SolutionList,
    limit: &mut Option<knobel::Limit>,
    budget: &Budget,
) -> knobel::Result<(List, bool)> {
    let mut listed = Vec::new();
    let ended = solutions.each(budget, |number, moves| {
        listed.push(moves);
        if number > MAX_SOLUTIONS { Err(io::ErrorKind::QuotaExceeded.into()) } else { Ok(()) }
    });
    match ended {
        Ok(listing) => {
            *limit = limit.or(listing.limit);
            Ok((List::Whole(Items::Solutions(listed)), listing.more))
        }
        Err(_) if listed.len() > MAX_SOLUTIONS => {
            Ok((List::Lazy(Lazy::Solutions(solutions)), false))
        }
        Err(error) => Err(Error::Environment(error.to_string())),
    }
}

fn terms(sequence: &Sequence) -> List {
    if sequence.count() > MAX_ITEMS as u64 {
        return List::Lazy(Lazy::Terms(sequence.clone()));
    }
    List::Whole(Items::Terms(sequence.terms_from(0).collect()))
}

impl Items {
    pub fn into_python(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        match self {
            Self::Moves(moves) => output::list(py, moves, |it| it.into_bound_py_any(py)),
            Self::Solutions(all) => output::list(py, all, |it| it.into_bound_py_any(py)),
            Self::Terms(terms) => output::list(py, terms, |it| it.into_bound_py_any(py)),
        }
    }
}

impl Lazy {
    /// How many there are, where that is known before they are made.
    pub fn length(&self) -> Option<BigUint> {
        match self {
            Self::Moves { count, .. } => Some(count.clone()),
            Self::Solutions(_) => None,
            Self::Terms(sequence) => Some(sequence.count().into()),
        }
    }
}
