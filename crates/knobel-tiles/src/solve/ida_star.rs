//! Iterative-deepening A* (Korf, 1985): depth-first searches under a rising bound on the length.
//!
//! This file owns the bound, the threads and the limits. A [`Heuristic`] owns the depth-first
//! search itself, because that is fast only when it is written around its own estimate.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use knobel_core::internal::Damage;
use knobel_core::text::grouped;
use knobel_core::{Budget, Limit};

use super::forecast;
use crate::model::metric::Metric;
use crate::model::shape::Direction;

/// How many nodes a thread generates between two looks at the budget.
const CHECK_EVERY: u64 = 4096;
/// An iteration is shared between threads once the one before it took this many nodes.
const WORTH_SHARING: u64 = 4000;
/// Subtrees differ hugely in size, so it takes many to keep every thread busy to the end. A short
/// iteration gets fewer, one for this many nodes of the iteration before it...
const NODES_A_SUBTREE: u64 = 200;
/// ...and a long one at most this many for each thread.
const SUBTREES_A_THREAD: usize = 256;

/// The steps of the blank.
pub(crate) type Path = Vec<Direction>;

/// Why a search ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The budget ran out.
    Stopped(Limit),
    /// It is time for a stronger heuristic.
    Outgrown,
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
pub(crate) type Finding = Result<Option<Path>, Halt>;

/// An estimate of the moves that one scramble needs, and the depth-first search that it prunes.
///
/// The estimate is never too high, and is 0 only at the goal. In the single-tile metric it changes
/// by exactly 1 with each move.
pub(crate) trait Heuristic: Sync {
    /// The estimate for the scramble itself.
    fn estimate(&self) -> usize;

    /// The ways in which the search under `bound` extends `prefix` by one move.
    fn branches(&self, prefix: &[Direction], bound: usize) -> Result<Vec<Path>, Halt>;

    /// Extends the empty `prefix`, or a branch, to a solution of `bound` moves, given that none is shorter.
    fn complete(&self, prefix: &[Direction], bound: usize, meter: &mut Meter<'_>) -> Finding;
}

/// Is told of each lot of nodes, and says whether to carry on with the same heuristic.
pub(crate) type Patience<'a> = &'a (dyn Fn(u64) -> bool + Sync);

/// A search that keeps what it has proved when it changes its heuristic.
pub(crate) struct Deepening<'a> {
    pub(crate) budget: &'a Budget,
    pub(crate) metric: Metric,
    longest: usize,
    /// No solution is shorter.
    pub(crate) bound: usize,
    /// The nodes generated so far.
    pub(crate) nodes: u64,
    /// What to tell the person, once, if the search looks likely to take hours.
    pub(crate) advice: Option<&'static str>,
    /// No stronger heuristic will come to the rescue.
    pub(crate) is_on_last_rung: bool,
}

impl<'a> Deepening<'a> {
    /// A search for a shortest solution, if it has at most `longest` moves.
    pub(crate) fn new(metric: Metric, longest: usize, budget: &'a Budget) -> Self {
        Self { budget, metric, longest, bound: 0, nodes: 0, advice: None, is_on_last_rung: false }
    }

    pub(crate) fn run(&mut self, heuristic: &dyn Heuristic, patience: Patience<'_>) -> Finding {
        self.bound = self.bound.max(heuristic.estimate());
        let mut last_nodes = 0;
        while self.bound <= self.longest {
            let alarm = self.advice.filter(|_| self.is_on_last_rung).map(|advice| {
                let nodes =
                    forecast::alarm(self.metric, heuristic.estimate(), self.bound, self.budget);
                (self.nodes + nodes, advice)
            });
            let iteration = Iteration {
                budget: self.budget,
                bound: self.bound,
                patience,
                alarm,
                nodes: AtomicU64::new(self.nodes),
                ending: OnceLock::new(),
            };
            if last_nodes >= WORTH_SHARING && self.budget.threads() > 1 {
                let subtrees = usize::try_from(last_nodes / NODES_A_SUBTREE).unwrap_or(usize::MAX);
                iteration
                    .share(heuristic, subtrees.min(SUBTREES_A_THREAD * self.budget.threads()))?;
            } else {
                iteration.search(heuristic, &[]);
            }
            last_nodes = iteration.nodes.into_inner() - self.nodes;
            self.nodes += last_nodes;
            self.advice.take_if(|_| alarm.is_some_and(|(nodes, _)| nodes <= self.nodes));
            if let Some(ending) = iteration.ending.into_inner() {
                return ending.map(Some);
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
    patience: Patience<'a>,
    /// The count of nodes at which to warn, and the advice that goes with it.
    alarm: Option<(u64, &'static str)>,
    nodes: AtomicU64,
    /// Set by the first thread that finds a solution or has to halt.
    ending: OnceLock<Result<Path, Halt>>,
}

impl Iteration<'_> {
    fn search(&self, heuristic: &dyn Heuristic, prefix: &[Direction]) {
        let mut meter = Meter { iteration: self, unreported: 0 };
        let finding = heuristic.complete(prefix, self.bound, &mut meter);
        // Subtrees too small to reach a check of their own must still count and obey the limits.
        let finding = match (finding, meter.report()) {
            (Ok(None), Err(halt)) => Err(halt),
            (finding, _) => finding,
        };
        if let Some(ending) = finding.transpose() {
            self.ending.get_or_init(|| ending);
        }
    }

    fn share(&self, heuristic: &dyn Heuristic, subtrees: usize) -> Result<(), Halt> {
        let prefixes = self.split(heuristic, subtrees)?;
        let taken = AtomicUsize::new(0);
        let is_open = || self.ending.get().is_none() && taken.load(Relaxed) < prefixes.len();
        let mut alone = true;
        while is_open() {
            // A lone thread asks again after each subtree, since a batch may have freed another.
            let workers = self.budget.in_parallel(|| {
                while let Some(prefix) = prefixes.get(taken.fetch_add(1, Relaxed)) {
                    self.search(heuristic, prefix);
                    if alone || !is_open() {
                        break;
                    }
                }
            });
            alone = workers.len() == 1;
        }
        Ok(())
    }

    /// The roots of subtrees that together hold every solution within the bound.
    fn split(&self, heuristic: &dyn Heuristic, wanted: usize) -> Result<Vec<Path>, Halt> {
        let mut prefixes = vec![Path::new()];
        for _ in 0..self.bound {
            if !(1..wanted).contains(&prefixes.len()) {
                break;
            }
            self.budget.check()?;
            let branches = prefixes.iter().map(|prefix| heuristic.branches(prefix, self.bound));
            prefixes = branches.collect::<Result<Vec<_>, _>>()?.concat();
        }
        Ok(prefixes)
    }
}

/// Counts one thread's nodes, and tells it when to stop.
pub(crate) struct Meter<'a> {
    iteration: &'a Iteration<'a>,
    unreported: u64,
}

impl Meter<'_> {
    #[inline]
    pub(crate) fn count(&mut self, nodes: usize) -> Result<(), Halt> {
        self.unreported += nodes as u64;
        if self.unreported < CHECK_EVERY { Ok(()) } else { self.report() }
    }

    #[cold]
    fn report(&mut self) -> Result<(), Halt> {
        let Iteration { budget, bound, patience, alarm, nodes, ending } = self.iteration;
        let new = std::mem::take(&mut self.unreported);
        let before = nodes.fetch_add(new, Relaxed);
        if before >> 20 != (before + new) >> 20 {
            let millions = grouped((before + new) / 1_000_000);
            budget.progress(format_args!(
                "trying {} moves; {millions} million nodes",
                grouped(bound)
            ));
        }
        if let Some((at, advice)) = alarm
            && (before + 1..=before + new).contains(at)
        {
            budget.warn(format_args!(
                "proving a solution shortest looks likely to take hours, or far longer. {advice}"
            ));
        }
        budget.check()?;
        // Once another thread has ended the iteration, the reason given here goes unread.
        if ending.get().is_none() && patience(new) { Ok(()) } else { Err(Halt::Outgrown) }
    }
}
