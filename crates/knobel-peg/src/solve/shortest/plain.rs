//! Plain iterative deepening, for boards too large for a fixed bitboard. It copes with a few pegs,
//! or with a narrow board.

use knobel_core::Limit;
use knobel_core::internal::Memo;

use crate::model::{Bitboard, Direction, Hole, Jump, Wide};
use crate::solve::best::Best;
use crate::solve::problem::Problem;

/// Longer games are out of reach, and would overflow the stack.
const MAX_JUMPS: usize = 400;

/// Returns the positions whose jumps it listed.
pub(super) fn deepen(problem: Problem, best: &mut Best) -> Result<u64, Limit> {
    if problem.jumps() > MAX_JUMPS {
        return Err(Limit::Effort);
    }
    let (corners, failed) = (problem.board.corners(), Memo::default());
    let mut search = Plain { problem, corners, failed, nodes: 0 };
    while !best.is_proved() {
        best.conclude(search.within(&problem.start.bits, None, best.lower_bound)?);
    }
    Ok(search.nodes)
}

/// A position, and the peg that has just landed.
type State = (Wide, Option<Hole>);

struct Plain<'a> {
    problem: Problem<'a>,
    corners: Wide,
    /// The most moves that are known to fail.
    failed: Memo<State, usize>,
    nodes: u64,
}

impl Plain<'_> {
    /// A solution with at most `moves` new moves. The peg in `landed` may go on for free.
    fn within(
        &mut self,
        pegs: &Wide,
        landed: Option<Hole>,
        moves: usize,
    ) -> Result<Option<Vec<Jump>>, Limit> {
        let Problem { board, goal, budget, .. } = self.problem;
        if pegs.count() <= goal.pegs() {
            return Ok(goal.is_reached(pegs).then(Vec::new));
        }
        // Each peg in a corner must start a move, unless it is in the middle of one.
        let starts_move = |&hole: &Hole| self.corners.has(hole) && Some(hole) != landed;
        let min_moves = goal.pegs_to_move(board, pegs).holes().filter(starts_move).count();
        let state = (pegs.clone(), landed);
        if min_moves > moves || self.failed.get(&state) >= Some(&moves) {
            return Ok(None);
        }
        budget.check()?;
        self.nodes += 1;
        for jump in board.legal_jumps(pegs, Direction::Forwards) {
            if let Some(left) = moves.checked_sub(usize::from(Some(jump.from) != landed))
                && let Some(mut rest) = self.within(&pegs.flipped(jump), Some(jump.to), left)?
            {
                rest.insert(0, jump);
                return Ok(Some(rest));
            }
        }
        self.failed.insert(state, moves, pegs.heap_bytes(), budget)?;
        Ok(None)
    }
}
