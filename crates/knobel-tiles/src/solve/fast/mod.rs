//! Good solutions for boards of any size, not proved shortest.
//!
//! [`lines`] constructs a solution one line at a time. From the point where little is left to do
//! (the start, on a small board), ever wider [`beam`] searches look for a shorter ending. Effort is
//! counted in nodes, so the result does not depend on the machine.

mod beam;
mod board;
mod carry;
mod disorder;
mod hint;
mod lines;
#[cfg(test)]
mod tests;

use self::beam::{Beam, Scope, WIDEST, effort_a_node};
use self::lines::Lines;
use knobel_core::{Budget, Limit};

use super::ida_star::Path;
use super::scramble::Scramble;
use crate::model::shape::Direction;

/// The beams take over at this Manhattan distance, which a shuffled 16x16 board has.
const WITHIN_REACH: usize = 3000;
/// What all the beams together plan to spend, in positions kept.
const EFFORT: usize = 1_500_000;
const FIRST_WIDTH: usize = 16;
/// Each beam is at most this many times wider than the one before.
const GROWTH: usize = 8;
/// A beam sees only the unsolved cells, and this many around them to move in.
const MARGIN: i32 = 2;
/// A path this long is constructed whatever the budget says. That takes a moment, and is enough for
/// a shuffled 50x50 board; a long strip can need billions of moves.
pub(crate) const FREE_MOVES: usize = 1 << 18;

/// A way to solve a `scramble` that has one.
///
/// A spent budget stops only the search for a shorter solution.
///
/// # Errors
/// The limit that was reached, if the solution runs past [`FREE_MOVES`].
pub(crate) fn solve(scramble: &Scramble, budget: &Budget) -> Result<Path, Limit> {
    let mut lines = Lines::new(scramble);
    if scramble.shape.is_line() {
        return Ok(lines.finish());
    }
    let mut memory = budget.reserve(0)?;
    while lines.board.manhattan > WITHIN_REACH && lines.solve_line() {
        if lines.board.path.len() > FREE_MOVES {
            budget.check()?;
            memory.grow_to(lines.board.path.capacity(), budget)?;
        }
    }
    let mut path = std::mem::take(&mut lines.board.path);
    path.extend(ending(&lines, budget));
    Ok(path)
}

/// A step for a `scramble` that has a solution, unless it is solved. Following these always reaches
/// the goal, which following the first step of each new [`solve`] need not.
pub(crate) fn hint(scramble: &Scramble) -> Option<Direction> {
    hint::next_step(Lines::new(scramble))
}

/// The shortest ending that the construction or one of the beams finds.
fn ending(start: &Lines, budget: &Budget) -> Path {
    let mut best = start.clone().finish();
    let a_unit_of_width =
        start.board.manhattan.max(1) * effort_a_node(start.board.unsolved_part(MARGIN).shape);
    let mut width = (EFFORT / a_unit_of_width).clamp(1, FIRST_WIDTH);
    let mut left = EFFORT;
    while best.len() > start.board.manhattan {
        // An attempt that is cut short is wasted, so it may overrun its plan.
        let scope = Scope { width, bound: best.len(), effort: left + EFFORT / 2 };
        let Ok(attempt) = attempt(start.clone(), scope, budget) else { break };
        if attempt.path.len() < best.len() {
            best = attempt.path;
        }
        left = left.saturating_sub(attempt.effort);
        let affordable = left / attempt.effort.div_ceil(width).max(1);
        // A short solution is not worth a wide beam.
        let wider = (GROWTH * width).min(affordable).min(best.len().saturating_pow(2)).min(WIDEST);
        if !attempt.was_crowded || wider < 2 * width {
            break;
        }
        width = wider;
    }
    best
}

/// Solves the rest with beams of one width. Where a beam stalls, a line is solved by construction,
/// and the next beam starts from there.
fn attempt(mut lines: Lines, scope: Scope, budget: &Budget) -> Result<beam::Reach, Limit> {
    let (mut effort, mut was_crowded) = (0, false);
    while lines.board.manhattan > 0 && effort < scope.effort {
        let board = &mut lines.board;
        let bound = scope.bound.saturating_sub(board.path.len());
        let rest = Scope { bound, effort: scope.effort - effort, ..scope };
        let reach =
            Beam::new(&board.unsolved_part(MARGIN), board.manhattan).search(rest, budget)?;
        reach.path.into_iter().for_each(|step| board.step(step));
        effort += reach.effort + board.cells();
        was_crowded |= reach.was_crowded;
        let stalled = board.path.len();
        while lines.solve_line() && lines.board.path.len() == stalled {}
        if lines.board.path.len() == stalled {
            break;
        }
    }
    Ok(beam::Reach { path: lines.finish(), was_crowded, effort })
}
