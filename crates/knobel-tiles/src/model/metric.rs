//! What counts as one move.

use super::shape::Direction;

/// How the length of a solution is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Metric {
    /// The single-tile metric (STM): a move slides one tile.
    #[default]
    Single,
    /// The multi-tile metric (MTM): a move slides any number of tiles along the blank's row or
    /// column.
    Multi,
}

impl Metric {
    pub(crate) const NAMES: [(&str, Self); 2] = [("single", Self::Single), ("multi", Self::Multi)];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    /// The smallest difference between the lengths of two solutions. The blank changes its
    /// chessboard colour with each step, so all single-tile solutions have the same parity.
    pub(crate) fn stride(self) -> usize {
        match self {
            Self::Single => 2,
            Self::Multi => 1,
        }
    }

    /// Cuts the blank's steps into moves.
    pub(crate) fn moves(self, path: &[Direction]) -> impl Iterator<Item = &[Direction]> {
        path.chunk_by(move |earlier, later| self == Self::Multi && earlier == later)
    }
}
