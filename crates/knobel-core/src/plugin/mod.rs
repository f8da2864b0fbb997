//! What a game implements beyond its rules, so that the verbs and requests reach it.

pub(crate) mod about;
pub(crate) mod family;
pub(crate) mod playable;
pub(crate) mod solver;
