//! Position classes, which rule out most finishes without any search.
//!
//! Colour the diagonals in three colours by turns. The three holes of a jump have one colour each,
//! so a jump flips the parity of all three peg counts: counts that were alike stay alike.

use super::board::{Board, Hole};
use super::lattice::{Lattice, Place};
use super::position::Position;

/// The diagonals that share a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colouring {
    /// Through `a2` and `b1`.
    Rising,
    /// Through `a1` and `b2`. On the triangular lattice jumps run along these, so they prove nothing.
    Falling,
}

impl Colouring {
    pub fn all_on(lattice: Lattice) -> &'static [Self] {
        match lattice {
            Lattice::Square => &[Self::Rising, Self::Falling],
            Lattice::Triangular => &[Self::Rising],
        }
    }

    /// 0, 1 or 2.
    pub fn colour(self, Place { row, column }: Place) -> u8 {
        let diagonal = if self == Self::Rising { column + row } else { column - row };
        match diagonal.rem_euclid(3) {
            0 => 0,
            1 => 1,
            _ => 2,
        }
    }

    /// The pegs on each colour.
    pub fn counts(self, board: &Board, position: &Position) -> [usize; 3] {
        let mut counts = [0; 3];
        for hole in position.pegs() {
            counts[usize::from(self.colour(board.place(hole)))] += 1;
        }
        counts
    }
}

/// The colour that a last peg must have: the one whose count differs in parity from the other two.
pub(crate) fn odd_one_out(counts: [usize; 3]) -> Option<u8> {
    match counts.map(|count| count % 2) {
        [1, 0, 0] | [0, 1, 1] => Some(0),
        [0, 1, 0] | [1, 0, 1] => Some(1),
        [0, 0, 1] | [1, 1, 0] => Some(2),
        _ => None,
    }
}

/// The holes where the class of `position` allows a last peg, in reading order.
///
/// A jump never changes the class, so every other hole is out of reach.
pub(crate) fn finishes(board: &Board, position: &Position) -> Vec<Hole> {
    let mut holes: Vec<_> = board.holes().collect();
    for colouring in Colouring::all_on(board.lattice()) {
        let last = odd_one_out(colouring.counts(board, position));
        holes.retain(|&hole| Some(colouring.colour(board.place(hole))) == last);
    }
    holes
}
