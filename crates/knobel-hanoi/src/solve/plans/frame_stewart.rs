//! Transferring a tower under the classic rule (Frame and Stewart, 1941).
//!
//! Park the smallest discs on a spare peg, move the others without that peg, and put the small
//! ones back on top. With the best split, the discs move 1, 2, 4, ... times from the largest up,
//! and on p pegs C(r + p - 3, r) of them move 2^r times. This is shortest on three pegs and on four
//! (Bousch, 2014). On more it is only believed to be.
//!
//! ```text
//! 1                                       1
//! 2                                       2
//! 3          3 1          1   3           3
//! 4          4 2          2   4           4
//! A B C D    A B C D    A B C D     A B C D
//! start      park       without B   unpark
//! ```

use num_bigint::BigUint;

use super::transfer::{Recursion, Transfer, deduct, pegs_in};
use crate::model::Move;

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

pub(super) fn moves(transfer: Transfer) -> BigUint {
    tower_moves(transfer.height, transfer.pegs.count_ones())
}

impl Recursion for FrameStewart {
    fn parts(&self, transfer: Transfer) -> Option<Vec<Transfer>> {
        let Transfer { height, step: Move { from, to }, pegs } = transfer;
        let spare = pegs_in(pegs & !transfer.step.pegs()).next().filter(|_| height > 1)?;
        let small = parked(height, pegs.count_ones());
        Some(vec![
            Transfer { height: small, step: Move { from, to: spare }, pegs },
            Transfer { height: height - small, pegs: pegs & !(1 << spare), ..transfer },
            Transfer { height: small, step: Move { from: spare, to }, pegs },
        ])
    }

    fn deduct(&mut self, left: &mut BigUint, transfer: Transfer) -> bool {
        if transfer.pegs.count_ones() > 3 {
            return deduct(left, &moves(transfer));
        }
        // 2^height - 1 may have 100,000 bits, and need seldom be written out.
        let exponent = transfer.height as u64;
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

    fn is_short(&self, transfer: Transfer) -> bool {
        transfer.height <= if transfer.pegs.count_ones() > 3 { 48 } else { 13 }
    }
}
