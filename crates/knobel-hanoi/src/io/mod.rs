//! Reading and writing: notation, pictures, settings and explanations.

mod explain;
mod notation;
mod parse;
mod playable;
mod stacks;
