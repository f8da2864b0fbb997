//! `compare`: the textbook searches side by side on one position.

mod method;
mod plan;
mod trace;

use std::time::Instant;

use method::Method;
use plan::Plan;
use trace::Scribe;

use super::AFTER;
use super::history::History;
use crate::answer::{Choice, Comparison, Finding, SearchRow, Status};
use crate::model::error::or_limit;
use crate::model::rules;
use crate::search::{Effort, End, Heuristic, Prepared, Report, Search};
use crate::{Answer, Budget, Cancel, Error, Limit, Playable, Players, Request, Result, Verb};

pub(super) const VERB: Verb = Verb::new(
    "compare",
    "Run the textbook searches side by side",
    &[
        AFTER,
        plan::SEARCH,
        plan::HEURISTIC,
        plan::WEIGHT,
        plan::NODE_LIMIT,
        plan::TRACE,
        plan::TRACE_LIMIT,
    ],
);

pub(crate) fn searches<G: Playable>() -> Vec<Choice> {
    Method::all::<G>().map(Method::choice).filter(|_| G::PLAYERS == Players::One).collect()
}

pub(crate) fn heuristics<G: Playable>() -> Vec<Choice> {
    let choice = |Heuristic { name, help, .. }| Choice { name, title: name, help, informed: false };
    G::TOOLKIT.heuristics().map(choice).filter(|_| G::PLAYERS == Players::One).collect()
}

/// A heuristic made ready, unless its table did not fit the budget.
struct Guide<'a, G: Playable> {
    heuristic: Heuristic<G>,
    estimate: Result<Prepared<'a, G>, Limit>,
}

impl<'a, G: Playable> Guide<'a, G> {
    fn new(heuristic: Heuristic<G>, game: &'a G, budget: &Budget) -> Result<Self> {
        let estimate = or_limit((heuristic.prepare)(game, budget));
        let estimate = estimate.map_err(|error| error.in_setting("heuristic"))?;
        Ok(Self { heuristic, estimate })
    }
}

/// Of several heuristics, one that does not suit the board is left out with a warning.
fn guides<'a, G: Playable>(
    heuristics: &[Heuristic<G>],
    game: &'a G,
    budget: &Budget,
) -> Result<Vec<Guide<'a, G>>> {
    let mut guides = Vec::new();
    for heuristic in heuristics {
        match Guide::new(heuristic.clone(), game, budget) {
            Err(Error::Input(error)) if heuristics.len() > 1 => {
                budget.warn(format_args!("{error}"));
            }
            guide => guides.push(guide?),
        }
    }
    Ok(guides)
}

pub(super) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    let (game, start) = G::read(request, budget)?;
    let history = History::read_legal(&game, start, request, &AFTER, budget)?;
    let start = &history.reached;
    let plan = Plan::read(request, &game, start)?;

    let is_informed = |method: &Method| method.choice().informed;
    let is_guided = plan.methods.iter().any(is_informed);
    let guides = if is_guided { guides(&plan.heuristics, &game, budget)? } else { Vec::new() };
    let blind = [Guide::new(Heuristic::NONE, &game, budget)?];
    let entries = plan.methods.iter().flat_map(|method| {
        let guides = if is_informed(method) { &guides[..] } else { &blind };
        guides.iter().map(move |guide| (*method, guide))
    });
    let entries: Vec<_> = entries.collect();

    let mut scribe = Scribe::new(&game, entries.len(), budget)?;
    let mut searches = Vec::new();
    for (done, &(method, guide)) in entries.iter().enumerate() {
        let share = share_of_time(budget, entries.len() - done);
        let search = Search::new(&game, start, &share).with_node_limit(plan.node_limit);
        let search = match plan.trace_limit {
            Some(expansions) => search.with_trace(expansions),
            None => search,
        };
        searches.push(run(method, guide, &search, plan.weight, &mut scribe)?);
    }

    let (status, reason) = verdict(&game, start, &searches, budget);
    // A row that outgrows the node limit is a result like any other, as long as something settled
    // the question.
    let mut limits = searches.iter().filter_map(|row| row.limit);
    let limit = limits.find(|&limit| limit != Limit::Nodes);
    let limit = limit.or((status == Status::Unknown).then_some(Limit::Nodes));
    let comparison = Comparison { status, reason, node_limit: plan.node_limit, searches };
    let mut answer =
        Answer::showing(&game, start, history.picture(), Finding::Comparison(comparison));
    answer.limit = limit;
    answer.presentation.scenes = scribe.scenes;
    Ok(answer)
}

/// An equal part of the time that is left, so that a slow search leaves some for those after it.
fn share_of_time(budget: &Budget, searches: usize) -> Budget {
    match (budget.time_left(), u32::try_from(searches)) {
        (Some(left), Ok(searches)) => budget.clone().with_time_limit(left / searches),
        _ => budget.clone(),
    }
}

fn run<G: Playable>(
    method: Method,
    guide: &Guide<'_, G>,
    search: &Search<'_, G>,
    weight: f64,
    scribe: &mut Scribe<'_, G>,
) -> Result<SearchRow> {
    let began = Instant::now();
    let report = match &guide.estimate {
        Ok(estimate) => or_limit(method.run(search, estimate, weight))?,
        Err(limit) => Err(*limit),
    };
    let never_began =
        |limit| Report { end: End::Stopped(limit), effort: Effort::default(), trace: None };
    let report = report.unwrap_or_else(never_began);
    let seconds = began.elapsed().as_secs_f64();

    let (game, choice) = (search.rules, method.choice());
    let chains = rules::chains(game, report.steps().unwrap_or_default());
    let moves: Vec<String> = chains.map(|chain| game.write_chain(chain)).collect();
    let (status, limit) = match report.end {
        End::Found(_) => (Status::Solved, None),
        End::Exhausted => (Status::Unsolvable, None),
        End::Stopped(limit) => (Status::Unknown, Some(limit)),
    };
    // Where steps chain into moves, the fewest steps need not be the fewest moves.
    let proves = !G::CHAINS && method.is_optimal(guide.heuristic.admissible, weight);
    Ok(SearchRow {
        search: choice.name,
        title: choice.title,
        heuristic: choice.informed.then_some(guide.heuristic.name),
        weight: (method == Method::WeightedAStar).then_some(weight),
        status,
        limit,
        length: report.steps().map(|_| moves.len()),
        depth: report.steps().map(<[_]>::len),
        optimal: status == Status::Solved && (proves || moves.is_empty()),
        expanded: report.effort.expanded,
        generated: report.effort.generated,
        peak_frontier: report.effort.peak_frontier,
        seconds,
        moves,
        trace: report.trace.as_ref().map(|trace| scribe.write(trace)),
    })
}

/// What the searches settled. Failing a solution, the game's solver is asked for a proof that
/// takes no search, such as a parity: without it, searches that cannot succeed look merely slow.
fn verdict<G: Playable>(
    game: &G,
    start: &G::Position,
    searches: &[SearchRow],
    budget: &Budget,
) -> (Status, Option<String>) {
    let settled = searches.iter().map(|row| row.status).find(|&status| status != Status::Unknown);
    if settled == Some(Status::Solved) {
        return (Status::Solved, None);
    }
    let at_once = Cancel::default();
    at_once.cancel();
    let outcome = game.solve(start, &budget.clone().with_cancel(at_once)).ok();
    match outcome.as_ref().and_then(|outcome| outcome.reason()) {
        Some(reason) => (Status::Unsolvable, Some(reason.to_owned())),
        None => (settled.unwrap_or(Status::Unknown), None),
    }
}
