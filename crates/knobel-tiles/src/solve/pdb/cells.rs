//! Sets of cells on a board small enough for tables, one bit a cell.

use knobel_core::internal::ones;

use crate::model::Shape;

/// The most cells that a board with tables may have.
pub(super) const MAX_CELLS: usize = 25;

/// A set of cells: bit `c` stands for cell `c`.
pub(super) type Cells = u32;

/// The cells of a set, in reading order.
pub(super) fn members(cells: Cells) -> impl Iterator<Item = usize> {
    ones(cells.into())
}

/// The binomial coefficient: how many sets of `size` cells the board has.
pub(super) fn count_sets(shape: Shape, size: usize) -> usize {
    (0..size).fold(1, |sets, chosen| sets * (shape.cells() - chosen) / (chosen + 1))
}

/// Every set of `size` cells on the board, in numerical order.
pub(super) fn sets(shape: Shape, size: usize) -> impl Iterator<Item = Cells> {
    // Gosper's hack: carry the lowest run of ones upwards and drop the rest of it to the bottom.
    let next = |&set: &Cells| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (2 + set.trailing_zeros()))
    };
    std::iter::successors(Some((1 << size) - 1), next)
        .take_while(move |set| set >> shape.cells() == 0)
}

/// The connected regions of the cells that are not `occupied`, from the last cell backwards.
pub(super) fn regions(shape: Shape, occupied: Cells) -> impl Iterator<Item = Cells> {
    let left_edge: Cells = (0..shape.rows).map(|row| 1 << (row * shape.columns)).sum();
    let mut free = !occupied & ((1 << shape.cells()) - 1);
    std::iter::from_fn(move || {
        let mut region = 1 << free.checked_ilog2()?;
        loop {
            let sideways = (region << 1) & !left_edge | (region & !left_edge) >> 1;
            let grown =
                free & (region | sideways | region << shape.columns | region >> shape.columns);
            if grown == region {
                free ^= region;
                return Some(region);
            }
            region = grown;
        }
    })
}

/// The region that a free cell lies in.
pub(super) fn region_of(shape: Shape, occupied: Cells, cell: usize) -> Cells {
    regions(shape, occupied).find(|region| region >> cell & 1 == 1).unwrap_or_default()
}

/// The cells that are dark on a chessboard. Moving a tile changes by one how many hold a tile.
pub(super) fn dark(shape: Shape) -> Cells {
    (0..shape.cells()).map(|cell| (shape.manhattan(0, cell) as Cells % 2) << cell).sum()
}

pub(super) fn is_odd(cells: Cells) -> bool {
    cells.count_ones() % 2 == 1
}
