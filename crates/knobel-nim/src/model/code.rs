//! Take-and-break rules: for each amount that a move may take, what it may leave of the heap.
//!
//! An octal code has a digit for each amount. Its bit 1 lets the move take the whole heap, bit 2
//! lets it leave one heap, and bit 4 two. A subtraction set is a code of 3s, and Grundy's game is
//! the code 4.0 with the proviso that the two heaps differ.

use std::sync::Arc;

/// An amount that may be taken, with its digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Take {
    pub amount: u64,
    pub digit: u8,
}

impl Take {
    /// The digit of a subtraction set's members.
    pub const SUBTRACT: u8 = 3;
    pub const SPLIT: u8 = 4;

    /// What this leaves of a heap of `size` without splitting it, if it may.
    pub fn leaves(self, size: u64) -> Option<u64> {
        size.checked_sub(self.amount)
            .filter(|&left| self.digit & if left == 0 { 1 } else { 2 } != 0)
    }

    pub fn splits(self) -> bool {
        self.digit & Self::SPLIT != 0
    }
}

/// A subtraction set, an octal code or Grundy's game. Parse a [`Rule`](crate::Rule) to get one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub(crate) name: Arc<str>,
    /// Smallest first, and none with the digit 0.
    pub(crate) takes: Arc<[Take]>,
    /// Whether the two parts of a split must differ.
    pub(crate) unequal: bool,
}

impl Code {
    pub(crate) fn splits(&self) -> bool {
        self.takes.iter().any(|take| take.splits())
    }

    pub(crate) fn is_subtraction(&self) -> bool {
        self.takes.iter().all(|take| take.digit == Take::SUBTRACT)
    }

    pub(crate) fn largest_amount(&self) -> u64 {
        self.takes.last().map_or(0, |take| take.amount)
    }

    /// The takes that a heap of `size` is large enough for.
    pub(crate) fn takes_up_to(&self, size: u64) -> &[Take] {
        &self.takes[..self.takes.partition_point(|take| take.amount <= size)]
    }

    /// The greatest common divisor of the amounts up to `size`.
    pub(crate) fn common_factor(&self, size: u64) -> u64 {
        self.takes_up_to(size).iter().map(|take| take.amount).reduce(gcd).unwrap_or(1)
    }

    /// How many ways `take` has to split a heap of `size`. The smaller part runs from 1 to this.
    pub(crate) fn cuts(&self, take: Take, size: u64) -> u64 {
        let left = size.saturating_sub(take.amount).saturating_sub(self.unequal.into());
        if take.splits() { left / 2 } else { 0 }
    }

    pub(crate) fn has_move(&self, size: u64) -> bool {
        let fits = |&take: &Take| take.leaves(size).is_some() || self.cuts(take, size) > 0;
        self.takes_up_to(size).iter().any(fits)
    }
}

fn gcd(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { gcd(other, one % other) }
}
