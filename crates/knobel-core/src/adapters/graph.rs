//! `graph` as a request.

use super::analyze::distance;
use super::history::History;
use super::{AFTER, layout};
use crate::answer::{Finding, Graph, GraphEdge, GraphNode, NodeKind};
use crate::verbs::{self, Edge, GraphOptions, MAX_NODES, Node};
use crate::{
    Answer, Budget, Notation, Playable, Players, Request, Result, Setting, Status, Takes, Verb,
};

const DEPTH: Setting = Setting::new(
    "depth",
    Takes::Value("N"),
    "Follow at most N moves [default: as many as fit under the cap]",
);
const NODE_CAP: Setting = Setting::new(
    "max_nodes",
    Takes::Value("N"),
    "Stop at N positions, 20,000 at most [default: 500]",
);
const WIDTH: Setting = Setting::new(
    "max_width",
    Takes::Value("N"),
    "Keep N positions of each layer: first the way to win, and a dead end beside it",
);
const UNSHARED: Setting = Setting::new(
    "unshared",
    Takes::Nothing,
    "Draw the tree that minimax visits, with a node for each sequence of moves",
);

const HELP: &str = "The moves from here as a graph, in DOT, SVG or JSON";
pub(super) const FOR_ONE: Verb = Verb::new("graph", HELP, &[AFTER, DEPTH, NODE_CAP, WIDTH]);
pub(super) const FOR_TWO: Verb =
    Verb::new("graph", HELP, &[AFTER, DEPTH, NODE_CAP, WIDTH, UNSHARED]);

/// Nodes get scenes only if these hold no more cells and pieces than this in all.
const MAX_DRAWN: usize = 60_000;

pub(super) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    let (game, start) = G::read(request, budget)?;
    let history = History::read_legal(&game, start, request, &AFTER, budget)?;
    let root = &history.reached;
    let unshared = G::PLAYERS == Players::Two && request.is_on(&UNSHARED)?;
    let depth = request.number(&DEPTH, 0..=MAX_NODES)?;
    let max_width = request.number(&WIDTH, 1..=MAX_NODES)?;
    let mut options =
        GraphOptions::default().with_depth(depth).with_max_width(max_width).with_unshared(unshared);
    let max_nodes = request.number(&NODE_CAP, 1..=MAX_NODES)?.unwrap_or(options.max_nodes);
    // A position is written in the answer, on one line and in rows, and again in a picture.
    (options.max_nodes, options.extra_bytes) = (max_nodes, 6 * game.write_position(root).len());
    let found = verbs::graph(&game, root, &options, budget)?;

    let mut nodes: Vec<_> = found.nodes.iter().map(|node| write_node(&game, node)).collect();
    let edges: Vec<_> = found.edges.iter().map(|edge| write_edge(&game, edge)).collect();
    let places = found.nodes.iter().map(|node| game.place(&node.position)).collect();
    layout::arrange(&mut nodes, &edges, places);

    let verbs::Graph { winning_path, truncated, limit, .. } = found;
    let graph = Graph {
        nodes,
        edges,
        winning_path,
        max_nodes,
        max_width,
        truncated,
        unshared,
        step_noun: G::STEP_NOUN,
    };
    let mut answer = Answer::new(&game, root, Finding::Graph(graph));
    let size = answer.presentation.scene.as_ref().map(|it| it.cells.len() + it.pieces.len());
    if size.is_some_and(|size| size.saturating_mul(found.nodes.len()) <= MAX_DRAWN) {
        answer.presentation.frames =
            found.nodes.iter().map(|node| game.scene(&node.position)).collect();
    }
    Ok(Answer { limit, ..answer })
}

fn write_node<G: Notation>(game: &G, node: &Node<G>) -> GraphNode {
    let kind = if node.depth.is_multiple_of(2) { NodeKind::Or } else { NodeKind::And };
    GraphNode {
        position: game.write_position(&node.position),
        rows: game.write_rows(&node.position),
        depth: node.depth,
        via: node.via,
        status: Status::of_value(G::PLAYERS, &node.value),
        distance: distance(&node.value),
        kind: (G::PLAYERS == Players::Two).then_some(kind),
        first_player_wins: node.first_player_wins(),
        more_moves: node.more_moves,
        folded: node.folded,
        x: 0.0,
        y: 0.0,
    }
}

fn write_edge<G: Notation>(game: &G, edge: &Edge<G>) -> GraphEdge {
    let Edge { from, to, ref step, reversible, strategy } = *edge;
    GraphEdge { from, to, text: game.write_move(step), reversible, strategy }
}
