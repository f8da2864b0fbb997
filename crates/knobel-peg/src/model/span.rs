//! Position classes as linear algebra over GF(2).
//!
//! Write a set of holes as a bit vector. A jump adds its three holes to the position, so all that
//! play can reach differs from the start by a sum of jumps: it lies in one coset of their span.

use super::board::{Board, Hole};
use super::position::Position;

/// A set of holes on a board of up to 64: bit `i` stands for hole `i`.
pub(crate) type Holes = u64;

pub(crate) fn set_of(holes: impl IntoIterator<Item = Hole>) -> Holes {
    holes.into_iter().fold(0, |set, hole| set | 1 << hole.index())
}

/// A sum of jumps, and the only one of its basis that changes the hole `pivot`.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    pub pivot: Holes,
    pub holes: Holes,
}

/// A basis of the span of the jumps in reduced row echelon form, ordered by pivot.
///
/// A pivot lies in `rim` only if its whole row does.
pub(crate) fn basis(board: &Board, rim: Holes) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for jump in board.jumps() {
        let holes = reduce(&rows, set_of(jump.holes()));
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
    rows.sort_by_key(|row| row.pivot);
    rows
}

/// The one position in the class of `pegs` that has no peg on a pivot.
pub(crate) fn reduce(rows: &[Row], pegs: Holes) -> Holes {
    rows.iter().filter(|row| pegs & row.pivot != 0).fold(pegs, |sum, row| sum ^ row.holes)
}

/// Those of `finishes` that differ from `start` by a sum of jumps.
///
/// On a narrow or broken board this rules out more than colouring does. Past 64 holes it is not
/// tried, and keeps them all.
pub(crate) fn within_reach(board: &Board, start: &Position, mut finishes: Vec<Hole>) -> Vec<Hole> {
    if !finishes.is_empty() && board.size() <= Holes::BITS as usize {
        let rows = basis(board, 0);
        let class = reduce(&rows, set_of(start.pegs()));
        finishes.retain(|&hole| reduce(&rows, set_of([hole])) == class);
    }
    finishes
}
