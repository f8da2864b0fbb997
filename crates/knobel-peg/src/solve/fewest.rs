//! The fewest pegs that can be left, when one is out of reach.
//!
//! A beam looks for long games, and a sweep plays every game. They take turns, with more nodes each
//! round, until the beam leaves two pegs or the sweep ends.

use knobel_core::{Budget, Limit};

use super::layers;
use super::layers::Problem;
use super::search::{Ground, Packed, with_packed};
use crate::model::board::{Board, Jump};
use crate::model::position::Position;

/// The sweep starts afresh each time, so it waits for this many beams: each doubles its allowance.
const BEAMS_FOR_A_SWEEP: usize = 3;
/// A node of the sweep costs a small part of one of the beam.
const SWEEP_NODES_FOR_ONE: u64 = 32;

/// Why no game is longer.
pub(crate) enum Proof {
    /// It leaves two pegs.
    OnlyOneIsFewer,
    /// These are all the positions that can be reached, up to symmetry.
    Exhaustion { positions: usize },
}

/// The longest game found from `start`, which cannot be played to one peg, and the proof or the
/// limit that ended the search.
pub(crate) fn longest_game(
    board: &Board,
    start: &Position,
    budget: &Budget,
) -> (Vec<Jump>, Result<Proof, Limit>) {
    let mut line = Vec::new();
    let proof = with_packed!(board, P => take_turns::<P>(board, start, budget, &mut line));
    (line, proof)
}

fn take_turns<P: Packed>(
    board: &Board,
    start: &Position,
    budget: &Budget,
    line: &mut Vec<Jump>,
) -> Result<Proof, Limit> {
    let mut ground = Ground::<P>::new(board, budget);
    let mut sweep_fits = true;
    for round in 0.. {
        let found = ground.play_on(start, round)?;
        if found.len() > line.len() {
            *line = found;
        }
        if line.len() + 2 == start.count() {
            return Ok(Proof::OnlyOneIsFewer);
        }
        if sweep_fits && round % BEAMS_FOR_A_SWEEP == 0 {
            let gives_up = layers::after_nodes(SWEEP_NODES_FOR_ONE * (ground.nodes + 1));
            let problem =
                Problem { gives_up: &gives_up, ..Problem::new(board, start, &[], budget) };
            match layers::deepest(&problem) {
                Ok((deepest, positions)) => {
                    *line = deepest;
                    return Ok(Proof::Exhaustion { positions });
                }
                Err(Limit::Effort) => {}
                Err(Limit::Memory) => sweep_fits = false,
                Err(limit) => return Err(limit),
            }
        }
    }
    Err(Limit::Effort)
}
