//! From a plan to its moves, starting anywhere.
//!
//! The legs still to do are a stack. Reaching move K means dropping whole legs and splitting the
//! one that K falls in, which takes a step for each disc and none for each move.

use knobel_core::{Route, Run};
use num_bigint::BigUint;
use num_traits::Zero;
use rustc_hash::FxHashMap;

use super::leg::{Carrier, Leg};
use super::stacks;
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::rules::Hanoi;

#[derive(Debug)]
pub(super) struct PlannedRoute<C> {
    pub(super) carrier: C,
    pub(super) start: Vec<u8>,
    pub(super) legs: Vec<Leg>,
    pub(super) length: BigUint,
}

impl<C: Carrier> PlannedRoute<C> {
    /// The legs that make up the first `skip` moves, in order, and the stack of those after them.
    fn split_at(&self, skip: &BigUint) -> (Vec<Leg>, Vec<Leg>) {
        let (mut done, mut to_do) =
            (Vec::new(), self.legs.iter().rev().copied().collect::<Vec<_>>());
        let (mut carrier, mut left) = (self.carrier.clone(), skip.clone());
        while !left.is_zero()
            && let Some(leg) = to_do.pop()
        {
            if leg.height == 0 || carrier.deduct(&mut left, leg) {
                done.push(leg);
            } else {
                to_do.extend(carrier.parts(leg).into_iter().flatten().rev());
            }
        }
        (done, to_do)
    }

    fn spell_out(&self, leg: Leg) -> Vec<Move> {
        let (mut to_do, mut moves) = (vec![leg], Vec::new());
        while let Some(leg) = to_do.pop() {
            if leg.height > 0 {
                match self.carrier.parts(leg) {
                    Some(parts) => to_do.extend(parts.into_iter().rev()),
                    None => moves.push(leg.step),
                }
            }
        }
        moves
    }
}

impl<C: Carrier> Route<Hanoi> for PlannedRoute<C> {
    fn length(&self) -> &BigUint {
        &self.length
    }

    fn position_after(&self, skip: &BigUint) -> Position {
        Position { pegs: stacks::after(&self.start, &self.split_at(skip).0) }
    }

    /// A short leg is handed out as one run, which is made only once.
    fn runs(&self, skip: &BigUint) -> Box<dyn Iterator<Item = Run<Move>> + '_> {
        let mut to_do = self.split_at(skip).1;
        let mut made: FxHashMap<Leg, Run<Move>> = FxHashMap::default();
        Box::new(std::iter::from_fn(move || {
            loop {
                let leg = to_do.pop()?;
                if self.carrier.is_short(leg) {
                    return Some(Run::clone(
                        made.entry(leg).or_insert_with(|| self.spell_out(leg).into()),
                    ));
                }
                to_do.extend(self.carrier.parts(leg).into_iter().flatten().rev());
            }
        }))
    }
}
