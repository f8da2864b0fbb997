//! Unpredictable bits, for seeds. Not for secrets.

use std::hash::{BuildHasher, RandomState};

use super::clock::Instant;

/// A number that differs from call to call and from process to process.
pub(crate) fn random_u64() -> u64 {
    // Without a generator the hasher's keys only count up, so the clock tells processes apart.
    getrandom::u64().unwrap_or_else(|_| RandomState::new().hash_one(Instant::now()))
}
