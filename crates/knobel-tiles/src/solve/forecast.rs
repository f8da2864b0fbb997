//! Predicts early in a search whether it will take hours.
//!
//! A shuffled position lies about a fifth farther from the goal than its heuristic value, and each
//! iteration costs a constant factor more than the one before. So, with `n` iterations to come,
//! the last one takes about `nodes * growth^n`.

use knobel_core::Budget;

use crate::model::Metric;

/// What one thread gets through in about two hours.
const HOURS_OF_NODES: u64 = 100_000_000_000;
/// An iteration smaller than this says nothing: a lightly shuffled position may end at any moment.
const MIN_NODES: u64 = 4_000_000;

/// How many nodes the iteration under `bound` may take before the whole search looks like hours.
pub(crate) fn warning_threshold(
    metric: Metric,
    heuristic: usize,
    bound: usize,
    budget: &Budget,
) -> u64 {
    let (likely_length, growth): (usize, u64) = match metric {
        Metric::Single => (heuristic + heuristic / 5, 5),
        // Its heuristics are far weaker, and its iterations half as far apart.
        Metric::Multi => (2 * heuristic, 3),
    };
    let to_come = likely_length.saturating_sub(bound) / metric.stride();
    let factor = growth.saturating_pow(to_come.try_into().unwrap_or(u32::MAX));
    (HOURS_OF_NODES * budget.threads() as u64 / factor).max(MIN_NODES)
}
