//! Counts of solutions, and the numbers that carry them through the layers.

use num_bigint::BigUint;

use super::Tally;
use crate::model::board::{Hole, Jump};

/// How many sequences of jumps solve a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Those that end in each hole, for the holes where any do.
    pub by_finish: Vec<(Hole, BigUint)>,
    /// Those that begin with each jump, for the jumps where any do. Empty unless
    /// [`shares`](crate::Options::shares) is on.
    pub by_jump: Vec<(Jump, BigUint)>,
    /// The positions on them after 0, 1, 2, ... jumps, up to symmetry.
    pub winning_layers: Vec<usize>,
}

impl Counts {
    /// All of them.
    #[must_use]
    pub fn total(&self) -> BigUint {
        self.by_finish.iter().map(|(_, solutions)| solutions).sum()
    }
}

/// A number of lines.
pub(super) trait Number: Tally + From<u8> {
    /// `None` if it has overflowed.
    fn exact(&self) -> Option<BigUint>;
}

/// 128 bits that stick at their largest value. As two words, they need no padding beside a key.
#[derive(Clone, Copy)]
pub(super) struct Saturating(pub [u64; 2]);

impl Saturating {
    pub fn get(self) -> u128 {
        bytemuck::cast(self.0)
    }
}

impl From<u8> for Saturating {
    fn from(small: u8) -> Self {
        Self(bytemuck::cast(u128::from(small)))
    }
}

impl Tally for Saturating {
    fn after(&self, _from: Hole, _landing: Hole) -> Self {
        *self
    }

    fn merge(&mut self, other: Self) {
        self.0 = bytemuck::cast(self.get().saturating_add(other.get()));
    }
}

impl Number for Saturating {
    fn exact(&self) -> Option<BigUint> {
        (self.get() < u128::MAX).then(|| self.get().into())
    }
}

impl Tally for BigUint {
    fn after(&self, _from: Hole, _landing: Hole) -> Self {
        self.clone()
    }

    fn merge(&mut self, other: Self) {
        *self += other;
    }
}

impl Number for BigUint {
    fn exact(&self) -> Option<BigUint> {
        Some(self.clone())
    }
}
