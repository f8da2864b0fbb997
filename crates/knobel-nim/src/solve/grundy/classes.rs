//! The division of Grundy values into rare and common.
//!
//! A value is common if it has an odd number of bits under some mask. Two common values add up to
//! a rare one, and so do two rare ones: a split reaches a common value only if one part is rare.
//! Any mask is correct. In most games some mask leaves very few heaps with rare values, because
//! the many splits into common parts exclude the rare values from every mex.

/// A mask, and whether the heap's parity counts as one more bit under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Classes {
    pub mask: u16,
    /// If set, the two classes change places on the heaps whose parity differs from this.
    pub parity: Option<usize>,
}

impl Classes {
    pub fn is_common(self, value: u16, heap: usize) -> bool {
        let swapped = self.parity.is_some_and(|parity| heap % 2 != parity);
        odd_bits(value & self.mask) != swapped
    }

    /// Whether `value` is common on any heap.
    pub fn can_be_common(self, value: u16) -> bool {
        self.parity.is_some() || odd_bits(value & self.mask)
    }
}

fn odd_bits(bits: u16) -> bool {
    bits.count_ones() % 2 == 1
}

/// How often each value occurs, on even heaps and on odd ones.
#[derive(Clone, Debug, Default)]
pub(super) struct Histogram {
    /// Its length is a power of two, so the sum of any two values is within it.
    counts: Vec<[i64; 2]>,
    heaps: usize,
}

impl Histogram {
    /// Counts those of `values` that are new. The empty heap is no part of any split.
    pub fn update(&mut self, values: &[u16]) {
        let first = self.heaps.max(1).min(values.len());
        let largest = values[first..].iter().max().map_or(0, |&value| usize::from(value));
        self.counts.resize(self.counts.len().max((largest + 1).next_power_of_two()), [0; 2]);
        for (heap, &value) in values.iter().enumerate().skip(first) {
            self.counts[usize::from(value)][heap % 2] += 1;
        }
        self.heaps = values.len();
    }

    /// A power of two above every value.
    pub fn width(&self) -> usize {
        self.counts.len()
    }

    /// The number of heaps with each value.
    pub fn counts(&self) -> impl Iterator<Item = (u16, i64)> {
        (0..=u16::MAX).zip(self.counts.iter().map(|[even, odd]| even + odd))
    }

    /// The classes with the fewest rare heaps. The heap's parity may take part only if all the
    /// amounts taken in splits have one `parity`, since it must add up as the values do.
    pub fn best_classes(&self, parity: Option<usize>) -> Classes {
        // The Walsh-Hadamard transform gives rare minus common for every mask at once.
        let mut excess = self.counts.clone();
        for bit in 0..self.width().trailing_zeros() {
            for (low, high) in excess.chunks_mut(2 << bit).map(|pair| pair.split_at_mut(1 << bit)) {
                for (low, high) in low.as_flattened_mut().iter_mut().zip(high.as_flattened_mut()) {
                    (*low, *high) = (*low + *high, *low - *high);
                }
            }
        }
        let choices = (0..=u16::MAX).zip(excess).flat_map(|(mask, excess)| {
            let plain = (excess[0] + excess[1], Classes { mask, parity: None });
            let by_parity =
                parity.map(|kept| (excess[kept] - excess[1 - kept], Classes { mask, parity }));
            [Some(plain), by_parity]
        });
        choices.flatten().min_by_key(|&(excess, _)| excess).unwrap_or_default().1
    }
}
