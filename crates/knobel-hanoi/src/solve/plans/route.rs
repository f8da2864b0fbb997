//! From a plan to its moves, starting anywhere.
//!
//! The transfers still to do are a stack. Reaching move K means dropping whole transfers and
//! splitting the one that K falls in, which takes a step for each disc and none for each move.

use knobel_core::{Route, Run};
use num_bigint::BigUint;
use num_traits::Zero;
use rustc_hash::FxHashMap;

use super::replay;
use super::transfer::{Recursion, Transfer};
use crate::model::{Hanoi, Move, Position};

#[derive(Debug)]
pub(super) struct PlannedRoute<C> {
    pub(super) recursion: C,
    pub(super) start: Vec<u8>,
    pub(super) transfers: Vec<Transfer>,
    pub(super) length: BigUint,
}

impl<C: Recursion> PlannedRoute<C> {
    /// The transfers that make up the first `skip` moves, in order, and the stack of those after
    /// them.
    fn split_at(&self, skip: &BigUint) -> (Vec<Transfer>, Vec<Transfer>) {
        let (mut done, mut to_do) =
            (Vec::new(), self.transfers.iter().rev().copied().collect::<Vec<_>>());
        let (mut recursion, mut left) = (self.recursion.clone(), skip.clone());
        while !left.is_zero()
            && let Some(transfer) = to_do.pop()
        {
            if transfer.height == 0 || recursion.deduct(&mut left, transfer) {
                done.push(transfer);
            } else {
                to_do.extend(recursion.parts(transfer).into_iter().flatten().rev());
            }
        }
        (done, to_do)
    }

    fn expand(&self, transfer: Transfer) -> Vec<Move> {
        let (mut to_do, mut moves) = (vec![transfer], Vec::new());
        while let Some(transfer) = to_do.pop() {
            if transfer.height > 0 {
                match self.recursion.parts(transfer) {
                    Some(parts) => to_do.extend(parts.into_iter().rev()),
                    None => moves.push(transfer.step),
                }
            }
        }
        moves
    }
}

impl<C: Recursion> Route<Hanoi> for PlannedRoute<C> {
    fn length(&self) -> &BigUint {
        &self.length
    }

    fn position_after(&self, skip: &BigUint) -> Position {
        Position { pegs: replay::after(&self.start, &self.split_at(skip).0) }
    }

    /// A short transfer is handed out as one run, which is made only once.
    fn runs(&self, skip: &BigUint) -> Box<dyn Iterator<Item = Run<Move>> + '_> {
        let mut to_do = self.split_at(skip).1;
        let mut made: FxHashMap<Transfer, Run<Move>> = FxHashMap::default();
        Box::new(std::iter::from_fn(move || {
            loop {
                let transfer = to_do.pop()?;
                if self.recursion.is_short(transfer) {
                    return Some(Run::clone(
                        made.entry(transfer).or_insert_with(|| self.expand(transfer).into()),
                    ));
                }
                to_do.extend(self.recursion.parts(transfer).into_iter().flatten().rev());
            }
        }))
    }
}
