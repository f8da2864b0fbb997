//! One finished layer, split by hash so that threads can work on its shards side by side.

use std::hash::{BuildHasher, Hash};

use knobel_core::{Budget, Limit, Reservation};
use rustc_hash::FxBuildHasher;

pub(super) const SHARDS: usize = 64;

/// Mixed once more, since positions differ in few bits and every high bit of this is used.
#[inline]
pub(super) fn hash_of(key: &impl Hash) -> u64 {
    FxBuildHasher.hash_one(key).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[inline]
pub(super) fn shard_of(key: &impl Hash) -> usize {
    usize::from(hash_of(key).to_be_bytes()[0]) * SHARDS / 256
}

pub(super) struct Shard<K, T> {
    pub entries: Vec<(K, T)>,
    _memory: Reservation,
}

impl<K, T> Shard<K, T> {
    /// Holds `entries`, of which there are `most` at most, each owning `heap_bytes` more.
    pub fn new(
        entries: impl Iterator<Item = (K, T)>,
        most: usize,
        heap_bytes: usize,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let each = size_of::<(K, T)>() + heap_bytes;
        let room = budget.reserve(most * each)?;
        let mut held = Vec::with_capacity(most);
        held.extend(entries);
        held.shrink_to_fit();
        drop(room);
        Ok(Self { _memory: budget.reserve(held.len() * each)?, entries: held })
    }
}

/// The positions after some number of jumps, each with its tally.
pub(super) struct Layer<K, T> {
    pub shards: Vec<Shard<K, T>>,
}

impl<K: Eq + Hash, T> Layer<K, T> {
    pub fn len(&self) -> usize {
        self.shards.iter().map(|shard| shard.entries.len()).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = &(K, T)> {
        self.shards.iter().flat_map(|shard| &shard.entries)
    }

    /// Reads through a whole shard, which is quick enough for tracing one line.
    pub fn get(&self, key: &K) -> Option<&T> {
        let mut entries = self.shards[shard_of(key)].entries.iter();
        entries.find(|(held, _)| held == key).map(|(_, tally)| tally)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&K, &T) -> bool) {
        for shard in &mut self.shards {
            shard.entries.retain(|(key, tally)| keep(key, tally));
        }
    }

    /// The same positions without their tallies, in less memory.
    pub fn into_keys(self, heap_bytes: usize, budget: &Budget) -> Result<Layer<K, ()>, Limit> {
        let bare = |Shard { entries, .. }: Shard<K, T>| {
            let length = entries.len();
            Shard::new(entries.into_iter().map(|(key, _)| (key, ())), length, heap_bytes, budget)
        };
        Ok(Layer { shards: self.shards.into_iter().map(bare).collect::<Result<_, _>>()? })
    }
}
