//! What a search remembers, paid for out of its budget.

use std::hash::Hash;
use std::ops::Deref;

use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::memory::{Reservation, hash_table_bytes};
use crate::Limit;

/// A reservation that starts out under no budget, and can move from one to another.
#[derive(Debug, Default)]
pub struct Footprint {
    bytes: usize,
    reservation: Option<Reservation>,
}

impl Footprint {
    /// Makes it at least `bytes` large. `budget` must be the one that it is charged to, if any.
    ///
    /// # Errors
    /// [`Limit::Memory`], which leaves it as it was.
    #[inline]
    pub fn grow_to(&mut self, bytes: usize, budget: &Budget) -> Result<(), Limit> {
        if bytes > self.bytes {
            match &mut self.reservation {
                Some(reservation) => reservation.grow_to(bytes, budget)?,
                None => self.reservation = Some(budget.reserve(bytes)?),
            }
            self.bytes = bytes;
        }
        Ok(())
    }

    /// Moves it to `budget`.
    ///
    /// # Errors
    /// [`Limit::Memory`]. It is then charged to no budget, and its owner must go.
    pub fn charge_to(&mut self, budget: &Budget) -> Result<(), Limit> {
        // Release first, since the two budgets may be one.
        self.reservation = None;
        self.reservation = Some(budget.reserve(self.bytes)?);
        Ok(())
    }
}

/// A hash map that reserves memory before it grows. It is read as the map that it wraps.
#[derive(Debug)]
pub struct Memo<K, V> {
    map: FxHashMap<K, V>,
    /// What the entries own beyond their `size_of`.
    heap_bytes: usize,
    memory: Footprint,
}

impl<K: Eq + Hash, V> Memo<K, V> {
    /// Stores an entry that owns `heap_bytes` beyond its `size_of`.
    ///
    /// # Errors
    /// [`Limit::Memory`], whether the budget or the system refuses.
    #[inline]
    pub fn insert(
        &mut self,
        key: K,
        value: V,
        heap_bytes: usize,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let capacity = self.map.capacity();
        let slots = hash_table_bytes::<(K, V)>(capacity, self.map.len() == capacity);
        self.memory.grow_to(slots.saturating_add(self.heap_bytes + heap_bytes), budget)?;
        self.map.try_reserve(1).map_err(|_| Limit::Memory)?;
        if self.map.insert(key, value).is_none() {
            self.heap_bytes += heap_bytes;
        }
        Ok(())
    }

    /// A value to change, which must not come to own more.
    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        self.map.get_mut(key)
    }

    /// Moves it to `budget`.
    ///
    /// # Errors
    /// As for [`Footprint::charge_to`].
    pub fn charge_to(&mut self, budget: &Budget) -> Result<(), Limit> {
        self.memory.charge_to(budget)
    }
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self { map: FxHashMap::default(), heap_bytes: 0, memory: Footprint::default() }
    }
}

impl<K, V> Deref for Memo<K, V> {
    type Target = FxHashMap<K, V>;

    fn deref(&self) -> &Self::Target {
        &self.map
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_memo_stops_at_the_limit_and_can_move_to_another_budget() {
        let [small, large] = [10_000, 100_000].map(|it| Budget::default().with_memory_limit(it));
        let mut memo = Memo::default();
        let refused =
            (0..1000_u64).find(|&key| memo.insert(key, (), 100, &small).is_err()).unwrap();
        assert!((50..100).contains(&refused) && !memo.contains_key(&refused), "{refused}");

        memo.charge_to(&large).unwrap();
        assert_eq!((small.free_memory(), memo.insert(refused, (), 100, &large)), (10_000, Ok(())));
        let free = large.free_memory();
        (0..1000).try_for_each(|_| memo.insert(0, (), 100, &large)).unwrap();
        assert!(free - large.free_memory() <= 100, "an entry is paid for once");
    }
}
