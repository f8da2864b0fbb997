//! The layered search: a game's positions, breadth first and up to symmetry.
//!
//! Every jump takes a peg, so a layer depends only on the one before. With a table, only the
//! positions that can still be solved are kept, which in the central game is one in fourteen.

mod count;
mod deepest;
mod expand;
mod halves;
mod tally;
#[cfg(test)]
mod tests;

use knobel_core::Budget;

pub(crate) use self::count::count;
pub(crate) use self::deepest::{Deepest, deepest};
use super::table::Bits;
use crate::model::board::Board;
use crate::model::goal::Goal;
use crate::model::position::Position;

/// What a layered search is asked about, and what it may use.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub board: &'a Board,
    pub start: &'a Position,
    /// It lies in the class of the start.
    pub goal: &'a Goal,
    /// The positions that can be played to that goal.
    pub table: Option<&'a Bits<'a>>,
    /// Is told the sizes of the layers so far, before the last of them is expanded, and may end the
    /// search with [`Limit::Effort`](knobel_core::Limit).
    pub gives_up: &'a (dyn Fn(&[usize]) -> bool + Sync),
    pub budget: &'a Budget,
}

impl<'a> Problem<'a> {
    /// The problem with no table and no limit on its effort.
    pub fn new(board: &'a Board, start: &'a Position, goal: &'a Goal, budget: &'a Budget) -> Self {
        Self { board, start, goal, table: None, gives_up: &|_| false, budget }
    }
}
