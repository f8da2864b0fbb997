//! What plans are made of.

use std::fmt::Debug;

use num_bigint::BigUint;

use crate::model::moves::Move;

/// Carries the top `height` discs of one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Leg {
    pub(super) height: usize,
    pub(super) step: Move,
    /// A bit for each peg that they may use, these two included.
    pub(super) pegs: u8,
}

impl Leg {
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

/// A recursive way to carry a tower.
pub(super) trait Carrier: Debug + Clone + Send + Sync + 'static {
    /// The smaller legs that make up `leg`, in order; or `None` if it is one move.
    fn parts(&self, leg: Leg) -> Option<Vec<Leg>>;

    /// Takes the moves of `leg` from `left`, if there are so many.
    fn deduct(&mut self, left: &mut BigUint, leg: Leg) -> bool;

    /// Whether `leg` takes no more than some thousands of moves.
    fn is_short(&self, leg: Leg) -> bool;
}

/// The pegs whose bits are set.
pub(super) fn members(pegs: u8) -> impl Iterator<Item = u8> + Clone {
    (0..8).filter(move |peg| pegs >> peg & 1 == 1)
}

/// Takes `amount` from `left`, if there is so much.
pub(super) fn deduct(left: &mut BigUint, amount: &BigUint) -> bool {
    let is_enough = *left >= *amount;
    if is_enough {
        *left -= amount;
    }
    is_enough
}
