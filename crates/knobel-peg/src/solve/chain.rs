//! Reordering a solution so that it takes fewer moves.
//!
//! A search plays all over the board at once. Jumps that share no hole can change places, which
//! often lets a peg make its jumps one after another.

use rustc_hash::FxHashSet;

use crate::model::{Hole, Jump};

/// How many moves back a peg's last move is looked for. It keeps the work linear on a huge board.
const REACH: usize = 64;

/// The same jumps, still legal, with each joined to its peg's last move where that is possible.
pub(crate) fn chained(jumps: Vec<Jump>) -> Vec<Jump> {
    let mut moves: Vec<Vec<Jump>> = Vec::new();
    for jump in jumps {
        let mut recent = moves.len().saturating_sub(REACH)..moves.len();
        let landing =
            recent.rfind(|&index| moves[index].last().is_some_and(|last| last.to == jump.from));
        if !landing.is_some_and(|index| join(&mut moves, index, jump)) {
            moves.push(vec![jump]);
        }
    }
    moves.concat()
}

/// Adds `jump` to the move at `index`, unless some move has to come between them.
fn join(moves: &mut Vec<Vec<Jump>>, index: usize, jump: Jump) -> bool {
    // The later moves that must stay after this one go behind it, and the others before.
    let mut waits_on: FxHashSet<Hole> = holes(&moves[index]).collect();
    let (behind, before): (Vec<_>, Vec<_>) =
        moves[index + 1..].iter().cloned().partition(|later| {
            let waits = holes(later).any(|hole| waits_on.contains(&hole));
            if waits {
                waits_on.extend(holes(later));
            }
            waits
        });
    if behind.iter().flat_map(|later| holes(later)).any(|hole| jump.holes().contains(&hole)) {
        return false;
    }
    let joined = [&moves[index][..], &[jump]].concat();
    moves.splice(index.., before.into_iter().chain([joined]).chain(behind));
    true
}

fn holes(jumps: &[Jump]) -> impl Iterator<Item = Hole> {
    jumps.iter().flat_map(|jump| jump.holes())
}

#[cfg(test)]
mod tests {
    use knobel_core::Notation;

    use super::*;
    use crate::tests::problem;

    #[test]
    fn a_jump_passes_only_those_that_it_does_not_need() {
        let (rules, start) = problem("english", "any");
        let reordered = |written: &str| {
            let jumps =
                written.split(' ').map(|jump| rules.read_move(&start, jump).unwrap()).collect();
            chained(jumps).iter().map(|jump| rules.write_move(jump)).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(reordered("c1-c3 e7-e5 c3-a3"), "e7-e5 c1-c3 c3-a3");
        assert_eq!(reordered("c1-c3 e2-c2 c3-c1"), "c1-c3 e2-c2 c3-c1");
    }
}
