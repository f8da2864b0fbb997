//! Carrying a tower under the classic rule (Frame and Stewart, 1941).
//!
//! Park the smallest discs on a spare peg, carry the others without that peg, and put the small
//! ones back on top. With the best split, the discs move 1, 2, 4, ... times from the largest up,
//! and on p pegs C(r + p - 3, r) of them move 2^r times. This is shortest on three pegs and on four
//! (Bousch, 2014). On more it is only believed to be.

use num_bigint::BigUint;

use super::leg::{Carrier, Leg, deduct, members};
use crate::model::moves::Move;

#[derive(Clone, Copy, Debug)]
pub(super) struct FrameStewart;

/// The moves that a tower of `discs` takes on `pegs` pegs.
pub(crate) fn tower_moves(discs: usize, pegs: u32) -> BigUint {
    if pegs <= 3 {
        return (BigUint::from(1_u8) << discs) - 1_u8;
    }
    ranks(discs, pegs).enumerate().map(|(rank, discs)| BigUint::from(discs) << rank).sum()
}

/// How many of a tower's discs to park. Each moves twice as often as in a tower of its own, so a
/// rank can take as many of them as the rank before has discs.
pub(super) fn parked(discs: usize, pegs: u32) -> usize {
    if pegs <= 3 {
        return discs - 1;
    }
    ranks(discs, pegs).zip(ranks(discs, pegs).skip(1)).map(|(before, rank)| before.min(rank)).sum()
}

/// How many discs move once, twice, four times, and so on.
fn ranks(mut discs: usize, pegs: u32) -> impl Iterator<Item = usize> {
    let mut room = 1;
    (1..).map_while(move |next| {
        let taken = discs.min(room);
        discs -= taken;
        room = room * (next + pegs as usize - 3) / next;
        (taken > 0).then_some(taken)
    })
}

pub(super) fn moves(leg: Leg) -> BigUint {
    tower_moves(leg.height, leg.pegs.count_ones())
}

impl Carrier for FrameStewart {
    fn parts(&self, leg: Leg) -> Option<Vec<Leg>> {
        let Leg { height, step: Move { from, to }, pegs } = leg;
        let spare = members(pegs & !leg.step.pegs()).next().filter(|_| height > 1)?;
        let small = parked(height, pegs.count_ones());
        Some(vec![
            Leg { height: small, step: Move { from, to: spare }, pegs },
            Leg { height: height - small, pegs: pegs & !(1 << spare), ..leg },
            Leg { height: small, step: Move { from: spare, to }, pegs },
        ])
    }

    fn deduct(&mut self, left: &mut BigUint, leg: Leg) -> bool {
        if leg.pegs.count_ones() > 3 {
            return deduct(left, &moves(leg));
        }
        // 2^height - 1 may have 100,000 bits, and need seldom be written out.
        let exponent = leg.height as u64;
        *left += 1_u8;
        if left.bit(exponent) {
            left.set_bit(exponent, false);
        } else if left.bits() > exponent {
            *left -= BigUint::from(1_u8) << exponent;
        } else {
            *left -= 1_u8;
            return false;
        }
        true
    }

    fn is_short(&self, leg: Leg) -> bool {
        leg.height <= if leg.pegs.count_ones() > 3 { 48 } else { 13 }
    }
}
