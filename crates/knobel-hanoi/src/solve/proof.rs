//! Four or more pegs: closing the gap between the best solution known and the best lower bound.
//!
//! A search that would take hours is given up early. It is judged by the work done, not the clock,
//! so without a time limit the same pair always gets the same answer.

use std::time::{Duration, Instant};

use knobel_core::search::{End, Search};
use knobel_core::{Budget, Limit, Result};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::bfs::{Reach, Sweep};
use super::forecast::Forecast;
use super::pair::{Pair, tower_peg};
use super::plans::Plan;
use super::{bounds, insertion, plans};
use crate::model::moves::{Move, Variant};
use crate::model::position::Position;
use crate::model::rules::Hanoi;

/// Efforts are in words of the search, of which one core does about this many in a second.
const SECOND: f64 = 4e7;
/// Before this, growth is too uneven to judge.
const GLANCE: u64 = 1_000_000;
/// After this, a good solution is worth finding, to tell how deep the search has to go.
const LOOK: u64 = 30_000_000;
/// The most that a search is expected to take and still goes on, unless a time limit allows more.
const PATIENCE: f64 = 250.0 * SECOND;
/// The same between towers, where search would only confirm what is believed.
const PATIENCE_FOR_TOWERS: f64 = 2.5 * SECOND;
/// The shortest solution is seldom shorter than this part of a good one.
const SHORTEST_SHARE: f64 = 0.8;

const INSERTION_EFFORTS: [usize; 3] = [2_000_000, 20_000_000, 200_000_000];
const LONGEST_INSERTED: usize = 200_000;
/// The positions that the textbook search expands have this many discs between them.
const TEXTBOOK_EFFORT: usize = 2_000_000;
/// After a search that ran out of time, finding a good solution may take a tenth as long again, or
/// this long.
const GRACE: Duration = Duration::from_millis(50);

/// What is known of the distance from one position.
pub(crate) struct Proof<'a> {
    hanoi: &'a Hanoi,
    start: &'a Position,
    pair: Pair<'a>,
    pub(crate) best: Option<Plan>,
    pub(crate) bound: BigUint,
    is_improved: bool,
    started: Instant,
}

impl<'a> Proof<'a> {
    /// What is known without search.
    pub(crate) fn new(hanoi: &'a Hanoi, start: &'a Position) -> Self {
        let (pegs, goal) = (hanoi.pegs, &hanoi.goal.pegs);
        let best = plans::plan(pegs, &start.pegs, goal);
        let bound = match &best {
            Some(shortest) if pegs.count == 3 => shortest.length().clone(),
            _ => bounds::by_theorems(pegs, &start.pegs, goal),
        };
        let pair = Pair::new(pegs, &start.pegs, goal);
        Self { hanoi, start, pair, best, bound, is_improved: false, started: Instant::now() }
    }

    /// The best solution, if it is proved shortest.
    pub(crate) fn shortest(&self) -> Option<&Plan> {
        self.best.as_ref().filter(|best| *best.length() == self.bound)
    }

    /// Whether this is the puzzle that Frame and Stewart's method is for.
    pub(crate) fn is_between_towers(&self) -> bool {
        self.pair.pegs.variant == Variant::Classic
            && tower_peg(self.pair.start).and(tower_peg(self.pair.goal)).is_some()
    }

    /// A shortest solution. What was learned stays, also when a limit is reached.
    pub(crate) fn settle(&mut self, budget: &Budget) -> Result<Plan> {
        if self.is_between_towers() && self.shortest().is_none() {
            self.offer(plans::between_towers(self.pair, &self.start.pegs));
            self.is_improved = true;
        }
        if self.shortest().is_none() {
            let found = match Sweep::new(self.pair.pegs, self.pair.discs()) {
                Some(sweep) => self.search(&sweep, budget).map_err(Into::into),
                None => self.search_unpacked(budget),
            };
            match found {
                Ok(moves) => {
                    self.bound = moves.len().into();
                    self.offer(plans::of_moves(&self.start.pegs, &moves));
                }
                Err(error) if self.shortest().is_none() => return Err(error),
                Err(_) => {}
            }
        }
        Ok(self.shortest().cloned().ok_or(Limit::Effort)?)
    }

    /// Does what can be done for the solution and the bound after `limit` stopped the search.
    pub(crate) fn best_effort(&mut self, limit: Limit, budget: &Budget) {
        let mut budget = budget.clone();
        if limit == Limit::Time {
            budget = budget.with_time_limit(GRACE.max(self.started.elapsed() / 10));
        }
        self.improve(&budget);
        self.raise(bounds::by_groups(self.pair, &budget));
    }

    fn search(&mut self, sweep: &Sweep, budget: &Budget) -> Result<Vec<Move>, Limit> {
        let Pair { start, goal, .. } = self.pair;
        let usual = if self.is_between_towers() { PATIENCE_FOR_TOWERS } else { PATIENCE };
        let patience = usual.max(budget.time_left().unwrap_or_default().as_secs_f64() * SECOND);
        let mut forecast = Forecast::default();
        let meeting = sweep.meet(start, goal, budget, &mut |reach @ Reach { depth, effort }| {
            budget.progress(format_args!("no solution has {depth} moves or fewer"));
            forecast.record(reach);
            self.raise((depth + 1).into());
            if effort > LOOK {
                self.improve(budget);
            }
            let is_hopeless =
                effort > GLANCE && forecast.effort_at(self.likely_distance()) > patience;
            // A bound that has caught up with a solution ends the search as well.
            if is_hopeless || self.shortest().is_some() { Err(Limit::Effort) } else { Ok(()) }
        })?;
        sweep.moves(start, &meeting, goal, budget)
    }

    /// With too many discs to pack, only a goal that is very near can be found.
    fn search_unpacked(&self, budget: &Budget) -> Result<Vec<Move>> {
        let nodes = TEXTBOOK_EFFORT / self.start.pegs.len() / usize::from(self.pair.pegs.count);
        match Search::new(self.hanoi, self.start, budget)
            .with_node_limit(nodes)
            .bidirectional()?
            .end
        {
            End::Found(moves) => Ok(moves),
            End::Stopped(limit) if limit != Limit::Nodes => Err(limit.into()),
            _ => Err(Limit::Effort.into()),
        }
    }

    fn likely_distance(&self) -> f64 {
        let real = |number: &BigUint| number.to_f64().unwrap_or(f64::INFINITY);
        let best = self.best.as_ref().map_or(f64::INFINITY, |best| real(best.length()));
        if self.is_between_towers() {
            best
        } else if self.is_improved {
            real(&self.bound).max(best * SHORTEST_SHARE)
        } else {
            real(&self.bound)
        }
    }

    /// Looks for a good solution, once. Insertion is better with few discs, and plans with many.
    fn improve(&mut self, budget: &Budget) {
        if std::mem::replace(&mut self.is_improved, true) {
            return;
        }
        let [slight, greater @ ..] = INSERTION_EFFORTS;
        self.insert(slight, budget);
        if self.pair.pegs.variant == Variant::Classic {
            self.offer(plans::tuned(self.pair, &self.start.pegs, budget));
        }
        for effort in greater {
            self.insert(effort, budget);
        }
    }

    fn insert(&mut self, effort: usize, budget: &Budget) {
        let known = self.best.as_ref().and_then(|best| best.length().to_usize());
        let longest = known.unwrap_or(usize::MAX).min(LONGEST_INSERTED);
        if let Ok(moves) = insertion::solve(self.pair, effort, longest, budget) {
            self.offer(plans::of_moves(&self.start.pegs, &moves));
        }
    }

    fn offer(&mut self, plan: Plan) {
        if self.best.as_ref().is_none_or(|best| plan.length() < best.length()) {
            self.best = Some(plan);
        }
    }

    fn raise(&mut self, bound: BigUint) {
        if bound > self.bound {
            self.bound = bound;
        }
    }
}
