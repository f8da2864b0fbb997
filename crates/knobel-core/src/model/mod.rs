//! What every game is made of: rules, notation, outcomes and values.

pub(crate) mod count;
pub(crate) mod notation;
pub(crate) mod note;
pub(crate) mod outcome;
pub(crate) mod rules;
pub(crate) mod sampler;
pub mod scene;
pub(crate) mod status;
pub(crate) mod suggestion;
pub(crate) mod value;
