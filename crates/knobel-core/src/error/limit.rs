//! The limits that can stop a search.

use serde::Serialize;

/// Why a search stopped before its question was settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Limit {
    /// The deadline passed.
    #[error("the time limit was reached")]
    Time,
    /// The search needs more memory than it may have.
    #[error("the memory limit was reached")]
    Memory,
    /// It has expanded as many nodes as it may.
    #[error("the node limit was reached")]
    Nodes,
    /// The caller asked it to stop.
    #[error("the search was interrupted")]
    Cancelled,
    /// It tried everything that had a fair chance.
    #[error("the search gave up")]
    Effort,
}
