//! The distances of many starts that lie close together, from one search out of the goal.

use knobel_core::{Budget, Limit};

use super::wave::Wave;
use super::{Reach, Sweep};

/// If the first start alone takes more words than this, about a second, the crowd would take hours.
const MAX_EFFORT: u64 = 40_000_000;

impl Sweep {
    /// The distance from each of `starts` to `goal`, for as many as the budget allows.
    pub(crate) fn distances(
        &self,
        starts: &[&[u8]],
        goal: &[u8],
        budget: &Budget,
    ) -> Vec<Option<usize>> {
        let mut distances = vec![None; starts.len()];
        // Whoever asks again for one that is missing meets the limit too.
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
        let go_on =
            &mut |it: Reach| if it.effort < MAX_EFFORT { Ok(()) } else { Err(Limit::Effort) };
        let whole = self.meet(first, goal, budget, go_on)?.distance;
        distances[0] = Some(whole);
        let wave_from = |start| Wave::new(&self.forwards, start, self.backwards.is_none(), budget);
        let waves = starts.iter().copied().map(wave_from).collect::<Result<Vec<_>, _>>()?;

        // 1. The search from the goal serves every start, so it gets as much effort as all of
        //    theirs together. It notes the starts that it passes.
        let (mut back, mut trial) = (self.wave_back(goal, budget)?, wave_from(first)?);
        loop {
            for (wave, distance) in waves.iter().zip(&mut *distances) {
                if wave.front.shared_with(&back.front).is_some() {
                    *distance = Some(back.depth);
                }
            }
            while trial.effort * (starts.len() as u64) < back.effort {
                trial.advance(budget)?;
                if back.depth + trial.depth >= whole {
                    break;
                }
            }
            if back.depth + trial.depth >= whole {
                break;
            }
            back.advance(budget)?;
        }

        // 2. Every other start lies beyond its last layer, which a shortest way must cross.
        for (mut wave, distance) in waves.into_iter().zip(distances) {
            while distance.is_none() && !wave.front.patches.is_empty() {
                wave.advance(budget)?;
                *distance = wave.front.shared_with(&back.front).map(|_| wave.depth + back.depth);
            }
        }
        Ok(())
    }
}
