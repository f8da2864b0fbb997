//! The hot loop: every move from a layer's nodes, pruned and stored by the jumps it makes.

use knobel_core::Limit;
use knobel_core::internal::{Simd, share};

use super::node::{Node, SHARDS};
use super::potential::{Lanes, PotentialTable};
use super::side::Side;
use crate::model::Fixed;
use crate::solve::transposition::{Buffer, MIN_TO_SHARE};

/// The nodes that a thread takes at a time.
const TASK: usize = 1 << 11;
/// The children between two looks at the clock. On a large board one node can have millions.
const CHECK_EVERY: u64 = 1 << 16;

pub(super) struct Expansion<'a, B> {
    /// Its open layers are one jump deeper than the nodes, two jumps deeper, and so on.
    pub side: &'a Side<'a, B>,
    pub table: &'a PotentialTable,
    /// By moves made, the limits that the other side's frontier sets.
    pub near: &'a [Lanes],
    /// The same from the other end itself, for a move that passes that frontier.
    pub far: &'a [Lanes],
    /// The jumps between the layer and that frontier.
    pub gap: usize,
    pub simd: Simd,
}

impl<B: Fixed> Expansion<'_, B> {
    /// Expands the nodes in `parts` that are within the limits, and says how many those were.
    pub fn run<'a>(&self, parts: impl Iterator<Item = &'a [Node<B>]>) -> Result<u64, Limit> {
        let budget = self.side.context.budget;
        let tasks: Vec<_> = parts.flat_map(|part| part.chunks(TASK)).collect();
        let nodes: usize = tasks.iter().map(|task| task.len()).sum();
        let counts = share(tasks.into_iter(), nodes >= MIN_TO_SHARE, budget, |tasks| {
            let mut buffers: Vec<_> = self.side.open.iter().map(|it| it.buffer(budget)).collect();
            let mut expanded = 0;
            for nodes in tasks {
                budget.check()?;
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
        let Side { context, sweeps, .. } = *self.side;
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
            sweeps.begin(node.pegs(), &mut reached);
            while let Some(child) = reached.pop() {
                children += 1;
                if children % CHECK_EVERY == 0 {
                    context.budget.check()?;
                }
                // 2. The move may go on, whether or not it is worth stopping here.
                if child.jumps < buffers.len() {
                    sweeps.prolong(child, &mut reached);
                }
                // 3. Stopping here must leave enough moves for every potential.
                let pegs = context.symmetries.canonical(&child.pegs);
                let limits = if child.jumps <= self.gap { self.near } else { self.far };
                if self.table.values(pegs).excess_over(&limits[moves]) <= 0 {
                    buffers[child.jumps - 1].push(Node::new(pegs, moves))?;
                }
            }
        }
        Ok(expanded)
    }
}
