//! One half of a bidirectional search: layers by the jumps made from its own end.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use knobel_core::{Budget, Limit};

use super::layer::{Closed, Open, SHARDS, shard_of};
use super::moves::{Mirrors, Mover};
use super::potential::{Ceiling, Gauge, Lanes};
use super::word::{Node, Word};

/// Below this many nodes, starting threads costs more than it saves.
const MIN_TO_SHARE: usize = 1 << 10;

pub(super) struct Side<W> {
    /// The layers that have been expanded. They are kept to retrace a solution.
    pub closed: Vec<Closed<W>>,
    /// The deeper layers, which make up the frontier. A long move reaches far into it.
    pub open: Vec<Open<W>>,
}

impl<W: Word> Side<W> {
    /// A side with `ends` in its first layer, and room for `jumps` more.
    pub fn new(
        ends: impl Iterator<Item = W>,
        jumps: usize,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let open: Vec<_> = (0..=jumps).map(|_| Open::new(budget)).collect::<Result<_, _>>()?;
        for end in ends {
            open[0].shard(shard_of(end.scrambled())).insert(&[Node::new(end, 0)], budget)?;
        }
        Ok(Self { closed: Vec::new(), open })
    }

    /// The depth of the first open layer.
    pub fn depth(&self) -> usize {
        self.closed.len()
    }

    pub fn frontier_size(&self) -> usize {
        self.open.iter().map(Open::len).sum()
    }

    pub fn close_next(&mut self, budget: &Budget) -> Result<(), Limit> {
        self.closed.push(self.open.remove(0).close(budget)?);
        Ok(())
    }

    /// The ceiling that the frontier sets for the other side. Every solution passes through it.
    pub fn ceiling(
        &self,
        gauge: &Gauge,
        mirrors: &Mirrors<W>,
        budget: &Budget,
    ) -> Result<Ceiling, Limit> {
        let depths = self.closed.len() + self.open.len();
        let parts = share(self.frontier_size(), self.open.len() * SHARDS, budget, |tasks| {
            let mut highest = vec![Lanes::LOWEST; depths];
            for task in tasks {
                budget.check()?;
                for node in self.open[task / SHARDS].shard(task % SHARDS).nodes() {
                    for pegs in mirrors.images(node.pegs()) {
                        highest[node.moves()].raise_to(&gauge.values(pegs));
                    }
                }
            }
            Ok(highest)
        })?;
        let mut highest = vec![Lanes::LOWEST; depths];
        for part in parts {
            highest.iter_mut().zip(&part).for_each(|(all, some)| all.raise_to(some));
        }
        Ok(Ceiling::new(gauge, &highest))
    }

    /// The position after each jump on a way from `node`, at `depth`, back to this side's end.
    pub fn retrace(
        &self,
        node: Node<W>,
        depth: usize,
        mover: &Mover<W>,
        mirrors: &Mirrors<W>,
    ) -> Vec<W> {
        let (mut child, mut child_depth, mut way) = (node, depth, Vec::new());
        for (depth, layer) in self.closed.iter().enumerate().take(depth).rev() {
            // A move changes the holes that it jumps over, and two more at most.
            let most_changed = child_depth - depth + 2;
            let images: Vec<_> = mirrors.images(child.pegs()).collect();
            let mut parents = layer.nodes().filter(|parent| {
                parent.moves() + 1 == child.moves()
                    && images.iter().any(|&image| (image ^ parent.pegs()).count() <= most_changed)
            });
            let line = parents.find_map(|parent| {
                mirrors
                    .images(parent.pegs())
                    .find_map(|pegs| mover.move_between(pegs, child.pegs()))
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

/// Runs `work` on as many threads as `nodes` are worth. Between them they get each of `0..tasks`.
pub(super) fn share<T: Send>(
    nodes: usize,
    tasks: usize,
    budget: &Budget,
    work: impl Fn(&mut dyn Iterator<Item = usize>) -> Result<T, Limit> + Sync,
) -> Result<Vec<T>, Limit> {
    let next = AtomicUsize::new(0);
    let run = || {
        let take = || Some(next.fetch_add(1, Relaxed)).filter(|&task| task < tasks);
        work(&mut std::iter::from_fn(take)).inspect_err(|_| next.store(tasks, Relaxed))
    };
    let results = if nodes < MIN_TO_SHARE { vec![run()] } else { budget.in_parallel(run) };
    results.into_iter().collect()
}
