//! What a search runs on. Each module imports only those below it.
//!
//! | Module | Its job |
//! | --- | --- |
//! | [`memo`] | A hash map that is paid for out of a budget |
//! | [`queue`] | Tasks shared among a budget's threads |
//! | [`budget`] | The time, memory, threads, tables and peers that a search may use |
//! | [`tables`] | The table cache and its store |
//! | [`memory`] | Reservations against a memory limit |
//! | [`sync`] | Locking |
//! | [`platform`] | All that is asked of the machine |

pub(crate) mod budget;
pub(crate) mod memo;
pub(crate) mod memory;
pub(crate) mod platform;
pub(crate) mod queue;
pub(crate) mod sync;
pub(crate) mod tables;
