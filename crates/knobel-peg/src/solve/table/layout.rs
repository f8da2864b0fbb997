//! Which bit of a table stands for which position.

use std::array::from_fn;

use knobel_core::internal::ones;

use super::rim::{MIN_BLOCK_BITS, Rim};
use crate::model::board::Board;
use crate::model::span::{Holes, Row, basis, reduce, set_of};

/// Numbers the positions of one class by their pegs on the pivot holes, those of the rim lowest.
///
/// The numbering is linear: a jump changes the index of any position by the same XOR.
pub(super) struct Layout {
    pub rim: Rim,
    /// One row for each bit of an index.
    rows: Vec<Row>,
    /// The position with index zero.
    origin: Holes,
    /// The low bits of an index, which choose a position within a block.
    pub block_bits: usize,
    /// The holes off the rim, which are alike throughout a block.
    pub inner: Holes,
    /// What each byte of a block's number does to its positions.
    block_changes: Vec<[Holes; 256]>,
}

impl Layout {
    /// The layout of the class that holds `member`.
    pub fn new(board: &Board, member: Holes) -> Self {
        let rim = Rim::of(board);
        let (mut rows, others): (Vec<_>, Vec<_>) =
            basis(board, rim.holes).into_iter().partition(|row| row.pivot & rim.holes != 0);
        // A tiny board leaves part of its only block unused.
        let block_bits = rows.len().max(MIN_BLOCK_BITS);
        rows.resize(block_bits, Row { pivot: 0, holes: 0 });
        let block_changes =
            others.chunks(8).map(|rows| from_fn(|byte| sum(rows, byte as u64))).collect();
        rows.extend(others);
        let inner = set_of(board.holes()) & !rim.holes;
        Self { rim, origin: reduce(&rows, member), rows, block_bits, inner, block_changes }
    }

    pub fn blocks(&self) -> usize {
        1 << (self.rows.len() - self.block_bits)
    }

    pub fn bytes(&self) -> usize {
        1 << (self.rows.len() - 3)
    }

    pub fn holds(&self, pegs: Holes) -> bool {
        reduce(&self.rows, pegs) == self.origin
    }

    pub fn index(&self, pegs: Holes) -> u64 {
        self.rows.iter().rev().fold(0, |index, row| index << 1 | u64::from(pegs & row.pivot != 0))
    }

    /// The holes that change when an index changes by `bits`.
    pub fn change(&self, bits: u64) -> Holes {
        sum(&self.rows, bits)
    }

    /// The first position of a block.
    pub fn first_of(&self, block: usize) -> Holes {
        let bytes = self.block_changes.iter().zip(block.to_le_bytes());
        bytes.fold(self.origin, |pegs, (changes, byte)| pegs ^ changes[usize::from(byte)])
    }
}

/// The 64-bit word of a table that holds the bit `index`.
pub(super) fn word_of(index: u64) -> usize {
    (index / 64) as usize
}

/// The sum of the rows that `bits` chooses.
fn sum(rows: &[Row], bits: u64) -> Holes {
    ones(bits).filter_map(|bit| rows.get(bit)).fold(0, |holes, row| holes ^ row.holes)
}
