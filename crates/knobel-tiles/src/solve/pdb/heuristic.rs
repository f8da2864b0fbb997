//! The pattern databases as a heuristic for unrelated positions, as the textbook searches need.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use knobel_core::internal::retry_on_corruption;
use knobel_core::{Budget, Result};

use super::cells;
use super::databases::{Databases, Source};
use super::partition::Partition;
use crate::model::{Metric, Position};

/// How many distances are cached for each pattern, since finding one takes a descent to the goal.
const CACHE_SLOTS: usize = 65_521;

/// A lower bound on the moves to one goal. It is the same whatever the cache holds, because it
/// always comes from the board's weakest partition.
pub(crate) struct PdbHeuristic {
    databases: Databases,
    /// For each view and pattern, its tiles.
    tiles: [Vec<Vec<usize>>; 2],
    /// For each view and pattern, recent entries: the index above a byte of distance.
    recent: [Vec<Vec<AtomicU64>>; 2],
}

impl PdbHeuristic {
    /// Builds the tables if need be. `None` if the board has none.
    pub(crate) fn open(goal: &Position, budget: &Budget) -> Result<Option<Self>> {
        let partitions = Partition::of(goal.shape(), Metric::Single);
        let Some(partition) = partitions.first() else { return Ok(None) };
        let databases = retry_on_corruption(|| {
            let databases = Databases::open(partition, goal.blank(), Source::CacheOrBuild, budget)?;
            databases.iter().try_for_each(Databases::check)?;
            Ok(databases)
        })?;
        Ok(databases.map(|databases| {
            let tiles = databases.views.each_ref().map(|view| {
                let tile_of = |home: usize| usize::from(goal.tiles()[view.origin[home]]);
                let tiles = |homes| cells::members(homes).map(tile_of).collect();
                view.patterns.iter().map(|pattern| tiles(pattern.homes)).collect::<Vec<_>>()
            });
            let nothing = |_| (0..CACHE_SLOTS).map(|_| AtomicU64::new(!0)).collect();
            let recent = tiles.each_ref().map(|patterns| patterns.iter().map(nothing).collect());
            Self { databases, tiles, recent }
        }))
    }

    /// A pattern that can never get home counts as 0.
    pub(crate) fn value(&self, position: &Position) -> Result<usize> {
        let cell_of = position.cells();
        let mut larger = 0;
        for (view, seen) in self.databases.views.iter().enumerate() {
            let (blank, mut sum) = (seen.image[position.blank()], 0);
            let patterns = self.tiles[view].iter().zip(&self.recent[view]);
            for (table, (tiles, recent)) in
                self.databases.pattern_tables(view)?.iter().zip(patterns)
            {
                let cells: Vec<usize> =
                    tiles.iter().map(|&tile| seen.image[cell_of[tile]]).collect();
                let index = table.index_of(&cells, blank);
                let mut entry = recent[index % CACHE_SLOTS].load(Relaxed);
                if entry >> 8 != index as u64 {
                    let distance = table.place(cells, blank)?.map_or(0, |placed| placed.distance);
                    entry = (index as u64) << 8 | u64::from(distance.min(255));
                    recent[index % CACHE_SLOTS].store(entry, Relaxed);
                }
                sum += usize::from(entry as u8);
            }
            larger = sum.max(larger);
        }
        Ok(larger)
    }
}
