//! Reading and writing: notation, pictures, settings and explanations.

pub(crate) mod classics;
pub(crate) mod count_report;
pub(crate) mod explain;
pub(crate) mod names;
pub(crate) mod notation;
pub(crate) mod parse;
pub(crate) mod playable;
pub(crate) mod setup;
