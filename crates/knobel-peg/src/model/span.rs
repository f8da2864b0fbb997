//! Position classes as linear algebra over GF(2).
//!
//! Write a set of holes as a bit vector. A jump adds its three holes to the position, so all that
//! play can reach differs from the start by a sum of jumps: it lies in one coset of their span.

use knobel_core::internal::sort_by_key;

use super::bitboard::Fixed;
use super::board::Board;
use super::byte_table::LinearMap;

/// A sum of jumps, and the only one of its basis that changes the hole `pivot`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Row {
    pub pivot: u64,
    pub holes: u64,
}

/// A basis of the span of the jumps in reduced row echelon form, ordered by pivot, on a board of up
/// to 64 holes.
///
/// A pivot lies in `rim` only if its whole row does.
pub(crate) fn basis(board: &Board, rim: u64) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for jump in board.jumps() {
        let holes = reduce(&rows, u64::of(jump.holes()));
        if holes == 0 {
            continue;
        }
        let choice = if holes & !rim == 0 { holes } else { holes & !rim };
        let pivot = 1 << choice.trailing_zeros();
        for row in rows.iter_mut().filter(|row| row.holes & pivot != 0) {
            row.holes ^= holes;
        }
        rows.push(Row { pivot, holes });
    }
    sort_by_key(&mut rows, |row| row.pivot);
    rows
}

/// The one position in the class of `pegs` that has no peg on a pivot.
pub(crate) fn reduce(rows: &[Row], pegs: u64) -> u64 {
    rows.iter().filter(|row| pegs & row.pivot != 0).fold(pegs, |sum, row| sum ^ row.holes)
}

/// Numbers the positions of one class by their pegs on the pivots, which decide all the others.
///
/// The numbering is linear: a jump changes the index of any position by the same XOR.
pub(crate) struct ClassIndex {
    /// The position with index zero.
    origin: u64,
    indices: LinearMap,
    changes: LinearMap,
}

impl ClassIndex {
    /// For the class of `member`. Bit `i` of an index is the pivot of `rows[i]`; a default row
    /// leaves its bit unused.
    pub fn new(board: &Board, rows: &[Row], member: u64) -> Self {
        let bit = |hole| rows.iter().position(|row| row.pivot == u64::of([hole]));
        Self {
            origin: reduce(rows, member),
            indices: LinearMap::new(board.holes().map(|hole| bit(hole).map_or(0, |bit| 1 << bit))),
            changes: LinearMap::new(rows.iter().map(|row| row.holes)),
        }
    }

    #[inline]
    pub fn index(&self, pegs: u64) -> u64 {
        self.indices.apply(&pegs)
    }

    #[inline]
    pub fn pegs(&self, index: u64) -> u64 {
        self.origin ^ self.change(index)
    }

    /// The holes that change when an index changes by `bits`.
    #[inline]
    pub fn change(&self, bits: u64) -> u64 {
        self.changes.apply(&bits)
    }
}
