//! Writes traces in the game's notation, and draws their positions.

use std::collections::BTreeMap;

use crate::answer::{Expansion, Trace, TraceNode};
use crate::scene::Scene;
use crate::{Budget, Limit, Notation, Reservation, search};

/// The most cells and pieces in all the scenes of one answer.
const MAX_DRAWN: usize = 200_000;

/// Writes the traces of one answer, which stay in memory together.
pub(super) struct TraceWriter<'a, G> {
    game: &'a G,
    budget: &'a Budget,
    reservation: Reservation,
    bytes: usize,
    pub(super) scenes: BTreeMap<String, Scene>,
}

impl<'a, G: Notation> TraceWriter<'a, G> {
    pub(super) fn new(game: &'a G, budget: &'a Budget) -> Result<Self, Limit> {
        let reservation = budget.reserve(0)?;
        Ok(Self { game, budget, reservation, bytes: 0, scenes: BTreeMap::new() })
    }

    /// The trace, or as much of it as fits the memory limit. Each of the answer's `traces` gets an
    /// equal share of the scenes.
    pub(super) fn write(&mut self, trace: &search::Trace<G>, traces: usize) -> Trace {
        let roots = 0..trace.nodes.iter().take_while(|node| node.parent.is_none()).count();
        let roots: Vec<_> = roots.map_while(|id| self.node(trace, id)).collect();
        let numbered = trace.expansions.iter().enumerate();
        let expansions: Vec<Expansion> =
            numbered.map_while(|(index, step)| self.expansion(trace, step, index)).collect();
        let truncated = trace.truncated || expansions.len() < trace.expansions.len();
        self.draw(trace, MAX_DRAWN / traces);
        let found = if truncated { Vec::new() } else { trace.found.clone() };
        let last = trace.expansions[..expansions.len()].last();
        let written = last.map_or(roots.len(), |expansion| expansion.children.end);
        let order = trace.order.iter().copied().filter(|&id| id < written).collect();
        Trace { roots, expansions, order, found, truncated }
    }

    fn expansion(
        &mut self,
        trace: &search::Trace<G>,
        expansion: &search::Expansion,
        index: usize,
    ) -> Option<Expansion> {
        let children = expansion.children.clone().map(|id| self.node(trace, id));
        let children: Vec<TraceNode> = children.collect::<Option<_>>()?;
        let (cut_off, children) =
            children.into_iter().partition(|child| trace.nodes[child.id].cut_off);
        Some(Expansion {
            node: self.node(trace, expansion.node)?,
            bound: expansion.bound,
            restart: expansion.node == 0 && index > 0,
            children,
            cut_off,
        })
    }

    fn node(&mut self, trace: &search::Trace<G>, id: usize) -> Option<TraceNode> {
        let node = &trace.nodes[id];
        let position = self.game.write_position(&node.position);
        // A list of nodes may be three quarters empty.
        self.bytes += position.capacity() + 4 * size_of::<TraceNode>();
        self.reservation.grow_to(self.bytes, self.budget).ok()?;
        Some(TraceNode {
            id,
            position,
            g: node.g,
            h: node.h,
            f: node.f,
            side: node.side,
            text: node.parent.as_ref().map(|(_, step)| self.game.write_move(step)),
            replaces: node.replaces,
        })
    }

    fn draw(&mut self, trace: &search::Trace<G>, max_drawn: usize) {
        let mut drawn = 0;
        for node in &trace.nodes {
            if drawn >= max_drawn {
                break;
            }
            self.scenes.entry(self.game.write_position(&node.position)).or_insert_with(|| {
                let scene = self.game.scene(&node.position);
                drawn += 1 + scene.cells.len() + scene.pieces.len();
                scene
            });
        }
    }
}
