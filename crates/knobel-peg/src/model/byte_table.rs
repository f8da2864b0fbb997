//! Functions of a bitboard that are looked up a byte at a time.

use std::array;

use super::bitboard::{Bitboard, Fixed};

/// For each byte of a bitboard, a row for each of its values.
pub(crate) struct ByteTable<Row>(Vec<[Row; 256]>);

impl<Row: Clone> ByteTable<Row> {
    /// Each row starts as `empty`, and `add(row, bit, is_set)` then takes in its byte's bits.
    fn new(bits: usize, empty: &Row, add: impl Fn(&mut Row, usize, bool)) -> Self {
        let mut tables = vec![array::from_fn(|_| empty.clone()); bits.div_ceil(8)];
        for bit in 0..bits {
            let (clear, set) = tables[bit / 8].split_at_mut(1 << (bit % 8));
            for (clear, set) in clear.iter_mut().zip(set) {
                set.clone_from(clear);
                add(clear, bit, false);
                add(set, bit, true);
            }
        }
        Self(tables)
    }

    /// Each row is the sum of `terms[i]` over its set bits `i`.
    pub fn sums(terms: &[Row], zero: &Row, add: impl Fn(&mut Row, &Row)) -> Self {
        Self::new(terms.len(), zero, |row, bit, is_set| {
            if is_set {
                add(row, &terms[bit]);
            }
        })
    }

    /// The row that each byte of `bits` chooses.
    #[inline]
    pub fn rows<'a>(&'a self, bits: &impl Bitboard) -> impl Iterator<Item = &'a Row> {
        self.0.iter().zip(bits.bytes()).map(|(table, byte)| &table[usize::from(byte)])
    }
}

/// A linear map over GF(2).
pub(crate) struct LinearMap(ByteTable<u64>);

impl LinearMap {
    /// The map that sends bit `i` to the `i`th of `images`.
    pub fn new(images: impl Iterator<Item = u64>) -> Self {
        Self(ByteTable::sums(&images.collect::<Vec<_>>(), &0, |sum, image| *sum ^= image))
    }

    #[inline]
    pub fn apply(&self, bits: &impl Bitboard) -> u64 {
        self.0.rows(bits).fold(0, |sum, row| sum ^ row)
    }
}

/// Some holes, and the pegs that they must hold.
#[derive(Clone, Copy)]
pub(crate) struct Pattern<B> {
    pub holes: B,
    pub pegs: B,
}

impl<B: Fixed> Pattern<B> {
    #[inline]
    pub fn matches(self, pegs: B) -> bool {
        pegs & self.holes == self.pegs
    }
}

/// Tests a position against up to 64 patterns at once. A row is the set of patterns that its byte
/// does not contradict.
pub(crate) struct PatternMatcher(ByteTable<u64>);

impl PatternMatcher {
    /// For a board of `size` holes.
    pub fn new<B: Fixed>(size: usize, patterns: impl Iterator<Item = Pattern<B>>) -> Self {
        // For each hole, the patterns that it contradicts when empty and when full.
        let (mut contradicted, mut all) = (vec![[0; 2]; size], 0);
        for (number, pattern) in patterns.enumerate() {
            all |= 1 << number;
            for hole in pattern.holes.holes() {
                contradicted[hole.index()][usize::from(!pattern.pegs.has(hole))] |= 1 << number;
            }
        }
        Self(ByteTable::new(size, &all, |row: &mut u64, hole, has_peg| {
            *row &= !contradicted[hole][usize::from(has_peg)];
        }))
    }

    /// Bit `i` says whether pattern `i` matches.
    #[inline]
    pub fn matches(&self, pegs: &impl Bitboard) -> u64 {
        self.0.rows(pegs).fold(u64::MAX, |set, row| set & row)
    }
}
