//! Chooses where a census keeps its layers, and runs it.

use super::estimate::Estimate;
use super::layers::{Layers, Recorder};
use super::space::Space;
use super::{bitmap, frontier};
use crate::{Budget, Error, Result};

/// A bitmap this small costs too little to think about.
const SMALL_BITMAP: u128 = 1 << 22;
/// A larger one is made only when the first layers have come to 1/256 of its size. A shallow
/// census, or one of a few pegs on a large board, ends before that.
const TRIAL_DIVISOR: u128 = 256;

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
    /// budget is reported in the [`Layers`], with the layers that were finished.
    pub fn run(&self, budget: &Budget) -> Result<Layers<u64>> {
        let mut recorder = self.recorder(budget)?;
        let ended = match (budget.work_dir(), budget.cluster()) {
            (Some(path), _) => {
                frontier::count_on_disk(self.space, path, self.max_depth, &mut recorder, budget)
            }
            (None, None) => self.in_memory(&mut recorder, budget),
            (None, Some(_)) => Err(Error::input("each process of a cluster needs a `work_dir`")),
        };
        recorder.close(ended, self.space.symmetries())
    }

    fn recorder<'b>(&self, budget: &'b Budget) -> Result<Recorder<'b, u64>> {
        Ok(Recorder::new(self.max_depth.unwrap_or(usize::MAX), budget)?)
    }

    fn in_memory<'b>(&self, recorder: &mut Recorder<'b, u64>, budget: &'b Budget) -> Result<()> {
        let bytes = bitmap::bytes(self.space);
        // With room to spare for the list of layers.
        if bytes + bytes / 64 + 4096 > budget.free_memory() as u128 {
            return frontier::count_in_memory(self.space, u64::MAX, recorder, budget);
        }
        if bytes > SMALL_BITMAP {
            let trial = u64::try_from(bytes / TRIAL_DIVISOR).unwrap_or(u64::MAX);
            frontier::count_in_memory(self.space, trial, recorder, budget)?;
            if !recorder.wants_more() {
                return Ok(());
            }
            *recorder = self.recorder(budget)?;
        }
        bitmap::count(self.space, recorder, budget)
    }
}
