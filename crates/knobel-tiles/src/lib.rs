//! Sliding tiles: the 8-puzzle, the 15-puzzle and every other rectangle, to any goal.
//!
//! ```
//! # mod knobel { pub use {knobel_core::*, knobel_tiles as tiles}; }
//! use knobel::tiles::{self, Position};
//!
//! let position = Position::from_rows([[1, 2, 3], [0, 4, 6], [7, 5, 8]])?;
//! let outcome = tiles::solve(&position)?;
//! let moves: Vec<String> = outcome.steps().map(|it| it.to_string()).collect();
//! assert_eq!(moves, ["4", "5", "8"]);
//! # Ok::<(), knobel::Error>(())
//! ```
//!
//! [`Tiles`] holds the rules: any goal, a [`Metric`], and the [`Aim`] of one shortest solution, all
//! of them, or a quick one. A budget adds threads, limits and a table cache.
//!
//! ```
//! # mod knobel { pub use {knobel_core::*, knobel_tiles as tiles}; }
//! use knobel::tiles::{Aim, Goal, Position, Tiles};
//! use knobel::{Budget, Solver};
//!
//! let position: Position = "2 8 3/1 6 4/7 0 5".parse()?;
//! let tiles = Tiles::new(Goal::Spiral.on(position.shape())).with_aim(Aim::Fast);
//! let outcome = tiles.solve(&position, &Budget::default().with_threads(2))?;
//! assert_eq!(outcome.steps().count(), 5);
//! # Ok::<(), knobel::Error>(())
//! ```

mod census;
mod io;
mod model;
mod solve;
#[cfg(test)]
mod tests;

use knobel_core::internal::Oracle;
use knobel_core::{Budget, Game, Outcome, Result, verbs};

pub use model::{Aim, Goal, Metric, Move, MoveOrder, Position, Shape, Tile, Tiles};

/// The game as requests reach it. Its verbs are compiled here, once, and not in each caller.
pub static GAME: Game = Game::of::<Tiles>();

/// The game as a program asks it in a loop.
#[doc(hidden)]
pub static ORACLE: Oracle = Oracle::of_puzzle::<Tiles>(&GAME);

/// Finds a shortest way to the blank-last goal, or proves that there is none.
///
/// This is [`Tiles::for_position`] and [`verbs::solve`] with the default [`Budget`]. For many hard
/// positions, call those with one budget, so that its tables are built once.
///
/// # Errors
/// None that the position can cause: an unsolvable one gets a verdict.
///
/// ```
/// # mod knobel { pub use {knobel_core::*, knobel_tiles as tiles}; }
/// use knobel::tiles::{self, Position};
///
/// let outcome = tiles::solve(&Position::from_rows([[8, 1, 3], [4, 0, 2], [7, 6, 5]])?)?;
/// assert_eq!(outcome.steps().count(), 14);
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn solve(position: &Position) -> Result<Outcome<Tiles>> {
    verbs::solve(&Tiles::for_position(position), position, &Budget::default())
}
