//! Positions, moves and rules.

pub(crate) mod board;
pub(crate) mod class;
pub(crate) mod lattice;
pub(crate) mod naming;
pub(crate) mod options;
pub(crate) mod position;
pub(crate) mod rules;
pub(crate) mod span;
pub(crate) mod symmetry;
