//! One iteration: breadth-first from both ends, for solutions within a bound.

use knobel_core::internal::Simd;
use knobel_core::text::grouped;
use knobel_core::{Limit, Reservation};

use super::context::Context;
use super::expand::Expansion;
use super::fit::Fitter;
use super::node::{Closed, Node, Open};
use super::potential::LANES;
use super::pruner::Pruner;
use super::side::Side;
use super::sweeps::jumps_through;
use crate::model::{Direction, Fixed, Jump};
use crate::solve::memory::total_bytes;

/// Each end is a constraint of every linear programme, so more than this make them too slow.
const MAX_ENDS_TO_FIT: usize = 2048;

/// Choices that change the speed but never the answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    /// Before a layer of `n` nodes is expanded, `min(n / nodes_per_fit, LANES)` potentials are fitted.
    pub nodes_per_fit: usize,
    /// A layer that would take the search past this ends it with [`Limit::Effort`].
    pub max_nodes: u64,
    pub simd: Simd,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { nodes_per_fit: 40_000, max_nodes: u64::MAX, simd: Simd::detect() }
    }
}

/// What outlives an iteration.
pub(super) struct Search<'a, B> {
    context: &'a Context<'a, B>,
    /// Forwards and backwards.
    pruners: [Pruner<'a, B>; 2],
    /// Made when the first potential is fitted.
    fitter: Option<(Fitter<'a, B>, Reservation)>,
    tuning: Tuning,
    /// The positions whose moves have been listed.
    pub nodes: u64,
}

impl<'a, B: Fixed> Search<'a, B> {
    pub fn new(context: &'a Context<'a, B>, tuning: Tuning) -> Self {
        let pruners =
            [Direction::Forwards, Direction::Backwards].map(|way| Pruner::new(context, way));
        Self { context, pruners, fitter: None, tuning, nodes: 0 }
    }

    /// The shortest solution that the two sides meet on. If any has at most `bound` moves, this one
    /// does. Often it finds one just over the bound too, which spares the next iteration.
    ///
    /// With a `width`, only so many nodes of a layer are expanded, and failure proves nothing.
    pub fn pass(&mut self, bound: usize, width: Option<usize>) -> Result<Option<Vec<Jump>>, Limit> {
        let context = self.context;
        let mut sides = [Side::new(context, 0)?, Side::new(context, 1)?];
        self.pruners.iter_mut().for_each(Pruner::forget_frontier);
        while sides[0].depth() + sides[1].depth() < context.jumps {
            let frontiers = sides.each_ref().map(Side::frontier_size);
            if frontiers.contains(&0) {
                return Ok(None);
            }
            let is_cheaper = frontiers[1] < frontiers[0].min(width.unwrap_or(usize::MAX));
            let turn = usize::from(context.can_go_backwards && is_cheaper);
            let [ahead, behind] = &mut sides;
            let (own, other) = if turn == 0 { (ahead, behind) } else { (behind, ahead) };
            self.advance(turn, own, other, bound, width)?;
            self.pruners[1 - turn].forget_frontier();
        }
        self.join(sides)
    }

    /// Expands the first open layer of `own`.
    fn advance(
        &mut self,
        turn: usize,
        own: &mut Side<B>,
        other: &Side<B>,
        bound: usize,
        width: Option<usize>,
    ) -> Result<(), Limit> {
        let (context, budget) = (self.context, self.context.budget);
        let aim = if width.is_some() { "looking for" } else { "ruling out" };
        budget.progress(format_args!(
            "{aim} {bound} moves: {} positions searched",
            grouped(self.nodes)
        ));
        let depth = own.depth();
        own.close_next()?;
        let (layer, pruner) = (&own.closed[depth], &mut self.pruners[turn]);
        if self.nodes + layer.len().min(width.unwrap_or(usize::MAX)) as u64 > self.tuning.max_nodes
        {
            return Err(Limit::Effort);
        }
        let fits = (layer.len() / self.tuning.nodes_per_fit).min(LANES);
        if width.is_none() && fits > 0 && context.ends[1].len() <= MAX_ENDS_TO_FIT {
            if self.fitter.is_none()
                && let Ok(memory) = budget.reserve(Fitter::<B>::BYTES)
            {
                self.fitter = Some((Fitter::new(context), memory));
            }
            if let Some((fitter, _)) = &mut self.fitter {
                pruner.refit(fitter, fits, layer, other, bound)?;
            }
        }
        let [near, far] = pruner.limits(other, bound)?;
        let expansion = Expansion {
            side: own,
            table: &pruner.table,
            near: &near,
            far: &far,
            gap: context.jumps - depth - other.depth(),
            simd: self.tuning.simd,
        };
        self.nodes += match width.filter(|&width| width < layer.len()) {
            None => expansion.run(layer.parts())?,
            Some(width) => {
                let _memory = budget.reserve(total_bytes(layer.len(), 3 * size_of::<B>())?)?;
                expansion.run([&pruner.most_promising(layer, &near, width)[..]].into_iter())?
            }
        };
        Ok(())
    }

    /// Some move of a solution crosses from the closed layers of `ahead` into its frontier, and
    /// ends in a layer that `behind` has completed.
    fn join(&self, [ahead, mut behind]: [Side<B>; 2]) -> Result<Option<Vec<Jump>>, Limit> {
        let Context { board, jumps, .. } = self.context;
        behind.close_next()?;
        let pairs = ahead.open.iter().zip(behind.closed.iter().rev()).zip(ahead.depth()..);
        let meetings =
            pairs.filter_map(|((open, closed), depth)| Some((best_meeting(open, closed)?, depth)));
        let Some(([early, late], depth)) = meetings.min_by_key(|(nodes, _)| total_moves(nodes))
        else {
            return Ok(None);
        };
        let mut positions = ahead.retrace(early, depth);
        positions.reverse();
        positions.push(early.pegs());
        positions.extend(behind.retrace(late, jumps - depth));
        Ok(Some(jumps_through(board, &positions)))
    }
}

/// The position in both layers that has the fewest moves in all: its node in each.
fn best_meeting<B: Fixed>(open: &Open<B>, closed: &Closed<B>) -> Option<[Node<B>; 2]> {
    let in_shard = |(index, theirs): (usize, &[Node<B>])| {
        let shard = open.shard(index);
        let met = theirs.iter().filter_map(|&node| Some([*shard.get(&node.pegs())?, node]));
        met.min_by_key(total_moves)
    };
    closed.parts().enumerate().filter_map(in_shard).min_by_key(total_moves)
}

fn total_moves<B: Fixed>(meeting: &[Node<B>; 2]) -> usize {
    meeting[0].moves() + meeting[1].moves()
}
