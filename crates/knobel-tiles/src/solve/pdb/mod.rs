//! Additive pattern databases (Korf and Felner, 2002), for any board of up to 25 cells.
//!
//! A *pattern* is a set of tiles. Its table says how many moves of those tiles it takes to bring
//! them home, when the other tiles are all alike and move for free. No move is counted by two
//! patterns, so the values for a [`Partition`] of the tiles can be added.
//!
//! The tables are *zero-aware* (Clausecker and Reinefeld, 2019): they also know in which region
//! between the pattern's tiles the blank is. That raises the values, and makes each move of a tile
//! change its pattern's value by exactly 1, so that one bit an entry is enough.
//!
//! The multi-tile metric shares the partitions, views and cache, but has [tables of its own](lines).

#![expect(clippy::cast_possible_truncation, reason = "boards have 25 cells at most")]

mod bound;
mod build;
mod cells;
mod duplicates;
mod groups;
mod lines;
mod node;
mod orders;
mod partition;
mod rotation;
mod search;
mod store;
mod table;
mod view;

pub(crate) use bound::Bound;
pub(crate) use lines::LineTable;
pub(crate) use node::PatternSearch;
pub(crate) use partition::Partition;
pub(crate) use store::{Source, Store};

#[cfg(test)]
mod tests;
