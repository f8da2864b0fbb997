//! One iteration: breadth-first from both ends, for solutions within a bound.

use knobel_core::text::grouped;
use knobel_core::{Budget, Limit, Reservation};

use super::expand::Expansion;
use super::fit::Fitter;
use super::guide::Guide;
use super::layer::total_moves;
use super::moves::{Direction, jumps_through};
use super::potential::LANES;
use super::problem::Problem;
use super::side::Side;
use super::word::Word;
use crate::model::board::Jump;

/// Choices that change the speed but never the answer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// A layer pays for one linear programme with each so many of its nodes.
    pub nodes_per_fit: usize,
    pub may_use_avx2: bool,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { nodes_per_fit: 40_000, may_use_avx2: true }
    }
}

/// What outlives an iteration.
pub(super) struct Search<'a, W> {
    problem: &'a Problem<'a, W>,
    /// Forwards and backwards.
    guides: [Guide<'a, W>; 2],
    /// Made when a layer is first large enough to pay for it.
    fitter: Option<(Fitter<'a, W>, Reservation)>,
    tuning: Tuning,
    budget: &'a Budget,
    /// The positions whose moves have been listed.
    pub nodes: u64,
}

impl<'a, W: Word> Search<'a, W> {
    pub fn new(problem: &'a Problem<'a, W>, tuning: Tuning, budget: &'a Budget) -> Self {
        let guides =
            [Direction::Forwards, Direction::Backwards].map(|way| Guide::new(problem, way));
        Self { problem, guides, fitter: None, tuning, budget, nodes: 0 }
    }

    /// The shortest solution that the two sides meet on. If any has at most `bound` moves, this one
    /// does. Often it finds one just over the bound too, which spares the next iteration.
    ///
    /// With a `width`, only so many nodes of a layer are expanded, and failure proves nothing.
    pub fn pass(&mut self, bound: usize, width: Option<usize>) -> Result<Option<Vec<Jump>>, Limit> {
        let (problem, budget) = (self.problem, self.budget);
        let side = |ends: &[W]| {
            Side::new(ends.iter().map(|&end| problem.mirrors.least(end)), problem.jumps, budget)
        };
        let mut sides = [side(&problem.ends[0])?, side(&problem.ends[1])?];
        self.guides.iter_mut().for_each(Guide::forget_frontier);
        while sides[0].depth() + sides[1].depth() < problem.jumps {
            let frontiers = sides.each_ref().map(Side::frontier_size);
            if frontiers.contains(&0) {
                return Ok(None);
            }
            let is_cheaper = frontiers[1] < frontiers[0].min(width.unwrap_or(usize::MAX));
            let turn = usize::from(problem.can_go_backwards && is_cheaper);
            let [ahead, behind] = &mut sides;
            let (own, other) = if turn == 0 { (ahead, behind) } else { (behind, ahead) };
            self.advance(turn, own, other, bound, width)?;
            self.guides[1 - turn].forget_frontier();
        }
        self.join(sides)
    }

    /// Expands the first open layer of `own`.
    fn advance(
        &mut self,
        turn: usize,
        own: &mut Side<W>,
        other: &Side<W>,
        bound: usize,
        width: Option<usize>,
    ) -> Result<(), Limit> {
        let (problem, budget) = (self.problem, self.budget);
        let aim = if width.is_some() { "looking for" } else { "ruling out" };
        budget.progress(format_args!(
            "{aim} {bound} moves: {} positions searched",
            grouped(self.nodes)
        ));
        let depth = own.depth();
        own.close_next(budget)?;
        let (layer, guide) = (&own.closed[depth], &mut self.guides[turn]);
        let fits = (layer.len() / self.tuning.nodes_per_fit).min(LANES);
        if width.is_none() && fits > 0 {
            if self.fitter.is_none()
                && let Ok(memory) = budget.reserve(Fitter::<W>::BYTES)
            {
                self.fitter =
                    Some((Fitter::new(problem.board, &problem.regions.all, problem.jumps), memory));
            }
            if let Some((fitter, _)) = &mut self.fitter {
                guide.refit(fitter, fits, layer, other, bound, budget)?;
            }
        }
        let [near, far] = guide.limits(other, bound, budget)?;
        let expansion = Expansion {
            mover: &problem.movers[turn],
            mirrors: &problem.mirrors,
            gauge: guide.gauge(),
            near: &near,
            far: &far,
            gap: problem.jumps - depth - other.depth(),
            targets: &own.open,
            may_use_avx2: self.tuning.may_use_avx2,
            budget,
        };
        self.nodes += match width.filter(|&width| width < layer.len()) {
            None => expansion.run(layer.parts())?,
            Some(width) => {
                let _memory = budget.reserve(layer.len() * 3 * size_of::<W>())?;
                expansion.run([&guide.most_promising(layer, &near, width)[..]].into_iter())?
            }
        };
        Ok(())
    }

    /// Some move of a solution crosses from the closed layers of `ahead` into its frontier, and
    /// ends in a layer that `behind` has completed.
    fn join(&self, [ahead, mut behind]: [Side<W>; 2]) -> Result<Option<Vec<Jump>>, Limit> {
        let Problem { board, jumps, movers, mirrors, .. } = self.problem;
        behind.close_next(self.budget)?;
        let pairs = ahead.open.iter().zip(behind.closed.iter().rev()).zip(ahead.depth()..);
        let meetings =
            pairs.filter_map(|((open, closed), depth)| Some((open.best_meeting(closed)?, depth)));
        let Some(([early, late], depth)) = meetings.min_by_key(|(nodes, _)| total_moves(nodes))
        else {
            return Ok(None);
        };
        let mut positions = ahead.retrace(early, depth, &movers[0], mirrors);
        positions.reverse();
        positions.push(early.pegs());
        positions.extend(behind.retrace(late, jumps - depth, &movers[1], mirrors));
        Ok(Some(jumps_through(board, &positions)))
    }
}
