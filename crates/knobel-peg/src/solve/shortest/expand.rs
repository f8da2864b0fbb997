//! The hot loop: every move from a layer's nodes, pruned and filed by the jumps it makes.

use knobel_core::{Budget, Limit};

use super::layer::{Open, SHARDS, shard_of};
use super::moves::{Mirrors, Mover};
use super::potential::{Gauge, Lanes};
use super::side::share;
use super::word::{Node, Word};

/// The nodes that a thread takes at a time.
const TASK: usize = 1 << 11;
/// The children that it gathers for a shard before it takes the lock.
const BATCH: usize = 128;
/// The children between two looks at the clock. On a large board one node can have millions.
const CHECK_EVERY: u64 = 1 << 16;

pub(super) struct Expansion<'a, W> {
    pub mover: &'a Mover<W>,
    pub mirrors: &'a Mirrors<W>,
    pub gauge: &'a Gauge,
    /// By moves made, the limits that the other side's frontier sets.
    pub near: &'a [Lanes],
    /// The same from the other end itself, for a move that passes that frontier.
    pub far: &'a [Lanes],
    /// The jumps between the layer and that frontier.
    pub gap: usize,
    /// The layers one jump deeper, two jumps deeper, and so on.
    pub targets: &'a [Open<W>],
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code, reason = "only x86-64 has AVX2"))]
    pub may_use_avx2: bool,
    pub budget: &'a Budget,
}

impl<W: Word> Expansion<'_, W> {
    /// Expands the nodes in `parts` that are within the limits, and says how many those were.
    pub fn run<'a>(&self, parts: impl Iterator<Item = &'a [W]>) -> Result<u64, Limit> {
        let tasks: Vec<_> = parts.flat_map(|part| part.chunks(TASK)).collect();
        let nodes = tasks.iter().map(|task| task.len()).sum();
        let counts = share(nodes, tasks.len(), self.budget, |mine| {
            let mut batches = vec![Vec::new(); self.targets.len() * SHARDS];
            let mut expanded = 0;
            for task in mine {
                self.budget.check()?;
                expanded += self.expand_fastest(tasks[task], &mut batches)?;
            }
            for (index, batch) in
                batches.iter_mut().enumerate().filter(|(_, some)| !some.is_empty())
            {
                self.file(index, batch)?;
            }
            Ok(expanded)
        })?;
        Ok(counts.iter().sum())
    }

    fn expand_fastest(&self, nodes: &[W], batches: &mut [Vec<Node<W>>]) -> Result<u64, Limit> {
        #[cfg(target_arch = "x86_64")]
        if self.may_use_avx2 && is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { self.expand_with_avx2(nodes, batches) };
        }
        self.expand(nodes, batches)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn expand_with_avx2(&self, nodes: &[W], batches: &mut [Vec<Node<W>>]) -> Result<u64, Limit> {
        self.expand(nodes, batches)
    }

    #[expect(clippy::inline_always, reason = "it must take on its caller's CPU features")]
    #[inline(always)]
    fn expand(&self, nodes: &[W], batches: &mut [Vec<Node<W>>]) -> Result<u64, Limit> {
        let (mut reached, mut expanded, mut children) = (Vec::new(), 0, 0);
        for node in nodes.iter().map(|&word| Node(word)) {
            // 1. The limits may have tightened since the node was filed.
            let moves = node.moves() + 1;
            if moves >= self.near.len()
                || self.gauge.values(node.pegs()).excess_over(&self.near[moves - 1]) > 0
            {
                continue;
            }
            expanded += 1;
            self.mover.begin(node.pegs(), &mut reached);
            while let Some(child) = reached.pop() {
                children += 1;
                if children % CHECK_EVERY == 0 {
                    self.budget.check()?;
                }
                // 2. The move may go on, whether or not it is worth stopping here.
                if child.jumps < self.targets.len() {
                    self.mover.prolong(child, &mut reached);
                }
                // 3. Stopping here must leave enough moves for every potential.
                let pegs = self.mirrors.least(child.pegs);
                let limits = if child.jumps <= self.gap { self.near } else { self.far };
                if self.gauge.values(pegs).excess_over(&limits[moves]) <= 0 {
                    let index = (child.jumps - 1) * SHARDS + shard_of(pegs.scrambled());
                    batches[index].push(Node::new(pegs, moves));
                    if batches[index].len() == BATCH {
                        self.file(index, &mut batches[index])?;
                    }
                }
            }
        }
        Ok(expanded)
    }

    fn file(&self, index: usize, batch: &mut Vec<Node<W>>) -> Result<(), Limit> {
        self.targets[index / SHARDS].shard(index % SHARDS).insert(batch, self.budget)?;
        batch.clear();
        Ok(())
    }
}
