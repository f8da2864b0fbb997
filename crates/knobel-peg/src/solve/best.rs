//! Bounds on the fewest moves.

use knobel_core::{Limit, Outcome};

use super::chain::chained;
use crate::model::bitboard::{Bitboard, Wide};
use crate::model::hole::{Jump, as_moves};
use crate::model::position::Position;
use crate::model::rules::Solitaire;

/// The shortest line known, and the fewest moves that any could have.
#[derive(Clone, Debug)]
pub(crate) struct Best {
    pub jumps: Vec<Jump>,
    pub lower_bound: usize,
}

impl Best {
    /// From a search's first line.
    pub fn new(jumps: Vec<Jump>, lower_bound: usize) -> Self {
        Self { lower_bound: lower_bound.max(jumps.len().min(1)), jumps: chained(jumps) }
    }

    pub fn moves(&self) -> usize {
        as_moves(&self.jumps).count()
    }

    pub fn is_proved(&self) -> bool {
        self.lower_bound >= self.moves()
    }

    pub fn offer(&mut self, found: Option<Vec<Jump>>) {
        if let Some(jumps) = found.filter(|jumps| as_moves(jumps).count() < self.moves()) {
            self.jumps = jumps;
        }
    }

    /// Takes in what a complete search for `lower_bound` moves has found.
    pub fn conclude(&mut self, found: Option<Vec<Jump>>) {
        self.offer(found);
        self.lower_bound += usize::from(!self.is_proved());
    }

    pub fn into_outcome(self, limit: Option<Limit>) -> Outcome<Solitaire> {
        let jumps = self.jumps.len();
        let mut outcome = if self.is_proved() {
            Outcome::shortest(self.jumps)
        } else {
            Outcome::solved(self.jumps, self.lower_bound)
        };
        outcome.limit = limit;
        outcome.with_field("jumps", jumps)
    }
}

/// No solution has fewer moves: a peg that cannot be jumped over has to start one.
pub(crate) fn corner_bound(rules: &Solitaire, start: &Position) -> usize {
    let Solitaire { board, goal, .. } = rules;
    let (corners, pegs) = (board.corners::<Wide>(), goal.pegs_to_move(board, &start.bits));
    let cornered = pegs.holes().filter(|&hole| corners.has(hole)).count();
    cornered.max(1).min(goal.jumps_from(start))
}
