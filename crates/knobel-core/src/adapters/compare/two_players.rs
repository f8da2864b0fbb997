//! `compare` as a request about a game for two.

use super::options::{self, MAX_NODES, pick};
use crate::adapters::AFTER;
use crate::adapters::history::History;
use crate::answer::{Finding, TreeComparison, TreeRow, TreeTrace, Visit};
use crate::search::{self, TreeEffort};
use crate::verbs::{self, TreeAlgorithm, TreeCompareOptions, TreeRun};
use crate::{
    Answer, Budget, Notation, Playable, Players, Request, Result, Setting, Status, Takes, Verb,
};

const SEARCH: Setting = Setting::new(
    "search",
    Takes::Value("NAMES"),
    "Some of minimax, alphabeta and memo (a transposition table), with commas [default: all]",
);
const NODE_LIMIT: Setting = Setting::new(
    "node_limit",
    Takes::Value("N"),
    "Stop each search after N visits [default: 2000000, fewer in very large positions]",
);
const TRACE: Setting =
    Setting::new("trace", Takes::Nothing, "List the positions visited, with their values");
const TRACE_LIMIT: Setting = Setting::new(
    "trace_limit",
    Takes::Value("N"),
    "Trace the first N visits of each search [default with `trace`: 1000]",
);

pub(in crate::adapters) const VERB: Verb = Verb::new(
    "compare",
    "Run minimax, alpha-beta and a transposition table side by side",
    &[AFTER, SEARCH, NODE_LIMIT, TRACE, TRACE_LIMIT],
);

pub(super) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    let (game, start) = G::read(request, budget)?;
    let history = History::read_legal(&game, start, request, &AFTER, budget)?;
    let algorithms =
        request.read(&SEARCH, |names| pick(names, &TreeAlgorithm::ALL, |it| it.names().0))?;
    let options = TreeCompareOptions::default()
        .with_algorithms(algorithms.unwrap_or_default())
        .with_node_limit(request.number(&NODE_LIMIT, 1..=MAX_NODES)?)
        .with_trace(options::trace_limit(request)?);
    let verbs::TreeComparison { status, node_limit, runs, limit } =
        verbs::compare_trees(&game, &history.reached, &options, budget)?;

    // A visit is held as it was found and as it is written, and a table of them is made from that.
    let (mut memory, mut bytes) = (budget.reserve(0)?, 0);
    let mut fits = |visit: &Visit| {
        bytes += 6 * (size_of::<Visit>() + visit.position.len()) + 64 * visit.skipped.len();
        memory.grow_to(bytes, budget).is_ok()
    };
    let searches = runs.into_iter().map(|run| row(&game, run, &mut fits)).collect();
    let finding = Finding::TreeComparison(TreeComparison { status, node_limit, searches });
    Ok(Answer { limit, ..Answer::showing(&game, &history.reached, history.picture(), finding) })
}

/// Its trace ends with the last visit that `fits`.
fn row<G: Notation>(game: &G, run: TreeRun<G>, fits: impl FnMut(&Visit) -> bool) -> TreeRow {
    let ((search, title, _), status, report) =
        (run.algorithm.names(), run.report.status(), run.report);
    let TreeEffort { visited, leaves, cutoffs, table_hits, stored, max_depth } = report.effort;
    let trace = report.trace.map(|trace| {
        let visits = trace.visits.into_iter().enumerate().map(|(id, it)| visit(game, id, &it));
        let visits: Vec<_> = visits.take_while(fits).collect();
        TreeTrace { truncated: visits.len() < visited, visits }
    });
    TreeRow {
        search,
        title,
        status,
        limit: report.wins.err(),
        visited,
        leaves,
        cutoffs,
        table_hits,
        stored,
        max_depth,
        seconds: run.elapsed.as_secs_f64(),
        winning_moves: report.winning_moves.iter().map(|step| game.write_move(step)).collect(),
        trace,
    }
}

fn visit<G: Notation>(game: &G, id: usize, visit: &search::Visit<G>) -> Visit {
    Visit {
        id,
        parent: visit.parent.as_ref().map(|&(parent, _)| parent),
        depth: visit.depth,
        text: visit.parent.as_ref().map(|(_, step)| game.write_move(step)),
        position: game.write_position(&visit.position),
        status: visit.wins.map_or(Status::Unknown, |wins| Status::of(Players::Two, wins)),
        cut_off: visit.cut_off,
        skipped: visit.skipped.iter().map(|step| game.write_move(step)).collect(),
        more_skipped: visit.more_skipped,
        table_hit: visit.table_hit,
    }
}
