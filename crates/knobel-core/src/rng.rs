//! Seeded chance.

use std::hash::{BuildHasher, RandomState};

/// A random number generator that gives the same numbers for a seed on every platform.
#[derive(Clone, Debug)]
pub struct Rng(oorandom::Rand64);

impl Rng {
    /// The generator for `seed`.
    #[must_use]
    pub fn seeded(seed: u64) -> Self {
        Self(oorandom::Rand64::new(seed.into()))
    }

    /// A seed that differs from call to call.
    #[must_use]
    pub fn fresh_seed() -> u64 {
        RandomState::new().hash_one(0)
    }

    /// A number from 0 to `most`, both included.
    pub fn up_to(&mut self, most: u64) -> u64 {
        match most.checked_add(1) {
            Some(end) => self.0.rand_range(0..end),
            None => self.0.rand_u64(),
        }
    }

    /// An index into `length` items, or 0 if there are none.
    #[expect(clippy::cast_possible_truncation, reason = "the result is below `length`")]
    pub fn index(&mut self, length: usize) -> usize {
        self.up_to(length.saturating_sub(1) as u64) as usize
    }

    /// One of `items`, if there is any.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index(items.len()))
    }

    /// Puts `items` in an order in which each is equally likely to be anywhere.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
