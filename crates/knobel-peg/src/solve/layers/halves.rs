//! Counting with half the layers, when the goal is the complement of the start.
//!
//! Such a game, played backwards with pegs and holes exchanged, is the same game. So the lines
//! from a position to the goal are as many as those from the start to its complement.

use knobel_core::Limit;

use super::Problem;
use super::expand::{Expander, SHARDS};
use super::tally::Saturating;
use crate::model::bitboard::Fixed;
use crate::model::counts::Counts;
use crate::model::position::Position;
use crate::solve::transposition::TranspositionTable;

/// Whether the problem is of this kind, and has a table to tell which positions win.
pub(super) fn applies_to(problem: &Problem) -> bool {
    let Problem { board, start, goal, table, .. } = *problem;
    table.is_some() && goal.positions(board).eq([Position::vacating(board, start.pegs())])
}

/// `None` if the count does not fit in 128 bits.
pub(super) fn count(problem: &Problem) -> Result<Option<Counts>, Limit> {
    let Problem { board, start, goal, budget, .. } = *problem;
    let (jumps, mut expander) = (goal.jumps_from(start), Expander::new(problem, 0));
    let mut layer = expander.begin(&[start.to_bitboard::<u64>()], &Saturating::from(1))?;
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
        let onwards = early.get(&images[0]).map_or(0, |(_, lines)| lines.get());
        if onwards == u128::MAX {
            return Ok(None);
        }
        total = total.saturating_add(lines.get().saturating_mul(onwards / images.len() as u128));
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
