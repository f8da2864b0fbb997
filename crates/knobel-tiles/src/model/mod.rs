//! Positions, moves and rules.

pub(crate) mod goal;
pub(crate) mod instance;
pub(crate) mod metric;
pub(crate) mod move_notation;
pub(crate) mod moves;
pub(crate) mod position;
pub(crate) mod rules;
pub(crate) mod shape;
pub(crate) mod solvability;
pub(crate) mod validation;
