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

pub(crate) use self::count::count;
pub(crate) use self::deepest::{Deepest, deepest};
use super::table::Bits;

/// What guides a layered search.
#[derive(Clone, Copy)]
pub(crate) struct Guide<'a> {
    /// The positions that can be played to the goal.
    pub table: Option<&'a Bits<'a>>,
    /// Is told the sizes of the layers so far, before the last of them is expanded, and may end the
    /// search with [`Limit::Effort`](knobel_core::Limit).
    pub gives_up: &'a (dyn Fn(&[usize]) -> bool + Sync),
}

impl Guide<'_> {
    pub const NONE: Self = Self { table: None, gives_up: &|_| false };
}
