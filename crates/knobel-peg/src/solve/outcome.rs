//! `solve` and its options: a first solution, the shortest, all of them, or the fewest pegs.

use knobel_core::internal::or_limit;
use knobel_core::text::counted;
use knobel_core::{Budget, Error, Limit, Outcome, Result, Verdict};

use super::chain::chained;
use super::fewest::Proof;
use super::layers::{Best, Problem};
use super::strategy::Strategy;
use super::{fewest, layers, listing, shortest, triangle};
use crate::io::explain;
use crate::model::board::{Hole, Jump};
use crate::model::position::Position;
use crate::model::rules::Solitaire;

/// These rounds of search solve most positions sooner than a linear programme could fail.
const ROUNDS_BEFORE_A_PAGODA: usize = 4;

impl Solitaire {
    /// No solution has fewer moves: a peg that cannot be jumped over has to start a move.
    pub(crate) fn fewest_moves(&self, position: &Position) -> usize {
        let mut corners = vec![true; self.board.size()];
        for jump in self.board.jumps() {
            corners[jump.over.index()] = false;
        }
        let cornered = position.pegs().filter(|hole| corners[hole.index()]).count();
        cornered.max(1).min(position.jumps_left())
    }

    /// A solution that takes no search of the board, where there is a construction for one.
    pub(crate) fn constructed(&self, start: &Position) -> Option<Vec<Jump>> {
        triangle::Problem::of(self, start)?.solution()
    }

    /// Plays to the goal, or says why that cannot be done.
    pub(crate) fn play_to_goal(&self, start: &Position, budget: &Budget) -> Result<Outcome<Self>> {
        let finishes = self.open_finishes(start);
        if finishes.is_empty() {
            return Ok(explain::wrong_class(self, start, budget));
        }
        let lower_bound = self.fewest_moves(start);
        let strategy = Strategy::new(self, &finishes, budget);
        let mut found = match self.constructed(start) {
            Some(jumps) => Ok(Ok(jumps)),
            None => or_limit(strategy.solve(start, ROUNDS_BEFORE_A_PAGODA))?,
        };
        if found.is_err() {
            if let Some(proved) = explain::by_pagoda(self, start, budget) {
                return Ok(proved);
            }
            found = or_limit(strategy.solve(start, usize::MAX))?;
        }
        let mut best = match found {
            Ok(Ok(jumps)) => Best { jumps: chained(jumps), lower_bound },
            Ok(Err(how)) => return Ok(explain::lost(self, start, how, budget)),
            Err(limit) => return Ok(Outcome::unknown(limit).with_lower_bound(lower_bound)),
        };
        let mut limit = None;
        if self.options.shortest {
            limit = or_limit(self.shorten(start, &finishes, &mut best, budget))?.err();
        }
        let known = self.options.all.then(|| best.jumps.clone());
        let outcome = played(best, limit);
        let Some(known) = known else { return Ok(outcome) };
        let (rules, start) = (self.clone(), start.clone());
        Ok(outcome.with_solutions(move |budget, visit| {
            Ok(listing::each_solution(&rules, &start, &known, budget, visit)?)
        }))
    }

    /// Makes `best` a shortest solution. A limit leaves it with the best line and bound so far.
    pub(crate) fn shorten(
        &self,
        start: &Position,
        finishes: &[Hole],
        best: &mut Best,
        budget: &Budget,
    ) -> Result<()> {
        let strategy = Strategy::new(self, finishes, budget);
        if !best.is_proved() && strategy.sweep_is_quick() {
            match strategy.sweep(start, |problem| layers::shorten(problem, best)) {
                // The bidirectional search needs less.
                Err(Error::Stopped(Limit::Memory)) => {}
                ended => return ended,
            }
        }
        if best.is_proved() {
            return Ok(());
        }
        let known = std::mem::take(&mut best.jumps);
        let found = shortest::search(&self.board, start, finishes, known, budget);
        *best = Best { jumps: found.jumps, lower_bound: found.lower_bound.max(best.lower_bound) };
        found.limit.filter(|_| !best.is_proved()).map_or(Ok(()), |limit| Err(limit.into()))
    }

    /// Plays to the goal or, failing that, to as few pegs as possible.
    pub(crate) fn play_to_fewest(
        &self,
        start: &Position,
        budget: &Budget,
    ) -> Result<Outcome<Self>> {
        let to_goal = self.play_to_goal(start, budget)?;
        let mut why_not = to_goal.reason().map(str::to_owned);
        let mut outcome = to_goal;
        if self.finish.is_some() && why_not.is_some() {
            outcome = Self { finish: None, ..self.clone() }.play_to_goal(start, budget)?;
            why_not = outcome.reason().map(str::to_owned).or(why_not);
        }
        outcome = match outcome.verdict {
            Verdict::Solved { .. } => outcome.with_field("pegs_left", 1),
            Verdict::Unsolvable { .. } => self.play_to_several(start, budget),
            _ => outcome,
        };
        outcome.notes.splice(0..0, why_not.map(Into::into));
        Ok(outcome)
    }

    /// The longest game from a position that cannot be played to one peg.
    fn play_to_several(&self, start: &Position, budget: &Budget) -> Outcome<Self> {
        let (jumps, proof) = fewest::longest_game(&self.board, start, budget);
        let pegs_left = start.count() - jumps.len();
        let mut limit = proof.as_ref().err().copied();
        let mut best = Best { lower_bound: jumps.len().min(1), jumps: chained(jumps) };
        if self.options.shortest && limit.is_none() {
            let problem = Problem::new(&self.board, start, &[], budget);
            limit = layers::shorten_partial(&problem, &mut best).err();
        }
        let outcome = played(best, limit).with_field("pegs_left", pegs_left);
        let pegs = counted(pegs_left, "peg");
        match proof {
            Ok(Proof::OnlyOneIsFewer) => outcome.with_note(format!("So {pegs} are the fewest.")),
            Ok(Proof::Exhaustion { positions }) => outcome.with_note(format!(
                "{pegs} are the fewest: play reaches {}, up to symmetry, and none has fewer.",
                counted(positions, "position")
            )),
            Err(_) => outcome.with_field("pegs_lower_bound", 2).with_note(format!(
                "This leaves {pegs}. It is not proved that no game leaves fewer."
            )),
        }
    }
}

fn played(best: Best, limit: Option<Limit>) -> Outcome<Solitaire> {
    let jumps = best.jumps.len();
    let outcome = if best.is_proved() {
        Outcome::shortest(best.jumps)
    } else {
        Outcome::solved(best.jumps, best.lower_bound)
    };
    limit.into_iter().fold(outcome.with_field("jumps", jumps), Outcome::stopped_by)
}
