//! Plain iterative deepening, for boards too large for a fixed bitboard. It copes with a few pegs,
//! or with a narrow board.

use knobel_core::internal::hash_table_bytes;
use knobel_core::{Budget, Limit, Reservation};
use rustc_hash::FxHashMap;

use crate::model::bitboard::{Bitboard, Wide};
use crate::model::board::Board;
use crate::model::goal::Goal;
use crate::model::hole::{Hole, Jump};
use crate::model::moves::Direction;
use crate::model::position::Position;
use crate::solve::best::Best;

/// Longer games are out of reach, and would overflow the stack.
const MAX_JUMPS: usize = 400;

/// Returns the positions whose jumps it listed.
pub(super) fn deepen(
    board: &Board,
    start: &Position,
    goal: &Goal,
    best: &mut Best,
    budget: &Budget,
) -> Result<u64, Limit> {
    if goal.jumps_from(start) > MAX_JUMPS {
        return Err(Limit::Effort);
    }
    let (corners, failed, memory) = (board.corners(), FxHashMap::default(), budget.reserve(0)?);
    let mut search = Plain { board, goal, corners, failed, memory, budget, nodes: 0 };
    while !best.is_proved() {
        best.conclude(search.within(&start.bits, None, best.lower_bound)?);
    }
    Ok(search.nodes)
}

/// A position, and the peg that has just landed.
type State = (Wide, Option<Hole>);

struct Plain<'a> {
    board: &'a Board,
    goal: &'a Goal,
    corners: Wide,
    /// The most moves that are known to fail.
    failed: FxHashMap<State, usize>,
    memory: Reservation,
    budget: &'a Budget,
    nodes: u64,
}

impl Plain<'_> {
    /// Each peg in a corner must start a move, unless it is in the middle of one.
    fn min_moves(&self, pegs: &Wide, landed: Option<Hole>) -> usize {
        let starts_move = |&hole: &Hole| self.corners.has(hole) && Some(hole) != landed;
        self.goal.pegs_to_move(self.board, pegs).holes().filter(starts_move).count()
    }

    /// A solution with at most `moves` new moves. The peg in `landed` may go on for free.
    fn within(
        &mut self,
        pegs: &Wide,
        landed: Option<Hole>,
        moves: usize,
    ) -> Result<Option<Vec<Jump>>, Limit> {
        if pegs.count() <= self.goal.pegs() {
            return Ok(self.goal.is_reached(pegs).then(Vec::new));
        }
        let state = (pegs.clone(), landed);
        if self.min_moves(pegs, landed) > moves || self.failed.get(&state) >= Some(&moves) {
            return Ok(None);
        }
        self.budget.check()?;
        self.nodes += 1;
        for jump in self.board.legal_jumps(pegs, Direction::Forwards) {
            if let Some(left) = moves.checked_sub(usize::from(Some(jump.from) != landed))
                && let Some(mut rest) = self.within(&pegs.flipped(jump), Some(jump.to), left)?
            {
                rest.insert(0, jump);
                return Ok(Some(rest));
            }
        }
        let (entries, capacity) = (self.failed.len(), self.failed.capacity());
        let slots = hash_table_bytes::<(State, usize)>(capacity, entries == capacity);
        self.memory
            .grow_to(slots.saturating_add((entries + 1) * pegs.heap_bytes()), self.budget)?;
        self.failed.insert(state, moves);
        Ok(None)
    }
}
