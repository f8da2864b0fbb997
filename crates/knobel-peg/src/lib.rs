//! Peg solitaire: jump pegs over each other, removing each one jumped, until one is left.
//!
//! ```
//! # mod knobel { pub use {knobel_core::*, knobel_peg as peg}; }
//! use knobel::peg::Setup;
//! use knobel::{Budget, Notation, Solver};
//!
//! let (rules, start) = Setup::default().read("oo.o")?;
//! let outcome = rules.solve(&start, &Budget::default())?;
//! let jumps: Vec<String> = outcome.solution().unwrap().iter().map(|jump| rules.write_move(&jump)).collect();
//! assert_eq!(jumps, ["a1-c1", "d1-b1"]);
//! # Ok::<(), knobel::Error>(())
//! ```

mod census;
mod io;
mod model;
mod solve;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

pub use io::parse::Symbols;
pub use io::setup::Setup;
pub use model::board::{Board, Hole, Jump};
pub use model::lattice::Lattice;
pub use model::naming::Naming;
pub use model::options::Options;
pub use model::position::Position;
pub use model::rules::Solitaire;
pub use solve::layers::Counts;

/// The game as requests reach it. Its verbs are compiled here, once, and not in each caller.
pub static GAME: knobel_core::Game = knobel_core::Game::of::<Solitaire>();
