//! Where the nodes of a graph are drawn.

use crate::answer::{GraphEdge, GraphNode};
use crate::sort::sort_by;

/// The distance between layers, which grows with their width to keep the edges steep.
const LAYER_GAP: std::ops::RangeInclusive<f64> = 1.35..=6.0;

/// Uses the game's own `places` if it has them. Otherwise each depth is a row, ordered by where
/// the parents stand, so that few edges cross.
pub(super) fn arrange(
    nodes: &mut [GraphNode],
    edges: &[GraphEdge],
    places: Option<Vec<(f64, f64)>>,
) {
    if let Some(places) = places {
        let (root_x, root_y) = places[0];
        for (node, (x, y)) in nodes.iter_mut().zip(places) {
            (node.x, node.y) = (x - root_x, y - root_y);
        }
        return;
    }
    let mut parents = vec![Vec::new(); nodes.len()];
    for edge in edges.iter().filter(|edge| nodes[edge.from].depth < nodes[edge.to].depth) {
        parents[edge.to].push(edge.from);
    }
    let widths: Vec<usize> =
        nodes.chunk_by(|one, next| one.depth == next.depth).map(<[_]>::len).collect();
    let (mut first, mut y) = (1, 0.0);
    for &width in &widths[1..] {
        let centre = |node: usize| {
            parents[node].iter().map(|&parent| nodes[parent].x).sum::<f64>()
                / real(parents[node].len())
        };
        let mut row: Vec<(f64, usize)> =
            (first..first + width).map(|node| (centre(node), node)).collect();
        sort_by(&mut row, |one, other| one.0.total_cmp(&other.0));
        if !nodes[first].folded {
            y += (real(width) / 10.0).clamp(*LAYER_GAP.start(), *LAYER_GAP.end());
        }
        for (place, (_, node)) in row.into_iter().enumerate() {
            (nodes[node].x, nodes[node].y) = (real(place) - real(width - 1) / 2.0, y);
        }
        first += width;
    }
}

fn real(count: usize) -> f64 {
    u32::try_from(count).map_or(f64::MAX, f64::from)
}
