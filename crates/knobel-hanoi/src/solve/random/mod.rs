//! Random positions. Every position can be solved, so only a given distance takes any work.

mod classic;
mod restricted;
mod searched;

use knobel_core::internal::sort_by_key;
use knobel_core::{Budget, Distances, Error, Result, Rng, Sample, Sampler, search};

use super::plans;
use crate::model::{Hanoi, Position, Variant};

impl Hanoi {
    /// The goal, with the `discs` smallest put on any pegs.
    fn scrambled(&self, discs: usize, rng: &mut Rng) -> Position {
        let (mut position, pegs) = (self.goal.clone(), self.pegs.all().collect::<Vec<_>>());
        position.pegs[..discs].fill_with(|| rng.pick(&pegs).copied().unwrap_or_default());
        position
    }
}

impl Sampler for Hanoi {
    fn sample(
        &self,
        _like: &Position,
        distances: Option<&Distances>,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<Option<Sample<Self>>> {
        let Some(distances) = distances else {
            let position = self.scrambled(self.goal.pegs.len(), rng);
            let plan = (self.pegs.count == 3)
                .then(|| plans::plan(self.pegs, &position.pegs, &self.goal.pegs));
            let distance = plan.flatten().map(|shortest| shortest.length().clone().into());
            return Ok((position != self.goal).then_some((position, distance)));
        };
        match (self.pegs.count, self.pegs.variant) {
            (3, Variant::Classic) => Ok(self.draw_classic(distances, rng)),
            (3, _) => self.draw_restricted(distances, rng, budget),
            _ => self.draw_searched(distances, rng, budget),
        }
    }

    fn population(
        &self,
        _like: &Position,
        distances: Option<&Distances>,
        max: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Sample<Self>>>> {
        let Some(distances) = distances else {
            return search::positions_at(self, None, max, budget);
        };
        match (self.pegs.count, self.pegs.variant) {
            (3, Variant::Classic) => self.list_classic(distances, max, budget),
            (3, _) => self.list_restricted(distances, max, budget),
            _ => self.list_searched(distances, max, budget),
        }
    }

    fn check_lost(&self, _distances: Option<&Distances>) -> Result<()> {
        Err(Error::input("every position of Hanoi can be solved"))
    }

    /// A symmetry renames the pegs, and must keep the goal's pegs and where a disc may go.
    fn canonical(&self, position: &Position) -> Position {
        let (goal, last) = (&self.goal.pegs, self.pegs.count - 1);
        let mut pegs = position.pegs.clone();
        match self.pegs.variant {
            // The pegs that the goal leaves empty are named in the order of their smallest discs.
            Variant::Classic => {
                let spare: Vec<u8> = self.pegs.all().filter(|peg| !goal.contains(peg)).collect();
                let mut by_top = spare.clone();
                sort_by_key(&mut by_top, |&peg| position.top(peg).unwrap_or(usize::MAX));
                for peg in &mut pegs {
                    *peg = by_top.iter().position(|it| it == peg).map_or(*peg, |at| spare[at]);
                }
            }
            Variant::Linear if goal.iter().all(|&peg| 2 * peg == last) => {
                pegs = pegs.iter().map(|&peg| last - peg).collect::<Vec<_>>().min(pegs);
            }
            Variant::Linear | Variant::Cyclic => {}
        }
        Position { pegs }
    }
}
