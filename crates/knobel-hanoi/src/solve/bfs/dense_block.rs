//! The inner loop: one page of the next layer, spread out in full while it is worked on.

use super::paging::{PAGE_WORDS, Paging, Word};

/// Words are worked on so many at a time, which the compiler turns into vector instructions.
const LANES: usize = 8;

pub(super) struct Page<'a> {
    paging: &'a Paging,
    bits: [u64; PAGE_WORDS],
    gathered: [Word; PAGE_WORDS],
}

impl<'a> Page<'a> {
    pub(super) fn new(paging: &'a Paging) -> Self {
        Self { paging, bits: [0; PAGE_WORDS], gathered: [Word { bits: 0, index: 0 }; PAGE_WORDS] }
    }

    /// Adds all that the small and the middle discs reach in one move, and perhaps `words` too.
    pub(super) fn add_neighbours(&mut self, words: &[Word]) {
        let paging = self.paging;
        for words in words.chunks(LANES) {
            let (mut before, mut after) = ([0; LANES], [0; LANES]);
            before.iter_mut().zip(words).for_each(|(bits, word)| *bits = word.bits);
            for &(movable, by) in &paging.rotations {
                for (after, before) in after.iter_mut().zip(before) {
                    *after |= (before & movable).rotate_left(by);
                }
            }
            for (word, after) in words.iter().zip(after) {
                *self.word(word.index) |= after;
                for (&to, link) in paging.across(word.index).iter().zip(&paging.links) {
                    *self.word(to) |= word.bits & link.clear;
                }
            }
        }
    }

    /// Adds what comes by `link` from the `words` of another page.
    pub(super) fn add_arrivals(&mut self, words: &[Word], link: usize) {
        self.paging.leaving(words, link).for_each(|word| *self.word(word.index) |= word.bits);
    }

    pub(super) fn remove(&mut self, words: &[Word]) {
        for word in words {
            *self.word(word.index) &= !word.bits;
        }
    }

    pub(super) fn remove_page(&mut self, page: &[u64]) {
        self.bits.iter_mut().zip(page).for_each(|(bits, gone)| *bits &= !gone);
    }

    /// Takes out the words that hold anything, in order.
    pub(super) fn drain(&mut self) -> &[Word] {
        let mut count = 0;
        let used = &mut self.bits[..self.paging.page_words().next_multiple_of(LANES)];
        for (first, lanes) in (0..).step_by(LANES).zip(used.as_chunks_mut::<LANES>().0) {
            if lanes.iter().fold(0, |any, bits| any | bits) != 0 {
                // Writing every word and counting only some spares a branch that nothing predicts.
                for (index, bits) in (first..).zip(std::mem::take(lanes)) {
                    self.gathered[count % PAGE_WORDS] = Word { bits, index };
                    count += usize::from(bits != 0);
                }
            }
        }
        &self.gathered[..count]
    }

    /// The remainder costs less than a check of the bounds.
    fn word(&mut self, index: u16) -> &mut u64 {
        &mut self.bits[usize::from(index) % PAGE_WORDS]
    }
}
