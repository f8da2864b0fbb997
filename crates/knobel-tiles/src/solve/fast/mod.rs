//! Good solutions for boards of any size, not proved shortest.
//!
//! [`construction`] builds a solution one line at a time. From the point where little is left to do
//! (the start, on a small board), ever wider [`beam`] searches look for a shorter ending. Effort is
//! counted in nodes, so the result does not depend on the machine.

mod beam;
mod board;
mod carry;
mod construction;
mod evaluation;
mod hint;
#[cfg(test)]
mod tests;

use knobel_core::{Budget, Limit};

use self::beam::{Beam, BeamLimits, BeamResult, MAX_WIDTH, effort_per_node};
use self::construction::Construction;
use super::ida_star::Path;
use crate::model::{Direction, Instance};

/// The beams take over at this Manhattan distance, which a shuffled 16x16 board has.
const MAX_BEAM_MANHATTAN: usize = 3000;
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

/// A solution of a solvable instance.
///
/// A spent budget stops only the search for a shorter solution.
///
/// # Errors
/// The limit that was reached, if the solution runs past [`FREE_MOVES`].
pub(crate) fn solve(instance: &Instance, budget: &Budget) -> Result<Path, Limit> {
    let mut construction = Construction::new(instance);
    if instance.shape.is_line() {
        return Ok(construction.finish());
    }
    let mut memory = budget.reserve(0)?;
    while construction.board.manhattan > MAX_BEAM_MANHATTAN && construction.solve_line() {
        if construction.board.path.len() > FREE_MOVES {
            budget.check()?;
            memory.grow_to(construction.board.path.capacity(), budget)?;
        }
    }
    let mut path = std::mem::take(&mut construction.board.path);
    path.extend(ending(&construction, budget));
    Ok(path)
}

/// A step for a solvable instance, unless it is solved. Following these always reaches
/// the goal, which following the first step of each new [`solve`] need not.
pub(crate) fn hint(instance: &Instance) -> Option<Direction> {
    hint::next_step(Construction::new(instance))
}

/// The shortest ending that the construction or one of the beams finds.
fn ending(start: &Construction, budget: &Budget) -> Path {
    let mut best = start.clone().finish();
    let effort_per_width =
        start.board.manhattan.max(1) * effort_per_node(start.board.unsolved_part(MARGIN).shape);
    let mut width = (EFFORT / effort_per_width).clamp(1, FIRST_WIDTH);
    let mut left = EFFORT;
    while best.len() > start.board.manhattan {
        // An attempt that is cut short is wasted, so it may overrun its plan.
        let limits = BeamLimits { width, bound: best.len(), effort: left + EFFORT / 2 };
        let Ok(attempt) = attempt(start.clone(), limits, budget) else { break };
        if attempt.path.len() < best.len() {
            best = attempt.path;
        }
        left = left.saturating_sub(attempt.effort);
        let affordable = left / attempt.effort.div_ceil(width).max(1);
        // A short solution is not worth a wide beam.
        let wider =
            (GROWTH * width).min(affordable).min(best.len().saturating_pow(2)).min(MAX_WIDTH);
        if !attempt.was_truncated || wider < 2 * width {
            break;
        }
        width = wider;
    }
    best
}

/// Solves the rest with beams of one width. Where a beam stalls, a line is solved by construction,
/// and the next beam starts from there.
fn attempt(
    mut construction: Construction,
    limits: BeamLimits,
    budget: &Budget,
) -> Result<BeamResult, Limit> {
    let (mut effort, mut was_truncated) = (0, false);
    while construction.board.manhattan > 0 && effort < limits.effort {
        let board = &mut construction.board;
        let bound = limits.bound.saturating_sub(board.path.len());
        let rest = BeamLimits { bound, effort: limits.effort - effort, ..limits };
        let result =
            Beam::new(&board.unsolved_part(MARGIN), board.manhattan).search(rest, budget)?;
        result.path.into_iter().for_each(|step| board.step(step));
        effort += result.effort + board.cells();
        was_truncated |= result.was_truncated;
        let stalled = board.path.len();
        while construction.solve_line() && construction.board.path.len() == stalled {}
        if construction.board.path.len() == stalled {
            break;
        }
    }
    Ok(BeamResult { path: construction.finish(), was_truncated, effort })
}
