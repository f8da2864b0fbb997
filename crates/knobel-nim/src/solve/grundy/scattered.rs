//! The Grundy values of a subtraction set with huge amounts, only at the sizes that play can reach.

use knobel_core::{Budget, Limit, Reservation};
use rustc_hash::FxHashMap;

use crate::model::code::Code;
use crate::model::moves::Move;
use crate::model::position::{Heap, Position};
use crate::solve::sums::Values;
use crate::solve::theory::Found;

/// A size here costs as much as so many in a table.
const COST: u128 = 32;
/// A table of so many values is made in no time.
const SMALL_TABLE: u64 = 1 << 16;
/// For each size: the hash table's share while it grows, and the stack's.
const BYTES_EACH: usize = 80;

#[derive(Debug)]
pub(crate) struct Scattered {
    code: Code,
    values: FxHashMap<u64, u64>,
    memory: Reservation,
}

impl Scattered {
    pub fn new(code: &Code, budget: &Budget) -> Result<Self, Limit> {
        Ok(Self { code: code.clone(), values: FxHashMap::default(), memory: budget.reserve(0)? })
    }

    /// Whether this is sure to be less work than a table of every size up to the largest heap.
    pub fn pays(code: &Code, position: &Position) -> bool {
        let largest = position.largest();
        let takes = code.takes_up_to(largest);
        let Some(least) = takes.first().filter(|_| code.is_subtraction()) else { return false };
        let table = largest / code.common_factor(largest);
        // The sizes in reach are no more than the ways to choose amounts for the longest game.
        let (longest, start) =
            (u128::from(largest / least.amount), COST * position.heaps().len() as u128);
        let cost = (1..=takes.len() as u128).try_fold(start, |cost, kinds| {
            Some(cost.checked_mul(longest + kinds)? / kinds).filter(|&cost| cost < table.into())
        });
        table > SMALL_TABLE && cost.is_some()
    }

    /// Makes the values known for the heaps of `position`, and all that they can become.
    pub fn cover(&mut self, position: &Position, budget: &Budget) -> Result<(), Limit> {
        let (mut stack, mut reached) = (position.heaps().to_vec(), Vec::new());
        while let Some(&size) = stack.last() {
            if self.values.len() % 256 == 255 || stack.len() % 256 == 255 {
                budget.check()?;
                self.memory.grow_to((self.values.len() + stack.len()) * BYTES_EACH, budget)?;
            }
            reached.clear();
            let mut options = self.code.takes_up_to(size).iter().map(|take| size - take.amount);
            let unknown =
                options.find(|left| self.values.get(left).map(|&it| reached.push(it)).is_none());
            if let Some(left) = unknown {
                stack.push(left);
            } else {
                reached.sort_unstable();
                let least =
                    reached.iter().fold(0, |least, &value| least + u64::from(value == least));
                self.values.insert(size, least);
                stack.pop();
            }
        }
        Ok(())
    }
}

impl Values for Scattered {
    fn of(&self, heap: Heap) -> u64 {
        self.values[&heap.size]
    }

    fn moves_to(
        &self,
        index: usize,
        heap: Heap,
        target: u64,
        found: &mut Found,
        _: &Budget,
    ) -> Result<(), Limit> {
        let amounts = self.code.takes_up_to(heap.size).iter().map(|take| take.amount);
        let fitting = amounts.filter(|amount| self.values[&(heap.size - amount)] == target);
        found.extend(fitting.map(|amount| Move::new(index, amount)));
        Ok(())
    }

    fn source(&self) -> Option<String> {
        Some("The values were computed for the sizes that these heaps can come to.".to_owned())
    }
}
