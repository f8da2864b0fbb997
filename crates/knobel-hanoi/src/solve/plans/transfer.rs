//! What plans are made of: transfers of towers.

use std::fmt::Debug;

use num_bigint::BigUint;

use crate::model::Move;

/// Moves the top `height` discs of one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Transfer {
    pub(super) height: usize,
    pub(super) step: Move,
    /// A bit for each peg that they may use, these two included.
    pub(super) pegs: u8,
}

impl Transfer {
    pub(super) fn disc(step: Move) -> Self {
        Self { height: 1, step, pegs: step.pegs() }
    }

    /// A tower on the first three pegs.
    pub(super) fn tower(height: usize, from: u8, to: u8) -> Self {
        Self { height, step: Move { from, to }, pegs: 0b111 }
    }

    pub(super) fn reversed(self) -> Self {
        Self { step: self.step.reversed(), ..self }
    }
}

/// A recursive algorithm for the transfer of a tower.
pub(super) trait Recursion: Debug + Clone + Send + Sync + 'static {
    /// The smaller transfers that make up `transfer`, in order; or `None` if it is one move.
    fn parts(&self, transfer: Transfer) -> Option<Vec<Transfer>>;

    /// Takes the moves of `transfer` from `left`, if it has that many.
    fn deduct(&mut self, left: &mut BigUint, transfer: Transfer) -> bool;

    /// Whether `transfer` takes no more than some thousands of moves.
    fn is_short(&self, transfer: Transfer) -> bool;
}

/// The pegs whose bits are set.
pub(super) fn pegs_in(pegs: u8) -> impl Iterator<Item = u8> + Clone {
    (0..8).filter(move |peg| pegs >> peg & 1 == 1)
}

/// Takes `amount` from `left`, if it has that much.
pub(super) fn deduct(left: &mut BigUint, amount: &BigUint) -> bool {
    let is_enough = *left >= *amount;
    if is_enough {
        *left -= amount;
    }
    is_enough
}
