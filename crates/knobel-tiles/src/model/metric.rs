//! What counts as one move.

use super::shape::Direction;

/// How the length of a solution is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Metric {
    /// A move slides one tile.
    #[default]
    Single,
    /// A move slides any number of tiles along the blank's row or column.
    Multi,
}

impl Metric {
    pub(crate) const NAMES: [(&str, Self); 2] = [("single", Self::Single), ("multi", Self::Multi)];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    /// By how much the lengths of two solutions differ at least. The blank changes its chessboard
    /// colour with each step, so lengths in single steps go in twos.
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
