//! One shard of the layer being made: a hash table that merges the tallies of equal keys.
//!
//! The standard map would do, but for one thing: it cannot be told to fetch a slot ahead of time,
//! and a sweep spends most of its time waiting for them.

use std::hash::Hash;

use knobel_core::{Budget, Limit, Reservation};

use super::Tally;
use super::layer::{SHARDS, hash_of};
use crate::solve::table::prefetch_line;

/// How many entries ahead a slot is fetched.
const LEAD: usize = 12;

pub(super) struct Bin<K, T> {
    /// Open addressing: a key is in the first slot from its home that is free or holds it.
    slots: Vec<Option<(K, T)>>,
    len: usize,
    /// What an entry owns beyond its slot.
    heap_bytes: usize,
    memory: Reservation,
}

impl<K: Eq + Hash, T: Tally> Bin<K, T> {
    pub fn new(heap_bytes: usize, budget: &Budget) -> Result<Self, Limit> {
        Ok(Self { slots: Vec::new(), len: 0, heap_bytes, memory: budget.reserve(0)? })
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Empties `tray` into the bin.
    pub fn merge(&mut self, tray: &mut Vec<(K, T)>, budget: &Budget) -> Result<(), Limit> {
        let most = self.len + tray.len();
        if 3 * most >= 2 * self.slots.len() {
            self.resize(3 * most + 1, budget)?;
        }
        for (key, _) in tray.iter().rev().take(LEAD) {
            prefetch_line(&self.slots[self.home(key)]);
        }
        while let Some((key, tally)) = tray.pop() {
            if let Some((soon, _)) = tray.get(tray.len().wrapping_sub(LEAD)) {
                prefetch_line(&self.slots[self.home(soon)]);
            }
            let slot = self.slot_of(&key);
            if let Some((_, held)) = &mut self.slots[slot] {
                held.merge(tally);
            } else {
                self.slots[slot] = Some((key, tally));
                self.len += 1;
            }
        }
        Ok(())
    }

    pub fn get(&self, key: &K) -> Option<&(K, T)> {
        if self.len == 0 { None } else { self.slots[self.slot_of(key)].as_ref() }
    }

    pub fn iter(&self) -> impl Iterator<Item = &(K, T)> {
        self.slots.iter().flatten()
    }

    /// Leaves it empty. The next layer will be of much the same size, so it keeps room for that.
    pub fn clear(&mut self) {
        self.slots.truncate(3 * self.len);
        self.slots.fill_with(|| None);
        self.len = 0;
    }

    fn resize(&mut self, slots: usize, budget: &Budget) -> Result<(), Limit> {
        let memory = budget.reserve(slots * (size_of::<Option<(K, T)>>() + self.heap_bytes))?;
        let fresh = std::iter::repeat_with(|| None).take(slots).collect();
        for entry in std::mem::replace(&mut self.slots, fresh).into_iter().flatten() {
            let slot = self.slot_of(&entry.0);
            self.slots[slot] = Some(entry);
        }
        self.memory = memory;
        Ok(())
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "it is less than the number of slots")]
    fn home(&self, key: &K) -> usize {
        // The top bits chose the shard. The others, as a fraction of one, choose the slot.
        let fraction = hash_of(key) << SHARDS.ilog2();
        ((u128::from(fraction) * self.slots.len() as u128) >> 64) as usize
    }

    #[inline]
    fn slot_of(&self, key: &K) -> usize {
        let mut slot = self.home(key);
        while self.slots[slot].as_ref().is_some_and(|(held, _)| held != key) {
            slot = if slot + 1 == self.slots.len() { 0 } else { slot + 1 };
        }
        slot
    }
}
