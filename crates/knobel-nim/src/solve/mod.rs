//! The solvers, heuristics and random positions.

pub(crate) mod fibonacci;
pub(crate) mod formulas;
pub(crate) mod grundy;
pub(crate) mod kayles;
pub(crate) mod knowledge;
pub(crate) mod moore;
pub(crate) mod random;
pub(crate) mod search;
pub(crate) mod solver;
pub(crate) mod sums;
pub(crate) mod theory;
pub(crate) mod tree;
pub(crate) mod wythoff;
pub(crate) mod zeckendorf;
