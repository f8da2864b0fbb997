//! A start and a goal, without the discs that need not move.

use crate::model::Pegs;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pair<'a> {
    pub(crate) pegs: Pegs,
    pub(crate) start: &'a [u8],
    pub(crate) goal: &'a [u8],
}

impl<'a> Pair<'a> {
    /// Leaves out the discs that are larger than every misplaced one. They hinder nothing, so a
    /// solution stays one when their moves are struck from it.
    pub(crate) fn new(pegs: Pegs, start: &'a [u8], goal: &'a [u8]) -> Self {
        let discs = start
            .iter()
            .zip(goal)
            .rposition(|(here, there)| here != there)
            .map_or(0, |largest| largest + 1);
        Self { pegs, start: &start[..discs], goal: &goal[..discs] }
    }

    pub(crate) fn discs(self) -> usize {
        self.start.len()
    }
}
