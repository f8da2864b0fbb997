//! The fewest moves, without a table.
//!
//! This is bidirectional breadth-first iterative-deepening A* (Barker and Korf, AAAI 2012). Each
//! [`pass`] rules out one more length, or finds a solution of that length. Between passes a beam
//! looks for a shorter solution, until the two bounds meet.
//!
//! All pruning is by [`potential`]s, which are [`fit`]ted to the board and to the nodes at hand.

mod expand;
mod fit;
mod guide;
mod layer;
mod moves;
mod pass;
mod plain;
mod potential;
mod problem;
mod regions;
mod rivals;
mod side;
#[cfg(test)]
mod tests;
mod word;

use pass::{Search, Tuning};
use problem::Problem;
use regions::Regions;
use word::Word;

use knobel_core::{Budget, Limit};

use super::chain::moves_in;
use crate::model::board::{Board, Hole, Jump};
use crate::model::position::Position;

/// After a pass with fewer nodes than this, the next one is as cheap as a beam.
const MIN_FOR_A_BEAM: u64 = 1000;

/// What is known about the fewest moves.
#[derive(Clone, Debug)]
pub(crate) struct Shortest {
    /// The best solution found.
    pub jumps: Vec<Jump>,
    /// No solution has fewer moves. Unless a limit stopped the search, `jumps` has just so many.
    pub lower_bound: usize,
    pub limit: Option<Limit>,
    /// The positions whose moves were listed.
    pub nodes: u64,
}

/// Shortens `known`, which plays `start` to one of the sorted `finishes`, until it is proved best.
pub(crate) fn search(
    board: &Board,
    start: &Position,
    finishes: &[Hole],
    known: Vec<Jump>,
    budget: &Budget,
) -> Shortest {
    let mut best = Shortest::from(known);
    let ended = if board.size() <= u64::MAX_HOLES {
        best.deepen::<u64>(board, start, finishes, Tuning::default(), budget)
    } else if board.size() <= u128::MAX_HOLES {
        best.deepen::<u128>(board, start, finishes, Tuning::default(), budget)
    } else {
        plain::deepen(&mut best, board, start, finishes, budget)
    };
    Shortest { limit: ended.err().filter(|_| !best.is_proved()), ..best }
}

/// A quick lower bound by corners and Merson regions, on a board of up to 64 holes.
pub(crate) struct Bound(Regions<u64>);

impl Bound {
    pub fn new(board: &Board) -> Self {
        Self(Regions::of(board))
    }

    /// No fewer moves than this leave one of `pegs`, in any hole.
    pub fn moves_left(&self, pegs: u64) -> usize {
        self.0.fewest_moves(pegs)
    }
}

impl From<Vec<Jump>> for Shortest {
    fn from(jumps: Vec<Jump>) -> Self {
        Self { jumps, lower_bound: 0, limit: None, nodes: 0 }
    }
}

impl Shortest {
    fn is_proved(&self) -> bool {
        self.lower_bound >= moves_in(&self.jumps)
    }

    fn offer(&mut self, found: Option<Vec<Jump>>) {
        if let Some(jumps) = found.filter(|jumps| moves_in(jumps) < moves_in(&self.jumps)) {
            self.jumps = jumps;
        }
    }

    /// Takes in what a complete search for `lower_bound` moves has found.
    fn conclude(&mut self, found: Option<Vec<Jump>>) {
        self.offer(found);
        self.lower_bound += usize::from(!self.is_proved());
    }

    fn deepen<W: Word>(
        &mut self,
        board: &Board,
        start: &Position,
        finishes: &[Hole],
        tuning: Tuning,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let regions = Regions::of(board);
        self.lower_bound = regions.fewest_moves(W::of(start.pegs()));
        let _memory = budget.reserve(board.size() * Problem::<W>::BYTES_PER_HOLE)?;
        let problem = Problem::new(board, start, finishes, regions);
        let mut search = Search::new(&problem, tuning, budget);
        let ended = self.take_turns(&mut search, problem.jumps as u64);
        self.nodes = search.nodes;
        ended
    }

    fn take_turns<W: Word>(&mut self, search: &mut Search<W>, jumps: u64) -> Result<(), Limit> {
        while !self.is_proved() {
            let before = search.nodes;
            self.conclude(search.pass(self.lower_bound, None)?);
            let spent = search.nodes - before;
            if !self.is_proved() && spent >= MIN_FOR_A_BEAM {
                // The beam gets as many nodes as that pass, which is a fraction of the next.
                let width = usize::try_from(spent / jumps).ok();
                self.offer(search.pass(moves_in(&self.jumps) - 1, width)?);
            }
        }
        Ok(())
    }
}
