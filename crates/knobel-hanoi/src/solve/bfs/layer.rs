//! The positions at one distance, as the words that hold any.

use knobel_core::Reservation;

use super::layout::{Key, Layout, PackedWord};

/// What the allocator keeps beside each allocation.
const ALLOCATION_BYTES: usize = 16;

/// The part of a layer that lies in one block, without its empty words.
#[derive(Debug)]
pub(super) struct SparseBlock {
    pub(super) key: Key,
    /// In the order of their indices.
    pub(super) words: Box<[PackedWord]>,
    /// A bit for each edge that the smaller discs leave clear somewhere.
    pub(super) exits: u32,
}

impl SparseBlock {
    pub(super) fn new(layout: &Layout, key: Key, words: &[PackedWord]) -> Self {
        let is_exit = |edge| layout.leaving(words, edge).any(|word| word.bits != 0);
        let exits =
            (0..layout.edges.len()).fold(0, |exits, edge| exits | u32::from(is_exit(edge)) << edge);
        Self { key, words: words.into(), exits }
    }

    /// Its own size counts twice, for the moment when a layer is put together from its batches.
    pub(super) fn bytes(&self) -> usize {
        2 * size_of::<Self>() + ALLOCATION_BYTES + size_of_val(&*self.words)
    }
}

#[derive(Debug, Default)]
pub(super) struct Layer {
    /// In the order of their keys.
    pub(super) blocks: Vec<SparseBlock>,
    pub(super) memory: Vec<Reservation>,
}

impl Layer {
    pub(super) fn words(&self) -> usize {
        self.blocks.iter().map(|block| block.words.len()).sum()
    }

    pub(super) fn block(&self, key: Key) -> &[PackedWord] {
        let found = self.blocks.binary_search_by_key(&key, |block| block.key);
        found.map_or(&[], |at| &self.blocks[at].words)
    }

    /// The first positions that are in both layers.
    pub(super) fn first_common(&self, other: &Self) -> Option<(Key, PackedWord)> {
        self.blocks.iter().find_map(|block| {
            let mut theirs = other.block(block.key).iter().peekable();
            theirs.peek()?;
            block.words.iter().find_map(|&PackedWord { bits, index }| {
                while theirs.next_if(|word| { word.index } < index).is_some() {}
                let bits = bits & theirs.next_if(|word| { word.index } == index)?.bits;
                (bits != 0).then_some((block.key, PackedWord { bits, index }))
            })
        })
    }
}
