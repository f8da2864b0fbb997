//! The census in memory: two bits for every rank.
//!
//! The bits lie in two planes, which swap roles after each layer.
//!
//! | This plane | The other | The position is |
//! | --- | --- | --- |
//! | 0 | 0 | not reached |
//! | 1 | 0 | in the layer being expanded |
//! | 0 | 1 | in the next layer |
//! | 1 | 1 | in an earlier layer |
//!
//! While a layer is expanded, only the other plane changes and only from 0 to 1. So threads need
//! nothing but an atomic OR, and no pass has to tidy up between layers.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::layers::{Recorder, Summary};
use super::space::{Space, Word};
use crate::bits::ones;
use crate::runtime::memory::Pages;
use crate::runtime::platform::cpu::{CacheLevel, prefetch};
use crate::runtime::queue::share;
use crate::{Budget, Limit, Result};

/// The words that share a mark.
const CHUNK: usize = 64;
/// The chunks that a thread takes at a time, whose words and children stay in its cache.
const CHUNKS_PER_TASK: usize = 8;
const CHUNKS_WORTH_THREADS: usize = 256;
const PREFETCH_AHEAD: usize = 16;

/// Its memory: the planes, their marks, and the lists of marked chunks.
pub(super) fn bytes(space: &dyn Space) -> u128 {
    u128::from(space.words().div_ceil(CHUNK as u64)) * (CHUNK_BYTES + LIST_BYTES) as u128
}

const CHUNK_BYTES: usize = (CHUNK + 1) * size_of::<[u64; 2]>();
/// A chunk may be in this layer's list, in a thread's list for the next, and in the joined one.
const LIST_BYTES: usize = 4 * size_of::<usize>();

pub(super) fn count(
    space: &dyn Space,
    recorder: &mut Recorder<u64>,
    budget: &Budget,
) -> Result<()> {
    let chunks = usize::try_from(space.words().div_ceil(CHUNK as u64)).or(Err(Limit::Memory))?;
    let _lists = budget.reserve(chunks.saturating_mul(LIST_BYTES))?;
    let mut pages = Pages::zeroed(chunks.saturating_mul(CHUNK_BYTES), budget)?;
    let (planes, marks) = pages.as_atomics().as_chunks().0.split_at(chunks * CHUNK);
    let mut bitmap = Bitmap { space, planes, marks, this: 1 };

    let mut marked = Vec::new();
    bitmap.reach(&[Word::of_rank(space.start())], &mut marked);
    while recorder.wants_more() {
        bitmap.this ^= 1;
        let (continues, worth_threads) =
            (recorder.wants_two_more(), marked.len() >= CHUNKS_WORTH_THREADS);
        let parts = share(marked.chunks(CHUNKS_PER_TASK), worth_threads, budget, |tasks| {
            bitmap.expand(tasks, continues, budget)
        })?;
        let (summaries, lists): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
        let Summary { tally, lowest } = Summary::merged(summaries);
        recorder.push(tally, lowest)?;
        marked = lists.concat();
        marked.sort_unstable();
    }
    Ok(())
}

struct Bitmap<'a> {
    space: &'a dyn Space,
    /// A word's two planes lie side by side, to be fetched together.
    planes: &'a [[AtomicU64; 2]],
    /// For each chunk and plane, the words that hold some of its layer. A layer thus costs what it
    /// holds, and not a scan of the whole.
    marks: &'a [[AtomicU64; 2]],
    this: usize,
}

impl Bitmap<'_> {
    /// Summarises the layer in these chunks and, if the census `continues`, makes the next one.
    /// Returns the chunks that this thread was the first to mark.
    fn expand<'t>(
        &self,
        tasks: impl Iterator<Item = &'t [usize]>,
        continues: bool,
        budget: &Budget,
    ) -> Result<(Summary, Vec<usize>)> {
        let (mut summary, mut marked) = (Summary::default(), Vec::new());
        let (mut words, mut reached) = (Vec::new(), Vec::new());
        for chunks in tasks {
            budget.check()?;
            words.clear();
            for &chunk in chunks {
                self.retire(chunk, &mut words);
            }
            summary.add(self.space, &words);
            if continues {
                reached.clear();
                self.space.expand(&words, &mut reached);
                self.reach(&reached, &mut marked);
            }
        }
        Ok((summary, marked))
    }

    /// Moves this layer's part of a chunk into `words`.
    fn retire(&self, chunk: usize, words: &mut Vec<Word>) {
        let (this, other) = (self.this & 1, !self.this & 1);
        for index in ones(self.marks[chunk][this].swap(0, Relaxed)).map(|at| chunk * CHUNK + at) {
            let planes = &self.planes[index];
            let bits = planes[this].load(Relaxed) & !planes[other].load(Relaxed);
            planes[other].fetch_or(bits, Relaxed);
            words.push(Word { index: index as u64, bits });
        }
    }

    /// Puts those of `reached` that are new into the next layer.
    #[expect(clippy::cast_possible_truncation, reason = "the words are all in memory")]
    fn reach(&self, reached: &[Word], marked: &mut Vec<usize>) {
        let (this, other) = (self.this & 1, !self.this & 1);
        for (at, word) in reached.iter().enumerate() {
            if let Some(soon) = reached.get(at + PREFETCH_AHEAD) {
                prefetch(self.planes.as_ptr().wrapping_add(soon.index as usize), CacheLevel::L1);
            }
            let index = word.index as usize;
            let planes = &self.planes[index];
            let new = word.bits & !(planes[this].load(Relaxed) | planes[other].load(Relaxed));
            if new == 0 {
                continue;
            }
            planes[other].fetch_or(new, Relaxed);
            let (mark, bit) = (&self.marks[index / CHUNK][other], 1 << (index % CHUNK));
            if mark.load(Relaxed) & bit == 0 && mark.fetch_or(bit, Relaxed) == 0 {
                marked.push(index / CHUNK);
            }
        }
    }
}
