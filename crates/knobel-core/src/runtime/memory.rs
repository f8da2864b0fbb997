//! Memory accounting. Searches reserve what they are about to allocate, so that a refusal comes
//! before the allocation and not from the operating system after it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use bytemuck::Pod;

use super::platform::pages::{self, Allocation};
use crate::Limit;

const DEFAULT_LIMIT: u64 = 4 << 30;

/// A memory limit, and how much of it is reserved.
#[derive(Debug)]
pub(super) struct Pool {
    limit: usize,
    used: AtomicUsize,
}

impl Pool {
    pub fn new(limit: u64) -> Self {
        Self { limit: pages::addressable(limit), used: AtomicUsize::new(0) }
    }

    pub fn free(&self) -> usize {
        self.limit.saturating_sub(self.used.load(Relaxed))
    }

    fn try_take(&self, bytes: usize) -> bool {
        let fits = |used: usize| used.checked_add(bytes).filter(|&total| total <= self.limit);
        self.used.fetch_update(Relaxed, Relaxed, fits).is_ok()
    }
}

impl Default for Pool {
    fn default() -> Self {
        Self::new(DEFAULT_LIMIT)
    }
}

/// A share of the memory limit, given back when dropped.
#[derive(Debug)]
#[must_use = "the memory is given back when the reservation is dropped"]
pub struct Reservation {
    pool: Arc<Pool>,
    bytes: usize,
}

impl Reservation {
    pub(super) fn empty(pool: &Arc<Pool>) -> Self {
        Self { pool: Arc::clone(pool), bytes: 0 }
    }

    /// Makes it at least `bytes` large, and returns whether the pool had room.
    #[inline]
    pub(super) fn try_grow_to(&mut self, bytes: usize) -> bool {
        let fits = bytes <= self.bytes || self.pool.try_take(bytes - self.bytes);
        if fits {
            self.bytes = self.bytes.max(bytes);
        }
        fits
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.pool.used.fetch_sub(self.bytes, Relaxed);
    }
}

/// The bytes of a standard hash table with room for `capacity` entries of type `T`: a control byte
/// beside each slot, and at most seven slots in eight filled. A full one also holds the table of
/// twice the size that its next insertion moves it to.
#[must_use]
#[inline]
pub fn hash_table_bytes<T>(capacity: usize, is_full: bool) -> usize {
    let slots = capacity.max(4).saturating_add(capacity / 7);
    slots.saturating_mul((size_of::<T>() + 1) * if is_full { 3 } else { 1 })
}

/// A large zeroed array, aligned to a page and counted against the memory limit. It is on huge
/// pages where the system has them.
#[derive(Debug)]
pub struct Pages {
    bytes: Allocation,
    _reservation: Reservation,
}

impl Pages {
    /// As many zeroed bytes as were reserved.
    pub(super) fn allocate(reservation: Reservation) -> Result<Self, Limit> {
        let bytes = pages::zeroed(reservation.bytes).ok_or(Limit::Memory)?;
        Ok(Self { bytes, _reservation: reservation })
    }

    /// The array as items of type `T`, whose size must divide its length.
    #[must_use]
    #[inline]
    pub fn as_slice<T: Pod>(&self) -> &[T] {
        bytemuck::cast_slice(&self.bytes)
    }

    /// The same, to be changed.
    #[inline]
    pub fn as_mut_slice<T: Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.bytes)
    }

    /// The array as words that threads can change together.
    #[inline]
    pub fn as_atomics(&mut self) -> &[AtomicU64] {
        let words: &mut [u64] = self.as_mut_slice();
        // SAFETY: an `AtomicU64` is laid out as a `u64` is, the array is aligned to a page, and
        // the exclusive borrow keeps all other access away for as long as the result lives.
        unsafe { std::slice::from_raw_parts(words.as_mut_ptr().cast(), words.len()) }
    }
}
