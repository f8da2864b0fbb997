//! What `compare` finds in a game for two. The field names are the JSON names.

use std::ops::Not;

use serde::Serialize;

use super::Status;
use crate::Limit;

/// Several searches of one game tree.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TreeComparison {
    /// Win, loss or unknown, for the player to move.
    pub status: Status,
    /// The most positions that each search could visit.
    pub node_limit: usize,
    /// A row for each search.
    pub searches: Vec<TreeRow>,
}

/// How one search of a game tree did.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct TreeRow {
    /// What the `search` setting calls it.
    pub search: &'static str,
    /// What people call it.
    pub title: &'static str,
    /// Win, loss or unknown.
    pub status: Status,
    /// What stopped it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
    /// The positions that it was called on, with the root, the leaves and the table's hits.
    pub visited: usize,
    /// Those in which it found that the game is over.
    pub leaves: usize,
    /// Those in which it left moves untried.
    pub cutoffs: usize,
    /// Those whose value came from the transposition table.
    pub table_hits: usize,
    /// The positions in that table.
    pub stored: usize,
    /// The moves in the longest line.
    pub max_depth: usize,
    /// The time that it took.
    pub seconds: f64,
    /// The winning moves that it came across, 100 at most.
    pub winning_moves: Vec<String>,
    /// Its first visits, on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<TreeTrace>,
}

/// The first visits of a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TreeTrace {
    /// In the order of the calls, so each comes before all that are below it.
    pub visits: Vec<Visit>,
    /// Whether the search went on beyond the trace.
    pub truncated: bool,
}

/// One call of a search on a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Visit {
    /// Its number, from 0 for the root.
    pub id: usize,
    /// The visit that made the call.
    pub parent: Option<usize>,
    /// The moves between it and the root.
    pub depth: usize,
    /// The move from its parent.
    #[serde(rename = "move")]
    pub text: Option<String>,
    /// Where everything stands.
    pub position: String,
    /// Win or loss for the player to move here; unknown if the search was stopped before it knew.
    pub status: Status,
    /// Whether moves were left untried.
    pub cut_off: bool,
    /// The first of those moves, 10 at most.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<String>,
    /// Whether there are more of them.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub more_skipped: bool,
    /// Whether the value came from the transposition table.
    pub table_hit: bool,
}
