//! Grundy values that have to be computed.

mod classes;
mod fibonacci;
mod options;
mod period;
mod planes;
mod scattered;
mod sparse;
mod summary;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use fibonacci::FibonacciTable;
pub(crate) use period::Period;
pub(crate) use scattered::Scattered;
pub(crate) use summary::{Rare, Summary};
pub(crate) use table::Table;
