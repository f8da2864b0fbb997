//! The Tower of Hanoi: move one disc at a time, and never onto a smaller one.
//!
//! ```
//! # mod knobel { pub use {knobel_core::*, knobel_hanoi as hanoi}; }
//! use knobel::hanoi::{self, Position};
//!
//! let outcome = hanoi::solve(&Position::tower(2, 0)?)?;
//! let solution = outcome.solution().expect("every position can be solved");
//! let moves: Vec<String> = solution.iter().map(|step| step.to_string()).collect();
//! assert_eq!(moves, ["A-B", "A-C", "B-C"]);
//! # Ok::<(), knobel::Error>(())
//! ```
//!
//! [`solve()`] aims for a tower on the last peg. For another goal, more pegs, a [`Variant`], a
//! limit on the search, or another question, make a [`Hanoi`].
//!
//! ```
//! # mod knobel { pub use {knobel_core::*, knobel_hanoi as hanoi}; }
//! use knobel::hanoi::{Hanoi, Position};
//! use knobel::{BigUint, Budget, Solver};
//!
//! let (start, budget) = (Position::tower(64, 0)?, Budget::default());
//! let hanoi = Hanoi::for_position(&start);
//! assert_eq!(hanoi.value(&start, &budget)?.distance, Some(BigUint::from(u64::MAX).into()));
//!
//! let four_pegs = hanoi.with_pegs(4)?;
//! assert_eq!(four_pegs.value(&start, &budget)?.distance, Some(18_433.into()));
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

pub use model::{Hanoi, Move, Position, Variant};

/// The game as requests reach it. Its verbs are compiled here, once, and not in each caller.
pub static GAME: Game = Game::of::<Hanoi>();

/// The game as a program asks it in a loop.
#[doc(hidden)]
pub static ORACLE: Oracle = Oracle::of_puzzle::<Hanoi>(&GAME);

/// The way from `position` to a tower on the last peg, of three or as many as the position uses.
/// This is short for `verbs::solve(&Hanoi::for_position(position), position, &Budget::default())`.
///
/// On three pegs the solution is always a shortest one. On more, the search for that may take
/// minutes or give up, and the outcome says whether its solution is proved shortest.
///
/// # Errors
/// As for [`verbs::solve`].
///
/// ```
/// # mod knobel { pub use {knobel_core::*, knobel_hanoi as hanoi}; }
/// use knobel::hanoi::{self, Position};
///
/// let outcome = hanoi::solve(&Position::new(vec![0, 0, 0, 3])?)?;
/// assert_eq!(outcome.solution().unwrap().steps(), 5.into());
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn solve(position: &Position) -> Result<Outcome<Hanoi>> {
    verbs::solve(&Hanoi::for_position(position), position, &Budget::default())
}
