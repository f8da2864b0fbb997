//! All that the search derives from a problem.

use knobel_core::Budget;

use super::regions::Regions;
use super::sweeps::Sweeps;
use crate::model::{Board, ByteTable, Direction, Fixed, Position, Symmetries};
use crate::solve::problem::Problem;

/// A last move can sweep an empty board in more ways than could ever be listed. Past this many,
/// the search goes forwards only.
const MAX_LAST_MOVES: usize = 1 << 18;
/// What a beam charges for a peg, for each square unit of its distance from the middle.
const SPREAD: f64 = 1.0;

/// Pairs are ordered forwards, then backwards.
pub(super) struct Context<'a, B> {
    pub board: &'a Board,
    pub budget: &'a Budget,
    /// The length of every solution, in jumps.
    pub jumps: usize,
    /// Where each side begins: the start, and the goal's positions.
    pub ends: [Vec<B>; 2],
    pub sweeps: [Sweeps<'a, B>; 2],
    pub symmetries: Symmetries<B>,
    pub regions: Regions<B>,
    pub can_go_backwards: bool,
    /// How scattered the pegs are, in the units of a potential.
    pub spread: ByteTable<i32>,
}

impl<'a, B: Fixed> Context<'a, B> {
    /// More than its tables and those of the search's potentials take, for each hole.
    pub const BYTES_PER_HOLE: usize = 24 << 10;

    pub fn new(problem: Problem<'a>, other_ends: &[Position]) -> Self {
        let (Problem { board, start, goal, budget, .. }, symmetries) =
            (problem, problem.symmetries());
        let mut last: Vec<B> = goal.positions(board).map(|end| end.to_bitboard()).collect();
        last.extend(other_ends.iter().flat_map(|end| symmetries.orbit(&end.to_bitboard())));
        last.sort_unstable();
        last.dedup();
        let jumps = last.first().map_or(0, |end| start.count() - end.count());
        let ends = [vec![start.to_bitboard()], last];
        let sweeps = [Direction::Forwards, Direction::Backwards].map(|way| Sweeps::new(board, way));
        let middle = board.middle_of(start.pegs());
        #[expect(clippy::cast_possible_truncation, reason = "a board spans 1,000 holes at most")]
        let cost = |hole| (SPREAD * board.point(hole).distance_squared(middle)) as i32;
        let costs: Vec<_> = board.holes().map(cost).collect();
        Self {
            board,
            budget,
            jumps,
            can_go_backwards: !sweeps[1].has_more_moves(&ends[1], jumps, MAX_LAST_MOVES),
            ends,
            sweeps,
            symmetries,
            regions: Regions::of(board),
            spread: ByteTable::sums(&costs, &0, |sum, cost| *sum += cost),
        }
    }
}
