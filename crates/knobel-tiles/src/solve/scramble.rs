//! A position with its goal folded in, which is all that the searches need to know.

use crate::model::shape::Shape;

/// A position in which each tile is named after its *home*, the cell where the goal has it.
///
/// After this relabelling, goals differ only in where they put the blank.
#[derive(Clone, Debug)]
pub(crate) struct Scramble {
    pub(crate) shape: Shape,
    /// For each cell, the home of what stands there, the blank included.
    pub(crate) homes: Vec<usize>,
    pub(crate) blank: usize,
}

impl Scramble {
    pub(crate) fn blank_home(&self) -> usize {
        self.homes[self.blank]
    }

    /// Moves the blank, unless that would take it off the board.
    #[cfg(test)]
    pub(crate) fn step(&mut self, direction: crate::model::shape::Direction) {
        let to = self.shape.neighbour(self.blank, direction).unwrap_or(self.blank);
        self.homes.swap(self.blank, to);
        self.blank = to;
    }
}
