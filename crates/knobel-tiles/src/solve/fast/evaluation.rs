//! The evaluation function of the beam search. A lower score is better, and it is not admissible.
//!
//! A tile that is `n` rows from home counts 1 + 2 + ... + `n`, and likewise for columns. So distant
//! tiles come first, and are not left to be fetched through the solved ones. Two tiles that must
//! pass each other in their home line count extra.

use super::board::{Point, gaps, point};
use crate::model::Shape;

/// The score of a linear conflict.
const CONFLICT: i32 = 2;

/// The cell where a tile belongs.
pub(super) type Home = u16;

/// Rates the moves on one board.
pub(super) struct Evaluation {
    shape: Shape,
    points: Vec<Point>,
}

/// What a move adds.
pub(super) struct Change {
    pub(super) manhattan: i32,
    pub(super) score: i32,
}

impl Evaluation {
    pub(super) fn new(shape: Shape) -> Self {
        Self { shape, points: (0..shape.cells()).map(|cell| point(shape, cell)).collect() }
    }

    /// The effect of sliding the tile on `from` along `axis` to the blank.
    pub(super) fn change(&self, homes: &[Home], from: usize, blank: usize, axis: usize) -> Change {
        let home = self.points[usize::from(homes[from])];
        let [before, after] = [from, blank].map(|cell| gaps(self.points[cell], home)[axis]);
        let conflicts = match (before, after) {
            (0, _) => -self.conflicts(homes, from, home, axis),
            (_, 0) => self.conflicts(homes, blank, home, axis),
            _ => 0,
        };
        let manhattan = after - before;
        Change { manhattan, score: manhattan * before.max(after) + CONFLICT * conflicts }
    }

    /// How many tiles a tile on `cell` must pass, of those that belong in its row (axis 0) or its
    /// column (axis 1) and are there.
    fn conflicts(&self, homes: &[Home], cell: usize, home: Point, axis: usize) -> i32 {
        let Shape { rows, columns } = self.shape;
        let (stride, length) = [(1, columns), (columns, rows)][axis];
        let own = self.points[cell][1 - axis].cast_unsigned() as usize;
        let first = cell - own * stride;
        let conflict = |index: usize| {
            let other = self.points[usize::from(homes[first + index * stride])];
            let must_pass = (index < own) != (other[1 - axis] < home[1 - axis]);
            i32::from(other[axis] == home[axis]) & i32::from(must_pass && index != own)
        };
        (0..length).map(conflict).sum()
    }
}
