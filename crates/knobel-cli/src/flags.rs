//! The names of the flags that several commands refer to.

pub const JSON: &str = "json";
pub const BATCH: &str = "batch";
pub const FORMAT: &str = "format";
