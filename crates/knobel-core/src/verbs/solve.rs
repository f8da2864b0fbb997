//! `solve`: can it be won, and how? If not, why not?

use crate::error::or_limit;
use crate::{Budget, Outcome, Result, Solver};

/// Decides a position. Unlike [`Solver::solve`], it gives an unknown [`Outcome`] when the budget
/// runs out, and never [`Error::Stopped`](crate::Error::Stopped).
///
/// # Errors
/// If the position does not belong to these rules.
///
/// ```
/// use knobel::hanoi::{Hanoi, Position};
/// use knobel::{Budget, verbs};
///
/// let hanoi = Hanoi::new(Position::tower(5, 3)?).with_pegs(4)?;
/// let outcome = verbs::solve(&hanoi, &Position::tower(5, 0)?, &Budget::default())?;
/// assert!(outcome.is_optimal());
/// assert_eq!(outcome.steps().count(), 13);
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn solve<G: Solver>(game: &G, position: &G::Position, budget: &Budget) -> Result<Outcome<G>> {
    game.check_position(position)?;
    Ok(or_limit(game.solve(position, budget))?.unwrap_or_else(Outcome::unknown))
}
