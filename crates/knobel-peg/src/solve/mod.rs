//! The solvers, heuristics and random positions.

pub(crate) mod chain;
pub(crate) mod fewest;
pub(crate) mod heuristics;
pub(crate) mod layers;
pub(crate) mod listing;
pub(crate) mod outcome;
pub(crate) mod pagoda;
pub(crate) mod random;
pub(crate) mod search;
pub(crate) mod shortest;
pub(crate) mod solver;
pub(crate) mod strategy;
pub(crate) mod table;
pub(crate) mod triangle;
pub(crate) mod vacancies;
