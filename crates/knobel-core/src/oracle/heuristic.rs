//! `compare` with a heuristic that a program brings, and whether that is admissible.

use serde_json::{Value as Json, json};

use super::Data;
use crate::adapters::compare::Problem;
use crate::search::{self, Heuristic};
use crate::text::{counted, grouped};
use crate::verbs::{SearchRun, share_of_time};
use crate::{Answer, Budget, Puzzle, Request, Result};

/// An estimate from outside the library.
pub struct OwnHeuristic<'a> {
    /// What the answer calls it.
    pub name: &'static str,
    /// Guesses the distance of a position, which it gets [as lists](Data::lists).
    pub estimate: &'a dyn Fn(Json) -> usize,
}

/// What is known of one heuristic.
struct Check<'a, P> {
    /// The positions whose exact distance it was held against.
    checked: usize,
    /// Whether those are all that can be solved.
    is_complete: bool,
    /// A position, its estimate, and the fewer steps that are known to solve it.
    counterexample: Option<(&'a P, usize, usize)>,
}

pub(super) fn compare<G: Data + Puzzle>(
    request: &Request,
    own: &[OwnHeuristic<'_>],
    budget: &Budget,
) -> Result<Answer> {
    let (game, start) = G::read(request, budget)?;
    let game = &game;
    let problem = Problem::read(game, start, request, budget)?;
    let estimates: Vec<_> =
        own.iter().map(|it| |position: &G::Position| (it.estimate)(game.lists(position))).collect();

    // The searches keep at least half of the time.
    let checking = share_of_time(budget, 2);
    let nearest = search::nearest(game, problem.node_limit(), &checking)?;
    let (positions, is_complete) = (&nearest.positions, nearest.is_complete);
    let mut checks: Vec<_> =
        estimates.iter().map(|it| check(it, positions, is_complete, &checking)).collect();

    let heuristics = own.iter().zip(&checks).zip(&estimates).map(|((own, check), estimate)| {
        let admissible = check.admissible() == Some(true);
        (Heuristic { name: own.name, admissible, ..Heuristic::NONE }, estimate as _)
    });
    let (mut answer, runs) = problem.answer(&heuristics.collect::<Vec<_>>(), budget)?;

    // Far from the goal, any solution that was found bounds the distances along it.
    let path = shortest_path(game, problem.position(), &runs)?;
    for (check, estimate) in checks.iter_mut().zip(&estimates) {
        if check.admissible().is_none() {
            check.counterexample = self::check(estimate, &path, false, budget).counterexample;
        }
    }
    let reports = own.iter().zip(&checks).map(|(own, check)| check.report(own.name, game));
    let (fields, notes): (Vec<_>, Vec<_>) = reports.unzip();
    answer.fields.insert("heuristics".to_owned(), fields.into());
    answer.presentation.notes.extend(notes.into_iter().map(Into::into));
    Ok(answer)
}

/// Holds `estimate` against positions and the steps that solve them, up to the first that it
/// overestimates.
fn check<'a, P>(
    estimate: &dyn Fn(&P) -> usize,
    solved: &'a [(P, usize)],
    is_complete: bool,
    budget: &Budget,
) -> Check<'a, P> {
    let mut checked = 0;
    let mut within = solved.iter().take_while(|_| budget.check().is_ok());
    let counterexample = within.find_map(|(position, steps)| {
        checked += 1;
        let estimate = estimate(position);
        (estimate > *steps).then_some((position, estimate, *steps))
    });
    Check { checked, is_complete: is_complete && checked == solved.len(), counterexample }
}

/// The positions along the shortest solution of the `runs`, with the steps left, from the goal.
fn shortest_path<G: Puzzle>(
    game: &G,
    start: &G::Position,
    runs: &[SearchRun<G>],
) -> Result<Vec<(G::Position, usize)>> {
    let solutions = runs.iter().filter_map(|run| run.report.steps());
    let Some(steps) = solutions.min_by_key(|steps| steps.len()) else { return Ok(Vec::new()) };
    let mut path = vec![start.clone()];
    for (before, step) in steps.iter().enumerate() {
        path.push(game.after(&path[before], step)?);
    }
    Ok(path.into_iter().rev().zip(0..).collect())
}

impl<P> Check<'_, P> {
    fn admissible(&self) -> Option<bool> {
        if self.counterexample.is_some() { Some(false) } else { self.is_complete.then_some(true) }
    }

    /// As a field and as a note.
    fn report<G: Data<Position = P>>(&self, name: &str, game: &G) -> (Json, String) {
        let written = self.counterexample.map(|(it, h, steps)| (game.write_position(it), h, steps));
        let checked = grouped(self.checked);
        let note = match &written {
            Some((position, estimate, steps)) => format!(
                "{name} is not admissible: it estimates {estimate} for {position}, which can be \
                 solved in {}.",
                counted(steps, G::STEP_NOUN)
            ),
            None if self.is_complete => format!(
                "{name} is admissible: it overestimates none of the {checked} positions that can \
                 be solved."
            ),
            None => format!(
                "{name} may be admissible: it overestimates none of the {checked} positions nearest \
                 to the goal, but there are more."
            ),
        };
        let counterexample = written.map(|(position, estimate, steps)| {
            json!({"position": position, "estimate": estimate, "solved_in": steps})
        });
        let field = json!({
            "name": name,
            "admissible": self.admissible(),
            "checked": self.checked,
            "counterexample": counterexample,
        });
        (field, note)
    }
}
