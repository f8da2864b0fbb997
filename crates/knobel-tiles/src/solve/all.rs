//! Lists every shortest solution.
//!
//! The searches skip duplicate sequences, so none of them meets every solution. Instead, each move
//! that leaves a known solution gets a search of its own, for a solution just as short. Positions
//! are remembered, so solutions that part and meet again cost no more searches.

use std::ops::ControlFlow;

use knobel_core::internal::Memo;
use knobel_core::{Budget, Result, Rules};

use super::ida_star::IdaStar;
use crate::model::{Move, Position, Tiles};

/// For each position and distance asked about, whether the position is at that distance.
struct DistanceCache<'a> {
    tiles: &'a Tiles,
    known: Memo<(Position, usize), bool>,
    budget: &'a Budget,
}

impl DistanceCache<'_> {
    /// Whether a position that is at least `distance` from the goal is no farther.
    fn is_at(&mut self, position: &Position, distance: usize) -> Result<bool> {
        if let Some(&known) = self.known.get(&(position.clone(), distance)) {
            return Ok(known);
        }
        let search = IdaStar::new(self.tiles.metric, distance, self.budget);
        let solution = self.tiles.solution_within(position, search)?;
        match &solution {
            Some(solution) => self.record_solution(position.clone(), solution)?,
            None => self.record(position.clone(), distance, false)?,
        }
        Ok(solution.is_some())
    }

    fn record_solution(&mut self, mut position: Position, solution: &[Move]) -> Result<()> {
        for (played, step) in solution.iter().enumerate() {
            self.record(position.clone(), solution.len() - played, true)?;
            self.tiles.play(&mut position, step)?;
        }
        Ok(())
    }

    fn record(&mut self, position: Position, distance: usize, is_at: bool) -> Result<()> {
        // Twice, since the stack of the enumeration may hold a copy of each position.
        let tiles = 2 * self.tiles.position_bytes(&position);
        Ok(self.known.insert((position, distance), is_at, tiles, self.budget)?)
    }
}

impl Tiles {
    /// Hands `visit` each solution that is as short as `shortest`, in the order of the moves.
    pub(crate) fn each_shortest(
        &self,
        start: &Position,
        shortest: &[Move],
        budget: &Budget,
        mut visit: impl FnMut(&[Move]) -> ControlFlow<()>,
    ) -> Result<()> {
        if shortest.is_empty() || start.shape().is_line() {
            let _ = visit(shortest);
            return Ok(());
        }
        let mut cache = DistanceCache { tiles: self, known: Memo::default(), budget };
        cache.record_solution(start.clone(), shortest)?;

        let branch =
            |position: Position| (self.moves(&position).collect::<Vec<_>>().into_iter(), position);
        let (mut stack, mut played) = (vec![branch(start.clone())], Vec::<Move>::new());
        while let Some((untried, position)) = stack.last_mut() {
            budget.check()?;
            let Some(step) = untried
                .find(|&step| !played.last().is_some_and(|&last| self.is_redundant(last, step)))
            else {
                stack.pop();
                played.pop();
                continue;
            };
            let (after, left) = (self.after(position, &step)?, shortest.len() - played.len() - 1);
            if cache.is_at(&after, left)? {
                played.push(step);
                if left == 0 && visit(&played).is_break() {
                    break;
                }
                stack.push(if left == 0 { (Vec::new().into_iter(), after) } else { branch(after) });
            }
        }
        Ok(())
    }
}
