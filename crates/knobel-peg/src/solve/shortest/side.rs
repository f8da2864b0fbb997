//! One half of a bidirectional search: layers by the jumps made from its own end.

use knobel_core::Limit;
use knobel_core::internal::share;

use super::context::Context;
use super::node::{Closed, Node, Open, SHARDS};
use super::potential::{Ceiling, Lanes, PotentialTable};
use super::sweeps::Sweeps;
use crate::model::Fixed;
use crate::solve::transposition::MIN_TO_SHARE;

pub(super) struct Side<'a, B> {
    pub context: &'a Context<'a, B>,
    pub sweeps: &'a Sweeps<'a, B>,
    /// The layers that have been expanded. They are kept to retrace a solution.
    pub closed: Vec<Closed<B>>,
    /// The deeper layers, which make up the frontier. A long move reaches far into it.
    pub open: Vec<Open<B>>,
}

impl<'a, B: Fixed> Side<'a, B> {
    /// The side that goes forwards (0) or backwards (1), with its ends in its first layer.
    pub fn new(context: &'a Context<'a, B>, turn: usize) -> Result<Self, Limit> {
        let open: Vec<_> = (0..=context.jumps).map(|_| Open::new(0)).collect();
        let ends = context.ends[turn].iter().map(|end| context.symmetries.canonical(end));
        open[0].extend(ends.map(|end| Node::new(end, 0)), context.budget)?;
        Ok(Self { context, sweeps: &context.sweeps[turn], closed: Vec::new(), open })
    }

    /// The depth of the first open layer.
    pub fn depth(&self) -> usize {
        self.closed.len()
    }

    pub fn frontier_size(&self) -> usize {
        self.open.iter().map(Open::len).sum()
    }

    pub fn close_next(&mut self) -> Result<(), Limit> {
        self.closed.push(self.open.remove(0).into_layer(self.context.budget)?);
        Ok(())
    }

    /// The ceiling that the frontier sets for the other side. Every solution passes through it.
    pub fn ceiling(&self, table: &PotentialTable) -> Result<Ceiling, Limit> {
        let Context { symmetries, budget, .. } = self.context;
        let depths = self.closed.len() + self.open.len();
        let is_large = self.frontier_size() >= MIN_TO_SHARE;
        let parts = share(0..self.open.len() * SHARDS, is_large, budget, |tasks| {
            let mut highest = vec![Lanes::LOWEST; depths];
            for task in tasks {
                budget.check()?;
                for node in self.open[task / SHARDS].shard(task % SHARDS).iter() {
                    let mut raise = |pegs| highest[node.moves()].raise_to(&table.values(pegs));
                    raise(node.pegs());
                    symmetries.for_other_images(&node.pegs(), raise);
                }
            }
            Ok::<_, Limit>(highest)
        })?;
        let mut highest = vec![Lanes::LOWEST; depths];
        for part in parts {
            highest.iter_mut().zip(&part).for_each(|(all, some)| all.raise_to(some));
        }
        Ok(Ceiling::new(table, &highest))
    }

    /// The position after each jump on a way from `node`, at `depth`, back to this side's end.
    pub fn retrace(&self, node: Node<B>, depth: usize) -> Vec<B> {
        let (symmetries, sweeps) = (&self.context.symmetries, self.sweeps);
        let (mut child, mut child_depth, mut way) = (node, depth, Vec::new());
        for (depth, layer) in self.closed.iter().enumerate().take(depth).rev() {
            // A move changes the holes that it jumps over, and two more at most.
            let most_changed = child_depth - depth + 2;
            let images = symmetries.orbit(&child.pegs());
            let mut parents = layer.iter().filter(|parent| {
                parent.moves() + 1 == child.moves()
                    && images.iter().any(|&image| (image ^ parent.pegs()).count() <= most_changed)
            });
            let line = parents.find_map(|parent| {
                symmetries
                    .orbit(&parent.pegs())
                    .into_iter()
                    .find_map(|pegs| sweeps.move_between(pegs, child.pegs()))
            });
            if let Some(line) = line {
                (child, child_depth) = (Node::new(line[0], child.moves() - 1), depth);
                way.extend(line.iter().rev());
            }
        }
        assert_eq!(child_depth, 0, "the parent of every node is kept");
        way
    }
}
