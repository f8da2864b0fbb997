//! The fewest moves.
//!
//! This is bidirectional breadth-first iterative-deepening A* (Barker and Korf, AAAI 2012). Each
//! [`pass`] rules out one more length, or finds a solution of that length. Between passes a beam
//! looks for a shorter solution, until the two bounds meet.
//!
//! All pruning is by [`potential`]s, which are [`fit`]ted to the board and to the nodes at hand.

mod candidates;
mod expand;
mod fit;
mod node;
mod pass;
mod plain;
mod potential;
mod problem;
mod pruner;
mod regions;
mod side;
mod sweeps;
#[cfg(test)]
mod tests;

use knobel_core::{Budget, Limit};

use self::node::Node;
use self::pass::Search;
pub(crate) use self::pass::Tuning;
use self::problem::Problem;
use self::regions::Regions;
use super::best::Best;
use crate::model::bitboard::Fixed;
use crate::model::board::Board;
use crate::model::goal::Goal;
use crate::model::position::Position;

/// The largest boards on which a node fits in 64 bits, and in 128.
pub(crate) const MAX_NARROW_HOLES: usize = Node::<u64>::MAX_HOLES;
pub(crate) const MAX_HOLES: usize = Node::<u128>::MAX_HOLES;
/// After a pass with fewer nodes than this, the next one is as cheap as a beam.
const MIN_FOR_A_BEAM: u64 = 1000;

/// A search for the fewest moves from `start`.
pub(crate) struct Shortest<'a> {
    pub board: &'a Board,
    pub start: &'a Position,
    pub goal: &'a Goal,
    /// Further positions that a line may end in, all with as many pegs. They are taken up to the
    /// symmetries of the start and the goal, on a board of up to [`MAX_HOLES`].
    pub other_ends: &'a [Position],
    pub tuning: Tuning,
    pub budget: &'a Budget,
}

impl<'a> Shortest<'a> {
    pub fn new(board: &'a Board, start: &'a Position, goal: &'a Goal, budget: &'a Budget) -> Self {
        Self { board, start, goal, other_ends: &[], tuning: Tuning::default(), budget }
    }

    /// Shortens `best` until it is proved shortest, and returns the positions whose moves that took
    /// listing. A limit leaves it with the best line and bound so far.
    pub fn improve(&self, best: &mut Best) -> Result<u64, Limit> {
        let ended = match self.board.size() {
            _ if best.is_proved() => Ok(0),
            ..=MAX_NARROW_HOLES => self.deepen::<u64>(best),
            size if size <= MAX_HOLES => self.deepen::<u128>(best),
            _ => plain::deepen(self.board, self.start, self.goal, best, self.budget),
        };
        ended.or_else(|limit| if best.is_proved() { Ok(0) } else { Err(limit) })
    }

    fn deepen<B: Fixed>(&self, best: &mut Best) -> Result<u64, Limit> {
        let Self { board, start, goal, budget, .. } = *self;
        let regions = Regions::<B>::of(board);
        if self.other_ends.is_empty() {
            let bound = regions.min_moves(goal.pegs_to_move(board, &start.to_bitboard()));
            best.lower_bound = best.lower_bound.max(bound);
        }
        let _memory = budget.reserve(board.size() * Problem::<B>::BYTES_PER_HOLE)?;
        let problem = Problem::new(board, start, goal, self.other_ends, regions);
        let mut search = Search::new(&problem, self.tuning, budget);
        while !best.is_proved() {
            let before = search.nodes;
            best.conclude(search.pass(best.lower_bound, None)?);
            let spent = search.nodes - before;
            if !best.is_proved() && spent >= MIN_FOR_A_BEAM {
                // The beam gets as many nodes as that pass, which is a fraction of the next.
                let width = usize::try_from(spent / problem.jumps as u64).ok();
                best.offer(search.pass(best.moves() - 1, width)?);
            }
        }
        Ok(search.nodes)
    }
}
