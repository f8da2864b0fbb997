//! One shard, unpacked. Adding words here is how duplicates vanish, with no sorting or hashing.

use crate::bits::ones;
use crate::{Budget, Limit, Reservation, Result};

/// Words to a chunk, and chunks to a block.
const FAN: usize = 64;

/// The words of one shard, all zero between uses.
pub(super) struct Window {
    words: Vec<u64>,
    /// The words of each chunk and the chunks of each block that were added to, so that draining
    /// costs what the shard holds.
    chunks: Vec<u64>,
    blocks: Vec<u64>,
    _reservation: Reservation,
}

impl Window {
    pub fn bytes(size: usize) -> usize {
        size.div_ceil(FAN) * (FAN + 2) * size_of::<u64>()
    }

    pub fn new(size: usize, budget: &Budget) -> Result<Self, Limit> {
        let chunks = size.div_ceil(FAN);
        Ok(Self {
            _reservation: budget.reserve(Self::bytes(size))?,
            words: vec![0; chunks * FAN],
            chunks: vec![0; chunks],
            blocks: vec![0; chunks.div_ceil(FAN)],
        })
    }

    #[inline]
    pub fn add(&mut self, place: u32, bits: u64) {
        let place = place as usize;
        self.words[place] |= bits;
        self.chunks[place / FAN] |= 1 << (place % FAN);
        self.blocks[place / (FAN * FAN)] |= 1 << (place / FAN % FAN);
    }

    #[inline]
    pub fn remove(&mut self, place: u32, bits: u64) {
        self.words[place as usize] &= !bits;
    }

    /// Empties the window, handing its words to `take` in order, a few at a time.
    #[expect(clippy::cast_possible_truncation, reason = "a shard has at most 2^20 words")]
    pub fn drain(&mut self, mut take: impl FnMut(&[(u32, u64)]) -> Result<()>) -> Result<()> {
        let (mut found, mut count) = ([(0, 0); 2 * FAN], 0);
        for (block, chunks) in self.blocks.iter_mut().enumerate() {
            for chunk in ones(std::mem::take(chunks)).map(|at| block * FAN + at) {
                for place in
                    ones(std::mem::take(&mut self.chunks[chunk])).map(|at| chunk * FAN + at)
                {
                    // Written in any case: a branch on whether it was removed is unpredictable.
                    let bits = std::mem::take(&mut self.words[place]);
                    found[count % (2 * FAN)] = (place as u32, bits);
                    count += usize::from(bits != 0);
                }
                if count >= FAN {
                    take(&found[..std::mem::take(&mut count)])?;
                }
            }
        }
        take(&found[..count])
    }
}
