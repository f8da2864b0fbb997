//! The sweep: a game's positions, layer by layer and up to symmetry.
//!
//! Every jump takes a peg, so a layer depends only on the one before. Each position carries a
//! [`Tally`] of the lines that lead to it: their number for [`count()`], their fewest moves for
//! [`moves`]. With a table, only the positions that can still be solved are kept, which in the
//! central game is one in fourteen.

mod bin;
mod count;
mod deepest;
mod halves;
mod layer;
mod moves;
mod narrow;
mod numbers;
mod space;
mod walk;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub(crate) use count::count;
pub(crate) use deepest::deepest;
pub(crate) use moves::{Best, shorten, shorten_partial};
pub use numbers::Counts;

use knobel_core::Budget;

use super::table::Bits;
use crate::model::board::{Board, Hole};
use crate::model::position::Position;
use crate::model::symmetry::Symmetry;

/// What a position remembers of the lines that lead to it.
trait Tally: Clone + Send + Sync {
    /// The same lines, with one more jump. It starts in `from` on the position as that is stored,
    /// and lands in `landing` on the next position as that is stored.
    fn after(&self, from: Hole, landing: Hole) -> Self;
    /// Adds other lines to the same position.
    fn merge(&mut self, other: Self);
}

/// Remembers only that the position was reached.
impl Tally for () {
    fn after(&self, _from: Hole, _landing: Hole) {}
    fn merge(&mut self, (): Self) {}
}

/// What a sweep is asked about, and what it may use.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub board: &'a Board,
    pub start: &'a Position,
    /// Sorted, and in the class of the start.
    pub finishes: &'a [Hole],
    /// The positions that can be played to those finishes.
    pub table: Option<Bits<'a>>,
    /// Is told the size of each layer, and may end the sweep with [`Limit::Effort`](knobel_core::Limit).
    pub gives_up: &'a (dyn Fn(u64) -> bool + Sync),
    pub budget: &'a Budget,
}

impl<'a> Problem<'a> {
    /// The problem with no table and no end to its patience.
    pub fn new(
        board: &'a Board,
        start: &'a Position,
        finishes: &'a [Hole],
        budget: &'a Budget,
    ) -> Self {
        Self { board, start, finishes, table: None, gives_up: &|_| false, budget }
    }

    /// The symmetries that keep both the start and the finishes, the identity first.
    fn symmetries(&self) -> Vec<&'a Symmetry> {
        let keeps_start =
            |turn: &Symmetry| self.start.pegs().all(|hole| self.start.has_peg(turn.image(hole)));
        let all = self.board.symmetries().iter();
        all.filter(|turn| turn.keeps(self.finishes) && keeps_start(turn)).collect()
    }
}

/// A [`Problem::gives_up`] that allows `most` nodes in all.
pub(crate) fn after_nodes(most: u64) -> impl Fn(u64) -> bool + Sync {
    let spent = AtomicU64::new(0);
    move |nodes| spent.fetch_add(nodes, Relaxed) + nodes > most
}

#[cfg(test)]
mod tests;
