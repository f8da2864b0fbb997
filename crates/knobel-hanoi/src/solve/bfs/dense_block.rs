//! The inner loop: one block of the next layer, with all its words while it is worked on.

use super::layout::{BLOCK_WORDS, Layout, PackedWord};

/// Words are worked on this many at a time, which the compiler turns into vector instructions.
const LANES: usize = 8;

pub(super) struct DenseBlock<'a> {
    layout: &'a Layout,
    bits: [u64; BLOCK_WORDS],
    gathered: [PackedWord; BLOCK_WORDS],
}

impl<'a> DenseBlock<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        Self {
            layout,
            bits: [0; BLOCK_WORDS],
            gathered: [PackedWord { bits: 0, index: 0 }; BLOCK_WORDS],
        }
    }

    /// Adds all that the small and the middle discs reach in one move, and perhaps `words` too.
    pub(super) fn add_neighbours(&mut self, words: &[PackedWord]) {
        let layout = self.layout;
        for words in words.chunks(LANES) {
            let (mut before, mut after) = ([0; LANES], [0; LANES]);
            before.iter_mut().zip(words).for_each(|(bits, word)| *bits = word.bits);
            for &(movable, by) in &layout.rotations {
                for (after, before) in after.iter_mut().zip(before) {
                    *after |= (before & movable).rotate_left(by);
                }
            }
            for (word, after) in words.iter().zip(after) {
                *self.word(word.index) |= after;
                for (&to, edge) in layout.across(word.index).iter().zip(&layout.edges) {
                    *self.word(to) |= word.bits & edge.clear;
                }
            }
        }
    }

    /// Adds what comes by `edge` from the `words` of another block.
    pub(super) fn add_arrivals(&mut self, words: &[PackedWord], edge: usize) {
        self.layout.leaving(words, edge).for_each(|word| *self.word(word.index) |= word.bits);
    }

    pub(super) fn remove(&mut self, words: &[PackedWord]) {
        for word in words {
            *self.word(word.index) &= !word.bits;
        }
    }

    pub(super) fn remove_dense(&mut self, block: &[u64]) {
        self.bits.iter_mut().zip(block).for_each(|(bits, gone)| *bits &= !gone);
    }

    /// Takes out the words that hold anything, in order.
    pub(super) fn drain(&mut self) -> &[PackedWord] {
        let mut count = 0;
        let used = &mut self.bits[..self.layout.block_words().next_multiple_of(LANES)];
        for (first, lanes) in (0..).step_by(LANES).zip(used.as_chunks_mut::<LANES>().0) {
            if lanes.iter().fold(0, |any, bits| any | bits) != 0 {
                // Writing every word and counting only some spares a branch that nothing predicts.
                for (index, bits) in (first..).zip(std::mem::take(lanes)) {
                    self.gathered[count % BLOCK_WORDS] = PackedWord { bits, index };
                    count += usize::from(bits != 0);
                }
            }
        }
        &self.gathered[..count]
    }

    /// The remainder costs less than a check of the bounds.
    fn word(&mut self, index: u16) -> &mut u64 {
        &mut self.bits[usize::from(index) % BLOCK_WORDS]
    }
}
