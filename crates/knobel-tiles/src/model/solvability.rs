//! Whether a goal can be reached at all, which takes no search.
//!
//! On a board of at least 2x2, one parity decides it (Johnson and Story, 1879). In a single row or
//! column, the order of the tiles does.

use std::fmt;

use knobel_core::text::counted;

use super::instance::Instance;
use super::position::{BLANK, Position, Tile};

/// A proof that a goal is out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// In a line, the first tile is ahead of the second, and the goal has it behind.
    Order(Tile, Tile),
    /// One of these is even and the other odd.
    Parity {
        /// The fewest swaps of any two cells that turn the position into the goal.
        swaps: usize,
        /// How far the blank is from its home.
        steps: usize,
    },
}

/// What keeps `position` from a goal on the same board, if anything does.
pub(crate) fn obstacle(position: &Position, goal: &Position) -> Option<Obstacle> {
    if position.shape().is_line() {
        let [here, there] =
            [position, goal].map(|line| line.tiles().iter().filter(|&&tile| tile != BLANK));
        let (&ahead, &behind) = here.zip(there).find(|(here, there)| here != there)?;
        return Some(Obstacle::Order(ahead, behind));
    }
    let mut homes = Instance::new(position, goal).homes;
    let mut swaps = 0;
    for cell in 0..homes.len() {
        while homes[cell] != cell {
            let home = homes[cell];
            homes.swap(cell, home);
            swaps += 1;
        }
    }
    let steps = position.shape().manhattan(position.blank(), goal.blank());
    (swaps % 2 != steps % 2).then_some(Obstacle::Parity { swaps, steps })
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Order(ahead, behind) => write!(
                f,
                "In a single line no tile can pass another. Tile {ahead} comes before tile {behind}, \
                 and the goal has it after."
            ),
            Self::Parity { swaps, steps } => write!(
                f,
                "Each move is one swap and one step of the blank, so the swaps that would sort \
                 the board and the blank's steps from home must be both even or both odd. Here \
                 they are {} and {}. Exchanging any two tiles would put that right.",
                counted(swaps, "swap"),
                counted(steps, "step")
            ),
        }
    }
}
