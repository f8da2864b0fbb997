//! What a search runs on: its budget, threads, tables and platform.

pub(crate) mod budget;
pub(crate) mod platform;
pub(crate) mod queue;
pub(crate) mod sync;
pub(crate) mod tables;
