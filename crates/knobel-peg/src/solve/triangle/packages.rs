//! Packages: the jumps that turn one pattern of pegs on a few holes into another.
//!
//! They are found by a beam search that widens until it succeeds. A large triangle asks for the
//! same few patterns again and again, so answers are kept.

use knobel_core::internal::ones;
use rustc_hash::FxHashMap;

use crate::model::bitboard::Bitboard;
use crate::model::board::jumps_among;
use crate::model::hole::{Hole, Jump};
use crate::model::lattice::{Coord, Lattice};
use crate::model::moves::{Direction, MoveGenerator};

/// The holes that a jump starts from, passes over and lands in.
pub(super) type Hop = [Coord; 3];

const FIRST_WIDTH: usize = 16;
/// The widest beam that is spent on a package for which another could stand in.
const MAX_BRIEF_WIDTH: usize = 64;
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
struct Task {
    holes: Vec<Coord>,
    start: u64,
    goal: u64,
    need: Need,
}

/// The packages that have been looked for.
#[derive(Default)]
pub(super) struct Packages(FxHashMap<Task, Option<Vec<Hop>>>);

impl Packages {
    /// Jumps within `holes` that lead from pegs everywhere but in `vacancy` to the pegs in `goal`.
    pub(super) fn find(
        &mut self,
        holes: &[Coord],
        vacancy: Coord,
        goal: impl Fn(Coord) -> bool,
        need: Need,
    ) -> Option<Vec<Hop>> {
        let origin = holes[0];
        let bits = |has_peg: &dyn Fn(Coord) -> bool| {
            holes.iter().rev().fold(0, |bits, &at| bits << 1 | u64::from(has_peg(at)))
        };
        let pattern = Task {
            holes: holes.iter().map(|&at| at - origin).collect(),
            start: bits(&|at| at != vacancy),
            goal: bits(&goal),
            need,
        };
        let package = self.0.entry(pattern).or_insert_with_key(Task::search).as_ref()?;
        Some(package.iter().map(|hop| hop.map(|at| at + origin)).collect())
    }
}

/// Scores and positions, the best first.
type Layer = Vec<(i32, u64)>;

impl Task {
    fn search(&self) -> Option<Vec<Hop>> {
        let hole_at = |coord| self.holes.iter().position(|&at| at == coord).map(Hole::new);
        let jumps = jumps_among(Lattice::Triangular, &self.holes, hole_at);
        let generator = MoveGenerator::new(self.holes.len(), &jumps, Direction::Forwards);
        let weights: Vec<i32> = self.holes.iter().map(|&at| self.weight(at)).collect();
        let change = |jump: Jump| {
            let [from, over, to] = jump.holes().map(|hole| weights[hole.index()]);
            to - from - over
        };
        let depth = self.start.count().checked_sub(self.goal.count())?;
        let mut width = FIRST_WIDTH;
        loop {
            let mut layers = vec![vec![(0, self.start)]];
            let mut was_cut = false;
            for _ in 0..depth {
                let mut next = Layer::new();
                for &(score, pegs) in &layers[layers.len() - 1] {
                    generator.for_each(&pegs, |_, jump| {
                        next.push((score + change(jump), pegs.flipped(jump)));
                    });
                }
                next.sort_unstable();
                next.dedup();
                was_cut |= next.len() > width;
                next.truncate(width);
                layers.push(next);
            }
            let package = self.retrace(&jumps, change, &layers);
            let gives_up = self.need == Need::AnyOfSeveral && width >= MAX_BRIEF_WIDTH;
            if package.is_some() || !was_cut || gives_up {
                return package;
            }
            width *= 2;
        }
    }

    /// What a peg costs: the farther from the goal's pegs, the sooner it should go.
    fn weight(&self, at: Coord) -> i32 {
        let squared = |other: Coord| {
            let Coord { row, column } = at - other;
            row * row + column * column - row * column
        };
        let to_goal = ones(self.goal).map(|hole| squared(self.holes[hole])).min().unwrap_or(0);
        if self.goal.is_power_of_two() {
            // Pegs that gather at a corner finish get stuck, so the middle draws them too.
            self.holes.iter().map(|&hole| to_goal + squared(hole)).sum()
        } else if to_goal == 0 {
            -IN_PLACE
        } else {
            to_goal
        }
    }

    /// The jumps that lead through `layers` to the goal, if the last layer has it.
    fn retrace(
        &self,
        jumps: &[Jump],
        change: impl Fn(Jump) -> i32,
        layers: &[Layer],
    ) -> Option<Vec<Hop>> {
        let (last, earlier) = layers.split_last()?;
        let &(mut score, mut pegs) = last.iter().find(|&&(_, pegs)| pegs == self.goal)?;
        let mut package = Vec::new();
        for layer in earlier.iter().rev() {
            let before = |jump| (score - change(jump), pegs.flipped(jump));
            let jump = jumps.iter().copied().find(|&jump| {
                Direction::Backwards.allows(&pegs, jump)
                    && layer.binary_search(&before(jump)).is_ok()
            })?;
            (score, pegs) = before(jump);
            package.push(jump.holes().map(|hole| self.holes[hole.index()]));
        }
        package.reverse();
        Some(package)
    }
}
