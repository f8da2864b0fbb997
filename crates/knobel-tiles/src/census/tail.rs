//! Vertical moves that reach into the last five tiles, and so mix the bits of a word.

use knobel_core::internal::ones;

use super::lehmer::{self, Digits, factorial};

/// The tiles whose permutations make up one word: 5! / 2 = 60 of them have the right parity.
pub(super) const TAIL: usize = 5;

/// One rotation of places, as a table over the last few tiles: a *suffix*, which holds the tail.
pub(super) struct TailRotation {
    /// How many words the permutations of the suffix fill.
    pub words: u64,
    /// For each of those words, when the suffix is even and when it is odd.
    scatters: Vec<[Scatter; 2]>,
}

#[derive(Clone)]
struct Scatter {
    /// The words of the suffix that the bits go to.
    targets: Vec<u16>,
    /// For each bit, which of the targets, and its bit there.
    goes_to: [(u8, u8); 64],
}

impl TailRotation {
    /// The rotation of `places` among the last `suffix` tiles, which are at most eight.
    #[expect(clippy::cast_possible_truncation, reason = "eight tiles have 336 words")]
    pub fn new(suffix: usize, places: std::ops::Range<usize>, last_to_front: bool) -> Self {
        let in_word = factorial(suffix.min(TAIL));
        let words = factorial(suffix) / in_word;
        let empty = Scatter { targets: Vec::new(), goes_to: [(0, 0); 64] };
        let mut scatters = vec![[empty.clone(), empty]; words as usize];
        for rank in 0..factorial(suffix) {
            let digits = &mut Digits::default()[..suffix];
            lehmer::to_digits(rank, 1, digits);
            let Scatter { targets, goes_to } =
                &mut scatters[(rank / in_word) as usize][usize::from(lehmer::is_odd(digits))];
            lehmer::rotate(&mut digits[places.clone()], last_to_front);
            let rotated = lehmer::from_digits(digits, 1);
            let target = (rotated / in_word) as u16;
            let slot = targets.iter().position(|&known| known == target).unwrap_or_else(|| {
                targets.push(target);
                targets.len() - 1
            });
            goes_to[(rank % in_word / 2) as usize] = (slot as u8, (rotated % in_word / 2) as u8);
        }
        Self { words, scatters }
    }

    /// Calls `emit` with each word of the suffix that `bits` of its `word` go to, and their bits.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "eight tiles have 336 words")]
    pub fn apply(&self, word: u64, is_odd: bool, bits: u64, mut emit: impl FnMut(u64, u64)) {
        let Scatter { targets, goes_to } = &self.scatters[word as usize][usize::from(is_odd)];
        let moved = ones(bits).map(|bit| goes_to[bit % 64]);
        if let [target] = targets[..] {
            return emit(target.into(), moved.fold(0, |sum, (_, bit)| sum | 1 << bit));
        }
        // The sums are kept in place of one emission for each bit. Three tiles before the tail
        // and one in it reach at most 20 words.
        let (mut sums, mut used) = ([0; 32], 0);
        for (slot, bit) in moved {
            sums[usize::from(slot) % 32] |= 1 << bit;
            used |= 1 << slot;
        }
        for slot in ones(used) {
            emit(targets[slot].into(), sums[slot % 32]);
        }
    }
}
