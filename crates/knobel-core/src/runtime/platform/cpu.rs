//! Vector instructions and prefetching, chosen at run time.

use bytemuck::Pod;

/// The vector instructions that a kernel may use. One that says AVX2 is proof that the processor
/// has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd {
    avx2: bool,
}

impl Simd {
    /// Only what the compiler's target promises. Tests hold the other paths against this one.
    pub const PORTABLE: Self = Self { avx2: false };

    /// The widest that this processor has.
    #[must_use]
    #[inline]
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        let avx2 = is_x86_feature_detected!("avx2");
        #[cfg(not(target_arch = "x86_64"))]
        let avx2 = false;
        Self { avx2 }
    }

    /// Whether AVX2 may be used, for a kernel that is written with its intrinsics.
    #[must_use]
    #[inline]
    pub fn has_avx2(self) -> bool {
        self.avx2
    }

    /// Runs `kernel` compiled for these instructions. Only inlined code gets them, so mark the
    /// closure and what it calls `#[inline(always)]`.
    #[inline]
    pub fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            #[target_feature(enable = "avx2")]
            fn with_avx2<T>(kernel: impl FnOnce() -> T) -> T {
                kernel()
            }
            // SAFETY: only `detect` sets the flag, and it asked the processor.
            return unsafe { with_avx2(kernel) };
        }
        kernel()
    }
}

/// How near the processor a prefetch brings its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CacheLevel {
    /// For an item that is read next.
    L1,
    /// For items that are read after other work, which should keep L1.
    L2,
}

/// Asks for the cache line at `address`, which need not be valid.
#[inline]
pub fn prefetch<T>(address: *const T, level: CacheLevel) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it accepts any address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _MM_HINT_T1, _mm_prefetch};
        match level {
            CacheLevel::L1 => _mm_prefetch::<_MM_HINT_T0>(address.cast()),
            CacheLevel::L2 => _mm_prefetch::<_MM_HINT_T1>(address.cast()),
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (address, level);
}

/// What stands in for [`prefetch`] in WebAssembly, which has none; elsewhere it does nothing. It reads
/// `items[index]`, so it belongs in a loop that does little else, whose cache misses then overlap.
#[inline]
pub fn read_ahead<T: Pod>(items: &[T], index: usize) {
    if cfg!(target_family = "wasm")
        && let Some(byte) = items.get(index).and_then(|it| bytemuck::bytes_of(it).first())
    {
        // SAFETY: the pointer is that of a reference.
        unsafe { std::ptr::read_volatile(byte) };
    }
}
