//! Searching without a table: a beam to find solutions, and an exact search to rule them out.

mod beam;
mod exact;
mod packed;
mod score;

pub(crate) use beam::Beam;
pub(crate) use exact::Exact;
pub(crate) use packed::{Packed, with_packed};
pub(crate) use score::{Score, TASTES};

use knobel_core::text::grouped;
use knobel_core::{Budget, Limit, Rng};

use crate::model::board::{Board, Hole, Jump};
use crate::model::position::Position;

/// What is certain about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Solution(Vec<Jump>),
    Lost,
}

/// What the searches on one board share.
pub(crate) struct Ground<'a, P: Packed> {
    board: &'a Board,
    jumps: P::Jumps,
    budget: &'a Budget,
    /// The positions whose jumps have been listed.
    pub nodes: u64,
    /// A node costs more on a larger board, so the clock is read after fewer of them.
    check_mask: u64,
}

impl<'a, P: Packed> Ground<'a, P> {
    pub fn new(board: &'a Board, budget: &'a Budget) -> Self {
        let check_mask = ((1 << 17) / board.size() as u64).next_power_of_two() - 1;
        Self { board, jumps: P::prepare(board), budget, nodes: 0, check_mask }
    }

    fn count_node(&mut self) -> Result<(), Limit> {
        self.nodes += 1;
        if self.nodes & self.check_mask == 0 {
            self.budget.check()?;
            self.budget.progress(format_args!("{} positions searched", grouped(self.nodes)));
        }
        Ok(())
    }

    /// Runs the beam for one of `finishes`. Each round is twice as wide as the last.
    pub fn guess(
        &mut self,
        start: &Position,
        finishes: &[Hole],
        round: usize,
    ) -> Result<Option<Vec<Jump>>, Limit> {
        let score = self.score(start, finishes, round);
        let beam = Beam { score: &score, width: width(round), depth: start.jumps_left() };
        beam.run(self, &P::pack(start), |pegs| finishes.iter().any(|&hole| pegs.has_peg(hole)))
    }

    /// Runs the beam for as many jumps as it can make.
    pub fn play_on(&mut self, start: &Position, round: usize) -> Result<Vec<Jump>, Limit> {
        let score = self.score(start, &[], round);
        let beam = Beam { score: &score, width: width(round), depth: start.jumps_left() };
        beam.longest(self, &P::pack(start))
    }

    fn score(&self, start: &Position, finishes: &[Hole], round: usize) -> Score {
        let taste = TASTES[round % TASTES.len()];
        Score::new(self.board, start, finishes, taste, &mut Rng::seeded(round as u64))
    }
}

/// The width of the beam in a round, from round 0.
fn width(round: usize) -> usize {
    8 << round.min(27)
}

/// One of `starts` that a few narrow beams play to one of `finishes`, for suggestions and defaults.
/// It uses no table, so the answer is the same everywhere.
pub(crate) fn first_easy(
    board: &Board,
    starts: &[Position],
    finishes: &[Hole],
    budget: &Budget,
) -> Option<usize> {
    const ROUNDS: usize = 7;
    const MAX_NODES: u64 = 100_000;
    with_packed!(board, P => {
        let mut ground = Ground::<P>::new(board, budget);
        for round in 0..ROUNDS {
            for (index, start) in starts.iter().enumerate() {
                if ground.nodes > MAX_NODES {
                    return None;
                }
                if ground.guess(start, finishes, round).ok()?.is_some() {
                    return Some(index);
                }
            }
        }
        None
    })
}

#[cfg(test)]
mod tests;
