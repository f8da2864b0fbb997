//! Greedy best-first search: f = h.

use super::node::Weights;
use super::{Estimate, Report, Search};
use crate::{Result, Rules};

impl<R: Rules> Search<'_, R> {
    /// Expands the node that looks nearest to a goal, however long the way to it was. It is often
    /// the quickest to find a solution, and promises nothing about its length.
    ///
    /// # Errors
    /// See [`Search`].
    pub fn greedy(&self, estimate: Estimate<'_, R>) -> Result<Report<R>> {
        self.best_first(estimate, Weights { g: 0.0, h: 1.0 })
    }
}
