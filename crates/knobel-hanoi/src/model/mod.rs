//! Positions, moves and rules.

pub(crate) mod labels;
pub(crate) mod moves;
pub(crate) mod position;
pub(crate) mod rules;
