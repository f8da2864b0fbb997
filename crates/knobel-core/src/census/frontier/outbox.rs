//! Sorts words into parcels by shard, on their way to a pile.

use rustc_hash::FxHashMap;

use super::parcel;
use super::parcel::Packer;
use super::pile::Piling;
use crate::Result;

/// The most memory in one thread's unfinished parcels, before they are all sent as they are.
pub(super) const ALLOWANCE: usize = 1 << 21;
/// A parcel's place in the table, which may be half empty, and its allocation's header.
const OVERHEAD: usize = 2 * size_of::<(u64, Packer)>() + 16;

pub(super) struct Outbox<'a> {
    pile: &'a Piling<'a>,
    packers: FxHashMap<u64, Packer>,
    bytes: usize,
}

impl<'a> Outbox<'a> {
    pub fn new(pile: &'a Piling<'a>) -> Self {
        Self { pile, packers: FxHashMap::default(), bytes: 0 }
    }

    /// Adds words of one shard, each a place and bits that are not all zero.
    #[inline]
    pub fn add(&mut self, shard: u64, words: &[(u32, u64)]) -> Result<()> {
        let packer = self.packers.entry(shard).or_insert_with(|| {
            self.bytes += OVERHEAD;
            Packer::default()
        });
        let before = packer.capacity();
        for &(place, bits) in words {
            packer.push(place, bits);
            if packer.bytes().len() >= parcel::FULL {
                self.pile.put(shard, packer.bytes())?;
                packer.clear();
            }
        }
        self.bytes += packer.capacity() - before;
        if self.bytes > ALLOWANCE { self.flush() } else { Ok(()) }
    }

    #[inline(never)]
    pub fn flush(&mut self) -> Result<()> {
        self.bytes = 0;
        let mut packers = self.packers.drain().filter(|(_, packer)| !packer.bytes().is_empty());
        packers.try_for_each(|(shard, packer)| self.pile.put(shard, packer.bytes()))
    }
}
