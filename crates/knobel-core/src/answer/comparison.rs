//! What `compare` finds. The field names are the JSON names.

use std::ops::Not;

use serde::Serialize;

use super::Status;
use crate::Limit;
use crate::search::Side;

/// Several searches on one position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Comparison {
    /// Solved, unsolvable or unknown.
    pub status: Status,
    /// Why there is no solution, where the game can tell without a search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The most nodes that each search could expand.
    pub node_limit: usize,
    /// A row for each search, and for each heuristic if it takes one.
    pub searches: Vec<SearchRow>,
}

/// How one search did.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SearchRow {
    /// What the `search` setting calls it.
    pub search: &'static str,
    /// What people call it.
    pub title: &'static str,
    /// Its heuristic, if it takes one.
    pub heuristic: Option<&'static str>,
    /// What weighted A* multiplies h by.
    pub weight: Option<f64>,
    /// Solved, unsolvable or unknown.
    pub status: Status,
    /// What stopped it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub limit: Option<Limit>,
    /// The moves in its solution.
    pub length: Option<usize>,
    /// The steps in its solution, which are more where several can make one move.
    pub depth: Option<usize>,
    /// Whether this search proves that no solution has fewer moves.
    pub optimal: bool,
    /// The nodes whose children it generated.
    pub expanded: usize,
    /// Those children.
    pub generated: usize,
    /// The most nodes that waited at one time.
    pub peak_frontier: usize,
    /// The time that it took, without preparing the heuristic.
    pub seconds: f64,
    /// Its solution.
    pub moves: Vec<String>,
    /// Its first expansions, on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub trace: Option<Trace>,
}

/// The first expansions of a search, from which its frontier at any moment can be rebuilt.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Trace {
    /// The first frontier: the start, and in a bidirectional search the goals.
    pub roots: Vec<TraceNode>,
    /// In order.
    pub expansions: Vec<Expansion>,
    /// The ids of the nodes that ever wait. At any moment the frontier, in this order, has the next
    /// node first.
    pub order: Vec<usize>,
    /// The goal's node, or the two in which a bidirectional search met; if the trace got so far.
    pub found: Vec<usize>,
    /// Whether the search went on beyond the trace.
    pub truncated: bool,
}

/// A position as one search met it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct TraceNode {
    /// Its number, from 0 for the start.
    pub id: usize,
    /// Where everything stands.
    pub position: String,
    /// The steps between it and its root.
    pub g: usize,
    /// The estimate of the steps that remain.
    pub h: usize,
    /// Its rank.
    pub f: f64,
    /// Which way it is heading.
    pub side: Side,
    /// The step from its parent; on the backward side, to its parent.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// A node for the same position, whose place on the frontier this one took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replaces: Option<usize>,
}

/// One node leaves the frontier, and its children join it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Expansion {
    /// The node.
    #[serde(flatten)]
    pub node: TraceNode,
    /// The highest f that IDA* accepts in this iteration.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bound: Option<f64>,
    /// Whether IDA* starts again here, with only the root on the frontier.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub restart: bool,
    /// The children that join the frontier.
    pub children: Vec<TraceNode>,
    /// The children whose f is above the bound.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cut_off: Vec<TraceNode>,
}

/// A search or a heuristic that `compare` offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Choice {
    /// What the setting calls it.
    pub name: &'static str,
    /// What people call it.
    pub title: &'static str,
    /// One line on what it does.
    pub help: &'static str,
    /// Whether it is a search that takes a heuristic.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub informed: bool,
}
