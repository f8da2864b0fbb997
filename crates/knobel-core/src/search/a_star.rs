//! A* (Hart, Nilsson and Raphael, 1968): f = g + h.

use super::node::Weights;
use super::{Estimate, Report, Search};
use crate::{Result, Rules};

impl<R: Rules> Search<'_, R> {
    /// Expands the node through which the whole solution looks shortest.
    ///
    /// If the estimate is *admissible*, never above the true distance, the solution is a shortest
    /// one: some node of a shortest solution is always waiting, with an f no higher than that
    /// length, so it comes up before a goal that was reached by a longer way.
    ///
    /// If it is also *consistent*, falling by at most 1 with each step, no position is expanded
    /// twice.
    ///
    /// # Errors
    /// See [`Search`].
    pub fn a_star(&self, estimate: Estimate<'_, R>) -> Result<Report<R>> {
        self.best_first(estimate, Weights::EVEN)
    }
}
