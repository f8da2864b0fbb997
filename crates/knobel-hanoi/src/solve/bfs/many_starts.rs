//! The distances of many starts that lie close together, from one search out of the goal.

use knobel_core::{Budget, Limit};

use super::frontier::Frontier;
use super::{Bfs, Progress};

/// If the first start alone takes more words than this, about a second, all would take hours.
const MAX_EFFORT: u64 = 40_000_000;

impl Bfs {
    /// The distance from each of `starts` to `goal`, for as many as the budget allows.
    pub(crate) fn distances(
        &self,
        starts: &[&[u8]],
        goal: &[u8],
        budget: &Budget,
    ) -> Vec<Option<usize>> {
        let mut distances = vec![None; starts.len()];
        // The limit is not lost: a caller that asks again for a missing distance meets it too.
        let _ = self.measure(starts, goal, &mut distances, budget);
        distances
    }

    fn measure(
        &self,
        starts: &[&[u8]],
        goal: &[u8],
        distances: &mut [Option<usize>],
        budget: &Budget,
    ) -> Result<(), Limit> {
        let Some(&first) = starts.first() else { return Ok(()) };
        let keep_going =
            &mut |it: Progress| if it.effort < MAX_EFFORT { Ok(()) } else { Err(Limit::Effort) };
        let whole = self.meet(first, goal, budget, keep_going)?.distance;
        distances[0] = Some(whole);
        let frontier_from = |start| Frontier::new(&self.forwards, start, self.backwards.is_none());
        let frontiers: Vec<_> = starts.iter().copied().map(frontier_from).collect();

        // 1. The search from the goal serves every start, so it gets as much effort as all of
        //    theirs together. It notes the starts that it passes.
        let (mut backward, mut trial) = (self.backward_frontier(goal), frontier_from(first));
        loop {
            for (frontier, distance) in frontiers.iter().zip(&mut *distances) {
                if frontier.layer.first_common(&backward.layer).is_some() {
                    *distance = Some(backward.depth);
                }
            }
            while trial.effort * (starts.len() as u64) < backward.effort {
                trial.advance(budget)?;
                if backward.depth + trial.depth >= whole {
                    break;
                }
            }
            if backward.depth + trial.depth >= whole {
                break;
            }
            backward.advance(budget)?;
        }

        // 2. Every other start lies beyond its last layer, which a shortest path must cross.
        for (mut frontier, distance) in frontiers.into_iter().zip(distances) {
            while distance.is_none() && !frontier.layer.blocks.is_empty() {
                frontier.advance(budget)?;
                let met = frontier.layer.first_common(&backward.layer);
                *distance = met.map(|_| frontier.depth + backward.depth);
            }
        }
        Ok(())
    }
}
