//! Depth-first search that remembers the positions it has proved lost, up to symmetry.
//!
//! What it remembers outlives each search, so one that is cut short can be started again at little
//! cost, and the jumps of one position share their work.

use std::ops::ControlFlow;

use knobel_core::Limit;

use super::{Finding, SearchContext};
use crate::model::bitboard::Bitboard;
use crate::model::goal::Goal;
use crate::model::hole::Jump;
use crate::model::position::Position;
use crate::model::symmetry::Symmetries;
use crate::solve::memory::{PositionSet, total_bytes};

pub(crate) struct Exact<B> {
    goal: Goal,
    /// Those that keep the goal.
    symmetries: Symmetries<B>,
    /// In canonical form.
    lost: PositionSet<B>,
}

impl<B: Bitboard> Exact<B> {
    pub fn new(context: &SearchContext<B>, goal: &Goal) -> Result<Self, Limit> {
        let symmetries = Symmetries::new(goal.symmetries(context.board));
        Ok(Self { goal: goal.clone(), symmetries, lost: PositionSet::new(context.budget)? })
    }

    /// A search that visits every position of a game, and each of its images too.
    pub fn of_whole_game(context: &SearchContext<B>) -> Result<Self, Limit> {
        let (goal, symmetries) = (Goal::NEVER, Symmetries::new([]));
        Ok(Self { goal, symmetries, lost: PositionSet::new(context.budget)? })
    }

    /// The positions that it has proved lost.
    pub fn lost(&self) -> &PositionSet<B> {
        &self.lost
    }

    /// Settles `start`, unless that takes more than `allowance` nodes.
    pub fn run(
        &mut self,
        context: &mut SearchContext<B>,
        start: &Position,
        allowance: u64,
    ) -> Result<Option<Finding>, Limit> {
        let mut finding = Finding::Lost;
        let ended = self.each_solution(context, start, &[], allowance, &mut |line| {
            finding = Finding::Solution(line.to_vec());
            ControlFlow::Break(())
        })?;
        Ok(ended.then_some(finding))
    }

    /// Hands `visit` each solution until it breaks, and says whether `allowance` nodes were enough.
    ///
    /// It sets out along the solution `known`, if there is one, and backs up from its end, where the
    /// games are small. So the first solutions come at once on any board.
    pub fn each_solution(
        &mut self,
        context: &mut SearchContext<B>,
        start: &Position,
        known: &[Jump],
        allowance: u64,
        visit: &mut dyn FnMut(&[Jump]) -> ControlFlow<()>,
    ) -> Result<bool, Limit> {
        let last_node = context.nodes.saturating_add(allowance);
        let (mut pegs, depth) = (start.to_bitboard::<B>(), self.goal.jumps_from(start));
        // The line being tried, and the jumps still to try, each with the length of line it follows.
        let mut line: Vec<Jump> = Vec::new();
        let mut waiting: Vec<(usize, Jump)> = Vec::new();
        let mut stack_memory = context.budget.reserve(0)?;
        // This many of the line's first positions have led to a solution.
        let (mut winning, mut known) = (0, known.iter().copied());
        loop {
            // 1. Enter a position.
            if line.len() == depth && self.goal.is_reached(&pegs) {
                if visit(&line).is_break() {
                    return Ok(true);
                }
                winning = depth + 1;
            } else if self.lost.contains(&self.symmetries.canonical(&pegs)) {
                let Some(jump) = line.pop() else { return Ok(true) };
                pegs.flip(jump);
            } else if context.nodes < last_node {
                context.count_node()?;
                let first = known.next();
                context.generator.for_each(&pegs, |_, jump| {
                    if Some(jump) != first {
                        waiting.push((line.len(), jump));
                    }
                });
                waiting.extend(first.map(|jump| (line.len(), jump)));
                let bytes = total_bytes(waiting.capacity(), 2 * size_of::<(usize, Jump)>())?;
                stack_memory.grow_to(bytes, context.budget)?;
            } else {
                return Ok(false);
            }

            // 2. Back out of every position that has no jump left to try.
            loop {
                if let Some((_, jump)) = waiting.pop_if(|(follows, _)| *follows == line.len()) {
                    pegs.flip(jump);
                    line.push(jump);
                    break;
                }
                if line.len() < winning {
                    winning = line.len();
                } else {
                    self.lost.insert(self.symmetries.canonical(&pegs), context.budget)?;
                }
                let Some(jump) = line.pop() else { return Ok(true) };
                pegs.flip(jump);
            }
        }
    }
}
