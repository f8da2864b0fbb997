//! What a complete census would need, told without running it.

use super::frontier::Shards;
use super::space::{Kind, Space, Word};
use super::{bitmap, frontier};
use crate::Rng;

const SAMPLES: u64 = 4096;
/// In the widest layers of the built-in puzzles a word holds about this many positions, and packs
/// into about this many bytes.
const POSITIONS_PER_WORD: usize = 8;
const BYTES_PER_WORD: u128 = 9;

/// What a complete census would need, in bytes. A cluster shares the disk space evenly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    /// The positions that have a rank. Not all may be reachable, and mirror images may be left out.
    pub ranks: u128,
    /// The memory for two bits a rank. It is exact.
    pub memory: u128,
    /// The minimum memory with a work directory, for one thread.
    pub least_memory: u128,
    /// The disk space at the widest layer, on the cautious guess that it has a part in every word.
    pub disk: u128,
}

impl Estimate {
    pub(super) fn of(space: &dyn Space) -> Self {
        let (words, shards) = (u128::from(space.words()), Shards::of(space.words()));
        // The layers on disk at once, and the positions reached within their own shards.
        let buckets: u128 = match space.kind() {
            Kind::Graded => 3,
            Kind::Reversible => 4,
            Kind::Directed => 5,
        };
        let crossing = words * u128::from(cross_shard_words(space, shards)) / u128::from(SAMPLES);
        Self {
            ranks: words * u128::from(space.width()),
            memory: bitmap::bytes(space),
            least_memory: 3 * frontier::bytes_per_thread(shards) as u128,
            disk: (words * buckets + crossing) * BYTES_PER_WORD,
        }
    }
}

/// How many words the moves of [`SAMPLES`] random ones reach in other shards.
fn cross_shard_words(space: &dyn Space, shards: Shards) -> u64 {
    let (mut rng, mut reached) = (Rng::seeded(0), Vec::new());
    let (last_word, last_bit) = (space.words() - 1, u64::from(space.width() - 1));
    let mut sample = |_| {
        let bits = (0..POSITIONS_PER_WORD).fold(0, |bits, _| bits | 1 << rng.up_to(last_bit));
        let word = Word { index: rng.up_to(last_word), bits };
        reached.clear();
        space.expand(&[word], &mut reached);
        let crosses = |to: &&Word| to.bits != 0 && shards.locate(**to).0 != shards.locate(word).0;
        reached.iter().filter(crosses).count() as u64
    };
    (0..SAMPLES).map(&mut sample).sum()
}
