//! The hot loop: every move from a layer's nodes, pruned and stored by the jumps it makes.

use knobel_core::internal::{Simd, share};
use knobel_core::{Budget, Limit};

use super::node::{Node, Open, SHARDS};
use super::potential::{Lanes, PotentialTable};
use super::sweeps::Sweeps;
use crate::model::bitboard::Fixed;
use crate::model::symmetry::Symmetries;
use crate::solve::transposition::{Buffer, MIN_TO_SHARE};

/// The nodes that a thread takes at a time.
const TASK: usize = 1 << 11;
/// The children between two looks at the clock. On a large board one node can have millions.
const CHECK_EVERY: u64 = 1 << 16;

pub(super) struct Expansion<'a, B> {
    pub sweeps: &'a Sweeps<'a, B>,
    pub symmetries: &'a Symmetries<B>,
    pub table: &'a PotentialTable,
    /// By moves made, the limits that the other side's frontier sets.
    pub near: &'a [Lanes],
    /// The same from the other end itself, for a move that passes that frontier.
    pub far: &'a [Lanes],
    /// The jumps between the layer and that frontier.
    pub gap: usize,
    /// The layers one jump deeper, two jumps deeper, and so on.
    pub targets: &'a [Open<B>],
    pub simd: Simd,
    pub budget: &'a Budget,
}

impl<B: Fixed> Expansion<'_, B> {
    /// Expands the nodes in `parts` that are within the limits, and says how many those were.
    pub fn run<'a>(&self, parts: impl Iterator<Item = &'a [Node<B>]>) -> Result<u64, Limit> {
        let tasks: Vec<_> = parts.flat_map(|part| part.chunks(TASK)).collect();
        let nodes: usize = tasks.iter().map(|task| task.len()).sum();
        let counts = share(tasks.into_iter(), nodes >= MIN_TO_SHARE, self.budget, |tasks| {
            let mut buffers: Vec<_> =
                self.targets.iter().map(|it| it.buffer(self.budget)).collect();
            let mut expanded = 0;
            for nodes in tasks {
                self.budget.check()?;
                expanded += self.simd.run(
                    #[inline(always)]
                    || self.expand(nodes, &mut buffers),
                )?;
            }
            buffers.into_iter().try_for_each(Buffer::flush)?;
            Ok::<_, Limit>(expanded)
        })?;
        Ok(counts.iter().sum())
    }

    #[expect(clippy::inline_always, reason = "it must take on its caller's CPU features")]
    #[inline(always)]
    fn expand(
        &self,
        nodes: &[Node<B>],
        buffers: &mut [Buffer<Node<B>, SHARDS>],
    ) -> Result<u64, Limit> {
        let (mut reached, mut expanded, mut children) = (Vec::new(), 0, 0);
        for node in nodes {
            // 1. The limits may have tightened since the node was stored.
            let moves = node.moves() + 1;
            if moves >= self.near.len()
                || self.table.values(node.pegs()).excess_over(&self.near[moves - 1]) > 0
            {
                continue;
            }
            expanded += 1;
            self.sweeps.begin(node.pegs(), &mut reached);
            while let Some(child) = reached.pop() {
                children += 1;
                if children % CHECK_EVERY == 0 {
                    self.budget.check()?;
                }
                // 2. The move may go on, whether or not it is worth stopping here.
                if child.jumps < self.targets.len() {
                    self.sweeps.prolong(child, &mut reached);
                }
                // 3. Stopping here must leave enough moves for every potential.
                let pegs = self.symmetries.canonical(&child.pegs);
                let limits = if child.jumps <= self.gap { self.near } else { self.far };
                if self.table.values(pegs).excess_over(&limits[moves]) <= 0 {
                    buffers[child.jumps - 1].push(Node::new(pegs, moves))?;
                }
            }
        }
        Ok(expanded)
    }
}
