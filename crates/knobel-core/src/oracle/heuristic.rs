//! `compare` with a heuristic that a program brings, and whether that is admissible.

use rustc_hash::FxHashMap;
use serde_json::{Value as Json, json};

use super::Data;
use crate::adapters::compare::Problem;
use crate::model::rules::successors;
use crate::search::{self, Heuristic, Nearest};
use crate::text::{counted, grouped};
use crate::verbs::{SearchRun, share_of_time};
use crate::{Answer, Budget, Puzzle, Request, Reservation, Result};

/// An estimate in a hash table that may be half empty, and has just grown.
const BYTES_AN_ESTIMATE: usize = 64;

/// An estimate from outside the library.
pub struct OwnHeuristic<'a> {
    /// What the answer calls it.
    pub name: &'static str,
    /// Guesses the distance of a position, which it gets [as lists](Data::lists).
    pub estimate: &'a dyn Fn(Json) -> usize,
}

pub(super) fn compare<G: Data + Puzzle>(
    request: &Request,
    own: &[OwnHeuristic<'_>],
    budget: &Budget,
) -> Result<Answer> {
    let (game, start) = G::read(request, budget)?;
    let problem = Problem::read(&game, start, request, budget)?;

    // The searches keep at least half of the time.
    let checking = share_of_time(budget, 2);
    let nearest = search::nearest(&game, problem.node_limit(), &checking)?;
    let mut checks: Vec<_> =
        own.iter().map(|it| Check::new(&game, it, &nearest, &checking)).collect();

    let (mut answer, runs) = {
        let estimates: Vec<_> =
            checks.iter().map(|it| |at: &G::Position| it.estimate(at)).collect();
        let heuristics = checks.iter().zip(&estimates).map(|(check, estimate)| {
            let (name, admissible) = (check.own.name, check.admissible() == Some(true));
            (Heuristic { name, admissible, ..Heuristic::NONE }, estimate as _)
        });
        problem.answer(&heuristics.collect::<Vec<_>>(), budget)?
    };

    // Far from the goal, any solution that was found bounds the distances along it.
    let path = shortest_path(&game, problem.position(), &runs)?;
    for check in checks.iter_mut().filter(|it| it.admissible().is_none()) {
        let within = path.iter().take_while(|_| budget.check().is_ok());
        let mut estimates = within.map(|(at, steps)| (at, check.estimate(at), *steps));
        check.counterexample = estimates.find(|&(_, estimate, steps)| estimate > steps);
    }
    let (fields, notes): (Vec<_>, Vec<_>) = checks.iter().map(Check::report).unzip();
    answer.fields.insert("heuristics".to_owned(), fields.into());
    answer.presentation.notes.extend(notes.into_iter().map(Into::into));
    Ok(answer)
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

/// What is known of one heuristic.
struct Check<'a, G: Data> {
    game: &'a G,
    own: &'a OwnHeuristic<'a>,
    /// The estimates that were held against exact distances. The searches get these very values,
    /// or a function that changes its mind could pass here and mislead them.
    checked: FxHashMap<&'a G::Position, usize>,
    /// Whether those are of all the positions that can be solved.
    is_complete: bool,
    /// A position, its estimate, and the fewer steps that are known to solve it.
    counterexample: Option<(&'a G::Position, usize, usize)>,
    /// Whether it falls by more than 1 in a step between them, if all those steps were tried.
    has_cliff: Option<bool>,
    _memory: Option<Reservation>,
}

impl<'a, G: Data + Puzzle> Check<'a, G> {
    /// Holds `own` against the `nearest` positions, up to the first that it overestimates.
    fn new(
        game: &'a G,
        own: &'a OwnHeuristic<'a>,
        nearest: &'a Nearest<'_, G>,
        budget: &Budget,
    ) -> Self {
        let memory = budget.reserve(nearest.positions.len() * BYTES_AN_ESTIMATE).ok();
        let (mut checked, mut counterexample) = (FxHashMap::default(), None);
        let may_go_on = || memory.is_some() && budget.check().is_ok();
        for (position, distance) in nearest.positions.iter().take_while(|_| may_go_on()) {
            let estimate = (own.estimate)(game.lists(position));
            checked.insert(position, estimate);
            if estimate > *distance {
                counterexample = Some((position, estimate, *distance));
                break;
            }
        }
        let is_complete = nearest.is_complete && checked.len() == nearest.positions.len();
        let is_cliff = |(position, &estimate): (&&G::Position, &usize)| {
            let falls = |next| checked.get(next).is_some_and(|lower| lower + 1 < estimate);
            successors(game, position).iter().any(falls)
        };
        let has_cliff = checked.iter().take_while(|_| may_go_on()).any(is_cliff);
        let has_cliff = (has_cliff || may_go_on()).then_some(has_cliff);
        Self { game, own, checked, is_complete, counterexample, has_cliff, _memory: memory }
    }

    fn estimate(&self, position: &G::Position) -> usize {
        let ask = || (self.own.estimate)(self.game.lists(position));
        self.checked.get(position).copied().unwrap_or_else(ask)
    }

    fn admissible(&self) -> Option<bool> {
        if self.counterexample.is_some() { Some(false) } else { self.is_complete.then_some(true) }
    }

    /// A consistent heuristic is admissible too.
    fn consistent(&self) -> Option<bool> {
        match (self.admissible(), self.has_cliff) {
            (Some(false), _) | (_, Some(true)) => Some(false),
            (admissible, has_cliff) => has_cliff.and(admissible),
        }
    }

    /// As a field and as a note.
    fn report(&self) -> (Json, String) {
        let (name, checked) = (self.own.name, grouped(self.checked.len()));
        let written =
            self.counterexample.map(|(at, h, steps)| (self.game.write_position(at), h, steps));
        let consistency = match self.consistent() {
            Some(true) => " It is consistent too.",
            Some(false) => " It is not consistent: it can fall by more than 1 in one step.",
            None => "",
        };
        let note = match &written {
            Some((position, estimate, steps)) => format!(
                "{name} is not admissible: it estimates {estimate} for {position}, which can be \
                 solved in {}.",
                counted(steps, G::STEP_NOUN)
            ),
            None if self.is_complete => format!(
                "{name} is admissible: it overestimates none of the {checked} positions that can \
                 be solved.{consistency}"
            ),
            None => format!(
                "{name} may be admissible: it overestimates none of the {checked} positions nearest \
                 to the goal, but there are more.{consistency}"
            ),
        };
        let counterexample = written.map(|(position, estimate, steps)| {
            json!({"position": position, "estimate": estimate, "solved_in": steps})
        });
        let field = json!({
            "name": name,
            "admissible": self.admissible(),
            "consistent": self.consistent(),
            "checked": self.checked.len(),
            "counterexample": counterexample,
        });
        (field, note)
    }
}
