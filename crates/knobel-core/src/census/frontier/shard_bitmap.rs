//! One shard, unpacked. Adding words here is how duplicates vanish, with no sorting or hashing.

use crate::bits::ones;
use crate::{Budget, Limit, Reservation, Result};

/// Words per chunk, and chunks per group.
const FAN_OUT: usize = 64;

/// The words of one shard, all zero between uses.
pub(super) struct ShardBitmap {
    words: Vec<u64>,
    /// The words of each chunk and the chunks of each group that were added to, so that draining
    /// costs what the shard holds.
    chunks: Vec<u64>,
    groups: Vec<u64>,
    _reservation: Reservation,
}

impl ShardBitmap {
    pub fn bytes(size: usize) -> usize {
        size.div_ceil(FAN_OUT) * (FAN_OUT + 2) * size_of::<u64>()
    }

    pub fn new(size: usize, budget: &Budget) -> Result<Self, Limit> {
        let chunks = size.div_ceil(FAN_OUT);
        Ok(Self {
            _reservation: budget.reserve(Self::bytes(size))?,
            words: vec![0; chunks * FAN_OUT],
            chunks: vec![0; chunks],
            groups: vec![0; chunks.div_ceil(FAN_OUT)],
        })
    }

    #[inline]
    pub fn add(&mut self, offset: u32, bits: u64) {
        let offset = offset as usize;
        self.words[offset] |= bits;
        self.chunks[offset / FAN_OUT] |= 1 << (offset % FAN_OUT);
        self.groups[offset / (FAN_OUT * FAN_OUT)] |= 1 << (offset / FAN_OUT % FAN_OUT);
    }

    #[inline]
    pub fn remove(&mut self, offset: u32, bits: u64) {
        self.words[offset as usize] &= !bits;
    }

    /// Empties it, handing its words to `take` in order, a few at a time.
    #[expect(clippy::cast_possible_truncation, reason = "a shard has at most 2^20 words")]
    pub fn drain(&mut self, mut take: impl FnMut(&[(u32, u64)]) -> Result<()>) -> Result<()> {
        let (mut found, mut count) = ([(0, 0); 2 * FAN_OUT], 0);
        for (group, chunks) in self.groups.iter_mut().enumerate() {
            for chunk in ones(std::mem::take(chunks)).map(|at| group * FAN_OUT + at) {
                for offset in
                    ones(std::mem::take(&mut self.chunks[chunk])).map(|at| chunk * FAN_OUT + at)
                {
                    // Written in any case: a branch on whether it was removed is unpredictable.
                    let bits = std::mem::take(&mut self.words[offset]);
                    found[count % (2 * FAN_OUT)] = (offset as u32, bits);
                    count += usize::from(bits != 0);
                }
                if count >= FAN_OUT {
                    take(&found[..std::mem::take(&mut count)])?;
                }
            }
        }
        take(&found[..count])
    }
}
