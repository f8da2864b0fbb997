//! From one layer to the next, on every thread.
//!
//! A thread sorts the children that it makes into a small tray for each shard, and takes a shard's
//! lock only to merge a full tray into it.

use std::sync::Mutex;

use knobel_core::Limit;
use knobel_core::internal::lock;
use knobel_core::text::grouped;

use super::bin::Bin;
use super::layer::{Layer, SHARDS, Shard, shard_of};
use super::space::{Direction, Space};
use super::{Problem, Tally};
use crate::model::board::Jump;
use crate::model::position::Position;

/// A thread's trays should all stay in its cache.
const TRAY_BYTES: usize = 8 << 10;
/// The bytes of parents that a thread takes at a time.
const TASK_BYTES: usize = 16 << 10;
/// A smaller layer is not worth starting threads for.
const MIN_TO_SHARE: usize = 4096;

pub(super) struct Walk<'a, S: Space, T> {
    space: &'a S,
    problem: &'a Problem<'a>,
    bins: Vec<Mutex<Bin<S::Key, T>>>,
}

impl<'a, S: Space, T: Tally> Walk<'a, S, T> {
    pub fn new(space: &'a S, problem: &'a Problem<'a>) -> Result<Self, Limit> {
        let bin = |_| Bin::new(space.heap_bytes(), problem.budget).map(Mutex::new);
        Ok(Self { space, problem, bins: (0..SHARDS).map(bin).collect::<Result<_, Limit>>()? })
    }

    /// The layer of `positions`, each of which brings `tally`.
    pub fn begin(
        &self,
        positions: impl IntoIterator<Item = Position>,
        tally: &T,
    ) -> Result<Layer<S::Key, T>, Limit> {
        for position in positions {
            let key = self.space.key(&position);
            self.merge(shard_of(&key), &mut vec![(key, tally.clone())])?;
        }
        self.harvest(0, |_, bin| self.shard(bin.len(), bin.iter().cloned()))
    }

    /// The layer after `layer`, with only the positions to `keep`.
    pub fn forwards(
        &self,
        layer: &Layer<S::Key, T>,
        keep: impl Fn(&S::Key, &T) -> bool + Sync,
    ) -> Result<Layer<S::Key, T>, Limit> {
        if (self.problem.gives_up)(layer.len() as u64) {
            return Err(Limit::Effort);
        }
        self.spread(layer, Direction::Forwards)?;
        self.harvest(layer.len(), |_, bin| {
            self.shard(bin.len(), bin.iter().filter(|(key, tally)| keep(key, tally)).cloned())
        })
    }

    /// Those positions of `earlier` that have a jump into `layer`.
    pub fn backwards(
        &self,
        layer: &Layer<S::Key, T>,
        earlier: &Layer<S::Key, ()>,
    ) -> Result<Layer<S::Key, T>, Limit> {
        self.spread(layer, Direction::Backwards)?;
        self.harvest(earlier.len(), |shard, bin| {
            let keys = &earlier.shards[shard].entries;
            let found = keys.iter().filter_map(|(key, ())| bin.get(key).cloned());
            self.shard(keys.len().min(bin.len()), found)
        })
    }

    /// Puts every neighbour of `layer` in its bin.
    fn spread(&self, layer: &Layer<S::Key, T>, direction: Direction) -> Result<(), Limit> {
        let budget = self.problem.budget;
        budget.progress(format_args!("sweeping a layer of {} positions", grouped(layer.len())));
        let each = size_of::<(S::Key, T)>() + self.space.heap_bytes();
        let (tray_length, task_length) = (TRAY_BYTES.div_ceil(each), TASK_BYTES.div_ceil(each));
        let tasks = layer.shards.iter().flat_map(|shard| shard.entries.chunks(task_length));
        let tasks = Mutex::new(tasks);
        let next_task = || lock(&tasks).next();
        self.on_threads(layer.len(), || {
            let _memory = budget.reserve(2 * SHARDS * tray_length * each)?;
            let mut trays: Vec<Vec<(S::Key, T)>> = vec![Vec::new(); SHARDS];
            while let Some(parents) = next_task() {
                budget.check()?;
                self.space.expand(parents, direction, |key, tally| {
                    let shard = shard_of(&key);
                    let tray = &mut trays[shard];
                    tray.push((key, tally));
                    if tray.len() < tray_length { Ok(()) } else { self.merge(shard, tray) }
                })?;
            }
            let mut left = trays.iter_mut().enumerate().filter(|(_, tray)| !tray.is_empty());
            left.try_for_each(|(shard, tray)| self.merge(shard, tray))
        })?;
        Ok(())
    }

    /// Empties `tray` into the bin of its shard.
    fn merge(&self, shard: usize, tray: &mut Vec<(S::Key, T)>) -> Result<(), Limit> {
        self.problem.budget.check()?;
        lock(&self.bins[shard]).merge(tray, self.problem.budget)
    }

    /// Makes a layer of what `take` takes from each bin, and leaves the bins empty.
    fn harvest(
        &self,
        size: usize,
        take: impl Fn(usize, &Bin<S::Key, T>) -> Result<Shard<S::Key, T>, Limit> + Sync,
    ) -> Result<Layer<S::Key, T>, Limit> {
        let bins = Mutex::new(self.bins.iter().enumerate());
        let next_bin = || lock(&bins).next();
        let empty = |(shard, bin): (usize, &Mutex<Bin<S::Key, T>>)| {
            self.problem.budget.check()?;
            let mut bin = lock(bin);
            let taken = take(shard, &bin)?;
            bin.clear();
            Ok((shard, taken))
        };
        let taken = self.on_threads(size, || {
            std::iter::from_fn(next_bin).map(empty).collect::<Result<Vec<_>, Limit>>()
        })?;
        let mut shards: Vec<_> = taken.into_iter().flatten().collect();
        shards.sort_by_key(|&(shard, _)| shard);
        Ok(Layer { shards: shards.into_iter().map(|(_, shard)| shard).collect() })
    }

    fn shard(
        &self,
        most: usize,
        entries: impl Iterator<Item = (S::Key, T)>,
    ) -> Result<Shard<S::Key, T>, Limit> {
        Shard::new(entries, most, self.space.heap_bytes(), self.problem.budget)
    }

    fn on_threads<R: Send>(
        &self,
        size: usize,
        work: impl Fn() -> Result<R, Limit> + Sync,
    ) -> Result<Vec<R>, Limit> {
        if size < MIN_TO_SHARE {
            return Ok(vec![work()?]);
        }
        self.problem.budget.in_parallel(work).into_iter().collect()
    }

    /// A line from the start to the position `end` of the last of `layers`.
    ///
    /// Going back, it takes the jump that `cost` rates lowest. That is given the position before
    /// the jump with its tally, the jump, and the jump after it.
    pub fn retrace(
        &self,
        layers: &[Layer<S::Key, T>],
        end: &S::Key,
        cost: impl Fn(&Position, &T, Jump, Option<&Jump>) -> usize,
    ) -> Vec<Jump> {
        let board = self.problem.board;
        let mut position = self.space.position(end);
        let mut line: Vec<Jump> = Vec::new();
        for layer in layers.iter().rev().skip(1) {
            let complement = position.complement(board);
            let rated = board.legal_jumps(&complement).filter_map(|jump| {
                let before = position.flipped(jump);
                let tally = layer.get(&self.space.key(&before))?;
                Some((cost(&before, tally, jump, line.last()), jump))
            });
            let cheapest = rated.min_by_key(|&(cost, _)| cost);
            let (_, jump) = cheapest.expect("each position has a parent in the layer before");
            position.flip(jump);
            line.push(jump);
        }
        line.reverse();
        line
    }
}
