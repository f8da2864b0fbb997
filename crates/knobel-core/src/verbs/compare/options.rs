//! Which searches to compare, and within what limits.

use super::Algorithm;
use crate::Rules;
use crate::search::Heuristic;

/// The options of [`compare`](super::compare). The default runs every search that suits the game,
/// with its first heuristic.
#[derive(Clone, Debug)]
pub struct CompareOptions<G: Rules> {
    pub(super) algorithms: Vec<Algorithm>,
    pub(super) heuristics: Vec<Heuristic<G>>,
    pub(super) weight: f64,
    pub(super) node_limit: Option<usize>,
    pub(super) trace_limit: Option<usize>,
}

impl<G: Rules> Default for CompareOptions<G> {
    fn default() -> Self {
        let (algorithms, heuristics) = Default::default();
        Self { algorithms, heuristics, weight: 2.0, node_limit: None, trace_limit: None }
    }
}

impl<G: Rules> CompareOptions<G> {
    /// Chooses the searches. An empty list stands for all.
    #[must_use]
    pub fn with_algorithms(self, algorithms: impl IntoIterator<Item = Algorithm>) -> Self {
        Self { algorithms: algorithms.into_iter().collect(), ..self }
    }

    /// Runs each informed search once with each of these, which may be the game's or your own.
    #[must_use]
    pub fn with_heuristics(self, heuristics: impl IntoIterator<Item = Heuristic<G>>) -> Self {
        Self { heuristics: heuristics.into_iter().collect(), ..self }
    }

    /// Sets what weighted A* multiplies h by, from 1 to 1000. The default is 2.
    #[must_use]
    pub fn with_weight(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    /// Stops each search after this many expansions: by default 200,000, or fewer on a very large
    /// board.
    #[must_use]
    pub fn with_node_limit(self, expansions: impl Into<Option<usize>>) -> Self {
        Self { node_limit: expansions.into(), ..self }
    }

    /// Records the first `expansions` of each search.
    #[must_use]
    pub fn with_trace(self, expansions: impl Into<Option<usize>>) -> Self {
        Self { trace_limit: expansions.into(), ..self }
    }
}
