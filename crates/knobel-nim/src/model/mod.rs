//! Positions, moves and rules.

pub(crate) mod code;
pub(crate) mod moves;
pub(crate) mod position;
pub(crate) mod rules;
pub(crate) mod variant;
