//! Sliding tiles: the 8-puzzle, the 15-puzzle and every other rectangle, to any goal.
//!
//! ```
//! # mod knobel { pub use {knobel_core::*, knobel_tiles as tiles}; }
//! use knobel::tiles::{self, Position};
//!
//! let position = Position::from_rows([[1, 2, 3], [0, 4, 6], [7, 5, 8]])?;
//! let outcome = tiles::solve(&position)?;
//! let moves: Vec<String> = outcome.solution().unwrap().iter().map(|it| it.to_string()).collect();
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
//! assert_eq!(outcome.solution().unwrap().iter().count(), 5);
//! # Ok::<(), knobel::Error>(())
//! ```

mod census;
mod io;
mod model;
mod solve;
#[cfg(test)]
mod tests;

pub use model::goal::Goal;
pub use model::metric::Metric;
pub use model::moves::Move;
pub use model::position::{Position, Tile};
pub use model::rules::{Aim, Tiles};
pub use model::shape::Shape;
pub use solve::solver::solve;

/// The game as requests reach it. Its verbs are compiled here, once, and not in each caller.
pub static GAME: knobel_core::Game = knobel_core::Game::of::<Tiles>();
