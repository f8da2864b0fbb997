//! The Grundy values of a subtraction set with huge amounts, only at the sizes that play can reach.

use knobel_core::internal::{Footprint, hash_table_bytes};
use knobel_core::{Budget, Limit};
use rustc_hash::FxHashMap;

use crate::model::{Code, Heap, Move, Position};
use crate::solve::sums::HeapValues;
use crate::solve::theory::MoveBuffer;

/// The cost of a size here, where one in a table costs 1.
const RELATIVE_COST: u128 = 32;
/// A table of up to this many values is always cheap enough.
const SMALL_TABLE: u64 = 1 << 16;
/// The budget is checked once in this many steps.
const STEPS_BETWEEN_CHECKS: usize = 256;

#[derive(Debug)]
pub(crate) struct ReachableValues {
    code: Code,
    values: FxHashMap<u64, u64>,
    memory: Footprint,
}

impl ReachableValues {
    pub fn new(code: &Code) -> Self {
        Self { code: code.clone(), values: FxHashMap::default(), memory: Footprint::default() }
    }

    pub fn charge_to(&mut self, budget: &Budget) -> Result<(), Limit> {
        self.memory.charge_to(budget)
    }

    /// Whether this is sure to be less work than a table of every size up to the largest heap.
    pub fn is_cheaper(code: &Code, position: &Position) -> bool {
        let largest = position.largest();
        let takes = code.takes_up_to(largest);
        let Some(least) = takes.first().filter(|_| code.is_subtraction()) else { return false };
        let table = largest / code.common_factor(largest);
        // With k amounts and at most n moves, at most C(n + k, k) sizes can be reached.
        let (longest, start) =
            (u128::from(largest / least.amount), RELATIVE_COST * position.heaps().len() as u128);
        let cost = (1..=takes.len() as u128).try_fold(start, |cost, kinds| {
            Some(cost.checked_mul(longest + kinds)? / kinds).filter(|&cost| cost < table.into())
        });
        table > SMALL_TABLE && cost.is_some()
    }

    /// Makes the values known for the heaps of `position`, and all that they can become.
    pub fn extend_to(&mut self, position: &Position, budget: &Budget) -> Result<(), Limit> {
        let (mut stack, mut reached) = (position.heaps().to_vec(), Vec::<u64>::new());
        for step in 1.. {
            let Some(&size) = stack.last() else { break };
            if step % STEPS_BETWEEN_CHECKS == 0 {
                budget.check()?;
                self.memory.grow_to(self.bytes_with(&stack), budget)?;
            }
            reached.clear();
            let takes = self.code.takes_up_to(size);
            reached.extend(takes.iter().map_while(|take| self.values.get(&(size - take.amount))));
            if let Some(unknown) = takes.get(reached.len()) {
                stack.push(size - unknown.amount);
            } else {
                reached.sort_unstable();
                let mex = reached.iter().fold(0, |mex, &value| mex + u64::from(value == mex));
                self.values.insert(size, mex);
                stack.pop();
            }
        }
        Ok(())
    }

    /// The most memory in use before the next check. The stack may double.
    fn bytes_with(&self, stack: &[u64]) -> usize {
        let may_fill = self.values.len() + STEPS_BETWEEN_CHECKS >= self.values.capacity();
        hash_table_bytes::<(u64, u64)>(self.values.capacity(), may_fill)
            .saturating_add(size_of_val(stack).saturating_mul(3))
    }
}

impl HeapValues for ReachableValues {
    fn of(&self, heap: Heap) -> u64 {
        self.values[&heap.size]
    }

    fn moves_to(
        &self,
        index: usize,
        heap: Heap,
        target: u64,
        found: &mut MoveBuffer,
        _: &Budget,
    ) -> Result<(), Limit> {
        let amounts = self.code.takes_up_to(heap.size).iter().map(|take| take.amount);
        let fitting = amounts.filter(|amount| self.values[&(heap.size - amount)] == target);
        found.extend(fitting.map(|amount| Move::new(index, amount)));
        Ok(())
    }

    fn provenance(&self) -> Option<String> {
        Some("The values were computed for the sizes that these heaps can come to.".to_owned())
    }
}
