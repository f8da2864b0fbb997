//! The shortest path between two positions on three pegs under the classic rule.
//!
//! Discs larger than the largest misplaced one never move. For that one to move, all the smaller
//! discs must stand in a tower on the third peg. If it moves once, the rest is forced: gather that
//! tower, move the disc, and spread the tower out into the goal. But it may be quicker to move it
//! twice, by way of the third peg, with the tower crossing behind it (Hinz, 1992). It never pays to
//! move it more often, so comparing the two plans gives the shortest.
//!
//! The positions form a Sierpinski triangle, whose three parts have the largest disc on A, B and C.
//! From A to B, a path crosses one edge between parts, or two:
//!
//! ```text
//!          /\
//!         /C \
//!        /____\
//!  twice /    \ twice
//!      /\      /\
//!     /A \    /B \
//!    /____\--/____\
//!         once
//! ```

use num_bigint::BigUint;

use super::frame_stewart::moves;
use super::transfer::Transfer;
use crate::model::{Move, third};

/// One way to finish, once the discs below the largest misplaced one stand in a tower.
pub(crate) struct Ending {
    /// Where that tower must stand.
    pub(crate) gather_on: u8,
    transfers: Vec<Transfer>,
    pub(crate) moves: BigUint,
}

/// The two ways to bring `disc` home from the peg `from`: in one move, or in two.
pub(crate) fn endings(goal: &[u8], disc: usize, from: u8) -> [Ending; 2] {
    let to = goal[disc];
    let spare = third(from, to);
    let once = vec![Transfer::disc(Move { from, to })];
    let twice = vec![
        Transfer::disc(Move { from, to: spare }),
        Transfer::tower(disc, to, from),
        Transfer::disc(Move { from: spare, to }),
    ];
    [(spare, once, spare), (to, twice, from)].map(|(gather_on, mut transfers, spread_from)| {
        let (spread, spreading) = gather(&goal[..disc], spread_from);
        let length = spreading + transfers.iter().map(|&transfer| moves(transfer)).sum::<BigUint>();
        transfers.extend(spread.into_iter().rev().map(Transfer::reversed));
        Ending { gather_on, transfers, moves: length }
    })
}

/// The transfers of a shortest solution, and its length.
pub(crate) fn shortest(start: &[u8], goal: &[u8]) -> (Vec<Transfer>, BigUint) {
    let Some(largest) = start.iter().zip(goal).rposition(|(here, there)| here != there) else {
        return (Vec::new(), BigUint::ZERO);
    };
    let [once, twice] = endings(goal, largest, start[largest]).map(|ending| {
        let (mut transfers, gathering) = gather(&start[..largest], ending.gather_on);
        transfers.extend(ending.transfers);
        (transfers, gathering + ending.moves)
    });
    if twice.1 < once.1 { twice } else { once }
}

/// Gathers `pegs` into a tower on `target`. A disc that is not where it is needed costs one move
/// and a tower of all the smaller discs, 2^disc in all, so the length is read off in binary.
fn gather(pegs: &[u8], mut target: u8) -> (Vec<Transfer>, BigUint) {
    let (mut transfers, mut length) = (Vec::new(), BigUint::ZERO);
    for (disc, &peg) in pegs.iter().enumerate().rev() {
        if peg != target {
            let spare = third(peg, target);
            transfers.extend([
                Transfer::tower(disc, spare, target),
                Transfer::disc(Move { from: peg, to: target }),
            ]);
            length.set_bit(disc as u64, true);
            target = spare;
        }
    }
    transfers.reverse();
    (transfers, length)
}
