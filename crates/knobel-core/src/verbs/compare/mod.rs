//! `compare`: the textbook searches side by side on one position.

mod algorithm;
mod options;
mod two_players;

use std::time::Duration;

pub use algorithm::Algorithm;
pub use options::CompareOptions;
pub use two_players::{TreeAlgorithm, TreeCompareOptions, TreeComparison, TreeRun, compare_trees};

use crate::error::or_limit;
use crate::model::rules::check_players;
use crate::runtime::platform::clock::Instant;
use crate::search::{End, Estimate, Heuristic, Node, Prepared, Report, Search};
use crate::{Budget, Cancel, Error, Limit, Playable, Players, Result, Rules, Status};

pub(crate) const MAX_WEIGHT: f64 = 1000.0;
/// Enough for breadth-first search to see all 181,440 positions of the 8-puzzle.
const DEFAULT_NODE_LIMIT: usize = 200_000;
/// By default a search expands no more than this many bytes of positions, since the time that a
/// node takes grows with its size.
const DEFAULT_BYTE_LIMIT: usize = 32_000_000;

/// Several searches on one position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison<G: Rules> {
    /// Solved, unsolvable or unknown.
    pub status: Status,
    /// Why there is no solution, where the game can tell without a search.
    pub reason: Option<String>,
    /// The most nodes that each search could expand.
    pub node_limit: usize,
    /// One for each search, and for each heuristic if it takes one.
    pub runs: Vec<SearchRun<G>>,
    /// What stopped a search. The node limit counts only if no search settled the question.
    pub limit: Option<Limit>,
}

/// How one search did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SearchRun<G: Rules> {
    /// The search.
    pub algorithm: Algorithm,
    /// The name of its heuristic, if it takes one.
    pub heuristic: Option<&'static str>,
    /// What weighted A* multiplies h by.
    pub weight: Option<f64>,
    /// What it found, and what that cost.
    pub report: Report<G>,
    /// Whether it proves that no solution has fewer moves than its own.
    pub optimal: bool,
    /// The time that it took, without preparing the heuristic.
    pub elapsed: Duration,
}

/// Runs textbook searches on a puzzle, one after another.
///
/// # Errors
/// If the position does not belong to these rules, they are a game for two (see
/// [`compare_trees`]), or an option does not suit them.
///
/// ```
/// use knobel::Budget;
/// use knobel::tiles::{Goal, Position, Tiles};
/// use knobel::verbs::{self, Algorithm, CompareOptions};
///
/// let start: Position = "8 1 3/4 0 2/7 6 5".parse()?;
/// let tiles = Tiles::new(Goal::BlankLast.on(start.shape()));
/// let options =
///     CompareOptions::default().with_algorithms([Algorithm::BreadthFirst, Algorithm::AStar]);
/// let runs = verbs::compare(&tiles, &start, &options, &Budget::default())?.runs;
/// assert!(runs.iter().all(|run| run.optimal));
/// assert!(runs[1].report.effort.expanded < runs[0].report.effort.expanded / 10);
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn compare<G: Playable>(
    game: &G,
    start: &G::Position,
    options: &CompareOptions<G>,
    budget: &Budget,
) -> Result<Comparison<G>> {
    // The traces stay in memory together. One that does not fit is left out.
    let node_bytes = 2 * size_of::<Node<G>>() + game.position_bytes(start);
    let (mut memory, mut bytes) = (budget.reserve(0)?, 0);
    compare_with(game, start, options, &[], budget, &mut |report, _| {
        let more = report.trace.as_ref().map_or(0, |trace| trace.nodes.len() * node_bytes);
        match memory.grow_to(bytes + more, budget) {
            Ok(()) => bytes += more,
            Err(_) => report.trace = None,
        }
    })
}

/// [`compare`], which shows `after_each` each report as it is made, and how many there will be.
/// The `own` heuristics come with their estimates, and follow those of the options.
pub(crate) fn compare_with<G: Playable>(
    game: &G,
    start: &G::Position,
    options: &CompareOptions<G>,
    own: &[(Heuristic<G>, Estimate<'_, G>)],
    budget: &Budget,
    after_each: &mut dyn FnMut(&mut Report<G>, usize),
) -> Result<Comparison<G>> {
    check_players::<G>("compare", Players::One)?;
    game.check_position(start)?;
    game.check_comparable()?;
    let weight = super::check_range("weight", options.weight, 1.0..=MAX_WEIGHT)?;
    let node_limit = options.node_limit(game, start);
    super::check_range("node_limit", node_limit, 1..=usize::MAX)?;
    let (mut algorithms, mut heuristics) = (options.algorithms.clone(), options.heuristics.clone());
    if algorithms.is_empty() {
        algorithms.extend(Algorithm::all::<G>());
    }
    if !algorithms.iter().any(|algorithm| algorithm.is_informed()) {
        heuristics.clear();
    } else if heuristics.is_empty() && own.is_empty() {
        heuristics.extend(G::TOOLKIT.heuristics().take(1));
    }
    let mut informed = prepare(&heuristics, game, budget)?;
    informed.extend(own.iter().map(|(heuristic, estimate)| PreparedHeuristic {
        heuristic: heuristic.clone(),
        estimate: Ok(Box::new(estimate)),
    }));
    let blind = [PreparedHeuristic::new(Heuristic::NONE, game, budget)?];
    let entries = algorithms.iter().flat_map(|&algorithm| {
        let heuristics = if algorithm.is_informed() { &informed[..] } else { &blind };
        heuristics.iter().map(move |heuristic| (algorithm, heuristic))
    });
    let entries: Vec<_> = entries.collect();

    let mut runs = Vec::new();
    for (done, &(algorithm, heuristic)) in entries.iter().enumerate() {
        let share = share_of_time(budget, entries.len() - done);
        let mut search = Search::new(game, start, &share).with_node_limit(node_limit);
        if let Some(expansions) = options.trace_limit {
            search = search.with_trace(expansions);
        }
        let mut run = run(algorithm, heuristic, &search, weight)?;
        after_each(&mut run.report, entries.len());
        runs.push(run);
    }

    let (status, reason) = verdict(game, start, &runs, budget);
    let limit = overall_limit(runs.iter().filter_map(|run| run.report.limit()), status);
    Ok(Comparison { status, reason, node_limit, runs, limit })
}

impl<G: Rules> CompareOptions<G> {
    /// The limit that was set, or the default for positions like `start`.
    pub(crate) fn node_limit(&self, game: &G, start: &G::Position) -> usize {
        self.node_limit.unwrap_or_else(|| {
            (DEFAULT_BYTE_LIMIT / game.position_bytes(start).max(1)).clamp(1, DEFAULT_NODE_LIMIT)
        })
    }
}

/// To outgrow the node limit is a result like any other, unless it leaves the question open.
fn overall_limit(mut limits: impl Iterator<Item = Limit>, status: Status) -> Option<Limit> {
    let limit = limits.find(|&limit| limit != Limit::Nodes);
    limit.or((status == Status::Unknown).then_some(Limit::Nodes))
}

/// A heuristic with its estimate, unless its table did not fit the budget.
struct PreparedHeuristic<'a, G: Playable> {
    heuristic: Heuristic<G>,
    estimate: Result<Prepared<'a, G>, Limit>,
}

impl<'a, G: Playable> PreparedHeuristic<'a, G> {
    fn new(heuristic: Heuristic<G>, game: &'a G, budget: &Budget) -> Result<Self> {
        let estimate = or_limit((heuristic.prepare)(game, budget));
        let estimate = estimate.map_err(|error| error.in_setting("heuristic"))?;
        Ok(Self { heuristic, estimate })
    }
}

/// Of several heuristics, one that does not suit the board is left out with a warning.
fn prepare<'a, G: Playable>(
    heuristics: &[Heuristic<G>],
    game: &'a G,
    budget: &Budget,
) -> Result<Vec<PreparedHeuristic<'a, G>>> {
    let mut prepared = Vec::new();
    for heuristic in heuristics {
        match PreparedHeuristic::new(heuristic.clone(), game, budget) {
            Err(Error::Input(error)) if heuristics.len() > 1 => {
                budget.warn(format_args!("{error}"));
            }
            ready => prepared.push(ready?),
        }
    }
    Ok(prepared)
}

/// An equal part of the time that is left, so that a slow search leaves some for those after it.
pub(crate) fn share_of_time(budget: &Budget, searches: usize) -> Budget {
    match (budget.time_left(), u32::try_from(searches)) {
        (Some(left), Ok(searches)) => budget.clone().with_time_limit(left / searches),
        _ => budget.clone(),
    }
}

fn run<G: Playable>(
    algorithm: Algorithm,
    prepared: &PreparedHeuristic<'_, G>,
    search: &Search<'_, G>,
    weight: f64,
) -> Result<SearchRun<G>> {
    let began = Instant::now();
    let report = match &prepared.estimate {
        Ok(estimate) => or_limit(algorithm.run(search, estimate, weight))?,
        Err(limit) => Err(*limit),
    };
    let report = report.unwrap_or_else(|limit| Report::new(End::Stopped(limit)));
    // Where steps chain into moves, the fewest steps need not be the fewest moves.
    let proves = !G::CHAINS
        && !report.unproved
        && algorithm.is_optimal(prepared.heuristic.admissible, weight);
    Ok(SearchRun {
        algorithm,
        heuristic: algorithm.is_informed().then_some(prepared.heuristic.name),
        weight: (algorithm == Algorithm::WeightedAStar).then_some(weight),
        optimal: report.steps().is_some_and(|steps| proves || steps.is_empty()),
        elapsed: began.elapsed(),
        report,
    })
}

/// What the searches settled. Failing a solution, the game's solver is asked for a proof that
/// takes no search, such as a parity: without it, searches that cannot succeed look merely slow.
fn verdict<G: Playable>(
    game: &G,
    start: &G::Position,
    runs: &[SearchRun<G>],
    budget: &Budget,
) -> (Status, Option<String>) {
    let settled =
        runs.iter().map(|run| run.report.status()).find(|&status| status != Status::Unknown);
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
