//! Plain iterative deepening, for boards too large for a word. It copes with a few pegs, or with
//! a narrow board.

use knobel_core::{Budget, Limit, Reservation};
use rustc_hash::FxHashMap;

use super::Shortest;
use super::regions::corners;
use crate::model::board::{Board, Hole, Jump};
use crate::model::position::Position;

/// Longer games are out of reach, and would overflow the stack.
const MAX_JUMPS: usize = 400;

pub(super) fn deepen(
    best: &mut Shortest,
    board: &Board,
    start: &Position,
    finishes: &[Hole],
    budget: &Budget,
) -> Result<(), Limit> {
    let (is_corner, failed) = (corners(board), FxHashMap::default());
    let memory = budget.reserve(0)?;
    let mut search = Plain { board, finishes, is_corner, failed, memory, budget, nodes: 0 };
    best.lower_bound = search.fewest_moves(start, None).max(1).min(start.jumps_left());
    while !best.is_proved() {
        if start.jumps_left() > MAX_JUMPS {
            return Err(Limit::Effort);
        }
        let found = search.within(start, None, best.lower_bound);
        best.nodes = search.nodes;
        best.conclude(found?);
    }
    Ok(())
}

struct Plain<'a> {
    board: &'a Board,
    finishes: &'a [Hole],
    is_corner: Vec<bool>,
    /// For a position and the peg that has just landed, the most moves that are known to fail.
    failed: FxHashMap<(Position, Option<Hole>), usize>,
    memory: Reservation,
    budget: &'a Budget,
    nodes: u64,
}

impl Plain<'_> {
    /// Each peg in a corner must start a move, unless it is in the middle of one.
    fn fewest_moves(&self, position: &Position, landed: Option<Hole>) -> usize {
        position.pegs().filter(|&hole| self.is_corner[hole.index()] && Some(hole) != landed).count()
    }

    /// A solution with at most `moves` new moves. The peg in `landed` may go on for free.
    fn within(
        &mut self,
        position: &Position,
        landed: Option<Hole>,
        moves: usize,
    ) -> Result<Option<Vec<Jump>>, Limit> {
        if position.count() == 1 {
            return Ok(self.finishes.iter().any(|&hole| position.has_peg(hole)).then(Vec::new));
        }
        let key = (position.clone(), landed);
        if self.fewest_moves(position, landed) > moves || self.failed.get(&key) >= Some(&moves) {
            return Ok(None);
        }
        self.budget.check()?;
        self.nodes += 1;
        for jump in self.board.legal_jumps(position) {
            if let Some(left) = moves.checked_sub(usize::from(Some(jump.from) != landed))
                && let Some(mut rest) = self.within(&position.flipped(jump), Some(jump.to), left)?
            {
                rest.insert(0, jump);
                return Ok(Some(rest));
            }
        }
        // The map holds its old slots too while it doubles.
        let each = 4 * (size_of_val(&key) + size_of_val(&moves)) + position.heap_bytes();
        self.memory.grow_to((self.failed.len() + 1) * each, self.budget)?;
        self.failed.insert(key, moves);
        Ok(None)
    }
}
