//! Random positions at an exact distance, on three pegs under the classic rule.
//!
//! A shortest solution gathers the discs below the largest misplaced one into a tower, and what
//! follows is fixed. So the positions at one distance fall into a few families, in each of which
//! the smaller discs are a known number of moves from a known tower. That number says in binary
//! which of them are out of place, and each such disc has two pegs to choose from.

use knobel_core::{Budget, Distances, Result, Rng, Sample};
use num_bigint::BigUint;
use num_traits::Zero;
use rustc_hash::FxHashSet;

use crate::model::{Hanoi, Position, third};
use crate::solve::plans::frame_stewart::tower_moves;
use crate::solve::plans::hinz;

struct Family {
    /// The largest misplaced disc, and its peg.
    disc: usize,
    peg: u8,
    /// Where the smaller discs gather, and in how many moves.
    tower: u8,
    gathering: BigUint,
}

impl Family {
    /// The member that `choose` picks, a peg at a time.
    fn member(&self, goal: &Position, mut choose: impl FnMut() -> bool) -> Position {
        let (mut position, mut target) = (goal.clone(), self.tower);
        position.pegs[self.disc] = self.peg;
        for disc in (0..self.disc).rev() {
            position.pegs[disc] = target;
            if self.gathering.bit(disc as u64) {
                position.pegs[disc] = (target + 1 + u8::from(choose())) % 3;
                target = third(position.pegs[disc], target);
            }
        }
        position
    }
}

impl Hanoi {
    /// Between them these hold every position at `distance`, and some that the other plan brings
    /// nearer.
    fn families(&self, distance: &BigUint) -> Vec<Family> {
        let goal = &self.goal.pegs;
        let bits = usize::try_from(distance.bits()).unwrap_or(usize::MAX);
        // A disc larger than the distance's bits can be the misplaced one only if the goal has the
        // discs in between in one tower.
        let beyond_tower = (bits..goal.len()).find(|&disc| goal[disc] != goal[bits]);
        let discs = [bits.checked_sub(1), Some(bits), beyond_tower].into_iter().flatten();
        let mut families = Vec::new();
        for disc in discs.filter(|&disc| disc < goal.len()) {
            for peg in (0..3).filter(|&peg| peg != goal[disc]) {
                for hinz::Ending { gather_on: tower, moves, .. } in hinz::endings(goal, disc, peg) {
                    if moves <= *distance && (distance - &moves).bits() <= disc as u64 {
                        families.push(Family { disc, peg, tower, gathering: distance - moves });
                    }
                }
            }
        }
        families
    }

    fn with_distance(&self, position: Position) -> Sample<Self> {
        let distance = hinz::shortest(&position.pegs, &self.goal.pegs).1;
        (position, Some(distance.into()))
    }

    fn within_reach(&self, distances: &Distances) -> Option<Distances> {
        distances.up_to(tower_moves(self.goal.pegs.len(), 3))
    }
}

fn is_at(sample: &Sample<Hanoi>, distance: &BigUint) -> bool {
    sample.1.as_ref().is_some_and(|with_distance| with_distance.value() == distance)
}

impl Hanoi {
    pub(super) fn draw_classic(
        &self,
        distances: &Distances,
        rng: &mut Rng,
    ) -> Option<Sample<Self>> {
        let distance = self.within_reach(distances)?.pick(rng);
        if distance.is_zero() {
            return Some(self.with_distance(self.goal.clone()));
        }
        let families = self.families(&distance);
        let member = rng.pick(&families)?.member(&self.goal, || rng.up_to(1) == 1);
        Some(self.with_distance(member)).filter(|sample| is_at(sample, &distance))
    }

    pub(super) fn list_classic(
        &self,
        distances: &Distances,
        max: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Sample<Self>>>> {
        let Some(distances) = self.within_reach(distances) else { return Ok(Some(Vec::new())) };
        let (mut found, mut memory) = (Vec::new(), budget.reserve(0)?);
        let mut distance = distances.least().clone();
        if distance.is_zero() {
            found.push(self.with_distance(self.goal.clone()));
        }
        while distance <= *distances.most() {
            let mut seen = FxHashSet::default();
            for family in self.families(&distance) {
                let members = u32::try_from(family.gathering.count_ones())
                    .ok()
                    .and_then(|choices| 1_usize.checked_shl(choices));
                let Some(members) = members.filter(|&members| members <= max && found.len() <= max)
                else {
                    return Ok(None);
                };
                memory.grow_to(
                    (found.len() + members).saturating_mul(3 * self.goal.pegs.len() + 256),
                    budget,
                )?;
                for index in 0..members {
                    budget.check()?;
                    let mut bits = (0..usize::BITS).map(|bit| index >> bit & 1 == 1);
                    let sample =
                        self.with_distance(family.member(&self.goal, || bits.next() == Some(true)));
                    if is_at(&sample, &distance) && seen.insert(sample.0.clone()) {
                        found.push(sample);
                    }
                }
            }
            distance += 1_u8;
        }
        Ok(Some(found))
    }
}
