//! Large zeroed allocations, aligned to a page. A refusal is `None`, where a `Vec` would abort.

#[cfg(not(any(unix, windows)))]
pub(crate) use heap::{Allocation, zeroed};
#[cfg(any(unix, windows))]
pub(crate) use mapped::{Allocation, zeroed};

/// As much of a memory limit as the address space can honour. With 32 bits that is half the space:
/// no `Vec` can be longer, and the rest is left for fragmentation and what is not reserved.
pub(crate) fn addressable(limit: u64) -> usize {
    let max = if usize::BITS < 64 { usize::MAX / 2 } else { usize::MAX };
    usize::try_from(limit).map_or(max, |limit| limit.min(max))
}

#[cfg(any(unix, windows))]
mod mapped {
    pub(crate) use memmap2::MmapMut as Allocation;

    pub(crate) fn zeroed(bytes: usize) -> Option<Allocation> {
        let map = Allocation::map_anon(bytes).ok()?;
        // Random look-ups in small pages spend most of their time translating addresses.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Some(map)
    }
}

#[cfg(any(test, not(any(unix, windows))))]
mod heap {
    use std::ops::{Deref, DerefMut};

    use bytemuck::{Pod, Zeroable};

    const PAGE_BYTES: usize = 4096;

    #[derive(Clone, Copy, Debug)]
    #[repr(C, align(4096))]
    struct Page([u8; PAGE_BYTES]);

    // SAFETY: a page is plain bytes, and its size is its alignment, so it has no padding.
    unsafe impl Zeroable for Page {}
    // SAFETY: as above.
    unsafe impl Pod for Page {}

    #[derive(Debug)]
    pub(crate) struct Allocation {
        pages: Box<[Page]>,
        bytes: usize,
    }

    pub(crate) fn zeroed(bytes: usize) -> Option<Allocation> {
        let pages = bytemuck::try_zeroed_slice_box(bytes.div_ceil(PAGE_BYTES)).ok()?;
        Some(Allocation { pages, bytes })
    }

    impl Deref for Allocation {
        type Target = [u8];

        #[inline]
        fn deref(&self) -> &[u8] {
            &bytemuck::cast_slice(&self.pages)[..self.bytes]
        }
    }

    impl DerefMut for Allocation {
        #[inline]
        fn deref_mut(&mut self) -> &mut [u8] {
            &mut bytemuck::cast_slice_mut(&mut self.pages)[..self.bytes]
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::DerefMut;

    fn check<A: DerefMut<Target = [u8]>>(zeroed: fn(usize) -> Option<A>) {
        for bytes in [0, 1, 4096, 10_000] {
            let mut allocation = zeroed(bytes).unwrap();
            assert_eq!(allocation.as_ptr().addr() % 4096, 0);
            assert_eq!(*allocation, vec![0; bytes]);
            allocation.fill(7);
            assert_eq!(*allocation, vec![7; bytes]);
        }
        assert!(zeroed(usize::MAX).is_none());
    }

    #[test]
    fn both_kinds_are_zeroed_and_aligned_and_can_refuse() {
        check(super::zeroed);
        check(super::heap::zeroed);
    }
}
