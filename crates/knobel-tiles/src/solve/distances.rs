//! The complete table of distances of a small board.
//!
//! A position's index is the rank of its [homes](crate::model::Instance), so one table serves every
//! goal that has the blank in the same cell. Half of the entries stay empty: the unsolvable ones.

use knobel_core::internal::{DistanceTable, fill_backwards};
use knobel_core::{Budget, Limit};

use crate::census::lehmer::{self, factorial};
use crate::model::{BLANK, Direction, Metric, Position, Shape, Tiles};

/// 10! entries take 7 MB, and the next board's 12! take 1 GB.
const MAX_CELLS: usize = 10;

/// For each cell, from the lowest nibble, the home of what stands there; and the blank's cell.
type Packed = (u64, u8);

/// Everything at home.
const SORTED: u64 = 0x98_7654_3210;

pub(crate) struct TileDistances {
    shape: Shape,
    metric: Metric,
    /// Each tile's cell in the goal.
    homes: Vec<u8>,
}

impl TileDistances {
    pub(crate) fn new(tiles: &Tiles) -> Option<Self> {
        let shape = tiles.goal.shape();
        (shape.cells() <= MAX_CELLS && !shape.is_line()).then(|| {
            let homes = tiles.goal.cells().into_iter().map(narrow).collect();
            Self { shape, metric: tiles.metric, homes }
        })
    }

    fn blank_home(&self) -> u8 {
        self.homes[usize::from(BLANK)]
    }

    #[expect(clippy::cast_possible_truncation, reason = "it is below 10!")]
    fn rank(homes: impl ExactSizeIterator<Item = u8>) -> usize {
        lehmer::rank_of(homes) as usize
    }

    /// The cells that the blank can pass in each direction, in one move from `cell`.
    fn rays(&self, cell: usize) -> Vec<Vec<u8>> {
        let reach = if self.metric == Metric::Multi { usize::MAX } else { 1 };
        let ray = |way| self.shape.ray(cell, way).take(reach).map(narrow).collect::<Vec<_>>();
        Direction::ALL.into_iter().map(ray).filter(|ray| !ray.is_empty()).collect()
    }
}

impl DistanceTable<Position> for TileDistances {
    fn name(&self) -> (String, String) {
        let (blank, metric) = (self.blank_home(), self.metric.name());
        (format!("tiles-{}-distances", self.shape), format!("v1 blank={blank} metric={metric}"))
    }

    fn size(&self) -> usize {
        factorial(self.homes.len()).try_into().unwrap_or(usize::MAX)
    }

    fn index(&self, position: &Position) -> usize {
        Self::rank(position.tiles().iter().map(|&tile| self.homes[usize::from(tile)]))
    }

    fn fill(&self, entries: &mut [u16], budget: &Budget) -> Result<(), Limit> {
        let rays: Vec<_> = (0..self.homes.len()).map(|cell| self.rays(cell)).collect();
        // Every slide can be taken back, so the predecessors are the successors.
        let slides = |start: Packed, found: &mut Vec<Packed>| {
            for ray in &rays[usize::from(start.1)] {
                let (mut homes, mut blank) = start;
                for &cell in ray {
                    let change = u64::from(nibble(homes, blank) ^ nibble(homes, cell));
                    homes ^= change << (4 * blank) | change << (4 * cell);
                    blank = cell;
                    found.push((homes, blank));
                }
            }
        };
        let cells = 0..narrow(self.homes.len());
        let index = |(homes, _): Packed| Self::rank(cells.clone().map(|cell| nibble(homes, cell)));
        fill_backwards(entries, (SORTED, self.blank_home()), index, slides, budget)
    }
}

fn nibble(homes: u64, cell: u8) -> u8 {
    (homes >> (4 * cell)).to_le_bytes()[0] & 15
}

#[expect(clippy::cast_possible_truncation, reason = "a cell is at most `MAX_CELLS`")]
fn narrow(cell: usize) -> u8 {
    cell as u8
}
