//! The memory limit. Searches reserve what they are about to allocate, so that a refusal comes
//! before the allocation and not from the operating system after it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use bytemuck::Pod;
use memmap2::MmapMut;

use super::{Budget, Limit};

const DEFAULT_LIMIT: u64 = 4 << 30;

#[derive(Debug)]
pub(super) struct Meter {
    limit: usize,
    used: AtomicUsize,
}

impl Meter {
    fn new(limit: u64) -> Self {
        Self { limit: usize::try_from(limit).unwrap_or(usize::MAX), used: AtomicUsize::new(0) }
    }

    fn take(&self, bytes: usize) -> bool {
        let fits = |used: usize| used.checked_add(bytes).filter(|&total| total <= self.limit);
        self.used.fetch_update(Relaxed, Relaxed, fits).is_ok()
    }
}

impl Default for Meter {
    fn default() -> Self {
        Self::new(DEFAULT_LIMIT)
    }
}

/// A share of the memory limit, given back when dropped.
#[derive(Debug)]
#[must_use = "the memory is given back when the reservation is dropped"]
pub struct Reservation {
    meter: Arc<Meter>,
    bytes: usize,
}

impl Reservation {
    /// Makes the reservation at least `bytes` large.
    ///
    /// # Errors
    /// [`Limit::Memory`], which leaves the reservation as it was.
    pub fn grow_to(&mut self, bytes: usize, budget: &Budget) -> Result<(), Limit> {
        let more = bytes.saturating_sub(self.bytes);
        if more > 0 && !self.meter.take(more) {
            budget.tables.drop_unused();
            if !self.meter.take(more) {
                return Err(Limit::Memory);
            }
        }
        self.bytes += more;
        Ok(())
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.meter.used.fetch_sub(self.bytes, Relaxed);
    }
}

impl Budget {
    /// Bounds the memory of all the searches and tables under this budget together.
    #[must_use]
    pub fn with_memory_limit(mut self, bytes: u64) -> Self {
        self.memory = Arc::new(Meter::new(bytes));
        self
    }

    /// The bytes that are not reserved at this moment.
    #[must_use]
    pub fn free_memory(&self) -> usize {
        self.memory.limit.saturating_sub(self.memory.used.load(Relaxed))
    }

    /// Reserves `bytes`, letting go of idle tables if that is what it takes.
    ///
    /// # Errors
    /// [`Limit::Memory`].
    pub fn reserve(&self, bytes: usize) -> Result<Reservation, Limit> {
        let mut reservation = Reservation { meter: Arc::clone(&self.memory), bytes: 0 };
        reservation.grow_to(bytes, self)?;
        Ok(reservation)
    }
}

/// The bytes of a standard hash table with room for `capacity` entries of type `T`: a control byte
/// beside each slot, and at most seven slots in eight filled. A full one also holds the table of
/// twice the size that its next insertion moves it to.
#[must_use]
pub fn hash_table_bytes<T>(capacity: usize, is_full: bool) -> usize {
    let slots = capacity.max(4).saturating_mul(8) / 7;
    slots.saturating_mul((size_of::<T>() + 1) * if is_full { 3 } else { 1 })
}

/// A large zeroed array, reserved against the budget and on huge pages where the system has
/// them: random look-ups in small pages spend most of their time translating addresses.
#[derive(Debug)]
pub struct Pages {
    map: MmapMut,
    _reservation: Reservation,
}

impl Pages {
    pub fn zeroed(bytes: usize, budget: &Budget) -> Result<Self, Limit> {
        let reservation = budget.reserve(bytes)?;
        let map = MmapMut::map_anon(bytes).map_err(|_| Limit::Memory)?;
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self { map, _reservation: reservation })
    }

    /// The array as items of type `T`, whose size must divide its length.
    pub fn as_slice<T: Pod>(&self) -> &[T] {
        bytemuck::cast_slice(&self.map)
    }

    pub fn as_mut_slice<T: Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.map)
    }

    /// The array as words that threads can change together.
    pub fn as_atomics(&mut self) -> &[AtomicU64] {
        let words: &mut [u64] = self.as_mut_slice();
        // SAFETY: an `AtomicU64` is laid out as a `u64` is, a mapping is aligned to a page, and
        // the exclusive borrow keeps all other access away for as long as the result lives.
        unsafe { std::slice::from_raw_parts(words.as_mut_ptr().cast(), words.len()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clones_share_one_limit_and_get_memory_back() {
        let budget = Budget::default().with_memory_limit(100);
        let mut first = budget.reserve(60).unwrap();
        assert_eq!(budget.clone().reserve(41).unwrap_err(), Limit::Memory);
        assert_eq!(first.grow_to(101, &budget), Err(Limit::Memory));
        assert_eq!(budget.free_memory(), 40);
        drop(first);
        assert_eq!(budget.free_memory(), 100);
    }
}
