//! The Grundy values of Fibonacci heaps, for every limit.
//!
//! A higher limit only adds moves, so a heap's value rises with its limit in a few steps. To find
//! them, it is enough to know for each value the least take that leads to it. A heap m that has some
//! value at the limits from a to b offers it to the heaps from m + a/2 to m + b/2, and the least
//! take is to the largest m whose offer stands.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use knobel_core::text::grouped;
use knobel_core::{Budget, Limit, Reservation};

use super::options::index;
use crate::model::moves::Move;
use crate::model::position::Heap;
use crate::model::variant::Rule;
use crate::solve::sums::Values;
use crate::solve::theory::Found;

/// No heap takes less memory than this.
const MIN_BYTES: usize = 64;

/// The offers of one value. Each is the heap that makes it, and the last heap that it is made to.
#[derive(Debug, Default)]
struct Offers {
    /// After the first heap that they are made to.
    coming: BinaryHeap<(Reverse<u32>, (u32, u32))>,
    standing: BinaryHeap<(u32, u32)>,
}

impl Offers {
    fn least_take(&mut self, size: u32) -> Option<u32> {
        while self.coming.peek().is_some_and(|&(Reverse(first), _)| first <= size) {
            self.standing.extend(self.coming.pop().map(|(_, offer)| offer));
        }
        while self.standing.peek().is_some_and(|&(_, last)| last < size) {
            self.standing.pop();
        }
        self.standing.peek().map(|&(left, _)| size - left)
    }
}

#[derive(Debug)]
pub(crate) struct FibonacciTable {
    /// For each size, the least limits at which its value is over 0, over 1, and so on.
    steps: Vec<Box<[u32]>>,
    offers: Vec<Offers>,
    step_count: usize,
    memory: Reservation,
}

impl FibonacciTable {
    pub fn new(budget: &Budget) -> Result<Self, Limit> {
        Ok(Self {
            steps: Vec::new(),
            offers: Vec::new(),
            step_count: 0,
            memory: budget.reserve(0)?,
        })
    }

    pub(super) fn known_up_to(&self) -> Option<u64> {
        (self.steps.len() as u64).checked_sub(1)
    }

    /// Makes the values known up to heaps of `largest`.
    pub fn cover(&mut self, largest: u64, budget: &Budget) -> Result<(), Limit> {
        let largest = u32::try_from(largest)
            .ok()
            .filter(|&largest| largest < 1 << 31)
            .ok_or(Limit::Memory)?;
        self.memory.grow_to((largest as usize).saturating_mul(MIN_BYTES), budget)?;
        for size in u32::try_from(self.steps.len()).unwrap_or(u32::MAX)..=largest {
            if size % 1024 == 1023 {
                budget.check()?;
                budget.progress(format_args!("{} Grundy values", grouped(size)));
                let offers = self
                    .offers
                    .iter()
                    .map(|it| 12 * it.coming.capacity() + 8 * it.standing.capacity());
                let steps = MIN_BYTES * self.steps.len() + 4 * self.step_count;
                self.memory.grow_to(steps + offers.sum::<usize>(), budget)?;
            }
            self.add(size);
        }
        Ok(())
    }

    fn add(&mut self, size: u32) {
        let mut limit = 0;
        let takes = self.offers.iter_mut().map_while(|offers| offers.least_take(size));
        let steps: Box<[u32]> = takes
            .map(|take| {
                limit = limit.max(take);
                limit
            })
            .collect();
        if self.offers.len() == steps.len() {
            self.offers.push(Offers::default());
        }
        let mut least_take = 1;
        for (value, offers) in self.offers.iter_mut().enumerate().take(steps.len() + 1) {
            let too_much = steps.get(value).map_or(u32::MAX - size, |limit| limit.div_ceil(2));
            if least_take < too_much {
                offers.coming.push((Reverse(size + least_take), (size, size + too_much - 1)));
                least_take = too_much;
            }
        }
        self.step_count += steps.len();
        self.steps.push(steps);
    }
}

impl Values for FibonacciTable {
    fn of(&self, heap: Heap) -> u64 {
        self.steps[index(heap.size)].partition_point(|&limit| u64::from(limit) <= heap.limit) as u64
    }

    fn moves_to(
        &self,
        index: usize,
        heap: Heap,
        target: u64,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<(), Limit> {
        if heap.limit > 4096 {
            budget.check()?;
        }
        let fits = |&take: &u64| self.of(Rule::Fibonacci.left(heap.size, take)) == target;
        found.extend((1..=heap.limit).filter(fits).map(|take| Move::new(index, take)));
        Ok(())
    }

    fn source(&self) -> Option<String> {
        Some(
            "The values were computed for every size and limit, from the empty heap up.".to_owned(),
        )
    }
}
