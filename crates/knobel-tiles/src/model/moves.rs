//! A move, and what it does to a position.

use std::fmt;

use super::position::{Position, Tile};
use super::shape::Direction;

/// A tile slides towards the blank, and pushes along any that are in between.
///
/// It displays as the number of that tile. Here the move `7` is legal in the
/// [multi-tile metric](crate::Metric::Multi):
///
/// ```text
/// 1 2 3      1 2 3
/// 4 5 6  ->  4 5 6
/// 7 8 .      . 7 8
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) tile: Tile,
    /// The way that the blank goes, opposite to the tile.
    pub(crate) blank: Direction,
    /// How many tiles slide.
    pub(crate) count: u16,
}

impl Move {
    /// The tile that slides, or the farthest from the blank of those that do.
    #[must_use]
    pub fn tile(self) -> Tile {
        self.tile
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tile.fmt(f)
    }
}

impl Position {
    /// The move in which the blank goes this way, unless it is at the edge.
    pub(crate) fn move_towards(&self, blank: Direction) -> Option<Move> {
        self.slide(blank, 1)
    }

    /// The move in which the blank goes `count` cells this way, unless the edge is nearer.
    pub(crate) fn slide(&self, blank: Direction, count: usize) -> Option<Move> {
        let cell = self.shape().ray(self.blank(), blank).nth(count.checked_sub(1)?)?;
        Some(Move { tile: self.tiles()[cell], blank, count: count.try_into().ok()? })
    }

    /// Makes a move that is known to be legal.
    pub(crate) fn make(&mut self, step: Move) {
        for cell in self.shape().ray(self.blank(), step.blank).take(step.count.into()) {
            self.move_blank(cell);
        }
    }
}
