//! Reading and writing: notation, pictures, settings and explanations.

pub(crate) mod notation;
pub(crate) mod parse;
pub(crate) mod playable;
pub(crate) mod stacks;
