//! The answer to `count`.

use num_bigint::BigUint;

use super::hole::{Hole, Jump};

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
