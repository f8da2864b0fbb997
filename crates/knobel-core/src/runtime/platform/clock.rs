//! The clock.

// This is `std::time::Instant`, except on the web, where that panics.
pub use web_time::Instant;
