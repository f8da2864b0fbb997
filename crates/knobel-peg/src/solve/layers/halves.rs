//! Counting with half the layers, when the goal is the complement of the start.
//!
//! Such a game, played backwards with pegs and holes exchanged, is the same game. So the lines
//! from a position to the goal are as many as those from the start to its complement.

use knobel_core::Limit;
use knobel_core::internal::share;

use super::Guide;
use super::expand::{Expander, SHARDS};
use crate::model::{Counts, Fixed, Position};
use crate::solve::problem::Problem;
use crate::solve::transposition::{MIN_TO_SHARE, TranspositionTable};

/// Whether the problem is of this kind.
pub(super) fn applies_to(Problem { board, start, goal, .. }: Problem) -> bool {
    goal.positions(board).eq([Position::vacating(board, start.pegs())])
}

/// It needs a table to tell which positions win. `None` if half a game has 2^64 lines to
/// one position.
pub(super) fn count(problem: Problem, guide: Guide) -> Result<Option<Counts>, Limit> {
    let Problem { board, start, goal, budget, .. } = problem;
    let (jumps, mut expander) = (problem.jumps(), Expander::<u64, u64>::new(problem, guide, 0));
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

    let (all, symmetries) = (u64::of(board.holes()), &expander.symmetries);
    let add_lines = |sum: u128, &(pegs, lines): &(u64, u64)| {
        let (complement, images) = symmetries.canonical_and_images(&(all ^ pegs));
        let onwards = early.get(&complement).map_or(0, |(_, lines)| lines);
        let through = u128::from(lines) * u128::from(onwards / images as u64);
        sum.checked_add(through).filter(|_| lines.max(onwards) < u64::MAX)
    };
    let sums = share(layer.parts(), layer.len() >= MIN_TO_SHARE, budget, |parts| {
        Ok::<_, Limit>(parts.flatten().try_fold(0, add_lines))
    })?;
    let total = sums.into_iter().try_fold(0, |total: u128, sum| total.checked_add(sum?));
    Ok(total.map(|total| match total {
        0 => Counts::default(),
        _ => Counts {
            by_finish: Vec::from_iter(goal.finish().map(|hole| (hole, total.into()))),
            by_jump: Vec::new(),
            winning_layers: (0..=jumps)
                .map(|made| expander.sizes[made.min(jumps - made)])
                .collect(),
        },
    }))
}
