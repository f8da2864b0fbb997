//! Numbers the *groups* of a table. A group says which cells the pattern's tiles occupy and which
//! region of the other cells holds the blank, but not which tile is where.
//!
//! ```text
//! 1 x 2 2
//! x x 2 2      six occupied cells (x) that leave three regions,
//! 3 x 2 2      and so make three groups
//! 3 x x 2
//! ```

use knobel_core::internal::{CacheLevel, prefetch};

use super::cells::{self, Cells, MAX_CELLS};
use crate::model::Shape;

/// A set of cells is ranked by two look-ups: one for this many low bits, and one for the rest.
const LOW_BITS: usize = MAX_CELLS.div_ceil(2);
const HALF: usize = 1 << LOW_BITS;

/// The two parts of a set's rank, by its low bits and by its high bits.
type Ranks = [[u32; HALF]; 2];

/// The groups that share one set of occupied cells have consecutive numbers. This is the first
/// number, and then the region of each free cell in four bits. The last cell of the largest board
/// has no room here, and needs none: regions are counted from the end, so its own is 0.
type Family = [u32; 1 + MAX_CELLS / 8];

/// The numbering for one shape and one number of tiles, read from the bytes that [`fill`] wrote.
#[derive(Clone, Copy)]
pub(super) struct Groups<'a> {
    ranks: &'a Ranks,
    /// One for each set by rank, and a last one that starts where the numbers end.
    families: &'a [Family],
}

impl<'a> Groups<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        let (ranks, families) = bytes.split_at(size_of::<Ranks>());
        Self {
            ranks: &bytemuck::cast_slice(ranks).as_chunks().0.as_chunks().0[0],
            families: bytemuck::cast_slice(families),
        }
    }

    pub(super) fn count(self) -> usize {
        self.families.last().map_or(0, |end| end[0] as usize)
    }

    /// The number of the group with these cells occupied and the blank on a free cell.
    #[inline]
    pub(super) fn number(self, occupied: Cells, blank: usize) -> usize {
        self.member(rank(self.ranks, occupied), blank)
    }

    /// The first half of [`number`](Self::number). It starts to fetch what the second half reads.
    #[inline]
    pub(super) fn family(self, occupied: Cells) -> usize {
        let family = rank(self.ranks, occupied);
        prefetch(self.families.as_ptr().wrapping_add(family), CacheLevel::L1);
        family
    }

    #[inline]
    pub(super) fn member(self, family: usize, blank: usize) -> usize {
        let [first, regions @ ..] = &self.families[family];
        (first + regions.get(blank / 8).map_or(0, |eight| eight >> (blank % 8 * 4) & 15)) as usize
    }
}

#[inline]
fn rank([low, high]: &Ranks, set: Cells) -> usize {
    (low[set as usize % HALF] + high[set as usize / HALF % HALF]) as usize
}

/// The occupied cells and the blank's region of every group, by number.
///
/// The even sets come first, so that the builder can read one half of a table as it writes the
/// other.
pub(super) fn all(shape: Shape, tiles: usize) -> impl Iterator<Item = (Cells, Cells)> {
    let dark = cells::dark(shape);
    let half =
        move |odd| cells::sets(shape, tiles).filter(move |&set| cells::is_odd(set & dark) == odd);
    let sets = half(false).chain(half(true));
    sets.flat_map(move |set| cells::regions(shape, set).map(move |region| (set, region)))
}

/// The size of the numbering.
pub(super) fn bytes(shape: Shape, tiles: usize) -> usize {
    size_of::<Ranks>() + (cells::count_sets(shape, tiles) + 1) * size_of::<Family>()
}

/// Writes the numbering into zeroed bytes.
pub(super) fn fill(shape: Shape, tiles: usize, bytes: &mut [u8]) {
    let (ranks, families) = bytes.split_at_mut(size_of::<Ranks>());
    let ranks: &mut Ranks =
        &mut bytemuck::cast_slice_mut(ranks).as_chunks_mut().0.as_chunks_mut().0[0];
    let families: &mut [Family] = bytemuck::cast_slice_mut(families);

    // Sets with the same high bits are consecutive, and how far a set lies from the first of them
    // depends on its low bits alone.
    let mut high = usize::MAX;
    for (rank, set) in (0..).zip(cells::sets(shape, tiles)) {
        if set as usize / HALF != high {
            high = set as usize / HALF;
            ranks[1][high] = rank;
        }
        ranks[0][set as usize % HALF] = rank - ranks[1][high];
    }

    let (mut count, mut last_set) = (0, 0);
    for (set, region) in all(shape, tiles) {
        let [first, regions @ ..] = &mut families[rank(ranks, set)];
        if set != last_set {
            (*first, last_set) = (count, set);
        }
        for cell in cells::members(region) {
            if let Some(eight) = regions.get_mut(cell / 8) {
                *eight |= (count - *first) << (cell % 8 * 4);
            }
        }
        count += 1;
    }
    families[families.len() - 1][0] = count;
}
