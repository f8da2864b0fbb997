//! Reading and writing: notation, pictures, settings and answers.

mod boards;
mod count;
mod data;
mod names;
mod notation;
pub(crate) mod parse;
mod playable;
pub(crate) mod setup;
