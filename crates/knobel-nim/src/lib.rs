//! Nim and its family: two players take turns to take from heaps.
//!
//! ```
//! # mod knobel { pub use {knobel_core::*, knobel_nim as nim}; }
//! use knobel::nim::{Convention, Nim, Rule};
//! use knobel::{Budget, Notation, Solver};
//!
//! let nim = Nim::new(Rule::Nim, Convention::Misere);
//! let best = nim.hint(&"3 4 5".parse()?, &Budget::default())?.unwrap();
//! assert_eq!(nim.write_move(&best), "1:2");
//!
//! let kayles = Nim::new("kayles".parse()?, Convention::Normal);
//! let best = kayles.hint(&"5".parse()?, &Budget::default())?.unwrap();
//! assert_eq!(kayles.write_move(&best), "1:1=2+2");
//! # Ok::<(), knobel::Error>(())
//! ```

mod io;
mod model;
mod solve;
#[cfg(test)]
mod tests;

pub use model::code::Code;
pub use model::moves::Move;
pub use model::position::Position;
pub use model::rules::Nim;
pub use model::variant::Rule;
pub use solve::theory::Convention;
pub use solve::tree::{Node, Order, Tree, Turn};

/// The game as requests reach it. Its verbs are compiled here, once, and not in each caller.
pub static GAME: knobel_core::Game = knobel_core::Game::of::<Nim>();
