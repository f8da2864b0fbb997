//! The shortest way between two positions on three pegs under the classic rule.
//!
//! Discs larger than the largest misplaced one never move. For that one to move, all the smaller
//! discs must stand in a tower on the third peg. If it moves once, the rest is forced: gather that
//! tower, move the disc, and spread the tower out into the goal. But it may be quicker to move it
//! twice, by way of the third peg, with the tower crossing behind it (Hinz, 1992). It never pays to
//! move it more often, so comparing the two plans gives the shortest.

use num_bigint::BigUint;

use super::frame_stewart::moves;
use super::leg::Leg;
use crate::model::moves::{Move, third};

/// One way to finish, once the discs below the largest misplaced one stand in a tower.
pub(crate) struct Crossing {
    /// Where that tower must stand.
    pub(crate) gather_on: u8,
    legs: Vec<Leg>,
    pub(crate) moves: BigUint,
}

/// The two ways to bring `disc` home from the peg `from`: in one move, or in two.
pub(crate) fn crossings(goal: &[u8], disc: usize, from: u8) -> [Crossing; 2] {
    let to = goal[disc];
    let spare = third(from, to);
    let once = vec![Leg::disc(Move { from, to })];
    let twice = vec![
        Leg::disc(Move { from, to: spare }),
        Leg::tower(disc, to, from),
        Leg::disc(Move { from: spare, to }),
    ];
    [(spare, once, spare), (to, twice, from)].map(|(gather_on, mut legs, spread_from)| {
        let (spread, spreading) = gather(&goal[..disc], spread_from);
        let length = spreading + legs.iter().map(|&leg| moves(leg)).sum::<BigUint>();
        legs.extend(spread.into_iter().rev().map(Leg::reversed));
        Crossing { gather_on, legs, moves: length }
    })
}

/// The legs of a shortest solution, and its length.
pub(crate) fn shortest(start: &[u8], goal: &[u8]) -> (Vec<Leg>, BigUint) {
    let Some(largest) = start.iter().zip(goal).rposition(|(here, there)| here != there) else {
        return (Vec::new(), BigUint::ZERO);
    };
    let [once, twice] = crossings(goal, largest, start[largest]).map(|crossing| {
        let (mut legs, gathering) = gather(&start[..largest], crossing.gather_on);
        legs.extend(crossing.legs);
        (legs, gathering + crossing.moves)
    });
    if twice.1 < once.1 { twice } else { once }
}

/// Gathers `pegs` into a tower on `target`. A disc that is not where it is needed costs one move
/// and a tower of all the smaller discs, 2^disc in all, so the length is read off in binary.
fn gather(pegs: &[u8], mut target: u8) -> (Vec<Leg>, BigUint) {
    let (mut legs, mut length) = (Vec::new(), BigUint::ZERO);
    for (disc, &peg) in pegs.iter().enumerate().rev() {
        if peg != target {
            let spare = third(peg, target);
            legs.extend([
                Leg::tower(disc, spare, target),
                Leg::disc(Move { from: peg, to: target }),
            ]);
            length.set_bit(disc as u64, true);
            target = spare;
        }
    }
    legs.reverse();
    (legs, length)
}
