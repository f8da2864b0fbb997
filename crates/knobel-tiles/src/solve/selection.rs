//! Chooses the estimate, by the effort spent so far.
//!
//! A search starts with no table. It moves up to a partition's tables when they are in the cache,
//! or when the searches that share the budget have spent enough nodes without them.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use knobel_core::internal::{Damage, retry_on_corruption};
use knobel_core::{Budget, Error, Limit, Result};

use super::conflicts::LinearConflicts;
use super::ida_star::{Deepening, Finding, Halt, Heuristic, Path, Patience};
use super::multi::MultiSearch;
use super::pdb::{Partition, PatternSearch, Source, Store};
use super::scramble::Scramble;
use crate::model::metric::Metric;
use crate::model::shape::Shape;

/// A position that takes fewer nodes than this is easy: it never waits for a table.
const EASY: u64 = 32_000;
/// Once tables are in use, they cost only the setting up of their search: about this many nodes.
const TRIVIAL: u64 = 1000;

/// How a search ended, unless it only outgrew its heuristic.
type Settled = Option<Result<Option<Path>>>;

/// A shortest solution of a solvable scramble, unless it is longer than `search` looks for.
pub(crate) fn shortest(scramble: &Scramble, search: &mut Deepening<'_>) -> Result<Option<Path>> {
    let (budget, metric) = (search.budget, search.metric);
    let partitions = LazyLock::new(|| Partition::of(scramble.shape, metric));
    let in_use = LazyLock::new(|| partitions.iter().any(|partition| partition.earn(0, budget)));
    let spent = AtomicU64::new(0);
    let add = |nodes| spent.fetch_add(nodes, Relaxed) + nodes;
    let is_easy = |nodes| match add(nodes) {
        ..TRIVIAL => true,
        total => total < EASY && !*in_use,
    };
    if let Some(result) = run(scramble, None, search, &is_easy) {
        return result;
    }
    retry_on_corruption(|| {
        let open =
            |partition, source| Store::open(partition, scramble.blank_home(), source, budget);
        let (mut store, mut stronger) = (None, &partitions[..]);
        for (rung, partition) in partitions.iter().enumerate().rev() {
            if let Some(cached) = open(partition, Source::CacheOnly)? {
                (store, stronger) = (Some(cached), &partitions[rung + 1..]);
                break;
            }
        }
        for partition in stronger {
            let unearned = |nodes| add(nodes) < EASY || !partition.earn(nodes, budget);
            if let Some(result) = run(scramble, store.as_ref(), search, &unearned) {
                return result;
            }
            match open(partition, Source::CacheOrBuild) {
                Err(Error::Stopped(Limit::Memory)) => {}
                built => store = built?,
            }
        }
        search.is_on_last_rung = true;
        run(scramble, store.as_ref(), search, &|_| true).unwrap_or(Err(Limit::Effort.into()))
    })
}

/// A shortest solution if the scramble is easy. Either way, `search` has a lower bound afterwards.
pub(crate) fn shortest_if_easy(scramble: &Scramble, search: &mut Deepening<'_>) -> Option<Path> {
    let spent = AtomicU64::new(0);
    run(scramble, None, search, &|nodes| spent.fetch_add(nodes, Relaxed) + nodes < EASY)?.ok()?
}

/// Builds a board's strongest tables, for the goals that have the blank in a corner.
pub(crate) fn build_tables(shape: Shape, budget: &Budget) -> Result<()> {
    let Some(strongest) = Partition::of(shape, Metric::Single).pop() else { return Ok(()) };
    retry_on_corruption(|| {
        Store::open(&strongest, 0, Source::CacheOrBuild, budget)?.iter().try_for_each(Store::check)
    })
}

fn run(
    scramble: &Scramble,
    store: Option<&Store>,
    search: &mut Deepening<'_>,
    patience: Patience<'_>,
) -> Settled {
    match heuristic(scramble, search.metric, store) {
        Ok(heuristic) => settled(search.run(&*heuristic, patience)),
        Err(error) => Some(Err(error)),
    }
}

fn heuristic<'a>(
    scramble: &Scramble,
    metric: Metric,
    store: Option<&'a Store>,
) -> Result<Box<dyn Heuristic + 'a>> {
    Ok(match (metric, store) {
        (Metric::Single, None) => Box::new(LinearConflicts::new(scramble)),
        (Metric::Single, Some(store)) => Box::new(PatternSearch::new(store, scramble)?),
        (Metric::Multi, _) => {
            Box::new(MultiSearch::new(scramble, store.map(Store::line_tables).unwrap_or_default())?)
        }
    })
}

fn settled(finding: Finding) -> Settled {
    match finding {
        Ok(path) => Some(Ok(path)),
        Err(Halt::Stopped(limit)) => Some(Err(limit.into())),
        Err(Halt::Damaged) => Some(Err(Damage.into())),
        Err(Halt::Outgrown) => None,
    }
}
