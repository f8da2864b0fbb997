//! Sliding tiles: the 8-puzzle, the 15-puzzle and every other rectangle, to any goal.
//!
//! ```
//! # mod knobel { pub use {knobel_core::*, knobel_tiles as tiles}; }
//! use knobel::tiles::{Goal, Position, Tiles};
//! use knobel::{Budget, Solver};
//!
//! let start: Position = "1 2 3/0 4 6/7 5 8".parse()?;
//! let tiles = Tiles::new(Goal::BlankLast.on(start.shape()));
//! let outcome = tiles.solve(&start, &Budget::default())?;
//! let moved: Vec<u16> = outcome.solution().unwrap().iter().map(|step| step.tile()).collect();
//! assert_eq!(moved, [4, 5, 8]);
//! # Ok::<(), knobel::Error>(())
//! ```

mod census;
mod io;
mod model;
mod solve;

pub use model::goal::Goal;
pub use model::metric::Metric;
pub use model::position::{Position, Tile};
pub use model::rules::{Aim, Move, Tiles};
pub use model::shape::Shape;

/// The game as requests reach it. Its verbs are compiled here, once, and not in each caller.
pub static GAME: knobel_core::Game = knobel_core::Game::of::<Tiles>();
