//! Reading and writing: notation, pictures, settings and explanations.

pub(crate) mod cells;
mod data;
pub(crate) mod explain;
pub(crate) mod notation;
pub(crate) mod parse;
pub(crate) mod playable;
