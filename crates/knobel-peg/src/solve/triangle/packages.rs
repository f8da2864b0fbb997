//! Packages: the jumps that turn one pattern of pegs on a few holes into another.
//!
//! They are found by a beam search that widens until it succeeds. A large triangle asks for the
//! same few patterns again and again, so answers are kept.

use knobel_core::internal::ones;
use rustc_hash::FxHashMap;

use crate::model::lattice::{Lattice, Place};

/// The holes that a jump starts from, passes over and lands in.
pub(super) type Hop = [Place; 3];

const FIRST_WIDTH: usize = 16;
/// The widest beam that is spent on a package for which another could stand in.
const PATIENT_WIDTH: usize = 64;
/// What a peg is worth in a hole where a goal of several pegs wants one.
const IN_PLACE: i32 = 4;

/// How hard to look for a package.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Need {
    /// Until it is found, or everything has been tried.
    This,
    /// Briefly, since the caller has other patterns to try.
    AnyOfSeveral,
}

/// At most 64 holes, and which of them have a peg before and after, a bit for each.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Pattern {
    holes: Vec<Place>,
    start: u64,
    goal: u64,
    need: Need,
}

/// The packages that have been looked for.
#[derive(Default)]
pub(super) struct Packages(FxHashMap<Pattern, Option<Vec<Hop>>>);

impl Packages {
    /// Jumps within `holes` that lead from pegs everywhere but in `vacancy` to the pegs in `goal`.
    pub(super) fn find(
        &mut self,
        holes: &[Place],
        vacancy: Place,
        goal: impl Fn(Place) -> bool,
        need: Need,
    ) -> Option<Vec<Hop>> {
        let origin = holes[0];
        let bits = |has_peg: &dyn Fn(Place) -> bool| {
            holes.iter().rev().fold(0, |bits, &at| bits << 1 | u64::from(has_peg(at)))
        };
        let pattern = Pattern {
            holes: holes.iter().map(|&at| at - origin).collect(),
            start: bits(&|at| at != vacancy),
            goal: bits(&goal),
            need,
        };
        let package = self.0.entry(pattern).or_insert_with_key(Pattern::search).as_ref()?;
        Some(package.iter().map(|hop| hop.map(|at| at + origin)).collect())
    }
}

/// A jump on a bitboard.
struct Move {
    hop: Hop,
    /// The two holes that need a peg, and all three.
    pegs: u64,
    holes: u64,
    /// What it adds to a position's score.
    change: i32,
}

impl Pattern {
    fn search(&self) -> Option<Vec<Hop>> {
        let moves = self.moves();
        let jumps = self.start.count_ones().checked_sub(self.goal.count_ones())?;
        let mut width = FIRST_WIDTH;
        loop {
            // Each layer holds scores and positions, the best first.
            let mut layers = vec![vec![(0, self.start)]];
            let mut was_crowded = false;
            for _ in 0..jumps {
                let mut next = Vec::new();
                for &(score, pegs) in &layers[layers.len() - 1] {
                    let legal = moves.iter().filter(|step| pegs & step.holes == step.pegs);
                    next.extend(legal.map(|step| (score + step.change, pegs ^ step.holes)));
                }
                next.sort_unstable();
                next.dedup();
                was_crowded |= next.len() > width;
                next.truncate(width);
                layers.push(next);
            }
            let package = self.trace(&moves, &layers);
            let gives_up = self.need == Need::AnyOfSeveral && width >= PATIENT_WIDTH;
            if package.is_some() || !was_crowded || gives_up {
                return package;
            }
            width *= 2;
        }
    }

    fn moves(&self) -> Vec<Move> {
        let index = |place| self.holes.iter().position(|&at| at == place);
        let weights: Vec<i32> = self.holes.iter().map(|&at| self.weight(at)).collect();
        let in_line = |from: usize, step: Place| {
            let over = index(self.holes[from] + step)?;
            let to = index(self.holes[over] + step)?;
            Some(Move {
                hop: [from, over, to].map(|hole| self.holes[hole]),
                pegs: 1 << from | 1 << over,
                holes: 1 << from | 1 << over | 1 << to,
                change: weights[to] - weights[from] - weights[over],
            })
        };
        let steps = Lattice::Triangular.steps();
        let starts =
            (0..self.holes.len()).flat_map(|from| steps.iter().map(move |&step| (from, step)));
        starts.filter_map(|(from, step)| in_line(from, step)).collect()
    }

    /// What a peg costs: the farther from the goal's pegs, the sooner it should go.
    fn weight(&self, at: Place) -> i32 {
        let squared = |other: Place| {
            let Place { row, column } = at - other;
            row * row + column * column - row * column
        };
        let to_goal = ones(self.goal).map(|hole| squared(self.holes[hole])).min().unwrap_or(0);
        if self.goal.is_power_of_two() {
            // Pegs that crowd into a corner finish get stuck, so the middle draws them too.
            self.holes.iter().map(|&hole| to_goal + squared(hole)).sum()
        } else if to_goal == 0 {
            -IN_PLACE
        } else {
            to_goal
        }
    }

    /// The jumps that lead through `layers` to the goal, if the last layer has it.
    fn trace(&self, moves: &[Move], layers: &[Vec<(i32, u64)>]) -> Option<Vec<Hop>> {
        let (last, earlier) = layers.split_last()?;
        let &(mut score, mut pegs) = last.iter().find(|&&(_, pegs)| pegs == self.goal)?;
        let mut package = Vec::new();
        for layer in earlier.iter().rev() {
            let before = |step: &Move| (score - step.change, pegs ^ step.holes);
            let step = moves.iter().find(|step| {
                !pegs & step.holes == step.pegs && layer.binary_search(&before(step)).is_ok()
            })?;
            (score, pegs) = before(step);
            package.push(step.hop);
        }
        package.reverse();
        Some(package)
    }
}
