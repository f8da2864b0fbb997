//! What every game is made of: rules, solvers, outcomes and errors.

pub(crate) mod count;
pub(crate) mod error;
pub(crate) mod mention;
pub(crate) mod outcome;
pub(crate) mod place;
pub(crate) mod rules;
pub(crate) mod solver;
pub(crate) mod status;
