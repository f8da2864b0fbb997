//! The moves of a graph by which the winner wins.

use super::{Edge, Node};
use crate::Rules;

/// Marks the edges of the winner's strategy, and returns the winning path. The edges are in the
/// order of the nodes that they leave.
pub(super) fn mark<G: Rules>(nodes: &[Node<G>], edges: &mut [Edge<G>]) -> Vec<usize> {
    let winner = nodes[0].first_player_wins();
    let value = |node: usize| nodes[node].value.as_ref().ok();
    let distance = |node: usize| value(node)?.distance.as_ref();
    let keeps_the_win = |node: usize, child: usize| match (winner, distance(node), distance(child))
    {
        (Some(_), ..) => nodes[child].first_player_wins() == winner,
        (None, Some(before), Some(after)) => after.plus(1) == *before,
        _ => false,
    };
    let is_reply = |node: usize| winner.is_some() && value(node).is_some_and(|it| !it.wins);

    let (mut reached, mut path) = (vec![false; nodes.len()], vec![0]);
    reached[0] = true;
    for moves in edges.chunk_by_mut(|one, next| one.from == next.from) {
        let from = moves[0].from;
        if !reached[from] {
            continue;
        }
        let count = if is_reply(from) { moves.len() } else { 1 };
        for edge in moves.iter_mut().filter(|edge| keeps_the_win(from, edge.to)).take(count) {
            (edge.strategy, reached[edge.to]) = (true, true);
            if winner != Some(false) && path.last() == Some(&from) {
                path.push(edge.to);
            }
        }
    }
    path
}
