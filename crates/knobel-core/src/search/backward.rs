//! Breadth-first search backwards from the goals.

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::Ledger;
use crate::{Budget, Distances, Puzzle, Result, Sample};

/// Every solvable position within `distances` (or at any distance), nearest first; or `None` once
/// there are more than `most`.
///
/// # Errors
/// [`Error::Stopped`](crate::Error::Stopped) when the budget runs out.
///
/// ```
/// use knobel::tiles::{Goal, Tiles};
/// use knobel::{Budget, search};
///
/// let tiles = Tiles::new(Goal::BlankLast.on("2x3".parse()?));
/// let hardest = search::positions_at(&tiles, Some(&"21".parse()?), 100, &Budget::default())?;
/// assert_eq!(hardest.unwrap().len(), 1);
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn positions_at<P: Puzzle>(
    puzzle: &P,
    distances: Option<&Distances>,
    most: usize,
    budget: &Budget,
) -> Result<Option<Vec<Sample<P>>>> {
    let mut layer = puzzle.goals();
    let Some(goal) = layer.first() else { return Ok(Some(Vec::new())) };
    let mut ledger = Ledger::new(puzzle, goal, budget)?;
    let mut seen: FxHashSet<P::Position> = layer.iter().cloned().collect();
    let mut found = Vec::new();
    for depth in 0_usize.. {
        let distance = BigUint::from(depth);
        if distances.is_none_or(|distances| *distances.least() <= distance) {
            found.extend(layer.iter().map(|position| (position.clone(), Some(depth.into()))));
        }
        if found.len() > most {
            return Ok(None);
        }
        if layer.is_empty() || distances.is_some_and(|distances| *distances.most() == distance) {
            break;
        }
        let mut farther = Vec::new();
        for before in layer.iter().flat_map(|position| puzzle.predecessors(position)) {
            if seen.insert(before.clone()) {
                ledger.store()?;
                farther.push(before);
            }
        }
        layer = farther;
    }
    Ok(Some(found))
}
