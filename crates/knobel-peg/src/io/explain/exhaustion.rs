//! The proof of last resort: every position has been looked at.

use knobel_core::text::{counted, grouped};
use rustc_hash::FxHashSet;
use serde_json::json;

use super::{Proof, RuledOut};
use crate::model::board::{Board, Hole};
use crate::model::position::Position;
use crate::model::span;
use crate::solve::search::{Packed, with_packed};

/// The positions of a walk, times the holes of its board. It keeps a walk to about a millisecond.
const MAX_WORK: usize = 1 << 17;

/// A whole game that is small enough to go through on the spot.
pub(super) struct Walk {
    /// Those that can be reached, the first included.
    pub positions: usize,
    /// Where a last peg can be left.
    pub finishes: Vec<Hole>,
}

impl Walk {
    pub fn of(board: &Board, start: &Position) -> Option<Self> {
        with_packed!(board, P => Self::through::<P>(board, start))
    }

    fn through<P: Packed>(board: &Board, start: &Position) -> Option<Self> {
        let jumps = P::prepare(board);
        let (mut layer, mut positions) = (FxHashSet::from_iter([P::pack(start)]), 1);
        for _ in 0..start.jumps_left() {
            let mut next = FxHashSet::default();
            for pegs in &layer {
                pegs.for_each_jump(&jumps, |jump| {
                    if positions + next.len() <= MAX_WORK / board.size() {
                        let mut after = pegs.clone();
                        after.flip(jump);
                        next.insert(after);
                    }
                });
                if positions + next.len() > MAX_WORK / board.size() {
                    return None;
                }
            }
            positions += next.len();
            layer = next;
        }
        let is_finish = |&hole: &Hole| layer.iter().any(|pegs| pegs.has_peg(hole));
        Some(Self { positions, finishes: board.holes().filter(is_finish).collect() })
    }
}

/// For a position with no jump.
pub(super) fn stuck(position: &Position) -> Proof {
    let pegs = counted(position.count(), "peg");
    over("reachable", 1, format!("No jump is possible, with {pegs} on the board."))
}

pub(super) fn proof(board: &Board, position: &Position, how: RuledOut) -> Proof {
    let (scope, positions, which) = match (Walk::of(board, position), how) {
        (Some(walk), _) => ("reachable", walk.positions as u64, "that can be reached"),
        (None, RuledOut::BySearch { positions }) => {
            ("reachable_up_to_symmetry", positions, "that can be reached, mirror images aside")
        }
        (None, RuledOut::ByTable) => {
            ("class", 1 << span::basis(board, 0).len(), "of its class, in a complete table")
        }
    };
    let all = grouped(positions);
    let text =
        format!("Every sequence of jumps has been ruled out, over the {all} positions {which}.");
    over(scope, positions, text)
}

fn over(scope: &str, positions: u64, text: String) -> Proof {
    let certificate = json!({ "kind": "exhaustion", "scope": scope, "positions": positions });
    Proof { text, figures: Vec::new(), certificate }
}
