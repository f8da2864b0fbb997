//! The positions at one distance, as the words that hold any.

use knobel_core::Reservation;

use super::paging::{Key, Paging, Word};

/// What the allocator keeps beside each block.
const BLOCK_BYTES: usize = 16;

/// The part of a layer that lies in one page.
#[derive(Debug)]
pub(super) struct Patch {
    pub(super) key: Key,
    /// In the order of their indices.
    pub(super) words: Box<[Word]>,
    /// A bit for each link that the smaller discs leave clear somewhere.
    pub(super) exits: u32,
}

impl Patch {
    pub(super) fn new(paging: &Paging, key: Key, words: &[Word]) -> Self {
        let is_exit = |link| paging.leaving(words, link).any(|word| word.bits != 0);
        let exits =
            (0..paging.links.len()).fold(0, |exits, link| exits | u32::from(is_exit(link)) << link);
        Self { key, words: words.into(), exits }
    }

    /// Its own size counts twice, for the moment when a layer is put together from its batches.
    pub(super) fn bytes(&self) -> usize {
        2 * size_of::<Self>() + BLOCK_BYTES + size_of_val(&*self.words)
    }
}

#[derive(Debug, Default)]
pub(super) struct Layer {
    /// In the order of their keys.
    pub(super) patches: Vec<Patch>,
    pub(super) memory: Vec<Reservation>,
}

impl Layer {
    pub(super) fn words(&self) -> usize {
        self.patches.iter().map(|patch| patch.words.len()).sum()
    }

    pub(super) fn page(&self, key: Key) -> &[Word] {
        let found = self.patches.binary_search_by_key(&key, |patch| patch.key);
        found.map_or(&[], |at| &self.patches[at].words)
    }

    /// The first positions that are in both layers.
    pub(super) fn shared_with(&self, other: &Self) -> Option<(Key, Word)> {
        self.patches.iter().find_map(|patch| {
            let mut theirs = other.page(patch.key).iter().peekable();
            theirs.peek()?;
            patch.words.iter().find_map(|&Word { bits, index }| {
                while theirs.next_if(|word| { word.index } < index).is_some() {}
                let bits = bits & theirs.next_if(|word| { word.index } == index)?.bits;
                (bits != 0).then_some((patch.key, Word { bits, index }))
            })
        })
    }
}
