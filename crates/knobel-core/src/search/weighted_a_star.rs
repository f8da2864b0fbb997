//! Weighted A* (Pohl, 1970): f = g + weight × h.

use super::node::Weights;
use super::{Estimate, Report, Search};
use crate::{Error, Result, Rules};

impl<R: Rules> Search<'_, R> {
    /// Trades length for speed: a weight of 1 is A*, and a large one is nearly greedy. With an
    /// admissible estimate, the solution is at most `weight` times as long as a shortest one.
    ///
    /// # Errors
    /// If the weight is not a number of at least 1; otherwise see [`Search`].
    pub fn weighted_a_star(&self, estimate: Estimate<'_, R>, weight: f64) -> Result<Report<R>> {
        if !(1.0..f64::INFINITY).contains(&weight) {
            return Err(Error::input(format!("the weight must be 1 or more, not {weight}")));
        }
        self.best_first(estimate, Weights { g: 1.0, h: weight })
    }
}
