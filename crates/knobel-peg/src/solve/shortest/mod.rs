//! The fewest moves.
//!
//! This is bidirectional breadth-first iterative-deepening A* (Barker and Korf, AAAI 2012). Each
//! [`pass`] rules out one more length, or finds a solution of that length. Between passes a beam
//! looks for a shorter solution, until the two bounds meet.
//!
//! All pruning is by [`potential`]s, which are [`fit`]ted to the board and to the nodes at hand.

mod candidates;
mod context;
mod expand;
mod fit;
mod node;
mod pass;
mod plain;
mod potential;
mod pruner;
mod regions;
mod side;
mod sweeps;
#[cfg(test)]
mod tests;

use knobel_core::Limit;

use self::context::Context;
use self::node::Node;
use self::pass::Search;
pub(crate) use self::pass::Tuning;
use super::best::Best;
use super::problem::Problem;
use crate::model::{Fixed, Position};

/// The largest boards on which a node fits in 64 bits, and in 128.
pub(crate) const MAX_NARROW_HOLES: usize = Node::<u64>::MAX_HOLES;
pub(crate) const MAX_HOLES: usize = Node::<u128>::MAX_HOLES;
/// After a pass with fewer nodes than this, the next one is as cheap as a beam.
const MIN_FOR_A_BEAM: u64 = 1000;

/// A search for the fewest moves.
pub(crate) struct Shortest<'a> {
    pub problem: Problem<'a>,
    /// Further positions that a line may end in, all with as many pegs. They are taken up to the
    /// symmetries of the start and the goal, on a board of up to [`MAX_HOLES`].
    pub other_ends: &'a [Position],
    pub tuning: Tuning,
}

impl<'a> Shortest<'a> {
    pub fn new(problem: Problem<'a>) -> Self {
        Self { problem, other_ends: &[], tuning: Tuning::default() }
    }

    /// Shortens `best` until it is proved shortest, and returns the positions whose moves that took
    /// listing. A limit leaves it with the best line and bound so far.
    pub fn improve(&self, best: &mut Best) -> Result<u64, Limit> {
        let ended = match self.problem.board.size() {
            _ if best.is_proved() => Ok(0),
            ..=MAX_NARROW_HOLES => self.deepen::<u64>(best),
            size if size <= MAX_HOLES => self.deepen::<u128>(best),
            _ => plain::deepen(self.problem, best),
        };
        ended.or_else(|limit| if best.is_proved() { Ok(0) } else { Err(limit) })
    }

    fn deepen<B: Fixed>(&self, best: &mut Best) -> Result<u64, Limit> {
        let Problem { board, start, goal, budget, .. } = self.problem;
        let _memory = budget.reserve(board.size() * Context::<B>::BYTES_PER_HOLE)?;
        let context = Context::<B>::new(self.problem, self.other_ends);
        if self.other_ends.is_empty() {
            let bound = context.regions.min_moves(goal.pegs_to_move(board, &start.to_bitboard()));
            best.lower_bound = best.lower_bound.max(bound);
        }
        let mut search = Search::new(&context, self.tuning);
        while !best.is_proved() {
            let before = search.nodes;
            best.conclude(search.pass(best.lower_bound, None)?);
            let spent = search.nodes - before;
            if !best.is_proved() && spent >= MIN_FOR_A_BEAM {
                // The beam gets as many nodes as that pass, which is a fraction of the next.
                let width = usize::try_from(spent / context.jumps as u64).ok();
                best.offer(search.pass(best.moves() - 1, width)?);
            }
        }
        Ok(search.nodes)
    }
}
