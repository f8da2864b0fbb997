//! What every way of deciding a position offers.

use knobel_core::answer::Note;
use knobel_core::{Budget, Limit};

use crate::model::moves::Move;
use crate::model::position::Position;

/// What the last move does to the one who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// It wins.
    Normal,
    /// It loses.
    Misere,
}

/// A theorem or a search, for the positions to which `knowledge` applies it.
pub(crate) trait Theory {
    fn mover_wins(&mut self, position: &Position, budget: &Budget) -> Result<bool, Limit>;

    /// Adds the winning moves to `found` until it is full. Those added before a limit stand.
    fn winning_moves(
        &mut self,
        position: &Position,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<(), Limit>;

    fn explain(&self, position: &Position) -> Vec<Note>;
}

/// A list of moves with room for so many. A position may have 2^63 that win.
#[derive(Debug)]
pub(crate) struct Found {
    pub moves: Vec<Move>,
    most: usize,
}

impl Found {
    pub fn up_to(most: usize) -> Self {
        Self { moves: Vec::new(), most }
    }

    pub fn is_full(&self) -> bool {
        self.moves.len() >= self.most
    }

    /// Adds as many as there is room for, and looks at no more.
    pub fn extend(&mut self, moves: impl IntoIterator<Item = Move>) {
        let room = self.most - self.moves.len();
        self.moves.extend(moves.into_iter().take(room));
    }
}
