//! Bounds on the fewest moves.

use knobel_core::{Limit, Outcome};

use super::chain::chained;
use crate::model::{Jump, Solitaire, as_moves};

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
