//! The order in which a search takes the nodes that wait.

use std::cmp::Reverse;

use super::{Node, Trace};
use crate::Rules;
use crate::sort::sort_by_key;

/// How a search keeps its frontier.
#[derive(Clone, Copy)]
pub(super) enum Frontier {
    /// The oldest node first.
    Queue,
    /// The children of the latest expansion first, in the order of their moves.
    Stack,
    /// By [`priority`].
    Heap,
    /// A queue for each side, which take turns by whole layers.
    Layers,
}

/// The lowest f comes first; of those, the lowest h; of those, the oldest.
pub(super) fn priority<R: Rules>(node: &Node<R>, id: usize) -> (u64, usize, usize) {
    // The bits of floats that are not negative are in the order of their values.
    (node.f.to_bits(), node.h, id)
}

impl Frontier {
    /// The [`Trace::order`]. `next` is the node that was expanded just after the trace ends.
    pub(super) fn order<R: Rules>(self, trace: &Trace<R>, next: Option<usize>) -> Vec<usize> {
        let Trace { nodes, expansions, .. } = trace;
        let mut order: Vec<usize> = (0..nodes.len()).filter(|&id| !nodes[id].cut_off).collect();
        match self {
            Self::Queue => {}
            Self::Heap => sort_by_key(&mut order, |&id| priority(&nodes[id], id)),
            Self::Stack => sort_by_key(&mut order, |&id| {
                Reverse(expansions.partition_point(|earlier| earlier.children.start <= id))
            }),
            // Which side goes next depends on the sizes of layers to come, so the record decides.
            Self::Layers => {
                let layer = |id: usize| (nodes[id].side, nodes[id].g);
                let turns = expansions.iter().map(|expansion| expansion.node).chain(next);
                let mut layers: Vec<_> = turns.map(layer).collect();
                layers.dedup();
                order.sort_by_cached_key(|&id| {
                    layers.iter().position(|&taken| taken == layer(id)).unwrap_or(usize::MAX)
                });
            }
        }
        order
    }
}
