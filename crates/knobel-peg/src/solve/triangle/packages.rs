//! Packages: the jumps that turn one pattern of pegs on a few holes into another.
//!
//! They are found by the beam, on a board of just those holes. A large triangle asks for the same few
//! patterns again and again, so answers are kept.

use knobel_core::Budget;
use knobel_core::internal::ones;
use rustc_hash::FxHashMap;

use crate::model::{Bitboard, Board, Coord, Lattice};
use crate::solve::search::{Beam, Score, SearchContext};

/// The holes that a jump starts from, passes over and lands in.
pub(super) type Hop = [Coord; 3];

const FIRST_WIDTH: usize = 8;
/// What a peg is worth in a hole where a goal of several pegs wants one.
const IN_PLACE: i32 = 4;

/// How hard to look for a package: the beam's width doubles so many times.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Need {
    This = 16,
    /// The caller has other patterns to try.
    AnyOfSeveral = 3,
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
        let (origin, mut holes) = (Coord::corner_of(holes), holes.to_vec());
        holes.sort_unstable();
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

impl Task {
    fn search(&self) -> Option<Vec<Hop>> {
        let (board, budget) =
            (Board::from_coords(Lattice::Triangular, self.holes.clone()), Budget::default());
        let score = Score::of_costs(self.holes.iter().map(|&at| self.weight(at).into()));
        let depth = self.start.count().checked_sub(self.goal.count())?;
        let mut context = SearchContext::new(&board, &budget);
        let jumps = (0..=self.need as usize).find_map(|round| {
            let beam = Beam { score: &score, width: FIRST_WIDTH << round, depth };
            beam.run(&mut context, &self.start, |&pegs| pegs == self.goal).ok()?
        })?;
        Some(jumps.iter().map(|jump| jump.holes().map(|hole| board.coord(hole))).collect())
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
}
