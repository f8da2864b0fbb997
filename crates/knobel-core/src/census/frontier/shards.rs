//! How the words are cut into shards, and which process owns each. Layer files depend on both.

use crate::census::Word;

/// A shard's words, unpacked, fit the processor's last cache.
const MAX_BITS: u32 = 20;
const MIN_BITS: u32 = 2;
/// At least 2^8 shards even out the work, unless the puzzle is tiny.
const COUNT_BITS: u32 = 8;

/// Runs of consecutive words, each small enough to be worked on in memory.
#[derive(Clone, Copy, Debug)]
pub(in crate::census) struct Shards {
    words: u64,
    bits: u32,
}

impl Shards {
    pub fn of(words: u64) -> Self {
        let bits = words.max(1).ilog2().saturating_sub(COUNT_BITS).clamp(MIN_BITS, MAX_BITS);
        Self { words, bits }
    }

    /// The words in a whole shard.
    pub fn size(self) -> usize {
        1 << self.bits
    }

    /// The words in this shard: the last may be short, and those after it have none.
    pub fn words_in(self, shard: u64) -> u32 {
        let rest = self.words.saturating_sub(shard.saturating_mul(1 << self.bits));
        u32::try_from(rest).unwrap_or(u32::MAX).min(1 << self.bits)
    }

    /// A word's shard, and its offset there.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "only the low bits are wanted")]
    pub fn locate(self, word: Word) -> (u64, u32) {
        (word.index >> self.bits, word.index as u32 & ((1 << self.bits) - 1))
    }

    #[inline]
    pub fn word(self, shard: u64, offset: u32, bits: u64) -> Word {
        Word { index: shard << self.bits | u64::from(offset), bits }
    }
}

/// The process that owns a shard. Multiples of the golden ratio spread every run of shards, and
/// every regular stride, almost evenly.
#[expect(clippy::cast_possible_truncation, reason = "the result is below `processes`")]
pub(super) fn owner(shard: u64, processes: usize) -> usize {
    let fraction = shard.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((u128::from(fraction) * processes as u128) >> 64) as usize
}
