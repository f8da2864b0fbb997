//! IDA* (Korf, 1985): depth-first searches under a rising bound on the length.
//!
//! This file owns the bound, the threads and the limits. Each heuristic has its own
//! [`BoundedSearch`], because that is fast only when it updates the heuristic move by move.

use std::convert::Infallible;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use knobel_core::internal::{Damage, share};
use knobel_core::text::grouped;
use knobel_core::{Budget, Limit};

use super::forecast;
use crate::model::{Direction, Metric};

/// How many nodes a thread generates between two checks of the budget.
const CHECK_EVERY: u64 = 4096;
/// An iteration is shared between threads once the one before it took this many nodes.
const MIN_PARALLEL_NODES: u64 = 4000;
/// Subtrees differ hugely in size, so it takes many to keep every thread busy to the end. An
/// iteration gets `min(previous nodes / NODES_PER_SUBTREE, SUBTREES_PER_THREAD * threads)`.
const NODES_PER_SUBTREE: u64 = 200;
const SUBTREES_PER_THREAD: usize = 256;

/// The steps of the blank.
pub(crate) type Path = Vec<Direction>;

/// Why a search ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The budget ran out.
    Stopped(Limit),
    /// It is time for a stronger heuristic.
    Upgrade,
    /// A table failed its checksum.
    Damaged,
}

impl From<Damage> for Halt {
    fn from(_: Damage) -> Self {
        Self::Damaged
    }
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::Stopped(limit)
    }
}

/// A path, proof that there is none within the bound, or neither.
pub(crate) type SearchResult = Result<Option<Path>, Halt>;

/// The depth-first search of one iteration, from one instance, pruned by one heuristic.
///
/// The heuristic is admissible, and is 0 only at the goal. In the single-tile metric it changes
/// by exactly 1 with each move.
pub(crate) trait BoundedSearch: Sync {
    /// The heuristic value of the start.
    fn initial_heuristic(&self) -> usize;

    /// The ways in which the search under `bound` extends `prefix` by one move.
    fn children(&self, prefix: &[Direction], bound: usize) -> Result<Vec<Path>, Halt>;

    /// Extends the empty `prefix`, or a child, to a solution of `bound` moves. None is shorter.
    fn search(
        &self,
        prefix: &[Direction],
        bound: usize,
        counter: &mut NodeCounter<'_>,
    ) -> SearchResult;
}

/// Given the nodes generated since its last call, says whether to keep the current heuristic.
pub(crate) type KeepHeuristic<'a> = &'a (dyn Fn(u64) -> bool + Sync);

/// A search that keeps what it has proved when it changes its heuristic.
pub(crate) struct IdaStar<'a> {
    pub(crate) budget: &'a Budget,
    pub(crate) metric: Metric,
    max_length: usize,
    /// No solution is shorter.
    pub(crate) bound: usize,
    /// The nodes generated so far.
    pub(crate) nodes: u64,
    /// What to tell the user, once, if the search looks likely to take hours.
    pub(crate) advice: Option<&'static str>,
    /// Whether the heuristic is the strongest that will be tried.
    pub(crate) has_final_heuristic: bool,
}

impl<'a> IdaStar<'a> {
    /// A search for a shortest solution, if it has at most `max_length` moves.
    pub(crate) fn new(metric: Metric, max_length: usize, budget: &'a Budget) -> Self {
        Self {
            budget,
            metric,
            max_length,
            bound: 0,
            nodes: 0,
            advice: None,
            has_final_heuristic: false,
        }
    }

    /// Raises the bound until there is a solution, or the search halts.
    pub(crate) fn run(
        &mut self,
        dfs: &dyn BoundedSearch,
        keep_heuristic: KeepHeuristic<'_>,
    ) -> SearchResult {
        self.bound = self.bound.max(dfs.initial_heuristic());
        let mut last_nodes = 0;
        while self.bound <= self.max_length {
            let warning = self.advice.filter(|_| self.has_final_heuristic).map(|advice| {
                let nodes = forecast::warning_threshold(
                    self.metric,
                    dfs.initial_heuristic(),
                    self.bound,
                    self.budget,
                );
                (self.nodes + nodes, advice)
            });
            let iteration = Iteration {
                budget: self.budget,
                bound: self.bound,
                keep_heuristic,
                warning,
                nodes: AtomicU64::new(self.nodes),
                outcome: OnceLock::new(),
            };
            if last_nodes >= MIN_PARALLEL_NODES && self.budget.threads() > 1 {
                let subtrees =
                    usize::try_from(last_nodes / NODES_PER_SUBTREE).unwrap_or(usize::MAX);
                iteration.search_in_parallel(
                    dfs,
                    subtrees.min(SUBTREES_PER_THREAD * self.budget.threads()),
                )?;
            } else {
                iteration.search(dfs, &[]);
            }
            last_nodes = iteration.nodes.into_inner() - self.nodes;
            self.nodes += last_nodes;
            self.advice.take_if(|_| warning.is_some_and(|(nodes, _)| nodes <= self.nodes));
            if let Some(outcome) = iteration.outcome.into_inner() {
                return outcome.map(Some);
            }
            self.bound += self.metric.stride();
        }
        Ok(None)
    }
}

/// What the threads share while they search under one bound.
struct Iteration<'a> {
    budget: &'a Budget,
    bound: usize,
    keep_heuristic: KeepHeuristic<'a>,
    /// The count of nodes at which to warn, and the advice that goes with it.
    warning: Option<(u64, &'static str)>,
    nodes: AtomicU64,
    /// Set by the first thread that finds a solution or has to halt.
    outcome: OnceLock<Result<Path, Halt>>,
}

impl Iteration<'_> {
    fn search(&self, dfs: &dyn BoundedSearch, prefix: &[Direction]) {
        let mut counter = NodeCounter { iteration: self, unreported: 0 };
        let result = dfs.search(prefix, self.bound, &mut counter);
        // Subtrees too small to reach a check of their own must still count and obey the limits.
        let result = match (result, counter.report()) {
            (Ok(None), Err(halt)) => Err(halt),
            (result, _) => result,
        };
        if let Some(outcome) = result.transpose() {
            self.outcome.get_or_init(|| outcome);
        }
    }

    fn search_in_parallel(&self, dfs: &dyn BoundedSearch, subtrees: usize) -> Result<(), Halt> {
        let mut prefixes = self.split(dfs, subtrees)?.into_iter();
        let mut is_alone = true;
        while self.outcome.get().is_none() && prefixes.len() > 0 {
            // A lone thread asks again after each subtree, since a batch may have freed another.
            let Ok(workers) = share(prefixes.by_ref(), true, self.budget, |queue| {
                for prefix in queue {
                    self.search(dfs, &prefix);
                    if is_alone || self.outcome.get().is_some() {
                        break;
                    }
                }
                Ok::<_, Infallible>(())
            });
            is_alone = workers.len() == 1;
        }
        Ok(())
    }

    /// The roots of subtrees that together hold every solution within the bound.
    fn split(&self, dfs: &dyn BoundedSearch, wanted: usize) -> Result<Vec<Path>, Halt> {
        let mut prefixes = vec![Path::new()];
        for _ in 0..self.bound {
            if !(1..wanted).contains(&prefixes.len()) {
                break;
            }
            self.budget.check()?;
            let children = prefixes.iter().map(|prefix| dfs.children(prefix, self.bound));
            prefixes = children.collect::<Result<Vec<_>, _>>()?.concat();
        }
        Ok(prefixes)
    }
}

/// Counts one thread's nodes, and tells it when to stop.
pub(crate) struct NodeCounter<'a> {
    iteration: &'a Iteration<'a>,
    unreported: u64,
}

impl NodeCounter<'_> {
    #[inline]
    pub(crate) fn count(&mut self, nodes: usize) -> Result<(), Halt> {
        self.unreported += nodes as u64;
        if self.unreported < CHECK_EVERY { Ok(()) } else { self.report() }
    }

    #[cold]
    fn report(&mut self) -> Result<(), Halt> {
        let Iteration { budget, bound, keep_heuristic, warning, nodes, outcome } = self.iteration;
        let new = std::mem::take(&mut self.unreported);
        let before = nodes.fetch_add(new, Relaxed);
        if before >> 20 != (before + new) >> 20 {
            let millions = grouped((before + new) / 1_000_000);
            budget.progress(format_args!(
                "trying {} moves; {millions} million nodes",
                grouped(bound)
            ));
        }
        if let Some((at, advice)) = warning
            && (before + 1..=before + new).contains(at)
        {
            budget.warn(format_args!(
                "proving a solution shortest looks likely to take hours, or far longer. {advice}"
            ));
        }
        budget.check()?;
        // Once another thread has ended the iteration, the reason given here goes unread.
        if outcome.get().is_none() && keep_heuristic(new) { Ok(()) } else { Err(Halt::Upgrade) }
    }
}
