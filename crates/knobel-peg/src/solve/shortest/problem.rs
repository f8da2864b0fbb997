//! A problem, with all that the search derives from its board.

use super::moves::{Direction, Mirrors, Mover};
use super::regions::Regions;
use super::word::{ByteTable, Word};
use crate::model::board::{Board, Hole};
use crate::model::position::Position;

/// A last move can sweep an empty board in more ways than could ever be listed. Past this many,
/// the search goes forwards only.
const MAX_LAST_MOVES: usize = 1 << 18;
/// What a beam charges for a peg, for each square unit of its distance from the middle.
const SPREAD: f64 = 1.0;

/// Pairs are ordered forwards, then backwards.
pub(super) struct Problem<'a, W> {
    pub board: &'a Board,
    /// The length of every solution, in jumps.
    pub jumps: usize,
    /// Where each side begins: the start, and a last peg in each finish.
    pub ends: [Vec<W>; 2],
    pub movers: [Mover<W>; 2],
    pub mirrors: Mirrors<W>,
    pub regions: Regions<W>,
    pub can_go_backwards: bool,
    /// How scattered the pegs are, in the units of a potential.
    pub spread: ByteTable<i32>,
}

impl<'a, W: Word> Problem<'a, W> {
    /// More than its tables and those of the search's gauges take, for each hole.
    pub const BYTES_PER_HOLE: usize = 24 << 10;

    pub fn new(board: &'a Board, start: &Position, finishes: &[Hole], regions: Regions<W>) -> Self {
        let jumps = start.jumps_left();
        let ends = [vec![W::of(start.pegs())], finishes.iter().map(|&at| W::of([at])).collect()];
        let movers = [Direction::Forwards, Direction::Backwards].map(|way| Mover::new(board, way));
        let middle = board.middle_of(start.pegs());
        #[expect(clippy::cast_possible_truncation, reason = "a board spans 1,000 holes at most")]
        let cost = |hole| (SPREAD * board.point(hole).distance_squared(middle)) as i32;
        let costs: Vec<_> = board.holes().map(cost).collect();
        Self {
            board,
            jumps,
            can_go_backwards: !movers[1].has_more_moves(&ends[1], jumps, MAX_LAST_MOVES),
            ends,
            movers,
            mirrors: Mirrors::new(board, start, finishes),
            regions,
            spread: ByteTable::new(board.size(), 0, |sum, at, peg| {
                *sum += i32::from(peg) * costs[at];
            }),
        }
    }
}
