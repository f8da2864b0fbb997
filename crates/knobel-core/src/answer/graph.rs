//! The moves from a position, as a graph that is ready to draw.

use std::ops::Not;

use serde::Serialize;

use super::Status;
use crate::Count;

/// Positions and the moves between them. The first node is the root. Each move leads to exactly the
/// position of its node, so every path can be played.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Graph {
    /// The positions, nearest first.
    pub nodes: Vec<GraphNode>,
    /// The moves. One that can be taken back is there once, leading away from the root.
    pub edges: Vec<GraphEdge>,
    /// The nodes along a way to win from the root, as far as the graph reaches. It is the root alone
    /// if the player to move loses; the edges' `strategy` is for either winner.
    pub winning_path: Vec<usize>,
    /// The cap on the number of nodes.
    pub max_nodes: usize,
    /// The cap on the nodes of each layer, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub max_width: Option<usize>,
    /// Whether a cap left out positions within the depth.
    pub truncated: bool,
    /// Whether each sequence of moves has a node of its own.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[cfg_attr(test, ts(optional, as = "Option<bool>"))]
    pub unshared: bool,
    /// What an edge is called: "move" or "jump".
    #[serde(skip)]
    pub step_noun: &'static str,
}

/// Whose turn a node of a game for two is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum NodeKind {
    /// The first player's: one child that they win is enough.
    Or,
    /// The second player's: the first must win every child.
    And,
}

/// One position of a graph.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct GraphNode {
    /// The position.
    pub position: String,
    /// The same as lines of text, to be centred above each other.
    #[serde(skip)]
    pub rows: Vec<String>,
    /// The moves from the root to here.
    pub depth: usize,
    /// The index of the edge by which it was first reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub via: Option<usize>,
    /// As for `solve`, for the player to move here.
    pub status: Status,
    /// The fewest steps left, where that is proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distance: Option<Count>,
    /// In a game for two, whose turn it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<NodeKind>,
    /// In a game for two, whether the player who moves at the root wins from here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_player_wins: Option<bool>,
    /// Whether it has moves that the graph leaves out.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub more_moves: bool,
    /// Whether it only links the first layers to a far dead end. A picture leaves it out, so it has
    /// no place of its own.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub folded: bool,
    /// Where to draw it, rightwards. Neighbours are at least 1 apart.
    pub x: f64,
    /// Where to draw it, downwards.
    pub y: f64,
}

/// One move of a graph.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GraphEdge {
    /// The index of the node that it leaves.
    pub from: usize,
    /// The index of the node that it reaches.
    pub to: usize,
    /// The move.
    #[serde(rename = "move")]
    pub text: String,
    /// Whether another move takes it back.
    pub reversible: bool,
    /// Whether it belongs to the winner's strategy, whoever wins: one winning move wherever that
    /// player is to move, and every reply. In a puzzle that is one shortest solution.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[cfg_attr(test, ts(optional, as = "Option<bool>"))]
    pub strategy: bool,
}
