//! Whose direction a move is.

use super::shape::Direction;

/// What people call a move. Programs disagree on whose direction `L` is, so it is never guessed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Spelling {
    #[default]
    Tiles,
    Slide,
    Blank,
}

impl Spelling {
    pub(crate) const NAMES: [(&str, Self); 3] =
        [("tiles", Self::Tiles), ("slide", Self::Slide), ("blank", Self::Blank)];

    /// Turns the blank's direction into the written one, or back.
    pub(crate) fn convert(self, direction: Direction) -> Option<Direction> {
        match self {
            Self::Tiles => None,
            Self::Slide => Some(direction.opposite()),
            Self::Blank => Some(direction),
        }
    }
}
