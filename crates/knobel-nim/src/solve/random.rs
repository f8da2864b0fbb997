//! Random positions that the first player wins. A pattern gives each heap's largest size, and
//! heaps come out sorted, so that no two positions are the same game in another order.

use knobel_core::{Budget, Distances, Result, Rng, Sample, Sampler, Solver};

use super::game::Nim;
use crate::model::Position;

impl Nim {
    fn if_won(&self, heaps: Vec<u64>, budget: &Budget) -> Result<Option<Sample<Self>>> {
        let position = Position::new(heaps)?;
        Ok(self.value(&position, budget)?.wins.then_some((position, None)))
    }
}

impl Sampler for Nim {
    fn sample(
        &self,
        like: &Position,
        _distances: Option<&Distances>,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<Option<Sample<Self>>> {
        let mut heaps: Vec<u64> =
            like.heaps().iter().map(|&max| max - rng.up_to(max.saturating_sub(1))).collect();
        heaps.sort_unstable();
        self.if_won(heaps, budget)
    }

    fn population(
        &self,
        like: &Position,
        _distances: Option<&Distances>,
        max: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Sample<Self>>>> {
        let mut limits = like.heaps().to_vec();
        limits.sort_unstable();
        let mut heaps: Vec<u64> = limits.iter().map(|&limit| limit.min(1)).collect();
        let (mut found, mut memory) = (Vec::new(), budget.reserve(0)?);
        while found.len() <= max {
            budget.check()?;
            memory.grow_to(found.len().saturating_mul(size_of_val(like.heaps()) + 128), budget)?;
            found.extend(self.if_won(heaps.clone(), budget)?);
            // Count on like an odometer whose digits never fall from left to right.
            let Some(last) = heaps.iter().zip(&limits).rposition(|(heap, limit)| heap < limit)
            else {
                return Ok(Some(found));
            };
            let raised = heaps[last] + 1;
            heaps[last..].fill(raised);
        }
        Ok(None)
    }
}
