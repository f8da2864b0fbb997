//! Answers the verbs' questions, with a proved search or a quick one.

use std::time::Instant;

use knobel_core::internal::or_limit;
use knobel_core::{Budget, Grade, Limit, Outcome, Result, Rules, Solver, Value};

use super::ida_star::Deepening;
use super::{fast, selection};
use crate::io::explain;
use crate::model::metric::Metric;
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::rules::{Aim, Tiles};
use crate::model::shape::Direction;
use crate::model::solvability;

const ADVICE: &str = "`fast` finds a good solution in seconds, without the proof";
/// After a search that ran out of time, the quick one may take this fraction as long again.
const GRACE: u32 = 10;
/// This near the goal, a quick hint is a best one. Any board is searched so deep in a moment.
const NEAR: usize = 20;

/// Finds a shortest way to the blank-last goal, or proves that there is none.
///
/// This is [`Tiles::for_position`] and [`Solver::solve`] with the default [`Budget`]. For many hard
/// positions, call those with one budget, so that its tables are built once.
///
/// # Errors
/// None that the position can cause: an unsolvable one gets a verdict.
///
/// ```
/// # mod knobel { pub use {knobel_core::*, knobel_tiles as tiles}; }
/// use knobel::tiles::{self, Position};
///
/// let outcome = tiles::solve(&Position::from_rows([[8, 1, 3], [4, 0, 2], [7, 6, 5]])?)?;
/// assert_eq!(outcome.solution().unwrap().iter().count(), 14);
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn solve(position: &Position) -> Result<Outcome<Tiles>> {
    Tiles::for_position(position).solve(position, &Budget::default())
}

impl Solver for Tiles {
    fn solve(&self, position: &Position, budget: &Budget) -> Result<Outcome<Self>> {
        let scramble = self.scramble(position)?;
        if let Some(obstacle) = solvability::obstacle(position, &self.goal) {
            return Ok(explain::unsolvable(self, position, obstacle));
        }
        if self.aim == Aim::Fast {
            // On one thread, what counts as easy is the same in every run.
            let alone = budget.clone().with_threads(1);
            let mut search = self.search(usize::MAX, &alone);
            return match selection::shortest_if_easy(&scramble, &mut search) {
                Some(path) => Ok(Outcome::shortest(self.replay(position, &path)?)),
                None => self.solve_quickly(position, search.bound, budget),
            };
        }
        let (mut search, started) = (self.search(usize::MAX, budget), Instant::now());
        let outcome = match or_limit(selection::shortest(&scramble, &mut search))? {
            Ok(path) => self.proved(position, self.replay(position, &path.unwrap_or_default())?),
            Err(limit) => {
                let grace = budget.clone().with_time_limit(started.elapsed() / GRACE);
                self.solve_quickly(position, search.bound, &grace)?.stopped_by(limit)
            }
        };
        Ok(outcome.with_field("nodes", search.nodes))
    }

    fn value(&self, position: &Position, budget: &Budget) -> Result<Value> {
        if !self.is_solvable(position)? {
            return Ok(Value::LOSS);
        }
        if self.aim == Aim::Fast && !self.is_won(position) {
            return Ok(Value::WIN);
        }
        Ok(Value::solved_in(self.shortest_solution(position, budget)?.len()))
    }

    /// No move leads more than one farther, so it is enough to look for solutions that are no
    /// longer. That spares the last iteration, which costs several times all the others.
    fn grade_moves(
        &self,
        position: &Position,
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<Grade<Move>>> {
        let is_searched = self.aim != Aim::Fast && self.is_solvable(position)?;
        let solution = is_searched.then(|| self.shortest_solution(position, budget));
        let best = match &solution {
            Some(solution) => solution.as_ref().ok().and_then(|steps| steps.first().copied()),
            None => self.hint(position, budget)?,
        };
        let value = |step: Move| {
            let after = self.after(position, &step)?;
            let Some(solution) = &solution else { return self.value(&after, budget) };
            let length = solution.as_ref().map_err(Clone::clone)?.len();
            if best == Some(step) {
                return Ok(Value::solved_in(length - 1));
            }
            let found = self.solution_within(&after, self.search(length, budget))?;
            Ok(Value::solved_in(found.map_or(length + 1, |steps| steps.len())))
        };
        let others = self.moves(position).filter(|&step| best != Some(step));
        let steps = best.into_iter().chain(others).take(most);
        steps.map(|step| Ok(Grade::new(step, or_limit(value(step))?))).collect()
    }

    /// Quick solutions may disagree from one position to the next, so a quick hint comes from a
    /// fixed method that always makes progress. Shortest solutions never leave the goal's
    /// neighbourhood, so the two do not undo each other.
    fn hint(&self, position: &Position, budget: &Budget) -> Result<Option<Move>> {
        if !self.is_solvable(position)? {
            return Ok(None);
        }
        if self.aim != Aim::Fast {
            return Ok(self.shortest_solution(position, budget)?.first().copied());
        }
        let scramble = self.scramble(position)?;
        let near =
            selection::shortest(&scramble, &mut Deepening::new(Metric::Single, NEAR, budget))?;
        let step = near.map_or_else(|| fast::hint(&scramble), |path| path.first().copied());
        Ok(step.and_then(|blank| position.move_towards(blank)))
    }
}

impl Tiles {
    fn is_solvable(&self, position: &Position) -> Result<bool> {
        self.scramble(position)?;
        Ok(solvability::obstacle(position, &self.goal).is_none())
    }

    fn search<'a>(&self, longest: usize, budget: &'a Budget) -> Deepening<'a> {
        let mut search = Deepening::new(self.metric, longest, budget);
        search.advice = Some(ADVICE);
        search
    }

    fn shortest_solution(&self, solvable: &Position, budget: &Budget) -> Result<Vec<Move>> {
        let found = self.solution_within(solvable, self.search(usize::MAX, budget))?;
        Ok(found.ok_or(Limit::Effort)?)
    }

    /// A shortest solution, unless it is longer than `search` looks for.
    pub(crate) fn solution_within(
        &self,
        solvable: &Position,
        mut search: Deepening<'_>,
    ) -> Result<Option<Vec<Move>>> {
        let path = selection::shortest(&self.scramble(solvable)?, &mut search)?;
        path.map(|path| self.replay(solvable, &path)).transpose()
    }

    fn proved(&self, start: &Position, solution: Vec<Move>) -> Outcome<Self> {
        let outcome = Outcome::shortest(solution.clone());
        if self.aim != Aim::All {
            return outcome;
        }
        let (tiles, start) = (self.clone(), start.clone());
        outcome.with_solutions(move |budget, visit| {
            tiles.each_shortest(&start, &solution, budget, visit)
        })
    }

    fn solve_quickly(
        &self,
        start: &Position,
        bound: usize,
        budget: &Budget,
    ) -> Result<Outcome<Self>> {
        let found = fast::solve(&self.scramble(start)?, budget).and_then(|path| {
            // The answer holds them as moves, and a copy of those that it lists or skips.
            let bytes = path.len().saturating_sub(fast::FREE_MOVES) * (1 + 2 * size_of::<Move>());
            Ok((path, budget.reserve(bytes)?))
        });
        Ok(match found {
            Ok((path, _memory)) => match self.replay(start, &path)? {
                solution if solution.len() == bound => Outcome::shortest(solution),
                solution => Outcome::solved(solution, bound),
            },
            Err(limit) => Outcome::unknown(limit).with_lower_bound(bound),
        })
    }

    fn replay(&self, start: &Position, path: &[Direction]) -> Result<Vec<Move>> {
        let mut position = start.clone();
        let mut moves = Vec::new();
        for steps in self.metric.moves(path) {
            moves.extend(position.slide(steps[0], steps.len()));
            self.play(&mut position, &moves[moves.len() - 1])?;
        }
        assert!(self.is_won(&position), "the search ended away from the goal");
        Ok(moves)
    }
}
