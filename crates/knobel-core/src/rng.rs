//! Seeded random numbers.
//!
//! A seed must give the same positions in every release and on every target. `rand` may change its
//! ranges and shuffles between versions, so only the generator (PCG) comes from a library, and the
//! draws are written out here, each from 64 bits whatever the width of `usize`.

use crate::runtime::platform::entropy;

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
        entropy::random_u64()
    }

    /// A number from 0 to `max`, both included.
    #[inline]
    pub fn up_to(&mut self, max: u64) -> u64 {
        match max.checked_add(1) {
            Some(end) => self.0.rand_range(0..end),
            None => self.0.rand_u64(),
        }
    }

    /// An index into `length` items, or 0 if there are none.
    #[expect(clippy::cast_possible_truncation, reason = "the result is below `length`")]
    #[inline]
    pub fn index(&mut self, length: usize) -> usize {
        self.up_to(length.saturating_sub(1) as u64) as usize
    }

    /// One of `items`, if there is any.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index(items.len()))
    }

    /// Puts `items` in a uniformly random order (Fisher-Yates).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fresh_seeds_differ() {
        assert_ne!(Rng::fresh_seed(), Rng::fresh_seed());
    }
}
