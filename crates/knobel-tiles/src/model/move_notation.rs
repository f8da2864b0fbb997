//! Whether a move is named by its tile or by a direction.

use super::shape::Direction;

/// What people call a move. Programs disagree on whose direction `L` is, so it is never guessed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum MoveNotation {
    #[default]
    /// The number of the tile.
    Tiles,
    /// The direction in which the tile slides.
    Slide,
    /// The direction in which the blank goes.
    Blank,
}

impl MoveNotation {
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
