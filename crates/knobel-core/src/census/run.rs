//! Chooses where a census keeps its layers, and runs it.

use super::estimate::Estimate;
use super::layers::{Layers, Record};
use super::space::Space;
use super::{bitmap, frontier};
use crate::{Budget, Error, Result};

/// A bitmap this small costs too little to think about.
const SMALL_BITMAP: u128 = 1 << 22;
/// A larger one is made only when the first layers have come to this fraction of it. A shallow
/// census, or one of a few pegs on a large board, ends before that.
const TRIAL_SHARE: u128 = 256;

/// A count of all the positions of a [`Space`], by their distance from its start.
///
/// The [`Budget`] says where it runs: in memory, unless it has a
/// [work directory](Budget::with_work_dir), and alone, unless it also has a
/// [cluster](Budget::with_cluster). The result is the same.
#[derive(Clone, Copy)]
pub struct Census<'a> {
    space: &'a dyn Space,
    max_depth: Option<usize>,
}

impl<'a> Census<'a> {
    /// The complete census of `space`.
    pub fn new(space: &'a dyn Space) -> Self {
        Self { space, max_depth: None }
    }

    /// Stops after the layer at this distance.
    #[must_use]
    pub fn with_max_depth(self, depth: usize) -> Self {
        Self { max_depth: Some(depth), ..self }
    }

    /// What the complete census would need.
    #[must_use]
    pub fn estimate(&self) -> Estimate {
        Estimate::of(self.space)
    }

    /// Counts. The examples in the result are ranks.
    ///
    /// # Errors
    /// A work directory that is another run's, in use, damaged or full, and a lost peer. A spent
    /// budget is told in the [`Layers`], with the layers that were finished.
    pub fn run(&self, budget: &Budget) -> Result<Layers<u64>> {
        let mut record = self.record(budget)?;
        let ended = match (budget.work_dir(), budget.cluster()) {
            (Some(path), _) => {
                frontier::count_on_disk(self.space, path, self.max_depth, &mut record, budget)
            }
            (None, None) => self.in_memory(&mut record, budget),
            (None, Some(_)) => Err(Error::input("each process of a cluster needs a `work_dir`")),
        };
        record.close(ended, self.space.symmetries())
    }

    fn record<'b>(&self, budget: &'b Budget) -> Result<Record<'b, u64>> {
        Ok(Record::new(self.max_depth.unwrap_or(usize::MAX), budget)?)
    }

    fn in_memory<'b>(&self, record: &mut Record<'b, u64>, budget: &'b Budget) -> Result<()> {
        let bytes = bitmap::bytes(self.space);
        // With room to spare for the list of layers.
        if bytes + bytes / 64 + 4096 > budget.free_memory() as u128 {
            return frontier::count_in_memory(self.space, u64::MAX, record, budget);
        }
        if bytes > SMALL_BITMAP {
            let trial = u64::try_from(bytes / TRIAL_SHARE).unwrap_or(u64::MAX);
            frontier::count_in_memory(self.space, trial, record, budget)?;
            if !record.wants_more() {
                return Ok(());
            }
            *record = self.record(budget)?;
        }
        bitmap::count(self.space, record, budget)
    }
}
