//! How a sweep holds positions and finds their neighbours.

use std::hash::Hash;

use knobel_core::Limit;

use super::{Problem, Tally};
use crate::model::board::Board;
use crate::model::position::Position;
use crate::model::symmetry::Symmetry;

/// Whether jumps are made or taken back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Forwards,
    Backwards,
}

/// The positions of one problem. A *key* stands for a position and all of its images.
pub(super) trait Space: Sync {
    type Key: Clone + Eq + Hash + Send + Sync;

    fn key(&self, position: &Position) -> Self::Key;
    /// One of the positions that `key` stands for.
    fn position(&self, key: &Self::Key) -> Position;
    /// A bound on the bytes that a key and its tally own beyond their `size_of`.
    fn heap_bytes(&self) -> usize;

    /// Hands `visit` what each jump makes of each of `parents`.
    fn expand<T: Tally>(
        &self,
        parents: &[(Self::Key, T)],
        direction: Direction,
        visit: impl FnMut(Self::Key, T) -> Result<(), Limit>,
    ) -> Result<(), Limit>;
}

/// The plain form, for a board of any size. It uses no table.
pub(super) struct Wide<'a> {
    board: &'a Board,
    symmetries: Vec<&'a Symmetry>,
    heap_bytes: usize,
}

impl<'a> Wide<'a> {
    pub fn new(problem: &Problem<'a>) -> Self {
        const ALLOCATOR_OVERHEAD: usize = 32;
        let Problem { board, start, .. } = *problem;
        // Each jump multiplies a count by the number of jumps on the board, at most.
        let count_bits = start.count() * (board.jumps().len().max(1).ilog2() as usize + 1);
        let heap_bytes = start.heap_bytes() + count_bits / 8 + 2 * ALLOCATOR_OVERHEAD;
        Self { board, symmetries: problem.symmetries(), heap_bytes }
    }

    /// The least image of `position`, and the symmetry that gives it.
    fn least(&self, position: Position) -> (Position, &Symmetry) {
        let images = self.symmetries[1..].iter().map(|&turn| {
            (Position::occupying(self.board, position.pegs().map(|hole| turn.image(hole))), turn)
        });
        let turned = images.min_by(|left, right| left.0.cmp(&right.0));
        turned.filter(|(image, _)| *image < position).unwrap_or((position, self.symmetries[0]))
    }
}

impl Space for Wide<'_> {
    type Key = Position;

    fn key(&self, position: &Position) -> Position {
        self.least(position.clone()).0
    }

    fn position(&self, key: &Position) -> Position {
        key.clone()
    }

    fn heap_bytes(&self) -> usize {
        self.heap_bytes
    }

    fn expand<T: Tally>(
        &self,
        parents: &[(Position, T)],
        direction: Direction,
        mut visit: impl FnMut(Position, T) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        for (position, tally) in parents {
            let complement =
                (direction == Direction::Backwards).then(|| position.complement(self.board));
            for jump in self.board.legal_jumps(complement.as_ref().unwrap_or(position)) {
                let (key, turn) = self.least(position.flipped(jump));
                visit(key, tally.after(jump.from, turn.image(jump.to)))?;
            }
        }
        Ok(())
    }
}
