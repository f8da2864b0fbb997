//! Filling a table: a position can be solved if it is in the goal, or has a jump to one that can.
//!
//! Blocks are taken lightest first, in waves. The threads compute a wave from the table as it
//! stands and only then store it, so none of them writes what another is reading.

use knobel_core::internal::{Simd, share};
use knobel_core::{Budget, Limit};

use super::kernel::{BATCH, Block, Kernel};
use super::layout::{Layout, word_of};
use super::vector;
use crate::model::{Board, Goal};

/// A wave is long enough to be worth starting threads for, and short enough to stay in the cache.
const WAVE_BYTES: usize = 2 << 20;
/// The share of a wave that a thread takes at a time.
const TASK_BYTES: usize = 64 << 10;
/// Up to this many tasks, starting threads costs more than it saves.
const MAX_TASKS_ALONE: usize = 3;

pub(super) struct Filler<'a> {
    pub board: &'a Board,
    pub layout: &'a Layout,
    pub simd: Simd,
    pub budget: &'a Budget,
}

impl Filler<'_> {
    /// Marks in the zeroed `words` every position that can be played to `goal`.
    pub fn fill(&self, goal: &Goal, words: &mut [u64]) -> Result<(), Limit> {
        for end in goal.positions(self.board) {
            let index = self.layout.class.index(end.to_bitboard());
            words[word_of(index)] |= 1 << (index % 64);
        }
        match self.layout.block_bits {
            8 => self.propagate::<1>(words),
            9 => self.propagate::<2>(words),
            10 => self.propagate::<4>(words),
            11 => self.propagate::<8>(words),
            12 => self.propagate::<16>(words),
            bits => unreachable!("no rim makes a block of {bits} bits"),
        }
    }

    fn propagate<const N: usize>(&self, words: &mut [u64]) -> Result<(), Limit> {
        let _memory = self.budget.reserve(self.spare_bytes())?;
        let table: &mut [Block<N>] = words.as_chunks_mut().0.as_chunks_mut().0;
        let kernel = Kernel::new(self.board, self.layout, self.simd);
        let levels = self.blocks_by_weight();
        let widest = levels.iter().map(Vec::len).max().unwrap_or(1);
        let wave_length = widest.min(WAVE_BYTES / size_of::<Block<N>>());
        let mut fresh = vec![[[0; 4]; N]; wave_length];
        loop {
            let (mut grew, mut done) = (false, 0);
            for wave in levels.iter().flat_map(|level| level.chunks(wave_length)) {
                self.budget.check()?;
                let percent = 100 * done as u64 / table.len() as u64;
                self.budget.progress(format_args!("building the table of positions: {percent}%"));
                let fresh = &mut fresh[..wave.len()];
                self.compute(&kernel, table, wave, fresh)?;
                grew |= self.store(fresh, wave, table)?;
                done += wave.len();
            }
            if !grew || self.layout.rim.needs_one_pass(self.board) {
                return Ok(());
            }
        }
    }

    /// The memory needed beside the table: a wave, and lists that may be half empty.
    fn spare_bytes(&self) -> usize {
        WAVE_BYTES.min(self.layout.bytes()) + 2 * size_of::<u32>() * self.layout.blocks()
    }

    fn blocks_by_weight(&self) -> Vec<Vec<u32>> {
        let rim = &self.layout.rim;
        let mut levels = vec![Vec::new(); rim.weight(self.layout.inner) + 1];
        for (number, block) in (0..self.layout.blocks()).zip(0..) {
            levels[rim.weight(self.layout.first_of(number))].push(block);
        }
        levels
    }

    fn compute<const N: usize>(
        &self,
        kernel: &Kernel<N>,
        table: &[Block<N>],
        wave: &[u32],
        fresh: &mut [Block<N>],
    ) -> Result<(), Limit> {
        let length = TASK_BYTES / size_of::<Block<N>>();
        let tasks = wave.chunks(length).zip(fresh.chunks_mut(length));
        share(tasks, wave.len() > MAX_TASKS_ALONE * length, self.budget, |tasks| {
            for (blocks, fresh) in tasks {
                for (blocks, fresh) in blocks.chunks(BATCH).zip(fresh.chunks_mut(BATCH)) {
                    kernel.extend(table, blocks, fresh);
                }
            }
            Ok(())
        })
        .map(drop)
    }

    /// Writes a wave into the table, and says whether that changed it.
    fn store<const N: usize>(
        &self,
        fresh: &[Block<N>],
        wave: &[u32],
        table: &mut [Block<N>],
    ) -> Result<bool, Limit> {
        let length = TASK_BYTES / size_of::<Block<N>>();
        // A wave ascends, so each task can be handed its own stretch of the table.
        let mut rest = table;
        let tasks = wave.chunks(length).zip(fresh.chunks(length)).rev().map(|(blocks, fresh)| {
            let stretch;
            (rest, stretch) = std::mem::take(&mut rest).split_at_mut(blocks[0] as usize);
            (blocks, fresh, stretch)
        });
        let changed = share(tasks, wave.len() > MAX_TASKS_ALONE * length, self.budget, |tasks| {
            let mut differs = false;
            for (blocks, fresh, stretch) in tasks {
                for (block, fresh) in blocks.iter().zip(fresh) {
                    let stored = &mut stretch[(block - blocks[0]) as usize];
                    differs |= vector::differ(stored, fresh);
                    *stored = *fresh;
                }
            }
            Ok(differs)
        });
        changed.map(|changed| changed.contains(&true))
    }
}
