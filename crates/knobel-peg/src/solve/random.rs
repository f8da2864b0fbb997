//! Random positions that can be solved, made by playing backwards from the goal.
//!
//! Jumps taken back at random soon leave no room for more, so a beam guides them, with noise in
//! its score. No table is consulted, and a seed gives the same positions everywhere.

use knobel_core::search::positions_at;
use knobel_core::{Budget, Distances, Result, Rng, Sample, Sampler, Solver};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::search::{Beam, Score, SearchContext, WEIGHTS};
use crate::model::{Bitboard, Hole, Position, Solitaire, with_bitboard};

/// The beams tried for one sample: how wide each is, and how much noise its score has. The first
/// is almost a random walk, and the later ones care more for getting all the way.
const BEAMS: [(usize, u64); 5] = [(1, 2000), (4, 600), (16, 300), (64, 200), (256, 100)];

/// A layer near the full board is listed by trying every set of vacancies, up to this many.
const MAX_CANDIDATES: u64 = 2_000_000;

impl Solitaire {
    /// The most jumps that a solution can have: the first one needs an empty hole.
    fn farthest(&self) -> usize {
        self.board.size().saturating_sub(self.goal.pegs() + 1)
    }

    /// A position from which `jumps` jumps lead to `end`.
    fn play_backwards<B: Bitboard>(
        &self,
        end: &Position,
        jumps: usize,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<Option<Position>> {
        let board = &self.board;
        // Forwards on the complement is backwards on the position.
        let complement = Position::vacating(board, end.pegs());
        let mut context = SearchContext::<B>::new(board, budget);
        for (width, noise) in BEAMS {
            let (towards, weights) =
                (Hole::new(rng.index(board.size())), WEIGHTS[rng.index(WEIGHTS.len())]);
            let mut score = Score::new(board, &complement, Some(towards), weights, rng);
            score.add_noise(noise, rng);
            let beam = Beam { score: &score, width, depth: jumps };
            if let Some(found) = beam.run(&mut context, &complement.to_bitboard(), |_| true)? {
                let mut position = end.clone();
                for jump in found {
                    position.bits.flip(jump);
                }
                return Ok(Some(position));
            }
        }
        Ok(None)
    }

    /// The solvable positions `jumps` from the goal, or `None` if there are more than `most`.
    fn layer_at(
        &self,
        jumps: usize,
        most: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Sample<Self>>>> {
        let holes = self.board.size();
        let vacancies = holes - self.goal.pegs() - jumps;
        let sets = (0..vacancies as u64).try_fold(1, |sets, taken| {
            Some(sets * (holes as u64 - taken) / (taken + 1)).filter(|&sets| sets <= MAX_CANDIDATES)
        });
        if sets.is_none() || vacancies > holes / 2 {
            return positions_at(self, Some(&jumps.to_string().parse()?), most, budget);
        }
        let mut found = Vec::new();
        let mut empty: Vec<usize> = (0..vacancies).collect();
        loop {
            budget.check()?;
            let position = Position::vacating(&self.board, empty.iter().copied().map(Hole::new));
            if self.value(&position, budget)?.wins {
                found.push((position, Some(jumps.into())));
            }
            if found.len() > most {
                return Ok(None);
            }
            if !next_subset(&mut empty, holes) {
                return Ok(Some(found));
            }
        }
    }
}

/// Steps an ascending list of numbers below `end` to the next in dictionary order, if there is one.
fn next_subset(subset: &mut [usize], end: usize) -> bool {
    let spare = end - subset.len();
    let Some(raised) = (0..subset.len()).rfind(|&index| subset[index] < spare + index) else {
        return false;
    };
    let from = subset[raised] + 1;
    subset[raised..].iter_mut().zip(from..).for_each(|(member, value)| *member = value);
    true
}

impl Sampler for Solitaire {
    fn sample(
        &self,
        _like: &Position,
        distances: Option<&Distances>,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<Option<Sample<Self>>> {
        let jumps = match distances {
            Some(distances) => {
                distances.up_to(self.farthest()).and_then(|range| range.pick(rng).to_usize())
            }
            None => Some(self.farthest() - rng.index(self.farthest())),
        };
        let Some(jumps) = jumps else { return Ok(None) };
        let end = self.goal.sample(&self.board, rng);
        let found =
            with_bitboard!(self.board, B => self.play_backwards::<B>(&end, jumps, rng, budget))?;
        Ok(found.map(|position| (position, Some(jumps.into()))))
    }

    fn population(
        &self,
        _like: &Position,
        distances: Option<&Distances>,
        most: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Sample<Self>>>> {
        let wanted = |jumps: &usize| match distances {
            Some(range) => (range.least()..=range.most()).contains(&&BigUint::from(*jumps)),
            None => *jumps > 0,
        };
        let mut found = Vec::new();
        for jumps in (0..=self.farthest()).filter(wanted) {
            let Some(layer) = self.layer_at(jumps, most - found.len(), budget)? else {
                return Ok(None);
            };
            if layer.is_empty() {
                break;
            }
            found.extend(layer);
        }
        Ok(Some(found))
    }
}
