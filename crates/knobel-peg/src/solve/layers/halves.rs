//! Counting with half the layers, when the goal is the complement of the start.
//!
//! Such a game, played backwards with pegs and holes exchanged, is the same game. So the lines
//! from a position to the goal are as many as those from the start to its complement.

use knobel_core::Limit;

use super::Guide;
use super::expand::{Expander, SHARDS};
use super::tally::Saturating;
use crate::model::{Counts, Fixed, Position};
use crate::solve::problem::Problem;
use crate::solve::transposition::TranspositionTable;

/// Whether the problem is of this kind.
pub(super) fn applies_to(Problem { board, start, goal, .. }: Problem) -> bool {
    goal.positions(board).eq([Position::vacating(board, start.pegs())])
}

/// It needs a table to tell which positions win. `None` if the count does not fit in 128 bits.
pub(super) fn count(problem: Problem, guide: Guide) -> Result<Option<Counts>, Limit> {
    let Problem { board, start, goal, budget, .. } = problem;
    let (jumps, mut expander) =
        (problem.jumps(), Expander::<u64, Saturating>::new(problem, guide, 0));
    let mut layer = expander.begin(&[start.to_bitboard()])?;
    for _ in 0..jumps / 2 {
        layer = expander.forwards(&layer)?;
    }
    let early = TranspositionTable::<_, SHARDS>::new(0);
    early.extend(layer.iter().copied(), budget)?;
    // With an even number of jumps, the middle layer is its own complement.
    if jumps % 2 == 1 {
        layer = expander.forwards(&layer)?;
    }

    let (all, mut total) = (u64::of(board.holes()), 0_u128);
    for &(pegs, lines) in layer.iter() {
        let images = expander.symmetries.orbit(&(all ^ pegs));
        let onwards = early.get(&images[0]).map_or(0, |(_, lines)| lines.0);
        if onwards == u128::MAX {
            return Ok(None);
        }
        total = total.saturating_add(lines.0.saturating_mul(onwards / images.len() as u128));
    }
    Ok(match total {
        0 => Some(Counts::default()),
        u128::MAX => None,
        _ => Some(Counts {
            by_finish: Vec::from_iter(goal.finish().map(|hole| (hole, total.into()))),
            by_jump: Vec::new(),
            winning_layers: (0..=jumps)
                .map(|made| expander.sizes[made.min(jumps - made)])
                .collect(),
        }),
    })
}
