//! What a game adds to its rules so that the verbs can read, write, draw and sample it.

pub(crate) mod notation;
pub(crate) mod playable;
pub(crate) mod sampler;
pub(crate) mod setting;
