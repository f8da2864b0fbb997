//! The Tower of Hanoi: move one disc at a time, and never onto a smaller one.
//!
//! ```
//! # mod knobel { pub use {knobel_core::*, knobel_hanoi as hanoi}; }
//! use knobel::hanoi::{Hanoi, Position};
//! use knobel::{BigUint, Budget, Solver};
//!
//! let hanoi = Hanoi::new(Position::tower(64, 2)?);
//! let value = hanoi.value(&Position::tower(64, 0)?, &Budget::default())?;
//! assert_eq!(value.distance, Some(BigUint::from(u64::MAX).into()));
//!
//! let four_pegs = hanoi.with_pegs(4)?.value(&Position::tower(64, 0)?, &Budget::default())?;
//! assert_eq!(four_pegs.distance, Some(18_433.into()));
//! # Ok::<(), knobel::Error>(())
//! ```

mod census;
mod io;
mod model;
mod solve;
#[cfg(test)]
mod tests;

pub use model::moves::{Move, Variant};
pub use model::position::Position;
pub use model::rules::Hanoi;

/// The game as requests reach it. Its verbs are compiled here, once, and not in each caller.
pub static GAME: knobel_core::Game = knobel_core::Game::of::<Hanoi>();
