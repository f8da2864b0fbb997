//! What a position remembers of the lines that lead to it.

use std::borrow::Borrow;

use num_bigint::BigUint;

use crate::model::bitboard::Bitboard;
use crate::solve::transposition::Entry;

pub(super) trait Tally: Clone + Default + Send + Sync {
    /// Adds other lines to the same position.
    fn add(&mut self, other: Self);
}

impl<B: Bitboard, T: Tally> Entry for (B, T) {
    type Key = B;

    fn key(&self) -> impl Borrow<B> {
        &self.0
    }

    fn merge(&mut self, other: Self) {
        self.1.add(other.1);
    }
}

/// Only that the position was reached.
impl Tally for () {
    fn add(&mut self, (): Self) {}
}

/// The number of lines.
pub(super) trait Number: Tally + From<u8> {
    /// `None` if it has overflowed.
    fn exact(&self) -> Option<BigUint>;
}

/// 128 bits that stick at their largest value. As two words, they need no padding beside a key.
#[derive(Clone, Copy, Default)]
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
    fn add(&mut self, other: Self) {
        self.0 = bytemuck::cast(self.get().saturating_add(other.get()));
    }
}

impl Number for Saturating {
    fn exact(&self) -> Option<BigUint> {
        (self.get() < u128::MAX).then(|| self.get().into())
    }
}

impl Tally for BigUint {
    fn add(&mut self, other: Self) {
        *self += other;
    }
}

impl Number for BigUint {
    fn exact(&self) -> Option<BigUint> {
        Some(self.clone())
    }
}
