//! Steps backwards, and whether a proof may rest on them.
//!
//! [`Puzzle::predecessors`] defaults to the successors. Where a move cannot be taken back, that
//! leaves one out, and nothing near the goal shows it:
//!
//! ```text
//! start <-> a <-> b <-> c <-> goal      Backwards from the goal there seems to be only c,
//!   ^                          ^        so the way by the shortcut is missed.
//!   +----> d <-> shortcut -----+
//! ```

use rustc_hash::FxHashSet;

use crate::model::rules::successors;
use crate::{Error, Puzzle, Result};

/// A puzzle's predecessors, as one search has seen them.
pub(super) struct Predecessors<'a, P: Puzzle> {
    puzzle: &'a P,
    are_exact: bool,
    were_used: bool,
}

impl<'a, P: Puzzle> Predecessors<'a, P> {
    pub(super) fn new(puzzle: &'a P) -> Self {
        Self { puzzle, are_exact: puzzle.has_exact_predecessors(), were_used: false }
    }

    /// Whether the puzzle has promised them, or shown that they are its own and not the default.
    pub(super) fn are_exact(&self) -> bool {
        self.are_exact
    }

    /// Whether the search so far rests on predecessors that may be the default.
    pub(super) fn were_guessed(&self) -> bool {
        self.were_used && !self.are_exact
    }

    pub(super) fn of(&mut self, position: &P::Position) -> Vec<P::Position> {
        let listed = self.puzzle.predecessors(position);
        self.are_exact = self.are_exact || !self.are_successors(position, &listed);
        self.were_used = true;
        listed
    }

    /// As sets, so that rules whose moves come in no fixed order do not pass for exact.
    fn are_successors(&self, position: &P::Position, listed: &[P::Position]) -> bool {
        let successors = successors(self.puzzle, position);
        successors == listed
            || successors.iter().collect::<FxHashSet<_>>() == listed.iter().collect()
    }

    /// The move from a predecessor to its position.
    pub(super) fn step(&self, before: &P::Position, after: &P::Position) -> Result<P::Move> {
        let leads_there = |step: &_| self.puzzle.after(before, step).is_ok_and(|it| it == *after);
        self.puzzle.moves(before).find(leads_there).ok_or_else(|| {
            let advice = "; a puzzle with one-way moves must implement Puzzle::predecessors";
            let advice = if self.are_exact { "" } else { advice };
            Error::illegal(format!(
                "no move leads to {after:?} from its predecessor {before:?}{advice}"
            ))
        })
    }
}

/// The most nodes that confirming a search of `nodes` may take.
pub(super) fn confirmation_limit(nodes: usize) -> usize {
    nodes.saturating_mul(8).saturating_add(200_000)
}
