//! The goals that have names.

use std::fmt;

use super::position::{BLANK, Position, Tile};
use super::shape::{Direction, Shape};

/// A conventional way to put the tiles in order, on a board of any shape.
///
/// ```text
/// blank-last   blank-first   spiral
///   1 2 3         . 1 2       1 2 3
///   4 5 6         3 4 5       8 . 4
///   7 8 .         6 7 8       7 6 5
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Reading order, with the blank at the bottom right.
    #[default]
    BlankLast,
    /// Reading order, with the blank at the top left.
    BlankFirst,
    /// Clockwise and inwards from the top left, with the blank last.
    Spiral,
}

impl Goal {
    pub(crate) const ALL: [Self; 3] = [Self::BlankLast, Self::BlankFirst, Self::Spiral];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::BlankLast => "blank-last",
            Self::BlankFirst => "blank-first",
            Self::Spiral => "spiral",
        }
    }

    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::BlankLast => "the tiles in order, then the blank",
            Self::BlankFirst => "the blank, then the tiles in order",
            Self::Spiral => "the tiles clockwise from the top left, then the blank",
        }
    }

    /// This goal on a board.
    #[must_use]
    pub fn on(self, shape: Shape) -> Position {
        let route = match self {
            Self::BlankLast => (0..shape.cells() - 1).collect(),
            Self::BlankFirst => (1..shape.cells()).collect(),
            Self::Spiral => spiral(shape),
        };
        let mut tiles = vec![BLANK; shape.cells()];
        for (cell, tile) in route.into_iter().zip(1..=Tile::MAX) {
            tiles[cell] = tile;
        }
        Position::new_unchecked(shape, tiles)
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Every cell but the last along the spiral.
fn spiral(shape: Shape) -> Vec<usize> {
    let mut route = Vec::new();
    let mut visited = vec![false; shape.cells()];
    let mut cell = 0;
    for direction in
        [Direction::Right, Direction::Down, Direction::Left, Direction::Up].into_iter().cycle()
    {
        while let Some(next) = shape.neighbour(cell, direction).filter(|&next| !visited[next]) {
            visited[cell] = true;
            route.push(cell);
            cell = next;
        }
        if route.len() + 1 == shape.cells() {
            break;
        }
    }
    route
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spiral_winds_inwards_on_any_board() {
        let spiral = |size: &str| Goal::Spiral.on(size.parse().unwrap()).to_string();
        assert_eq!(spiral("3x3"), "1 2 3/8 0 4/7 6 5");
        assert_eq!(spiral("3x4"), "1 2 3 4/10 11 0 5/9 8 7 6");
        assert_eq!(spiral("4x2"), "1 2/0 3/7 4/6 5");
        assert_eq!(spiral("3x1"), "1/2/0");
        assert_eq!(spiral("1x1"), "0");
    }
}
